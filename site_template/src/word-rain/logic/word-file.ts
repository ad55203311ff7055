import { RACK_SIZE, SHORTEST_WORD } from "./scoring";

export const LARGEST_FILE_MB = 30;

export type WordFile =
  | { words: string[]; skipped: number }
  | { problem: "encoding" | "notText" | "json" | "lines" | "noWords"; line?: number };

/** What a spreadsheet or a word processor leaves around a word. */
const PADDING = /[\s,;"“”]/;
/** A word of any language. DON'T and X-RAY are words too, though no rack spells them. */
const WORD = /^[\p{L}\p{M}'’.-]+$/u;

function unpadded(line: string): string {
  let start = 0;
  let end = line.length;
  while (start < end && PADDING.test(line[start])) start++;
  while (start < end && PADDING.test(line[end - 1])) end--;
  return line.slice(start, end);
}

function jsonStrings(text: string): string[] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  } catch {
    // Broken JSON and JSON of another shape get the same advice.
  }
}

/**
 * Reads a player's list: a word a line, or a JSON array. It keeps the words that a rack of
 * `letters` could spell, and counts the entries that it skips, such as a title or a long word.
 */
export function readWordFile(
  text: string,
  letters: string[],
  upper: (text: string) => string,
): WordFile {
  if (text.includes("\0") || /^({\\rtf|%PDF)/.test(text)) return { problem: "notText" };
  text = text.replace(/\p{Cf}/gu, "");
  const lines = text.split(/\r\n|[\r\n\u2028]/);
  // Dropping the words with an unreadable letter would cost the player points later.
  const unreadable = lines.findIndex((line) => line.includes("\ufffd"));
  if (unreadable >= 0) return { problem: "encoding", line: unreadable + 1 };

  const isJson = /^\s*[[{]/.test(text);
  const entries = (isJson ? jsonStrings(text) : lines)?.map(unpadded);
  if (!entries) return { problem: "json" };

  const isEntry = (entry: string) => entry !== "" && !entry.startsWith("#");
  const filled = entries.filter(isEntry);
  const singleWords = filled.filter((entry) => WORD.test(entry));
  if (singleWords.length * 2 < filled.length) {
    if (isJson) return { problem: "json" };
    const index = entries.findIndex((entry) => isEntry(entry) && !WORD.test(entry));
    return { problem: "lines", line: index + 1 };
  }

  const known = new Set(letters);
  const playable = singleWords.map(upper).filter((word) => {
    const spelt = [...word];
    const fits = spelt.length >= SHORTEST_WORD && spelt.length <= RACK_SIZE;
    return fits && spelt.every((letter) => known.has(letter));
  });
  if (!playable.length) return { problem: "noWords" };
  return { words: [...new Set(playable)].sort(), skipped: filled.length - playable.length };
}
