import { el } from "../dom";
import type { Mark } from "../marking";
import { t } from "../texts";
import { button } from "./dialog";

/** The game's address, followed by `query`. */
export function gameLink(query = ""): string {
  return (built.sharing.url || new URL("./", location.href).href) + query;
}

/** A row of marks as emoji, which differ in shape as the tiles do. */
export function markEmoji(marks: Mark[]): string {
  const high = document.documentElement.dataset.contrast === "high";
  const emoji = {
    correct: high ? "🟧" : "🟩",
    present: high ? "🔵" : "🟡",
    absent: built.sharing.absentColor === "red" && !high ? "🔻" : "⬛",
  };
  return marks.map((mark) => emoji[mark]).join("");
}

/**
 * Buttons that copy a text, and share it where the device can. If neither works, the text is
 * shown for the player to select.
 */
export function shareControls(
  text: string,
  copyLabel = t("share.copy"),
  sheet = true,
): HTMLElement {
  const status = el("p", { class: "status", role: "status" });
  const field = el("textarea", { readonly: true, rows: 4, "aria-label": t("share.text") }, text);
  const actions = el("div", { class: "actions" });
  const controls = el("div", { class: "share" }, actions, status);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = t("share.copied");
    } catch {
      // There is no clipboard over plain HTTP, or in a frame that was not granted it.
      controls.append(field);
      field.focus();
      field.select();
      const copied = document.execCommand("copy");
      status.textContent = copied ? t("share.copied") : t("share.select");
    }
  };
  const share = () => {
    status.textContent = "";
    navigator.share({ text }).catch((error: Error) => {
      if (error.name !== "AbortError") copy();
    });
  };

  const hasSheet = sheet && "share" in navigator;
  if (hasSheet) actions.append(button(t("share.share"), share));
  actions.append(button(copyLabel, copy, sheet && !hasSheet ? "button" : "button quiet"));
  return controls;
}
