import { keepSite } from "./offline";
import { stored, type Stored } from "./storage";
import { isStats, NO_STATS, withResult, type Result, type Stats } from "./tally";

/** A game may keep several tables of stats, such as one for each pace. */
export function statsRecord(table = "stats"): Stored<Stats> {
  return stored(table, isStats);
}

export function readStats(table?: string): Stats {
  return statsRecord(table).read() ?? NO_STATS;
}

/**
 * Files a game's state: call it at the first attempt and at the end, or after every move.
 * The id of a daily or archive game is its date, and that of a free game is `newGameId()`.
 */
export function recordResult(id: string, result: Result, table?: string, best = Math.min): void {
  // An archive game is filed apart from a daily game that was left unfinished on its date.
  const key = result.mode === "archive" ? "archive " + id : id;
  statsRecord(table).write(withResult(readStats(table), key, result, best));
  if (result.state !== "playing") keepSite();
}

/** Ids sort by time, and differ between devices. */
export function newGameId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
