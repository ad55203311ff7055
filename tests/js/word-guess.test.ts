import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import {
  decodeChallenge,
  encodeChallenge,
} from "../../site_template/src/word-guess/logic/challenge";
import { draw } from "../../site_template/src/word-guess/logic/draw";
import { ignoredClue, usedEveryClue } from "../../site_template/src/word-guess/logic/hard";
import { stillPossible } from "../../site_template/src/word-guess/logic/review";
import { bestMark, stateOf } from "../../site_template/src/word-guess/logic/round";
import { seeded } from "./shell-random";

const round = (secret: string, ...guesses: string[]) => ({ secret, guesses });

describe("a round", () => {
  test("is lost only at a limit or by giving up, and can be won at the last guess", () => {
    expect(stateOf(round("ALARM", ...Array(200).fill("SVALA")), null)).toBe("playing");
    expect(stateOf(round("ALARM", "SVALA", "STARK"), 2)).toBe("lost");
    expect(stateOf(round("ALARM", "SVALA", "ALARM"), 2)).toBe("won");
    expect(stateOf({ ...round("ALARM"), gaveUp: true }, null)).toBe("lost");
  });

  test("keeps each letter's best mark", () => {
    const played = round("STARK", "SVALA", "ANDRA");
    const marks = [..."ASVKR"].map((letter) => bestMark(played, letter));
    expect(marks).toEqual(["correct", "correct", "absent", undefined, "correct"]);
    expect(bestMark(round("STARK", "ANDRA"), "A")).toBe("present");
  });
});

describe("hard mode", () => {
  test.each([
    ["STARK", "SVALA", "ALARM", { reason: "place", n: 1, letter: "S" }],
    ["STARK", "ANDRA", "STÖRD", { reason: "letter", n: 1, letter: "A" }],
    ["ALARM", "SVALA", "KLANG", { reason: "letter", n: 2, letter: "A" }],
    ["STARK", "SVALA", "SPARK", undefined],
  ])("for %s, after %s, judges %s", (secret, guess, word, clue) => {
    expect(ignoredClue(round(secret, guess), word)).toEqual(clue);
    expect(usedEveryClue(round(secret, guess, word))).toBe(!clue);
  });

  test("never refuses a word that could be the secret", () => {
    const { word } = seeded(1);
    for (let run = 0; run < 500; run++) {
      const played = round(word("AÅB", 4), word("AÅB", 4), word("AÅB", 4));
      const other = word("AÅB", 4);
      expect(ignoredClue(played, played.secret)).toBeUndefined();
      if (stillPossible(played, [other])[2] === 2)
        expect(ignoredClue(played, other)).toBeUndefined();
    }
  });
});

describe("drawing secrets", () => {
  test("uses the pool up before a word returns, however the pool changes", () => {
    const { below } = seeded(2);
    let seen: string[] = [];
    let had = new Set<string>();
    for (let turn = 0; turn < 500; turn++) {
      const pool = ["A", "B", ...[..."CDEFGH"].filter(() => below(5))];
      const before = seen[seen.length - 1];
      seen = draw(pool, seen, below(1000) / 1000);
      const secret = seen[seen.length - 1];
      if (pool.every((word) => had.has(word))) had = new Set();
      expect(pool).toContain(secret);
      expect([before, ...had]).not.toContain(secret);
      had.add(secret);
    }
  });

  test("plays on with a pool of one", () => {
    expect(draw(["A"], ["A"], 0.5)).toEqual(["A"]);
  });
});

describe("a challenge", () => {
  test("keeps the code that links already have", () => {
    expect(encodeChallenge("FRÅGA")).toBe("dp0zmrr");
  });

  test("survives a messaging app, and a damaged one gives no word", () => {
    const read = (code: string) => decodeChallenge(code, ["FRÅGA", "SVALA"]);
    expect(["dp0zmrr", "DP0ZMRR", "dp0zmrr)."].map(read)).toEqual(Array(3).fill("FRÅGA"));
    expect(["", "dp0zmr", "dp0zmrs", "FRÅGA"].filter(read)).toEqual([]);
  });

  test.each(["sv", "en"])("has a code of its own for every built-in word (%s)", (language) => {
    const file = `generator/puzzlepress/lexicon/data/${language}/words-5.txt`;
    const words = readFileSync(file, "utf8").trim().split(/\s+/);
    expect(words.length).toBeGreaterThan(10_000);
    expect(new Set(words.map(encodeChallenge)).size).toBe(words.length);
  });
});

test("the words still possible include a secret that has left the list", () => {
  const words = ["SPARK", "SNARK", "SVALA", "ALARM"];
  expect(stillPossible(round("STARK", "SVALA", "SPARK", "STARK"), words)).toEqual([5, 3, 2, 1]);
});
