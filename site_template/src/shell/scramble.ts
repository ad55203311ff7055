/** Undoes the generator's `scramble`, and parses the JSON inside. */
export function unscramble<T>(bytes: Uint8Array): T {
  // 23 is the inverse of 167 modulo 256, and the array keeps the low byte.
  return JSON.parse(new TextDecoder().decode(bytes.map((byte) => (byte - 91) * 23)));
}
