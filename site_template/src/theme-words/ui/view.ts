/** Paints a board into the page. */
import { config } from "../../shell/config";
import { el, find, setAttributes } from "../../shell/dom";
import { markBoard } from "../../shell/marking";
import { t } from "../../shell/texts";
import { cellsOf, type Board, type Level } from "../logic/board";
import { tracker } from "../logic/tracker";
import { describeCell, describeEnd, describeGuess } from "./speech";

export const rowElements = [...document.querySelectorAll<HTMLElement>("[data-row]")];
export const cellElements = [...document.querySelectorAll<HTMLElement>("[data-cell]")];

export function paintCells(board: Board, cursor: number): void {
  cellsOf(board).forEach((cell, index) => {
    const element = cellElements[index];
    element.textContent = cell.letter;
    element.classList.toggle("cursor", index === cursor);
    setAttributes(element, {
      role: "img",
      "aria-label": describeCell(cell),
      "data-mark": cell.status !== "empty" && cell.status,
      "data-revealed": cell.revealed,
    });
  });
}

export function paintUnknown(unknown: boolean[]): void {
  rowElements.forEach((row, index) =>
    setAttributes(row, {
      "data-invalid": unknown[index] && t("theme.notWord"),
      "aria-label":
        t("theme.row", { row: index + 1, n: row.children.length }) +
        (unknown[index] ? `, ${t("theme.notWord")}` : ""),
    }),
  );
}

function paintRelations(board: Board, level: Level): void {
  rowElements.forEach((row, index) => {
    const open = board.completed || board.words[index].solved;
    const shown = row.nextElementSibling;
    row.classList.toggle("open", open);
    if (!open) shown?.remove();
    else if (!shown) row.after(el("p", { "data-relation": true }, level.relations[index]));
  });
}

function paintTracker(board: Board, answers: string[]): void {
  const known = tracker(board, answers);
  const letters = [...config.alphabet].map((letter) => {
    const { mark, spent } = known(letter);
    const state = mark === "correct" && spent ? t("theme.allFound") : mark && t(`mark.${mark}`);
    const attributes = { "data-mark": mark, "data-spent": spent };
    return el("li", { ...attributes, "aria-label": state && `${letter}, ${state}` }, letter);
  });
  find(".tracker").replaceChildren(...letters);
}

/** The attempts so far, each on one line, the latest first. */
export function historyItems(board: Board, answers: string[]): HTMLElement[] {
  const history = board.history ?? [];
  const items = history.map((guesses, index) => {
    const marks = markBoard(answers, guesses);
    const words = guesses.map((guess, row) =>
      el(
        "span",
        { role: "img", "aria-label": describeGuess(guess, marks[row]) },
        ...[...guess].map((letter, place) =>
          el("span", { class: "tile", "data-mark": marks[row][place] }, letter),
        ),
      ),
    );
    const number = board.totalAttempts - history.length + index + 1;
    return el("li", {}, el("small", {}, `${number}`), ...words);
  });
  return items.reverse();
}

/** All that changes with an attempt or a revealed letter, but not with typing. */
export function paintProgress(board: Board, level: Level): void {
  const { answers } = level;
  paintRelations(board, level);
  paintTracker(board, answers);
  find(".history").replaceChildren(...historyItems(board, answers));
  find(".earlier").hidden = !board.history?.length;
  find(".intro").hidden = board.totalAttempts > 0 || board.completed;
  find("#attempts").textContent = `${board.totalAttempts}`;
  find(".controls").hidden = find("input").hidden = board.completed;
  find(".result").hidden = !board.completed;
  find(".result h3").textContent = board.completed ? describeEnd(board) : "";
}
