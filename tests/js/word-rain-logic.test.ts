import { describe, expect, test } from "@jest/globals";
import {
  decodeChallenge,
  encodeChallenge,
} from "../../site_template/src/word-rain/logic/challenge";
import { Game } from "../../site_template/src/word-rain/logic/game";
import { Lexicon } from "../../site_template/src/word-rain/logic/lexicon";
import { Rack } from "../../site_template/src/word-rain/logic/rack";
import { seededRandom, shuffled } from "../../site_template/src/word-rain/logic/random";
import { scoreWord, spelling } from "../../site_template/src/word-rain/logic/scoring";
import { dropStream, isVowel } from "../../site_template/src/word-rain/logic/tiles";

const POINTS = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const COUNTS = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ENGLISH = Object.fromEntries([...ALPHABET].map((c, i) => [c, [POINTS[i], COUNTS[i]]]));
const SEEDS = [...Array(40).keys()];

const tiles = (word, multipliers = [], greens = 0) =>
  [...word].map((letter, i) => ({
    letter,
    points: ENGLISH[letter][0],
    multiplier: multipliers[i] ?? 1,
    green: i < greens,
  }));
const drops = (seed, count, tileSet = ENGLISH) =>
  Array.from({ length: count }, dropStream(tileSet, seed));
const holding = (rack, step = 0) =>
  new Game(ENGLISH, 1, "normal", { step, falling: [0], rack, plays: [] });
const play = (game, word, words) => {
  for (const letter of word) game.rack.type(letter);
  return game.submit(new Lexicon(words));
};

describe("scoring", () => {
  test.each([
    ["AT", [1, 1], 0, true, 2, 0],
    ["ZEBRA", [1, 1, 1, 1, 1], 0, true, 16, 0],
    ["QUIZ", [2, 1, 1, 3], 0, true, 52, 0],
    ["RETAINS", [1, 1, 1, 1, 1, 1, 1], 0, true, 57, 0],
    ["JUKEBOX", [3, 1, 1, 1, 1, 1, 2], 0, true, 101, 0],
    ["RAIN", [1, 1, 1, 1], 2, true, 4, 10],
    ["ZQA", [3, 1, 1], 1, false, -41, -5],
    ["AEINRTX", [1, 1, 1, 1, 1, 1, 1], 0, false, -14, 0],
  ])("%s", (word, multipliers, greens, valid, points, seconds) => {
    expect(scoreWord(tiles(word, multipliers, greens), valid)).toEqual({ word, points, seconds });
  });
});

describe("the stream of tiles", () => {
  const streams = SEEDS.map((seed) => drops(seed, 500));
  const all = streams.flat();
  const share = (test) => all.filter(({ tile }) => test(tile)).length / all.length;

  test("never changes, because links and past days depend on it", () => {
    const shown = ({ tile, lane }) =>
      `${tile.letter}${tile.multiplier}${tile.green ? "g" : ""}${lane}`;
    expect(drops(2027, 12).map(shown).join(" ")).toBe(
      "F11 S13 N15 B12 O14 R10 F21 J15 U22 N10 R24 D3g1",
    );
  });

  test("depends on the seed, and not on the order of the tile set", () => {
    const reversed = Object.fromEntries(Object.entries(ENGLISH).reverse());
    expect(drops(0, 500, reversed)).toEqual(streams[0]);
    expect(new Set(streams.map((stream) => JSON.stringify(stream))).size).toBe(SEEDS.length);
  });

  test("any five in a row differ and hold a vowel", () => {
    for (const stream of streams) {
      const letters = spelling(stream.map((drop) => drop.tile));
      expect(letters).not.toMatch(/(.).{0,3}\1/);
      expect(letters).not.toMatch(/[^AEIOU]{5}/);
    }
  });

  test("follows the bag's frequencies and the shares of the colours", () => {
    for (const letter of ALPHABET) {
      expect(share((tile) => tile.letter === letter)).toBeCloseTo(ENGLISH[letter][1] / 98, 2);
    }
    expect(share((tile) => tile.multiplier === 2)).toBeCloseTo(0.1, 2);
    expect(share((tile) => tile.multiplier === 3)).toBeCloseTo(0.04, 2);
    expect(share((tile) => tile.green)).toBeCloseTo(0.05, 2);
    expect(share((tile) => tile.green && tile.multiplier > 1)).toBeCloseTo(0.007, 2);
  });

  test("falls in 2 to 4 s, blue and red faster", () => {
    const [plain, blue, red] = [1, 2, 3].map((multiplier) =>
      all.filter((drop) => drop.tile.multiplier === multiplier).map((drop) => drop.fallSeconds),
    );
    expect(Math.min(...red)).toBeGreaterThanOrEqual(2);
    expect(Math.max(...red, ...blue)).toBeLessThanOrEqual(Math.min(...plain));
    expect(Math.max(...plain)).toBeLessThanOrEqual(4);
  });

  test.each(["A", "BC", "אבגדהוז", "ÅBCDFGH"])("flows with the alphabet %s", (alphabet) => {
    const tileSet = Object.fromEntries([...alphabet].map((letter) => [letter, [1, 2]]));
    const letters = drops(1, 200, { ...tileSet, Q: [10, 0] }).map((drop) => drop.tile.letter);
    expect(new Set(letters)).toEqual(new Set(alphabet));
  });

  test("knows the vowels of other alphabets", () => {
    expect([..."ÅÄÖÜØΩЯЁЙẞÑY"].filter(isVowel).join("")).toBe("ÅÄÖÜØΩЯЁ");
  });
});

