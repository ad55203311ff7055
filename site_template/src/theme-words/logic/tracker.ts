import { markBoard, type Mark } from "../../shell/marking";
import { cellsOf, type Board } from "./board";

export interface Knowledge {
  /** Present while a copy is known to be unplaced, else correct once one is placed. */
  mark?: Mark;
  /** No copy is left to find. */
  spent: boolean;
}

/** What the marks so far prove about a letter, and no more. */
export function tracker(board: Board, answers: string[]): (letter: string) => Knowledge {
  const attempts = (board.history ?? []).map((guesses) => ({
    letters: [...guesses.join("")],
    marks: markBoard(answers, guesses).flat(),
  }));
  return (letter) => {
    const placed = cellsOf(board).filter((cell) => cell.locked && cell.letter === letter).length;
    let copies = 0;
    let allCounted = false;
    for (const { letters, marks } of attempts) {
      const own = marks.filter((_, index) => letters[index] === letter);
      copies = Math.max(copies, own.filter((mark) => mark !== "absent").length);
      allCounted ||= own.includes("absent");
    }
    if (copies > placed) return { mark: "present", spent: false };
    return { mark: placed ? "correct" : allCounted ? "absent" : undefined, spent: allCounted };
  };
}
