/** The game on the page, kept in step with storage and the stats. */
import { config } from "../../shell/config";
import { localDate } from "../../shell/dates";
import type { Dictionary } from "../../shell/dictionary";
import { announce, toast } from "../../shell/messages";
import { loadExtras } from "../../shell/panels";
import { recordResult } from "../../shell/stats";
import { onStorage, stored } from "../../shell/storage";
import { t } from "../../shell/texts";
import { refusalOf } from "../logic/refusal";
import { isRound, stateOf, type Round } from "../logic/round";
import { randomGame, savedDay, type Game } from "./modes";
import { describeGuess, paint, paintDraft, revealRow, shakeRow } from "./view";

export type Session = ReturnType<typeof openSession>;

const settings = stored<{ hard: boolean }>("settings", ({ hard }) => hard === !!hard);
/** A random game whose page was closed or reloaded in the middle of it. */
const abandoned = stored<Game>("abandoned", isRound);

function fileResult(game: Game): void {
  if (!game.id || !game.guesses.length) return;
  recordResult(game.id, {
    date: game.day?.date ?? localDate(),
    mode: game.day?.mode ?? "free",
    state: stateOf(game, config.guesses),
    score: game.guesses.length,
  });
}

/** `draft` holds the letters typed so far, which may be older than the session. */
export function openSession(game: Game, dictionary: Dictionary, draft: string[]) {
  const record = game.day && savedDay(game.day);
  const isOver = () => stateOf(game, config.guesses) !== "playing";

  function show(message?: string): void {
    if (isOver()) draft.length = 0;
    paint(game, message);
    paintDraft(draft);
  }

  /** Takes up what another tab, or an earlier visit, has done with the day's board. */
  function sync(): void {
    const saved = record?.read();
    if (saved?.secret !== game.secret) return;
    game = { ...game, guesses: saved.guesses, gaveUp: saved.gaveUp };
    show();
  }

  function play(change: Partial<Round>): void {
    game = { ...game, ...change };
    const { secret, guesses, gaveUp, day } = game;
    record?.write({ date: day!.date, secret, guesses, gaveUp });
    fileResult(game);
    draft.length = 0;
    show();
    announce(describeGuess(game));
  }

  function leave(old: Game): void {
    const message = t("guess.previous", { word: old.secret });
    fileResult({ ...old, gaveUp: true });
    show(message);
    announce(message);
  }

  show();
  sync();
  onStorage(sync);
  if (game.id && !game.day) {
    const old = abandoned.read();
    if (old) {
      abandoned.write(undefined);
      leave(old);
    }
  }
  addEventListener("pagehide", () => {
    if (game.id && !game.day && game.guesses.length && !isOver()) abandoned.write(game);
  });
  // The Back button may bring the page back just as it was.
  addEventListener(
    "pageshow",
    () => abandoned.read()?.id === game.id && game.id && abandoned.write(undefined),
  );

  return {
    game: () => game,
    dictionary,
    settings,
    isOver,

    guess(): void {
      sync();
      if (isOver()) return;
      const word = draft.join("");
      const refusal = refusalOf(game, word, dictionary.has, settings.read()?.hard);
      if (refusal) {
        toast(t(`refusal.${refusal.reason}`, { ...refusal, word }));
        shakeRow();
      } else {
        play({ guesses: [...game.guesses, word] });
        revealRow(game);
        loadExtras();
      }
    },

    giveUp(): void {
      sync();
      if (!isOver()) play({ gaveUp: true });
    },

    startOver(): void {
      const old = !isOver() && game;
      // A reload must not bring a challenge back.
      if (!game.id) history.replaceState(history.state, "", "./");
      game = randomGame(dictionary);
      draft.length = 0;
      if (old) return leave(old);
      show();
      announce(t("guess.intro", { n: config.length }));
    },
  };
}
