import type { Level } from "./api";

/** The levels that have every word of the query: first by theme or number, then answer, then relation. */
export function search(levels: Level[], query: string): Level[] {
  const terms = query.normalize().toUpperCase().split(/\s+/).filter(Boolean);
  if (!terms.length) return levels;
  const ranks: Level[][] = [[], [], [], []];
  for (const level of levels) {
    const { id, theme, words } = level.fields;
    const head = `${id} ${theme}`.toUpperCase();
    const answers = `${head} ${words.map(({ word }) => word).join(" ")}`.toUpperCase();
    const all = `${answers} ${words.map(({ relation }) => relation).join(" ")}`.toUpperCase();
    const rank = [head.split(" "), head, answers, all].findIndex((text) =>
      terms.every((term) => text.includes(term)),
    );
    ranks[rank]?.push(level);
  }
  return ranks.flat();
}
