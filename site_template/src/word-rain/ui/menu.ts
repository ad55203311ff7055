/** What stands in for the rain before a game, during a pause and at the end. */
import { longDate } from "../../shell/day";
import { find, setAttributes } from "../../shell/dom";
import { t } from "../../shell/texts";
import type { Session } from "./session";
import { signed } from "./labels";
import type { Mode } from "./modes";
import type { Words } from "./words";

export type Phase = "ready" | "playing" | "paused" | "over";

const root = find(".rain");
const part = (selector: string) => root.querySelector<HTMLInputElement>(selector)!;

export function onModeChoice(modes: Mode[], choose: (mode: Mode) => void): void {
  for (const mode of modes) {
    const tab = part(`[data-mode=${mode.name}]`);
    tab.hidden = false;
    tab.onclick = () => choose(mode);
    if (mode.day?.mode === "archive") tab.textContent = t("archive.title");
  }
}

/** Says which game this is. */
function heading({ mode: { day, challenge }, game }: Session): string {
  if (day) return `${t("day.number", { number: day.number })} · ${longDate(day.date)}`;
  if (!challenge) return "";
  const target = t("rain.points", { n: challenge.score });
  const result =
    game.score > challenge.score ? "won" : game.score < challenge.score ? "lost" : "tied";
  return t(`rain.friend.${game.over ? result : challenge.pace}`, { score: target });
}

export function showMenu(phase: Phase, session: Session, words: Words): void {
  const { game, mode, round, bestScore, newBest } = session;
  root.dataset.phase = phase;
  for (const element of root.querySelectorAll<HTMLElement>("[data-when]")) {
    element.hidden = !element.dataset.when!.includes(phase);
  }
  part("#pause").disabled = phase !== "playing";
  if (phase === "playing") return;

  for (const other of session.modes) {
    setAttributes(part(`[data-mode=${other.name}]`), { "aria-pressed": `${other === mode}` });
  }
  part("#heading").textContent = heading(session);
  part("#heading").classList.toggle("dateline", !!mode.day);
  part("#final").textContent = `${game.score}`;
  part("#sum").textContent = t("rain.sum", {
    words: signed(game.score + game.timePenalty),
    time: -game.timePenalty,
  });
  const facts = [
    newBest ? t("rain.newBest") : bestScore !== undefined && t("rain.best", { n: bestScore }),
    phase !== "ready" && round.pace === "slow" && t("rain.slow"),
    words.own && t("rain.ownList", { name: words.own.name }),
  ];
  part("#facts").textContent = facts.filter(Boolean).join(" · ");
  setAttributes(root, { "data-new-best": newBest });
  part("#slow").checked = round.pace === "slow";
  part("#restart").hidden = phase !== "paused" || mode !== session.free;
  part("#go").textContent = t(
    `rain.go.${phase === "over" && mode !== session.free ? "free" : phase}`,
  );
}
