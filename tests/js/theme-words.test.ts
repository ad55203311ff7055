import { expect, test } from "@jest/globals";
import {
  cellsOf,
  isBoard,
  newBoard,
  refusalOf,
  resume,
  submit,
  withLetter,
  wordOf,
} from "../../site_template/src/theme-words/logic/board";
import { moved, openFrom, resumeAt } from "../../site_template/src/theme-words/logic/cursor";
import { giveUp, reveal } from "../../site_template/src/theme-words/logic/stuck";
import { summary } from "../../site_template/src/theme-words/logic/summary";
import { tracker } from "../../site_template/src/theme-words/logic/tracker";
import { seeded } from "./shell-random";

const levelOf = (answers, id = 6) => ({ id, answers, relations: [".", ".", "."] });
const LEVEL = levelOf(["COAL", "FLAME", "TINDER"]);
const ANSWERS = LEVEL.answers;
const EMPTY = newBoard("2027-01-01", LEVEL);

const fill = (board, words) =>
  [...words.replaceAll(" ", "")].reduce(
    (next, letter, index) => (cellsOf(next)[index].locked ? next : withLetter(next, index, letter)),
    board,
  );
const attempt = (board, words, answers = ANSWERS) => submit(fill(board, words), answers);

test("a row counts its attempts until it is solved", () => {
  const board = attempt(attempt(EMPTY, "COAL THUMB SUBMIT"), "COAL FLAME TINDER");
  expect(board.words.map((row) => row.attempts)).toEqual([1, 2, 2]);
  expect(board).toMatchObject({ completed: true, totalAttempts: 2 });
});

test("a refusal gives its reason and its rows", () => {
  const refusal = (board) => refusalOf(board, ANSWERS, (word) => !word.includes("X"));
  expect(refusal(fill(EMPTY, "TUSK THU"))).toEqual({ reason: "incomplete", rows: [1, 2] });
  expect(refusal(fill(EMPTY, "TUSK THUMX SUBMIT"))).toEqual({ reason: "unknown", rows: [1] });
  const twice = attempt(attempt(EMPTY, "COAL THUMB SUBMIT"), "COAL THUMP SUBMIT");
  expect(refusal(fill(twice, "COAL THUMB SUBMIT"))).toEqual({ reason: "repeated", rows: [1, 2] });
  expect(refusalOf(fill(EMPTY, "COAL FLAME TINDER"), ANSWERS, () => false)).toBeUndefined();
});

test("the cursor skips locked cells and keeps to the pyramid", () => {
  const board = attempt(EMPTY, "TUSK THUMB SUBMIT");
  expect([openFrom(board, 7), resumeAt(board), resumeAt(fill(board, "TA"))]).toEqual([8, 0, 2]);
  expect([moved(board, 6, "ArrowRight"), moved(board, 8, "ArrowLeft")]).toEqual([8, 6]);
  expect([moved(board, 14, "ArrowUp"), moved(board, 0, "ArrowDown")]).toEqual([8, 4]);
  expect([moved(board, 0, "ArrowUp"), moved(board, 14, "ArrowRight")]).toEqual([0, 14]);
  expect(moved(attempt(EMPTY, "TUSK FLAME SUBMIT"), 0, "ArrowDown")).toBe(10);
});

test("a saved board is dropped when its level or an answer has changed", () => {
  const board = attempt(EMPTY, "COAL THUMB SUBMIT");
  expect(resume(board, LEVEL)).toEqual(board);
  expect(resume(board, levelOf(ANSWERS, 7))).toBeUndefined();
  expect(resume(board, levelOf(["COAL", "FLAME", "CINDER"]))).toBeUndefined();
  const old = { ...board, history: undefined, fingerprint: undefined };
  expect(resume(old, LEVEL)).toEqual(board);
  expect(resume(old, levelOf(["HEAT", "FLAME", "TINDER"]))).toBeUndefined();
});

test("revealing every letter still takes an attempt", () => {
  const shown = (count) =>
    [...Array(count).keys()].reduce((board, index) => reveal(board, ANSWERS, index), EMPTY);
  expect(shown(4).words.map((row) => row.solved)).toEqual([true, false, false]);
  expect(shown(14)).toMatchObject({ completed: false, totalAttempts: 0 });
  expect(shown(15)).toMatchObject({ completed: true, totalAttempts: 1 });
});

test("giving up shows the answers and solves nothing", () => {
  const board = giveUp(attempt(EMPTY, "COAL THUMB SUBMIT"), ANSWERS);
  expect(board.words.map(wordOf)).toEqual(ANSWERS);
  expect(board.words.map((row) => row.solved)).toEqual([true, false, false]);
  expect(resume(board, LEVEL)).toEqual(board);
});

test("a long game is shared in eight lines that end with the last attempt", () => {
  const history = [...Array(20).fill(["TUSK", "THUMB", "HUMBUG"]), ANSWERS];
  const lines = summary({ ...EMPTY, history }, ANSWERS, (marks) => marks[0]);
  expect([lines.length, lines[3], lines[7]]).toEqual([8, "…", "correct correct correct"]);
});

test("in any game the tracker tells the truth, and the board can be saved and resumed", () => {
  const { below, word } = seeded(3);
  const words = () => [4, 5, 6].map((length) => word("ABCDEFGH", length));
  for (let round = 0; round < 100; round++) {
    const answers = words();
    const level = levelOf(answers);
    let board = newBoard("2027-01-01", level);
    for (let turn = 0; turn < 8 && !board.completed; turn++) {
      board = below(4)
        ? attempt(board, words().join(""), answers)
        : reveal(board, answers, openFrom(board, 0));
      const unplaced = [...answers.join("")].filter((_, index) => !cellsOf(board)[index].locked);
      for (const letter of "ABCDEFGH") {
        const { mark, spent } = tracker(board, answers)(letter);
        if (spent) expect(unplaced).not.toContain(letter);
        if (mark === "absent") expect(answers.join()).not.toContain(letter);
        if (mark === "present") expect(unplaced).toContain(letter);
      }
      const saved = JSON.parse(JSON.stringify(board));
      expect(isBoard(saved) && resume(saved, level)).toEqual(board);
    }
  }
});
