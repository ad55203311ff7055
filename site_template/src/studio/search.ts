import type { Level } from "./api";

const indexed = new WeakMap<Level, (string | string[])[]>();

/** Where a level can match, best first: a whole theme or id, a part of one, an answer, a relation. */
function texts(level: Level): (string | string[])[] {
  if (!indexed.has(level)) {
    const { id, theme, words } = level.fields;
    const head = `${id ?? ""} ${theme}`.toUpperCase();
    const answers = `${head} ${words.map(({ word }) => word).join(" ")}`.toUpperCase();
    const all = `${answers} ${words.map(({ relation }) => relation).join(" ")}`.toUpperCase();
    indexed.set(level, [head.split(" "), head, answers, all]);
  }
  return indexed.get(level)!;
}

/** The levels that have every word of the query. */
export function search(levels: Level[], query: string): Level[] {
  const terms = query.normalize().toUpperCase().split(/\s+/).filter(Boolean);
  if (!terms.length) return levels;
  const ranks: Level[][] = [[], [], [], []];
  for (const level of levels) {
    const rank = texts(level).findIndex((text) => terms.every((term) => text.includes(term)));
    ranks[rank]?.push(level);
  }
  return ranks.flat();
}
