/** The calls of generator/puzzlepress/studio/routes.py. Every rule is on that side. */

export interface Entry {
  word: string;
  relation: string;
}

export interface Fields {
  id: number | null;
  theme: string;
  words: Entry[];
  pin: string;
  draft: boolean;
  retired: boolean;
  ignore: string[];
}

export interface Level {
  key: string;
  file: string;
  revision: string;
  fields: Fields;
  premiere: string | null;
}

export interface Problem {
  file: string;
  line: number;
  severity: "error" | "warning" | "notice";
  rule: string;
  message: string;
  help: string;
  level: string | null;
  /** Only in a form, where a problem that the level causes elsewhere has no field. */
  field?: string | null;
  keepable?: boolean;
}

export interface Game {
  name: string;
  wordList: string;
  language: string;
  levels: Level[];
  supply: { start: string; left: number; runsOut: string } | null;
}

export interface Overview {
  title: string;
  today: string;
  games: { name: string; title: string }[];
  wordLists: string[];
  game: Game | null;
  problems: Problem[];
}

export interface Day {
  number: number;
  level: string;
  published: boolean;
  pinned: boolean;
  repeat: boolean;
}

export interface Suggestion {
  word: string;
  why: string;
  commonness: string;
  used: { id: number | null; theme: string }[];
}

export interface Difficulty {
  grade: string | null;
  words: { word: string; score: number; why: string }[];
}

/** A form's fields. A level that exists has a key, and the fields that the form began with. */
export interface Edit {
  fields: Fields;
  key?: string;
  base?: Fields;
  revision?: string;
}

export type Part = "allow" | "deny" | "neverAnswer";

export interface Verdict {
  word: string;
  accepted: boolean;
  reason: string;
  commonness: string | null;
  near: string[];
}

interface Saved {
  key: string;
  file: string;
  hadChanged: boolean;
  problems: Problem[];
}

export interface Unsent {
  changes: { file: string; how: string }[];
  unsent: number;
}

type InGame<Asked> = Asked & { game: string };

/** What each call is asked, and what it answers. */
export interface Calls {
  overview: [{ game: string }, Overview];
  month: [InGame<{ month: string }>, Record<string, Day | undefined>];
  suggestions: [InGame<{ theme: string }>, Record<number, Suggestion[] | undefined>];
  review: [InGame<Edit>, { problems: Problem[]; difficulty: Difficulty }];
  "play-test": [InGame<Edit>, { address: string }];
  save: [InGame<Edit & { anyway?: boolean }>, Saved];
  "look-up": [
    { list: string; word: string },
    { parts: Record<Part, string[]>; found: Verdict | null },
  ];
  "set-word": [{ list: string; word: string; part: Part; listed: boolean }, object];
  unsent: [object, Unsent | null];
  "get-latest": [{ givesWay?: boolean }, string];
  send: [{ note: string }, string];
}

export interface Refusal {
  message: string;
  help?: string;
  details?: string;
  problems?: Problem[];
  mayGiveWay?: boolean;
}

export type Result<Answer> =
  { answer: Answer; refusal?: undefined } | { answer?: undefined; refusal: Refusal };

const UNREACHABLE: Refusal = {
  message: "The studio does not answer.",
  help: "See that `puzzlepress serve` is running. What you have typed is kept in this tab.",
};

export async function call<Name extends keyof Calls>(
  name: Name,
  asked: Calls[Name][0],
): Promise<Result<Calls[Name][1]>> {
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(asked);
    const response = await fetch(`api/${name}`, { method: "POST", headers, body });
    const said = await response.json();
    return response.ok ? { answer: said } : { refusal: said };
  } catch {
    return { refusal: UNREACHABLE };
  }
}

export function editOf({ key, revision, fields }: Level, changes?: Partial<Fields>): Edit {
  return { key, revision, base: fields, fields: { ...fields, ...changes } };
}
