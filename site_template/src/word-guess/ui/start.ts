/** What the page does in either mode. Each mode has a script of its own, which keeps both light. */
import { config } from "../../shell/config";
import type { Dictionary } from "../../shell/dictionary";
import { el } from "../../shell/dom";
import { halt } from "../../shell/messages";
import { connectExtras, setReady } from "../../shell/panels";
import { t } from "../../shell/texts";
import { loadDictionary } from "../../shell/words";
import { decodeChallenge } from "../logic/challenge";
import { connectControls } from "./controls";
import { openSession, type Game, type Objection, type Session } from "./session";
import { fitBoard } from "./view";

/** There is no session until the words have come, nor on a day without a puzzle. */
export interface Page {
  session?: Session;
  /** Hard mode comes with the extras: a first guess has no clues to use. */
  objection?: Objection;
}

export interface Mode {
  /** Where there is no game to play, the page says why. */
  firstGame(dictionary: Dictionary): Game | Promise<Game | undefined>;
  connect(session: Session): void;
}

function challengeGame(code: string, dictionary: Dictionary): Game | undefined {
  const secret = decodeChallenge(code, dictionary.words());
  if (secret) return { secret, guesses: [], label: t("guess.challenge") };
  const link = el("a", { class: "button", href: "./" }, t("help.play", { title: config.title }));
  halt(t("guess.badLink"), link);
}

export function start(mode: Mode): void {
  const page: Page = {};
  const open = async () => {
    const dictionary = await loadDictionary();
    const code = new URLSearchParams(location.search).get("challenge");
    const game = code === null ? await mode.firstGame(dictionary) : challengeGame(code, dictionary);
    if (!game) return;
    mode.connect((page.session = openSession(game, dictionary)));
    setReady();
  };
  connectExtras(page);
  fitBoard();
  connectControls(page, open());
}
