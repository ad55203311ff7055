/** Random mode: a new secret at any time. */
import { config } from "../shell/config";
import type { Dictionary } from "../shell/dictionary";
import { announce } from "../shell/messages";
import { newGameId } from "../shell/stats";
import { stored } from "../shell/storage";
import { t } from "../shell/texts";
import { draw } from "./logic/draw";
import { isRound } from "./logic/round";
import { draft, fileResult, type Game, type Session } from "./ui/session";
import { start } from "./ui/start";

const seenWords = stored<string[]>("seen", Array.isArray);
/** A game whose page was closed or reloaded in the middle of it. */
const abandoned = stored<Game>("abandoned", isRound);

function randomGame(dictionary: Dictionary): Game {
  const seen = draw(dictionary.answers(), seenWords.read() ?? [], Math.random());
  seenWords.write(seen);
  return { secret: seen[seen.length - 1], guesses: [], id: newGameId() };
}

function connect(session: Session): void {
  const leave = (old: Game) => {
    const message = t("guess.previous", { word: old.secret });
    fileResult({ ...old, gaveUp: true });
    session.show(message);
    announce(message);
  };

  session.startOver = () => {
    const unfinished = !session.isOver() && session.game;
    // A reload must not bring a challenge back.
    if (!session.game.id) history.replaceState(history.state, "", "./");
    session.game = randomGame(session.dictionary);
    draft.length = 0;
    if (unfinished) return leave(unfinished);
    session.show();
    announce(t("guess.intro", { n: config.length }));
  };

  const old = session.game.id && abandoned.read();
  if (old) {
    abandoned.write(undefined);
    leave(old);
  }
  addEventListener("pagehide", () => {
    const { game } = session;
    if (game.id && game.guesses.length && !session.isOver()) abandoned.write(game);
  });
  // The Back button may bring the page back just as it was.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && abandoned.read()?.id === session.game.id) abandoned.write(undefined);
  });
}

start({ firstGame: randomGame, connect });
