/** The game on the page, kept in step with the stats. */
import { config } from "../../shell/config";
import { localDate } from "../../shell/dates";
import type { Day } from "../../shell/day";
import type { Dictionary } from "../../shell/dictionary";
import { announce, toast } from "../../shell/messages";
import { recordResult } from "../../shell/stats";
import { stored } from "../../shell/storage";
import { t } from "../../shell/texts";
import { stateOf, type Round } from "../logic/round";
import { describeMove } from "./speech";
import { paint, paintDraft, shakeRow } from "./view";

/** A round, and how it is filed. */
export interface Game extends Round {
  /** Its id in the stats. A friend's challenge has none, and is not counted. */
  id?: string;
  day?: Day;
  /** The line above the board. */
  label?: string;
}

export type Objection = (round: Round, word: string) => string | undefined;

export type Session = ReturnType<typeof openSession>;

/** The letters typed so far, which may come before the session does. */
export const draft: string[] = [];

export function fileResult(game: Game): void {
  if (!game.id || !game.guesses.length) return;
  recordResult(game.id, {
    date: game.day?.date ?? localDate(),
    mode: game.day?.mode ?? "free",
    state: stateOf(game, config.guesses),
    score: game.guesses.length,
  });
}

export function openSession(game: Game, dictionary: Dictionary) {
  const session = {
    game,
    dictionary,
    settings: stored<{ hard: boolean }>("settings", ({ hard }) => hard === !!hard),

    // A mode fills in those of these three that it has.
    /** Takes up what another tab has done. */
    sync(): void {},
    save(): void {},
    startOver(): void {},

    isOver: (): boolean => stateOf(session.game, config.guesses) !== "playing",

    /** `message` stands above the board until the next move. */
    show(message?: string): void {
      if (session.isOver()) draft.length = 0;
      paint(session.game, message);
      paintDraft(draft);
    },

    play(change: Partial<Round>): void {
      session.game = { ...session.game, ...change };
      session.save();
      fileResult(session.game);
      draft.length = 0;
      session.show();
      announce(describeMove(session.game));
    },

    /** `objection` is hard mode's, and gives the reason to refuse a word. */
    guess(objection?: Objection): void {
      session.sync();
      if (session.isOver()) return;
      const { game } = session;
      const word = draft.join("");
      // A published day's secret may have left the word list since.
      const known = word === game.secret || dictionary.has(word);
      const refusal =
        draft.length < config.length
          ? t("refusal.short", { n: config.length })
          : known
            ? objection?.(game, word)
            : t("refusal.unknown", { word });
      if (refusal) {
        toast(refusal);
        shakeRow();
      } else session.play({ guesses: [...game.guesses, word] });
    },
  };
  session.show();
  return session;
}
