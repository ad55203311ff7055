/** What the build tells a game's page. */

import type { Slots } from "./slots";

interface Days extends Slots {
  currentDay: number;
  /** Base64. */
  current: string;
}

interface Config {
  title: string;
  /** The language of the words. That of the texts is on the root element. */
  language: string;
  alphabet: string;
  /** A letter's points, and how many tiles have it. */
  tiles?: Record<string, [points: number, count: number]>;
  /** Accepted words that a game must not bring up itself: a scrambled array, in base64. */
  neverShown?: string;
  length: number;
  guesses: number | null;
  daily: boolean;
  start: string;
  storage: string;
  /** Nothing is read from or written to storage. */
  playtest?: true;
  days?: Days;
  texts: Record<string, string>;
  /** The file that holds the dialogs. */
  extras: string;
  /** A large dictionary is a file, and a small one is here in base64. */
  dictionaryFile?: string;
  dictionary?: string;
}

/** A page's two scripts each hold a copy of the modules they import, so state lives here. */
interface Shared {
  config: Config;
  /** The records that storage would not take. */
  unsaved: Map<string, string | null>;
  /** What the game hands to its extras. */
  game?: unknown;
  /** Whether the player has pressed anything. */
  touched?: boolean;
  /** Set by the extras once they run. */
  open?: (panel: string) => void;
}

declare global {
  interface Window {
    puzzlepress?: Shared;
  }
}

export const shared: Shared = (window.puzzlepress ??= {
  config: JSON.parse(document.getElementById("config")!.textContent!) as Config,
  unsaved: new Map(),
});

export const config = shared.config;