describe("the rack", () => {
  test("composes only when full, and only from its own letters", () => {
    expect(new Rack(tiles("BANANA")).type("A")).toBe(false);
    const rack = new Rack(tiles("BANANAS"));
    for (const letter of "NNNXB") rack.type(letter);
    expect(spelling(rack.word)).toBe("NNB");
  });

  test("typing takes the more valuable copy, and tapping the one tapped", () => {
    const rack = new Rack(tiles("AAAABCD", [1, 1, 3, 2]));
    rack.tiles[1].green = true;
    for (const letter of "AAAA") rack.type(letter);
    expect(rack.word.map((tile) => rack.tiles.indexOf(tile))).toEqual([2, 3, 1, 0]);
    rack.toggle(rack.tiles[3]);
    expect(rack.word.map((tile) => rack.tiles.indexOf(tile))).toEqual([2, 1, 0]);
  });

  test("shuffling and sorting keep the tiles and the word", () => {
    const rack = new Rack(tiles("ZEBRAIN"));
    rack.type("Z");
    rack.shuffle(seededRandom(1));
    expect(spelling(rack.tiles)).not.toBe("ZEBRAIN");
    rack.sort(ALPHABET);
    expect([spelling(rack.tiles), spelling(rack.word)]).toEqual(["ABEINRZ", "Z"]);
  });
});

