/** The two ways out for a player who is stuck. */
import { submit, withCell, type Board } from "./board";

/** Shows and locks one letter. The board's last letter also submits it, as a win takes an attempt. */
export function reveal(board: Board, answers: string[], index: number): Board {
  const letter = [...answers.join("")][index];
  const next = withCell(board, index, { letter, status: "correct", locked: true, revealed: true });
  const words = next.words.map((row) => ({
    ...row,
    solved: row.cells.every((cell) => cell.locked),
  }));
  return words.every((row) => row.solved) ? submit(next, answers) : { ...next, words };
}

/** Ends the game and fills in the answers. What the player had not found stays unmarked. */
export function giveUp(board: Board, answers: string[]): Board {
  const words = board.words.map((row, index) => ({
    ...row,
    cells: [...answers[index]].map((letter, place) =>
      row.cells[place].locked
        ? row.cells[place]
        : { letter, status: "empty" as const, locked: true },
    ),
  }));
  return { ...board, words, completed: true, gaveUp: true };
}
