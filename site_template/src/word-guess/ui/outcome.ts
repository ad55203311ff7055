/** A finished game in the stats dialog: how the words narrowed down, and the text to share. */
import { config } from "../../shell/config";
import { el } from "../../shell/dom";
import type { Outcome } from "../../shell/extras/plugin";
import { markEmoji } from "../../shell/extras/share";
import { t } from "../../shell/texts";
import { usedEveryClue } from "../logic/hard";
import { stillPossible } from "../logic/review";
import { marksOf, stateOf } from "../logic/round";
import { challengeQuery } from "./challenge";
import type { Game, Session } from "./session";

/** 1 stays a number, which chooses the singular text. */
const figure = (n: number) => (n > 1 ? n.toLocaleString(document.documentElement.lang) : n);

function review(game: Game, candidates: string[]): HTMLElement {
  const [atStart, ...counts] = stillPossible(game, candidates);
  const rows = game.guesses.map((guess, index) => {
    const tiles = marksOf(game.secret, guess).map((mark, place) =>
      el("span", { class: "tile", "data-mark": mark }, [...guess][place]),
    );
    const n = counts[index];
    const left = guess === game.secret ? t("review.found") : t("review.left", { n: figure(n) });
    const word = el("div", { class: "example", role: "img", "aria-label": guess }, ...tiles);
    return el("li", {}, word, el("span", {}, left));
  });
  const list = el("ol", {}, ...rows);
  list.style.setProperty("--length", `${config.length}`);
  return el(
    "div",
    { class: "review" },
    el("p", {}, t("review.start", { n: figure(atStart) })),
    list,
  );
}

function shareText(game: Game, won: boolean, hard: boolean): string {
  const { secret, guesses, day } = game;
  const n = guesses.length;
  const unlimited = won ? t("outcome.guesses", { n }) : t("outcome.unsolved");
  const parts = [
    day ? `${config.title} ${t("day.number", { number: day.number })}` : config.title,
    config.guesses ? `${won ? n : "X"}/${config.guesses}` : unlimited,
    ...(hard && usedEveryClue(game) ? [t("hard.title")] : []),
  ];
  return [parts.join(" · "), ...guesses.map((guess) => markEmoji(marksOf(secret, guess)))].join(
    "\n",
  );
}

export function outcomeOf(session: Session): Outcome | undefined {
  if (!session.isOver()) return;
  const { game, dictionary, settings } = session;
  const { secret, guesses, day, id } = game;
  const won = stateOf(game, config.guesses) === "won";
  return {
    headline: won ? t("guess.solved", { n: guesses.length }) : t("guess.secret", { word: secret }),
    // Every accepted word counts: a player cannot know which of them the site would choose.
    detail: review(game, dictionary.words()),
    share: shareText(game, won, !!settings.read()?.hard),
    query: day ? `?day=${day.date}` : challengeQuery(secret),
    score: won && id && day?.mode !== "archive" ? guesses.length : undefined,
  };
}
