import { config } from "../shell/config";
import { el } from "../shell/dom";
import { startExtras } from "../shell/extras";
import { button, closeDialog, confirmDialog, openDialog } from "../shell/extras/dialog";
import { attemptBars, type Outcome } from "../shell/extras/plugin";
import { markEmoji } from "../shell/extras/share";
import { t } from "../shell/texts";
import type { Board } from "./logic/board";
import { shownAt, spotsOf } from "./logic/cursor";
import { giveUp, reveal } from "./logic/stuck";
import { summary } from "./logic/summary";
import type { Game } from "./main";
import type { Session } from "./ui/session";
import { describeEnd } from "./ui/speech";
import { historyItems } from "./ui/view";

function outcomeOf({ board, day, answers }: Session): Outcome | undefined {
  if (!board.completed) return;
  const headline = board.gaveUp ? t("theme.unsolved") : describeEnd(board);
  const title = `${config.title} ${t("day.number", { number: day.number })}`;
  return {
    headline,
    detail: title,
    share: [title, headline, ...summary(board, answers, markEmoji)].join("\n"),
    query: `?day=${day.date}`,
    score: board.gaveUp || day.mode === "archive" ? undefined : board.totalAttempts,
  };
}

function openHints(session: Session): void {
  const index = shownAt(session.board, session.cursor);
  const { row, place } = spotsOf(session.board)[index];
  const spot = { row: row + 1, place: place + 1 };
  // Another tab may have played on while the dialog was open.
  const play = (change: (board: Board) => Board, said?: string) => {
    closeDialog();
    session.sync();
    if (!session.board.completed) session.play(change(session.board), said);
  };
  const revealLetter = () => {
    const letter = [...session.answers[row]][place];
    const said = t("theme.letterIs", { ...spot, letter });
    play((board) => reveal(board, session.answers, index), said);
  };
  const askToGiveUp = () =>
    confirmDialog(t("theme.giveUp"), t("theme.giveUpQuestion"), t("theme.giveUpYes"), () =>
      play((board) => giveUp(board, session.answers)),
    );
  openDialog(
    t("theme.stuck"),
    el("p", {}, t("theme.revealHint", spot)),
    el(
      "div",
      { class: "actions" },
      button(t("theme.giveUp"), askToGiveUp, "button quiet"),
      button(t("theme.reveal"), revealLetter),
    ),
  );
}

function openHistory({ board, answers }: Session): void {
  const items = historyItems(board, answers);
  const list = el("ol", { class: "history" }, ...items);
  openDialog(t("theme.history"), items.length ? list : el("p", {}, t("theme.noHistory")));
}

startExtras<Game>((game) => ({
  outcome: () => game.session && outcomeOf(game.session),
  tables: [{ name: "stats", chart: t("theme.chart"), bars: attemptBars(8) }],
  panels: {
    hint: () => game.session?.board.completed === false && openHints(game.session),
    history: () => game.session && openHistory(game.session),
  },
}));
