import type { Pace } from "./game";
import { hash } from "./random";

/** A game that a friend has played. */
export interface Challenge {
  seed: number;
  pace: Pace;
  score: number;
}

/** A 32-bit number takes this many digits in base 36. */
const DIGITS = 7;

const masked = (values: number[], check: number) =>
  values.map((value, index) => value ^ hash(`${check} ${index}`));

/** A checksum, and the values masked by it: unreadable at a glance, but no secret. */
export function encodeChallenge({ seed, pace, score }: Challenge): string {
  const values = [seed, score * 2 + Number(pace === "slow")];
  const check = hash(values.join());
  return [check, ...masked(values, check)]
    .map((value) => (value >>> 0).toString(36).padStart(DIGITS, "0"))
    .join("");
}

/** Undefined for a code that was cut short or mistyped. What follows a whole code is ignored. */
export function decodeChallenge(text: string): Challenge | undefined {
  const code = text.slice(0, 3 * DIGITS).toLowerCase();
  const [check, ...values] = [0, 1, 2].map((part) =>
    parseInt(code.slice(part * DIGITS, (part + 1) * DIGITS), 36),
  );
  const [seed, rest] = masked(values, check);
  const challenge: Challenge = {
    seed: seed >>> 0,
    pace: rest & 1 ? "slow" : "normal",
    score: rest >> 1,
  };
  return encodeChallenge(challenge) === code ? challenge : undefined;
}
