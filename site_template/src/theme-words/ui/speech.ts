/** The board in words. */
import type { Mark } from "../../shell/marking";
import { t } from "../../shell/texts";
import { revealedCount, wordOf, type Board, type Cell, type Level } from "../logic/board";

export function describeCell({ letter, status, revealed }: Cell): string {
  if (!letter) return t("theme.empty");
  if (status === "empty") return letter;
  return `${letter}, ${revealed ? t("theme.revealed") : t(`mark.${status}`)}`;
}

/** A marked word, naming only the letters that scored. */
export function describeGuess(guess: string, marks: (Mark | "empty")[]): string {
  const found = [...guess].flatMap((letter, place) =>
    marks[place] === "absent" ? [] : `${letter} ${t(`mark.${marks[place]}`)}`,
  );
  return `${guess}: ${found.join(", ") || t("theme.nothing")}.`;
}

export function describeEnd(board: Board): string {
  if (board.gaveUp) return t("theme.gaveUp");
  const solved = t("theme.won", { n: board.totalAttempts });
  const n = revealedCount(board);
  return n ? `${solved}, ${t("theme.withHints", { n })}` : solved;
}

/** What a move did to the rows that were unsolved before it. */
export function describeChange(before: Board, after: Board, level: Level): string {
  const attempted = after.totalAttempts > before.totalAttempts;
  const rows = after.words.map((row, index) => {
    const [word, relation] = [level.answers[index], level.relations[index]];
    if (before.words[index].solved) return "";
    if (after.gaveUp) return `${word}. ${relation}`;
    if (row.solved) return `${t("theme.solved", { word })} ${relation}`;
    const marks = row.cells.map((cell) => cell.status);
    return attempted ? describeGuess(wordOf(row), marks) : "";
  });
  return [...rows, after.completed ? describeEnd(after) : ""].join(" ").trim();
}
