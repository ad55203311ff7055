import { config } from "../../shell/config";
import { el } from "../../shell/dom";
import { openDialog } from "../../shell/extras/dialog";
import type { Outcome } from "../../shell/extras/plugin";
import { gameLink, shareControls } from "../../shell/extras/share";
import { t } from "../../shell/texts";
import { encodeChallenge } from "../logic/challenge";
import type { Play } from "../logic/game";
import { RACK_SIZE } from "../logic/scoring";
import type { Session } from "./session";

const WORDS_PER_ROW = 8;

function challengeQuery({ round: { seed, pace }, game: { score } }: Session): string {
  return `?challenge=${encodeChallenge({ seed, pace, score })}`;
}

/** A mark for each word, which tells nothing of its letters. */
function grid(plays: Play[]): string {
  const marks = plays.map(({ valid, word }, index) => {
    const mark = !valid ? "🔻" : [...word].length === RACK_SIZE ? "⭐" : "🟦";
    return index % WORDS_PER_ROW ? mark : `\n${mark}`;
  });
  return marks.join("");
}

export function outcome(session: Session): Outcome | undefined {
  const { game, round, mode } = session;
  if (!game.over) return;
  const title = [config.title, mode.day && t("day.number", { number: mode.day.number })];
  const points = t("rain.points", { n: game.score });
  const detail = [
    t("result.words", { n: game.plays.filter((play) => play.valid).length }),
    round.pace === "slow" && t("result.slow"),
    round.ownList && t("result.ownList"),
  ]
    .filter(Boolean)
    .join(" · ");
  return {
    headline: points,
    detail,
    share: `${title.filter(Boolean).join(" ")}\n${points} · ${detail}${grid(game.plays)}`,
    query: mode.day ? `?day=${mode.day.date}` : challengeQuery(session),
    score: game.score,
    table: session.table,
  };
}

export function openChallenge(session: Session): void {
  const score = t("rain.points", { n: session.game.score });
  const dare = t("dare.text", { title: config.title, score });
  openDialog(
    t("dare.title"),
    el("p", {}, t("dare.hint", { score })),
    shareControls(`${dare}\n${gameLink(challengeQuery(session))}`, t("dare.copy")),
  );
}
