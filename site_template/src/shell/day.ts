/** Which day a page plays, its puzzle, and its saved board. */
import { fromBase64 } from "./base64";
import { config } from "./config";
import { daysBetween, formatDate, isDate, localDate } from "./dates";
import { el } from "./dom";
import { failToLoad, fetchFile } from "./files";
import { halt, notice } from "./messages";
import { unscramble } from "./scramble";
import { bundleOf, slotOf } from "./slots";
import { stored, type Check, type Stored } from "./storage";
import { t } from "./texts";

export interface Day {
  date: string;
  /** The first puzzle is number 1. */
  number: number;
  mode: "daily" | "archive";
}

export const longDate = (date: string) => formatDate(date, document.documentElement.lang);

const todayLink = () => el("a", { class: "button", href: "./" }, t("day.playToday"));
const archiveButton = () =>
  el("button", { class: "button", "data-open": "archive" }, t("day.openArchive"));

/** Offers the new day once the date changes. A timer alone would stop while a phone sleeps. */
function watchMidnight(date: string): void {
  let offered = false;
  const look = () => {
    if (offered || localDate() === date) return;
    offered = true;
    notice("day", t("day.new"), todayLink());
  };
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
}

/**
 * Today, or the past day in the address (`?day=YYYY-MM-DD`). Where there is no such day,
 * the page says why and the result is undefined.
 */
export function openDay(): Day | undefined {
  if (config.playtest) return { date: config.start, number: 1, mode: "daily" };
  const today = localDate();
  const date = new URLSearchParams(location.search).get("day") ?? today;
  watchMidnight(today);
  if (today < config.start) halt(t("day.notStarted", { date: longDate(config.start) }));
  else if (!isDate(date) || date < config.start) halt(t("day.unknown"), todayLink());
  else if (date > today) halt(t("day.future"), todayLink());
  else {
    const number = daysBetween(config.start, date) + 1;
    return { date, number, mode: date === today ? "daily" : "archive" };
  }
}

/** A day's puzzle. Where there is none, the page says why and the result is undefined. */
export async function loadPuzzle<Puzzle>(day: Day): Promise<Puzzle | undefined> {
  const days = config.days!;
  const index = day.number - 1;
  const current = unscramble<(Puzzle | null)[]>(fromBase64(days.current));
  let puzzle = current[index - days.currentDay];
  const slot = slotOf(index, days);
  if (puzzle === undefined && slot !== undefined) {
    puzzle = await fetchFile(bundleOf(slot, days))
      .then((bytes) => unscramble<(Puzzle | null)[]>(bytes)[slot % days.perFile])
      .catch(failToLoad);
  }
  if (puzzle) return puzzle;
  halt(puzzle === null ? t("day.withdrawn") : t("day.unpublished"), archiveButton());
}

/**
 * A day's saved board. The latest day played is in `<storage>_daily_v1`, and moves to a record
 * of its own when another takes its place, so the archive keeps it and no tab overwrites it.
 */
export function dayRecord<Board extends { date: string }>(
  { date }: Day,
  check: Check<Board>,
): Stored<Board> {
  const isBoard = (board: Board) => isDate(board.date) && check(board);
  const latest = stored("daily", isBoard);
  const recordOf = (day: string) => stored("day_" + day, isBoard);
  return {
    read() {
      const board = latest.read();
      return board?.date === date ? board : recordOf(date).read();
    },
    write(board) {
      const held = latest.read();
      if (held?.date === date) return latest.write(board);
      if (date !== localDate()) return recordOf(date).write(board);
      if (held) recordOf(held.date).write(held);
      latest.write(board);
    },
  };
}
