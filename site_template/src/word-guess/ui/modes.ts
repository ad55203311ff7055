/** Where a secret comes from. */
import { config } from "../../shell/config";
import { dayRecord, loadPuzzle, openDay, type Day } from "../../shell/day";
import type { Dictionary } from "../../shell/dictionary";
import { el } from "../../shell/dom";
import { halt, notice } from "../../shell/messages";
import { newGameId } from "../../shell/stats";
import { stored, type Stored } from "../../shell/storage";
import { t } from "../../shell/texts";
import { decodeChallenge } from "../logic/challenge";
import { draw } from "../logic/draw";
import { isRound, type Round } from "../logic/round";

/** A round, and how it is filed. */
export interface Game extends Round {
  /** Its id in the stats. A friend's challenge has none, and is not counted. */
  id?: string;
  day?: Day;
}

type SavedDay = Round & { date: string };

const seenRecord = stored<string[]>("seen", Array.isArray);

export const savedDay = (day: Day): Stored<SavedDay> => dayRecord<SavedDay>(day, isRound);

export function randomGame(dictionary: Dictionary): Game {
  const seen = draw(dictionary.answers(), seenRecord.read() ?? [], Math.random());
  seenRecord.write(seen);
  return { secret: seen[seen.length - 1], guesses: [], id: newGameId() };
}

async function dailyGame(): Promise<Game | undefined> {
  const day = openDay();
  const puzzle = day && (await loadPuzzle<{ word: string }>(day));
  if (!puzzle) return;
  const secret = puzzle.word;
  if ((savedDay(day).read()?.secret ?? secret) !== secret) notice("changed", t("guess.changed"));
  return { secret, guesses: [], id: day.date, day };
}

/** The game that the address asks for. Where there is none, the page says why. */
export async function firstGame(dictionary: Dictionary): Promise<Game | undefined> {
  const code = new URLSearchParams(location.search).get("challenge");
  if (code === null) return config.daily ? dailyGame() : randomGame(dictionary);
  const secret = decodeChallenge(code, dictionary.words());
  if (secret) return { secret, guesses: [] };
  halt(
    t("guess.badLink"),
    el("a", { class: "button", href: "./" }, t("help.play", { title: config.title })),
  );
}
