/** Random choices that are the same on every run. */
export function seeded(seed: number) {
  const below = (limit: number) => (seed = (seed * 48271 + 11) % 2147483647) % limit;
  const word = (letters: string, length: number) =>
    Array.from({ length }, () => letters[below(letters.length)]).join("");
  return { below, word };
}
