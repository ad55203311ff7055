/**
 * A challenge names its word by a hash, which the page looks up in its word list. So a link can
 * be neither read at a glance nor made to show a word that the site does not accept.
 * Links that players have sent depend on these numbers.
 */
const FACTOR = 65_599;
const MODULUS = 2 ** 36 - 5;

function hash(word: string): number {
  let sum = 0;
  // Twice over, so that words that end differently get quite different codes.
  for (const letter of word + word) sum = (sum * FACTOR + letter.codePointAt(0)!) % MODULUS;
  return sum;
}

export const encodeChallenge = (word: string): string => hash(word).toString(36);

/** Punctuation that a message has left after the code is ignored. */
export function decodeChallenge(code: string, words: string[]): string | undefined {
  const sum = parseInt(code, 36);
  return words.find((word) => hash(word) === sum);
}
