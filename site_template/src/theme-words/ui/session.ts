/** One day's game: its board, kept in step with storage, the stats and the page. */
import { dayRecord, type Day } from "../../shell/day";
import { animate, find } from "../../shell/dom";
import { announce, notice } from "../../shell/messages";
import { readStats, recordResult, statsRecord } from "../../shell/stats";
import { onStorage } from "../../shell/storage";
import type { Result } from "../../shell/tally";
import { t } from "../../shell/texts";
import {
  cellsOf,
  isBoard,
  isUnknown,
  newBoard,
  resume,
  type Board,
  type Level,
} from "../logic/board";
import { openFrom, resumeAt, shownAt } from "../logic/cursor";
import { describeChange } from "./speech";
import { cellElements, paintCells, paintProgress, paintUnknown } from "./view";

export type Session = ReturnType<typeof openSession>;

function resultOf({ date, mode }: Day, board: Board): Result {
  const state = board.gaveUp ? "lost" : board.completed ? "won" : "playing";
  return { date, mode, state, score: board.totalAttempts };
}

/** A game begun on the site that these records came from is among its games played already. */
function adoptBegunGame(day: Day, board: Board): void {
  const stats = readStats();
  const begun = !board.history && board.totalAttempts && !board.completed;
  if (begun && day.mode === "daily" && stats.gamesPlayed > stats.gamesCompleted)
    statsRecord().write({ ...stats, games: { [day.date]: resultOf(day, board), ...stats.games } });
}

function celebrate(before: Board, after: Board): void {
  const old = cellsOf(before);
  const attempted = after.totalAttempts > before.totalAttempts;
  cellsOf(after).forEach((cell, index) => {
    const element = cellElements[index];
    element.style.setProperty("--place", `${index}`);
    if (after.completed && !after.gaveUp) animate(element, "jump");
    else if (!old[index].locked && (attempted || cell.locked)) animate(element, "flip");
  });
}

export function openSession(day: Day, level: Level) {
  const record = dayRecord(day, isBoard);
  const { answers } = level;
  const saved = record.read();
  const resumed = saved && resume(saved, level);
  const board = resumed ?? newBoard(day.date, level);
  if (resumed) adoptBegunGame(day, saved);
  else if (saved?.totalAttempts) notice("changed", t("theme.changed"));

  const session = {
    day,
    level,
    answers,
    board,
    cursor: resumeAt(board),
    /** Every word passes until the dictionary has come. */
    isWord: (() => true) as (word: string) => boolean,

    unknownRows: (): boolean[] =>
      session.board.words.map((row, index) => isUnknown(row, answers[index], session.isWord)),

    paint(): void {
      paintCells(session.board, shownAt(session.board, session.cursor));
      paintUnknown(session.unknownRows());
    },

    /** Takes up what another tab has done. */
    sync(): void {
      const stored = record.read();
      const theirs = stored && resume(stored, level);
      if (!theirs || JSON.stringify(theirs) === JSON.stringify(session.board)) return;
      show(theirs, resumeAt(theirs));
    },

    /** Saves a typed or erased letter. */
    edit(next: Board, cursor: number): void {
      Object.assign(session, { board: next, cursor });
      record.write(next);
      session.paint();
    },

    /** Saves an attempt, a revealed letter or giving up. */
    play(next: Board, said = ""): void {
      const before = session.board;
      const counts = next.totalAttempts > before.totalAttempts || next.completed;
      record.write(next);
      if (counts) recordResult(day.date, resultOf(day, next));
      show(next, openFrom(next, counts ? 0 : session.cursor));
      celebrate(before, next);
      announce(`${said} ${describeChange(before, next, level)}`);
      if (next.completed) find(".result").focus();
    },
  };

  function show(next: Board, cursor: number): void {
    Object.assign(session, { board: next, cursor });
    paintProgress(next, level);
    session.paint();
  }

  // Looking into the archive saves nothing.
  if (day.mode === "daily") record.write(board);
  show(board, session.cursor);
  onStorage(session.sync);
  return session;
}
