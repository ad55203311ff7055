/** A copy of a game's stats, as a file or as a code. */
import { fromBase64 } from "../base64";
import { isStats, type Stats } from "../tally";

export interface Backup {
  puzzlepress: 1;
  /** The game's storage name. */
  game: string;
  tables: Record<string, Stats>;
}

export const SIZE_LIMIT = 5_000_000;

// A century of days. Merging walks through a streak's days.
const LONGEST_STREAK = 36_600;

export function toCode(backup: Backup): string {
  const bytes = new TextEncoder().encode(JSON.stringify(backup));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function fromCode(code: string): string {
  // Messaging apps add line breaks, quotes and invisible characters.
  return new TextDecoder().decode(fromBase64(code.replace(/[^A-Za-z0-9+/]/g, "")));
}

function isSound(stats: Stats): boolean {
  const { gamesPlayed, gamesCompleted, currentStreak, bestStreak, games = {} } = stats;
  return (
    isStats(stats) &&
    Math.min(gamesPlayed, gamesCompleted, currentStreak, bestStreak) >= 0 &&
    currentStreak <= LONGEST_STREAK &&
    Object.values(games).every(
      ({ mode, state }) =>
        ["daily", "archive", "free"].includes(mode) && ["playing", "won", "lost"].includes(state),
    )
  );
}

/** Reads a file's text or a code. Anything else gives undefined. */
export function readBackup(text: string): Backup | undefined {
  try {
    if (text.length > SIZE_LIMIT) return;
    const backup = JSON.parse(text.includes("{") ? text.trim() : fromCode(text)) as Backup;
    const tables = Object.values(backup.tables);
    if (backup.puzzlepress === 1 && tables.length && tables.every(isSound)) return backup;
  } catch {
    // Not JSON, or not of this shape.
  }
}
