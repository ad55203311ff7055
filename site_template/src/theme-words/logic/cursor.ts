/** Where the next letter goes. Cells are counted through all the rows, and locked ones are skipped. */
import { cellsOf, type Board } from "./board";

export interface Spot {
  row: number;
  place: number;
}

export function spotsOf(board: Board): Spot[] {
  return board.words.flatMap(({ cells }, row) => cells.map((_, place) => ({ row, place })));
}

function openCells(board: Board): number[] {
  return cellsOf(board).flatMap((cell, index) => (cell.locked ? [] : index));
}

/** The first open cell from `index` on. Past the last one, the cursor is at Infinity. */
export function openFrom(board: Board, index: number): number {
  return openCells(board).find((open) => open >= index) ?? Infinity;
}

export function openBefore(board: Board, index: number): number | undefined {
  return openCells(board)
    .filter((open) => open < index)
    .pop();
}

/** The cell that shows a cursor, which is the last open one when the cursor is past it. */
export function shownAt(board: Board, cursor: number): number {
  return openBefore(board, cursor + 1) ?? openFrom(board, 0);
}

/** Where play resumes: at the first cell without a letter typed since the last attempt. */
export function resumeAt(board: Board): number {
  const index = cellsOf(board).findIndex(
    (cell) => !cell.locked && (!cell.letter || cell.status !== "empty"),
  );
  return index < 0 ? Infinity : index;
}

/** The cell that an arrow key leads to. Up and down go to the nearest cell of the pyramid. */
export function moved(board: Board, from: number, key: string): number {
  const open = openCells(board);
  if (key === "ArrowLeft") return openBefore(board, from) ?? from;
  if (key === "ArrowRight") return open.find((index) => index > from) ?? from;
  const spots = spotsOf(board);
  const across = (index: number) => spots[index].place - spots[index].row / 2;
  const rowsAway = (index: number) =>
    (spots[index].row - spots[from].row) * (key === "ArrowUp" ? -1 : 1);
  const distance = (index: number) => rowsAway(index) * 10 + Math.abs(across(index) - across(from));
  return (
    open.filter((index) => rowsAway(index) > 0).sort((a, b) => distance(a) - distance(b))[0] ?? from
  );
}
