/** The dialog in which a player chooses a word for a friend. */
import { config } from "../../shell/config";
import { el } from "../../shell/dom";
import { openDialog } from "../../shell/extras/dialog";
import { gameLink, shareControls } from "../../shell/extras/share";
import { toLetters } from "../../shell/letters";
import { t } from "../../shell/texts";
import { encodeChallenge } from "../logic/challenge";
import type { Session } from "./session";

export const challengeQuery = (word: string) => `?challenge=${encodeChallenge(word)}`;

export function openChallenge(session: Session): void {
  const field = el("input", {
    // CSS would write ß as SS.
    class: config.alphabet.includes("ẞ") ? "field chosen" : "field chosen capitals",
    id: "chosen",
    lang: config.language,
    "aria-describedby": "verdict",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const verdict = el("p", { class: "status", id: "verdict", role: "status" });
  const sending = el("div", { class: "sending" });

  /** A word that is still short is only refused once it is `entered`. */
  const judge = (entered: boolean) => {
    const letters = toLetters(field.value, config);
    const word = letters.join("");
    sending.replaceChildren();
    if (letters.length !== config.length) {
      const refused = entered || letters.length > config.length;
      verdict.textContent = refused ? t("refusal.short", { n: config.length }) : "";
    } else if (!session.dictionary.has(word)) {
      verdict.textContent = t("refusal.unknown", { word });
    } else {
      const link = gameLink(challengeQuery(word));
      const text = `${t("challenge.text", { title: config.title })}\n${link}`;
      verdict.textContent = t("challenge.ready", { word });
      sending.append(el("p", { class: "hint" }, link), shareControls(text, t("challenge.copy")));
    }
  };
  field.oninput = () => judge(false);
  field.onkeydown = ({ key }) => {
    if (key === "Enter") judge(true);
  };

  openDialog(
    t("challenge.title"),
    el("p", { class: "hint" }, t("challenge.hint")),
    el(
      "label",
      { for: "chosen", class: "chosen-label" },
      t("challenge.word", { n: config.length }),
    ),
    field,
    verdict,
    sending,
  );
  field.focus();
}