describe("a game", () => {
  test.each(["normal", "slow"])("with no word ends at -30 after 150 s (%s)", (pace) => {
    const game = new Game(ENGLISH, 1, pace);
    game.advance(4990);
    expect(game.score).toBe(0);
    game.advance(10);
    expect(game.score).toBe(-1);
    game.advance(144_990);
    expect(game.over).toBe(false);
    game.advance(60_000);
    expect([game.over, game.secondsLeft, game.score]).toEqual([true, 0, -30]);
  });

  test("drops a tile every 0.9 s, or the same tiles more slowly", () => {
    const [normal, slow] = ["normal", "slow"].map((pace) => new Game(ENGLISH, 1, pace));
    normal.advance(1800);
    slow.advance(2400);
    expect(normal.falling).toEqual(drops(1, 3));
    expect(slow.falling).toEqual(drops(1, 3));
    expect(slow.depth(slow.falling[0])).toBeLessThan(normal.depth(normal.falling[0]));
  });

  test("catches nothing with a full rack, and needs two letters", () => {
    const game = holding(tiles("RETAINS"));
    expect(game.catch(game.falling[0])).toBe(false);
    expect(play(game, "A", ["A"])).toBeUndefined();
  });

  test("a valid word pays, and leaves the other tiles", () => {
    const game = holding(tiles("RAINQXZ", [], 2));
    expect(play(game, "RAIN", ["RAIN", "ZAX"])).toMatchObject({
      valid: true,
      best: { word: "ZAX", points: 19 },
    });
    expect([game.score, game.secondsLeft, spelling(game.rack.tiles)]).toEqual([4, 160, "QXZ"]);
    expect(game.catch(game.falling[0])).toBe(true);
    game.advance(200_000);
    expect(game.score).toBe(4 - 32);
  });

  test("an invalid word with a green tile can end the game", () => {
    const game = holding(tiles("QXAINRZ", [], 1), 14_700);
    expect(play(game, "QX", [])).toMatchObject({ valid: false, best: null });
    expect([game.over, game.secondsLeft, game.score]).toEqual([true, 0, -18 - 29]);
    expect(game.catch(game.falling[0])).toBe(false);
  });

  /** Acts twice a second; `between` may swap the game for a restored one. */
  function playThrough(seed, fps, between = (game) => game) {
    const random = seededRandom(seed + 1000);
    const lexicon = new Lexicon([..."AEIOU"].flatMap((v) => [...ALPHABET].map((c) => v + c)));
    let game = new Game(ENGLISH, seed, "normal");
    while (!game.over) {
      for (let frame = 0; frame < fps / 2; frame++) game.advance(1000 / fps);
      if (game.falling.length) game.catch(shuffled(game.falling, random)[0]);
      for (const tile of shuffled(game.rack.tiles, random).slice(0, 2)) game.rack.toggle(tile);
      game.submit(lexicon);
      if (random() < 0.02) game = between(game);
    }
    return { score: game.score, plays: game.plays };
  }

  test.each(SEEDS.slice(0, 5))("is the same at any frame rate, and restored (seed %i)", (seed) => {
    const reference = playThrough(seed, 60);
    expect(reference.plays.length).toBeGreaterThan(20);
    expect(playThrough(seed, 30)).toEqual(reference);
    expect(playThrough(seed, 144)).toEqual(reference);
    const restore = (game) =>
      new Game(ENGLISH, seed, "normal", JSON.parse(JSON.stringify(game.progress)));
    expect(playThrough(seed, 60, restore)).toEqual(reference);
  });
});

test("the best word is the best that typing every word of the list gives", () => {
  const random = seededRandom(7);
  const letters = (count) =>
    shuffled([..."AAEEBCDQZ"], random)
      .slice(0, count)
      .join("");
  const words = Array.from({ length: 600 }, (_, index) => letters(2 + (index % 6)));
  const lexicon = new Lexicon(words);
  for (const seed of SEEDS) {
    const held = tiles(letters(7), shuffled([1, 1, 1, 1, 2, 2, 3], random), seed % 3);
    const points = words.map((word) => {
      const rack = new Rack(held);
      return [...word].every((letter) => rack.type(letter)) ? scoreWord(rack.word, true).points : 0;
    });
    const best = lexicon.bestWord(held);
    expect(best.points).toBe(Math.max(...points));
    expect(words).toContain(best.word);
  }
});

test.each(SEEDS.slice(0, 10))("a challenge code comes back whole or not at all (%i)", (index) => {
  const seed = [0, 2 ** 32 - 1][index] ?? Math.floor(seededRandom(index)() * 2 ** 32);
  const challenge = { seed, pace: index % 2 ? "slow" : "normal", score: index * 97 - 200 };
  const code = encodeChallenge(challenge);
  expect(code).not.toContain(seed.toString(36).padStart(7, "0"));
  for (const sent of [code, code.toUpperCase(), `${code}).`]) {
    expect(decodeChallenge(sent)).toEqual(challenge);
  }
  [...code].forEach((digit, at) => {
    expect(decodeChallenge(code.slice(0, at))).toBeUndefined();
    const mistyped = code.slice(0, at) + (digit === "a" ? "b" : "a") + code.slice(at + 1);
    expect(decodeChallenge(mistyped)).toBeUndefined();
  });
});

test("a word that is never shown still counts", () => {
  const lexicon = new Lexicon(["ZAX", "AX"], ["ZAX"]);
  expect([lexicon.has("ZAX"), lexicon.bestWord(tiles("RAINQXZ")).word]).toEqual([true, "AX"]);
});
