/**
 * Draws a secret that has not been seen, with `chance` in [0, 1), and gives the words seen with it
 * last. They are kept as words, not as places in the pool, so the pool may change between draws.
 */
export function draw(pool: string[], seen: string[], chance: number): string[] {
  const used = new Set(seen);
  let left = pool.filter((word) => !used.has(word));
  if (!left.length) {
    // The pool starts over, but not with the word that ended it.
    left = pool.filter((word) => word !== seen[seen.length - 1]);
    seen = [];
  }
  return [...seen, left[Math.floor(chance * left.length)] ?? pool[0]];
}
