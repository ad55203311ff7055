/** Daily mode: one secret a day for everyone, on a board that is kept. */
import { formatDate } from "../shell/dates";
import { dayRecord, loadPuzzle, openDay } from "../shell/day";
import { find } from "../shell/dom";
import { notice } from "../shell/messages";
import { onStorage } from "../shell/storage";
import { t } from "../shell/texts";
import { isRound, type Round } from "./logic/round";
import type { Game, Session } from "./ui/session";
import { start } from "./ui/start";

async function dailyGame(): Promise<Game | undefined> {
  const day = openDay();
  const puzzle = day && (await loadPuzzle<{ word: string }>(day));
  if (!puzzle) return;
  const language = document.documentElement.lang;
  const date = formatDate(day.date, language, { day: "numeric", month: "short" });
  const label = `${t("day.number", { number: day.number })} · ${date}`;
  return { secret: puzzle.word, guesses: [], id: day.date, day, label };
}

function connect(session: Session): void {
  const { day, secret } = session.game;
  if (!day) return;
  const record = dayRecord<Round & { date: string }>(day, isRound);

  session.save = () => {
    const { guesses, gaveUp } = session.game;
    record.write({ date: day.date, secret, guesses, gaveUp });
  };
  session.sync = () => {
    const saved = record.read();
    if (saved?.secret !== secret) return;
    session.game = { ...session.game, guesses: saved.guesses, gaveUp: saved.gaveUp };
    session.show();
  };

  if ((record.read()?.secret ?? secret) !== secret) notice("changed", t("guess.changed"));
  find(".result a").hidden = day.mode === "daily";
  session.sync();
  onStorage(session.sync);
}

start({ firstGame: dailyGame, connect });
