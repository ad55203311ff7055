/** Gives the next number in [0, 1). */
export type Random = () => number;

/** Spreads every bit of a 32-bit number over all the others (MurmurHash3's finaliser). */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Integer arithmetic only, so that a seed means the same in every browser. */
export function seededRandom(seed: number): Random {
  let state = mix(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

export function hash(text: string): number {
  return [...text].reduce((sum, character) => mix(sum + character.codePointAt(0)!), 1);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(random() * left.length), 1)[0]);
}
