import { markBoard, type Mark } from "../../shell/marking";
import type { Board } from "./board";

const MOST_LINES = 8;

/** The marks to share: a line for each attempt. A long game shows its first and last ones. */
export function summary(
  board: Board,
  answers: string[],
  draw: (marks: Mark[]) => string,
): string[] {
  const lines = (board.history ?? []).map((guesses) =>
    markBoard(answers, guesses).map(draw).join(" "),
  );
  if (lines.length > MOST_LINES) lines.splice(3, lines.length - MOST_LINES + 1, "…");
  return lines;
}
