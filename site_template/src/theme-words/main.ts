import { loadPuzzle, longDate, openDay } from "../shell/day";
import { find } from "../shell/dom";
import { connectExtras, setReady } from "../shell/panels";
import { t } from "../shell/texts";
import { loadDictionary } from "../shell/words";
import { connectControls } from "./ui/controls";
import { openSession, type Session } from "./ui/session";

/** A day without a puzzle has no session. */
export interface Game {
  session?: Session;
}

async function start(game: Game): Promise<void> {
  const day = openDay();
  const puzzle = day && (await loadPuzzle<[number, string, string[], string[]]>(day));
  if (!puzzle) return;
  const [id, theme, answers, relations] = puzzle;

  const headline = find("[data-theme-word]");
  headline.textContent = theme;
  headline.style.setProperty("--letters", `${theme.length}`);
  const dateline = [t("day.number", { number: day.number }), longDate(day.date)];
  if (day.mode === "archive") dateline.unshift(t("archive.title"));
  find(".dateline").textContent = dateline.join(" · ");
  find(".result a").hidden = day.mode === "daily";

  const session = (game.session = openSession(day, { id, answers, relations }));
  const ready = loadDictionary().then((dictionary) => {
    session.isWord = (word) => dictionary.has(word);
    session.paint();
    setReady();
  });
  connectControls(session, ready);
}

const game: Game = {};
connectExtras(game);
start(game);
