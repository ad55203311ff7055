/** Turns keys and taps into moves. */
import { animate, find } from "../../shell/dom";
import { onKey } from "../../shell/keys";
import { announce, toast } from "../../shell/messages";
import { t } from "../../shell/texts";
import { onTyping } from "../../shell/typing";
import { fitViewport, keyboardIsOpen } from "../../shell/viewport";
import { cellsOf, refusalOf, submit, withLetter, wordOf } from "../logic/board";
import { moved, openBefore, openFrom, shownAt, spotsOf } from "../logic/cursor";
import type { Session } from "./session";
import { describeCell } from "./speech";
import { cellElements, rowElements } from "./view";

// Heights below which the layout tightens.
const SHORT = 540;
const TINY = 360;

/** An attempt made before the dictionary is `ready` waits for it. */
export function connectControls(session: Session, ready: Promise<unknown>): void {
  const input = find<HTMLInputElement>("input");
  const spots = spotsOf(session.board);
  // After a tap or an arrow, Backspace clears the cell under the cursor, not the one before.
  let pointed = false;
  let waiting = false;

  const shown = () => shownAt(session.board, session.cursor);
  const focus = () => input.focus({ preventScroll: true });
  // With the next frame's layout, so that a pasted word does not need one for each letter.
  const keepInView = () =>
    requestAnimationFrame(() => cellElements[shown()]?.scrollIntoView({ block: "nearest" }));
  const whereabouts = () => {
    const { row, place } = spots[shown()];
    const cell = describeCell(cellsOf(session.board)[shown()]);
    return t("theme.cursor", { row: row + 1, place: place + 1, n: row + 4, cell });
  };
  /** A move is made on the latest board, and never on a finished one. */
  const move =
    <Value>(make: (value: Value) => void) =>
    (value: Value) => {
      session.sync();
      if (session.board.completed) return;
      make(value);
      keepInView();
    };

  const point = move((index: number) => {
    session.cursor = shownAt(session.board, openFrom(session.board, index));
    pointed = true;
    session.paint();
    announce(whereabouts());
  });

  const type = move((letter: string) => {
    const { board, cursor } = session;
    if (cursor === Infinity) return;
    const { row } = spots[cursor];
    pointed = false;
    session.edit(withLetter(board, cursor, letter), openFrom(board, cursor + 1));
    animate(cellElements[cursor], "pop");
    if (spots[session.cursor]?.row === row) return;
    const word = wordOf(session.board.words[row]);
    const verdict = session.unknownRows()[row] ? t("theme.unknown", { word }) : `${word}.`;
    announce(`${verdict} ${session.cursor === Infinity ? "" : whereabouts()}`);
  });

  const erase = move<void>(() => {
    const { board, cursor } = session;
    const here = pointed && cellsOf(board)[cursor]?.letter;
    const index = here ? cursor : (openBefore(board, cursor) ?? cursor);
    session.edit(withLetter(board, index, ""), index);
    announce(whereabouts());
  });

  const clear = move<void>(() => session.edit(withLetter(session.board, shown(), ""), shown()));

  const judge = move<void>(() => {
    const { board, answers, isWord } = session;
    const refusal = refusalOf(board, answers, isWord);
    if (refusal) {
      const word = wordOf(board.words[refusal.rows[0]]);
      const messages = {
        incomplete: t("theme.incomplete"),
        unknown: t("theme.unknown", { word }),
        repeated: t("theme.repeated"),
      };
      toast(messages[refusal.reason]);
      for (const row of refusal.rows) animate(rowElements[row], "shake");
    } else {
      pointed = false;
      session.play(submit(board, answers));
    }
  });

  const attempt = async () => {
    if (waiting) return;
    waiting = true;
    await ready;
    waiting = false;
    judge();
  };

  onTyping(input, type, erase);
  onKey((key, event) => {
    if (session.board.completed || (event.isComposing && key !== "Enter")) return;
    const scrollsHistory = event.target === find(".earlier") && key.startsWith("Arrow");
    if (key === "Enter") attempt();
    else if (key === "Backspace") erase();
    else if (key === "Delete") clear();
    else if (key.startsWith("Arrow") && !scrollsHistory) point(moved(session.board, shown(), key));
    else {
      // The letter then lands in the field, wherever the focus was.
      if (/^(.|Dead)$/u.test(key)) focus();
      return false;
    }
    return true;
  });

  const board = find(".board");
  board.onmousedown = (event) => {
    if (!session.board.completed) event.preventDefault();
  };
  board.onclick = ({ target }) => {
    const index = cellElements.indexOf(target as HTMLElement);
    if (index >= 0) point(index);
    // A phone opens its keyboard only when the focus arrives.
    if (!keyboardIsOpen()) input.blur();
    focus();
  };
  find("#submit").onclick = attempt;
  // Inside another site's page, the game neither takes the focus nor scrolls until it is played.
  fitViewport((height) => {
    find("#app").classList.toggle("short", height < SHORT);
    find("#app").classList.toggle("tiny", height < TINY);
    if (document.activeElement === input) keepInView();
  });
  if (window === parent) focus();
}
