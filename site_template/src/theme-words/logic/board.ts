/** A day's board, in the shape in which it is saved, and the moves that change it. */
import { markBoard, type Mark } from "../../shell/marking";

export interface Level {
  id: number;
  answers: string[];
  relations: string[];
}

export interface Cell {
  letter: string;
  status: "empty" | Mark;
  locked: boolean;
  /** The player asked for this letter. */
  revealed?: true;
}

export interface Row {
  cells: Cell[];
  solved: boolean;
  attempts: number;
}

export interface Board {
  date: string;
  levelId: number;
  words: Row[];
  completed: boolean;
  totalAttempts: number;
  /** Each attempt's words. A board brought from another site lacks its earlier ones. */
  history?: string[][];
  /** Changes with the answers, without giving them away. */
  fingerprint?: number;
  gaveUp?: true;
}

export type Refusal = { reason: "incomplete" | "unknown" | "repeated"; rows: number[] };

export const wordOf = (row: Row) => row.cells.map((cell) => cell.letter).join("");
export const cellsOf = (board: Board) => board.words.flatMap((row) => row.cells);
const isFull = (row: Row) => row.cells.every((cell) => cell.letter);

function fingerprintOf(level: Level): number {
  const letters = [...level.answers.join()];
  return letters.reduce((sum, letter) => (sum * 131 + letter.codePointAt(0)!) % 999_999_937, 0);
}

export function newBoard(date: string, level: Level): Board {
  return {
    date,
    levelId: level.id,
    words: level.answers.map((answer) => ({
      cells: [...answer].map(() => ({ letter: "", status: "empty", locked: false })),
      solved: false,
      attempts: 0,
    })),
    completed: false,
    totalAttempts: 0,
    history: [],
    fingerprint: fingerprintOf(level),
  };
}

/** Whether a saved value has a board's shape. It may throw where it has not. */
export function isBoard({ words, completed, totalAttempts, history = [] }: Board): boolean {
  const isCell = ({ letter, status }: Cell) =>
    typeof letter === "string" && /^(empty|correct|present|absent)$/.test(status);
  return (
    Number.isInteger(totalAttempts) &&
    words.map((row) => row.cells.length).join() === "4,5,6" &&
    words.every((row) => row.cells.every(isCell)) &&
    (completed || words.some((row) => row.cells.some((cell) => !cell.locked))) &&
    history.every((guesses) => guesses.map((guess) => [...guess].length).join() === "4,5,6")
  );
}

/** A saved board, ready to play on, or undefined if the level has changed under it. */
export function resume(saved: Board, level: Level): Board | undefined {
  const fingerprint = fingerprintOf(level);
  const letters = [...level.answers.join("")];
  const cells = cellsOf(saved);
  const fits =
    saved.levelId === level.id &&
    (saved.fingerprint ?? fingerprint) === fingerprint &&
    cells.every((cell, index) => !cell.locked || cell.letter === letters[index]);
  if (!fits) return;
  const showsAnAttempt = cells.every((cell) => cell.letter && cell.status !== "empty");
  const history = saved.history ?? (showsAnAttempt ? [saved.words.map(wordOf)] : []);
  return { ...saved, history, fingerprint };
}

/** The board with one cell changed. Cells are counted through all the rows. */
export function withCell(board: Board, index: number, cell: Cell): Board {
  let place = 0;
  const words = board.words.map((row) => ({
    ...row,
    cells: row.cells.map((old) => (place++ === index ? cell : old)),
  }));
  return { ...board, words };
}

export function withLetter(board: Board, index: number, letter: string): Board {
  return withCell(board, index, { letter, status: "empty", locked: false });
}

/** A full row that is not a word. An answer always is one. */
export function isUnknown(row: Row, answer: string, isWord: (word: string) => boolean): boolean {
  return isFull(row) && wordOf(row) !== answer && !isWord(wordOf(row));
}

/** Why the board cannot be submitted, if it cannot. */
export function refusalOf(
  board: Board,
  answers: string[],
  isWord: (word: string) => boolean,
): Refusal | undefined {
  const guesses = board.words.map(wordOf).join();
  const repeated = board.history?.some((earlier) => earlier.join() === guesses);
  const faults: [Refusal["reason"], (row: Row, index: number) => unknown][] = [
    ["incomplete", (row) => !isFull(row)],
    ["unknown", (row, index) => isUnknown(row, answers[index], isWord)],
    ["repeated", (row) => repeated && !row.solved],
  ];
  for (const [reason, hasFault] of faults) {
    const rows = board.words.flatMap((row, index) => (hasFault(row, index) ? index : []));
    if (rows.length) return { reason, rows };
  }
}

/** The board after one attempt. */
export function submit(board: Board, answers: string[]): Board {
  const guesses = board.words.map(wordOf);
  const marks = markBoard(answers, guesses);
  const words = board.words.map((row, index) => ({
    cells: row.cells.map((cell, place) => {
      const status = marks[index][place];
      return { ...cell, status, locked: status === "correct" };
    }),
    solved: guesses[index] === answers[index],
    attempts: row.attempts + (row.solved ? 0 : 1),
  }));
  return {
    ...board,
    words,
    completed: words.every((row) => row.solved),
    totalAttempts: board.totalAttempts + 1,
    history: [...(board.history ?? []), guesses],
  };
}

export const revealedCount = (board: Board) =>
  cellsOf(board).filter((cell) => cell.revealed).length;
