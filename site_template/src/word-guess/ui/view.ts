/** Paints the board, the keys and the lines around them. */
import { config } from "../../shell/config";
import { animate, find, setAttributes } from "../../shell/dom";
import type { Mark } from "../../shell/marking";
import { t } from "../../shell/texts";
import { bestMark, marksOf } from "../logic/round";
import type { Game } from "./session";
import { describeEnd, describeLetter, describeTurn } from "./speech";

export const board = find(".board");
export const input = find<HTMLInputElement>("input");
const letterKeys = document.querySelectorAll<HTMLElement>("[data-key]");

const main = find("main");
const [dateline, prompt, title, subtitle] = [".dateline", "#prompt", "h2", "h2 + p"].map(find);
const rows = board.children as HTMLCollectionOf<HTMLElement>;
const blankRow = rows[0].cloneNode(true);
const fewestRows = rows.length;
/** The row being typed, or the last one of a finished game. */
let activeRow = rows[0];

const cellsOf = (row: HTMLElement) => [...row.children] as HTMLElement[];
const keepInView = () => {
  board.scrollTop = activeRow.offsetTop + activeRow.offsetHeight + 8 - board.clientHeight;
};

function paintCell(cell: HTMLElement, place: number, letter = "", mark?: Mark): void {
  cell.textContent = letter;
  cell.style.setProperty("--delay", `${place * 70}ms`);
  setAttributes(cell, {
    "data-mark": mark,
    role: !!letter && "img",
    "aria-label": !!letter && describeLetter(letter, mark),
  });
}

export function paintDraft(draft: string[]): void {
  if (activeRow.classList.contains("active"))
    cellsOf(activeRow).forEach((cell, place) => paintCell(cell, place, draft[place]));
  // Measuring at once would lay the page out for every letter.
  requestAnimationFrame(keepInView);
}

export function paint(game: Game, message?: string): void {
  const { secret, guesses, label = "" } = game;
  const [headline = "", detail = ""] = describeEnd(game);
  const used = guesses.length + (headline ? 0 : 1);
  while (rows.length < used) board.append(blankRow.cloneNode(true));
  while (rows.length > Math.max(used, fewestRows)) rows[rows.length - 1].remove();
  activeRow = rows[used - 1] ?? rows[0];
  [...rows].forEach((row, index) => {
    const guess = guesses[index] ?? "";
    const marks = guess ? marksOf(secret, guess) : [];
    cellsOf(row).forEach((cell, place) => paintCell(cell, place, [...guess][place], marks[place]));
    setAttributes(row, {
      class: guess === secret ? "won" : !guess && index < used && "active",
      role: index < used && "group",
      "aria-label": index < used && describeTurn(index + 1),
    });
  });
  letterKeys.forEach((key) => {
    const mark = bestMark(game, key.textContent);
    setAttributes(key, { "data-mark": mark, "aria-label": describeLetter(key.textContent, mark) });
  });

  dateline.textContent = label;
  prompt.textContent =
    message ?? (guesses.length ? describeTurn(used) : t("guess.intro", { n: config.length }));
  title.textContent = headline;
  subtitle.textContent = detail;
  setAttributes(main, { "data-over": !!headline });
}

export const shakeRow = () => animate(activeRow, "shake");

/** Sizes the tiles to the room that the board has. Rows beyond its first ones scroll. */
export function fitBoard(): void {
  new ResizeObserver(() => {
    const across = board.clientWidth / config.length;
    const down = (board.clientHeight - 8) / fewestRows;
    board.style.setProperty("--room", `${Math.floor(Math.min(across, Math.max(down, 36)))}px`);
    keepInView();
  }).observe(board);
}
