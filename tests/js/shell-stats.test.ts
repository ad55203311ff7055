import { expect, test } from "@jest/globals";
import { addDays } from "../../site_template/src/shell/dates";
import { readBackup, toCode } from "../../site_template/src/shell/extras/backup";
import { mergeStats, streakOn } from "../../site_template/src/shell/extras/merge";
import { isStats, NO_STATS, withResult } from "../../site_template/src/shell/tally";
import { seeded } from "./shell-random";

const day = (number) => addDays("2027-01-01", number);
const play = (stats, number, state = "won", score = 3, mode = "daily") =>
  withResult(stats, day(number), { date: day(number), mode, state, score });
const wins = (...days) => days.reduce((stats, number) => play(stats, number), NO_STATS);

// As another Theme Words site stored them: totals, and no list of games.
const OLD = {
  gamesPlayed: 30,
  gamesCompleted: 25,
  totalAttempts: 100,
  bestScore: 2,
  currentStreak: 4,
  bestStreak: 9,
  lastCompletedDate: day(10),
};

test("a game counts at its first attempt, and once", () => {
  const begun = play(play(NO_STATS, 0, "playing", 1), 0, "playing", 2);
  expect(begun).toMatchObject({ gamesPlayed: 1, gamesCompleted: 0, totalAttempts: 0 });
  const won = play(begun, 0);
  expect(won).toMatchObject({ gamesPlayed: 1, gamesCompleted: 1, totalAttempts: 3, bestScore: 3 });
  expect(play(play(won, 0, "playing", 1), 0, "won", 1)).toEqual(won);
});

test("a streak counts consecutive days, in whatever order they were finished", () => {
  expect(wins(0, 1, 2, 4)).toMatchObject({ currentStreak: 1, bestStreak: 3 });
  expect(wins(0, 2, 1)).toMatchObject({ currentStreak: 3, lastCompletedDate: day(2) });
});

test("a streak shows 0 once a day is missed or given up", () => {
  expect([1, 2, 3].map((today) => streakOn(day(today), wins(0, 1)))).toEqual([2, 2, 0]);
  expect(streakOn(day(2), play(wins(0, 1), 2, "lost"))).toBe(0);
});

test("an archive game changes no figure", () => {
  expect(play(OLD, 11, "won", 1, "archive")).toMatchObject(OLD);
});

test("stats without a list of games carry on", () => {
  expect(isStats({ ...OLD, bestScore: null })).toBe(true);
  expect(play(OLD, 10)).toEqual(OLD);
  expect(play(OLD, 11)).toMatchObject({ gamesPlayed: 31, currentStreak: 5, bestScore: 2 });
});

test("free games make a streak of wins, and points may be negative", () => {
  const free = (stats, [state, score], id) =>
    withResult(stats, `${id}`, { date: day(0), mode: "free", state, score }, Math.max);
  const games = [
    ["won", -30],
    ["won", -4],
    ["lost", 0],
    ["won", -9],
  ];
  const stats = games.reduce(free, NO_STATS);
  expect(stats).toMatchObject({ currentStreak: 1, bestStreak: 2, bestScore: -4 });
  expect(mergeStats(NO_STATS, stats, Math.max)).toEqual(stats);
});

test("merging two devices gives the stats of one device that saw every game", () => {
  const { below } = seeded(2);
  for (let round = 0; round < 100; round++) {
    const start = round % 2 ? OLD : NO_STATS;
    let [phone, tablet, both] = [start, round % 4 === 1 ? start : NO_STATS, start];
    for (let number = 11; number < 30; number++) {
      const game = [number, ["won", "won", "won", "lost", "playing"][below(5)], 1 + below(8)];
      const where = below(7);
      if (where < 4) phone = play(phone, ...game);
      if (where > 1 && where < 6) tablet = play(tablet, ...game);
      if (where < 6) both = play(both, ...game);
    }
    const merged = mergeStats(phone, tablet);
    // Once an older streak has ended, nothing tells which days it held.
    const bestStreak =
      start === OLD ? Math.min(merged.bestStreak, both.bestStreak) : both.bestStreak;
    expect(merged).toEqual({ ...both, bestStreak });
    expect(mergeStats(tablet, phone)).toEqual(merged);
    expect(mergeStats(merged, tablet)).toEqual(merged);
  }
});

test("a day inside an older streak is not counted again", () => {
  const merged = mergeStats(wins(10, 11), OLD);
  expect(merged).toMatchObject({ gamesPlayed: 31, gamesCompleted: 26, currentStreak: 5 });
  expect(mergeStats(merged, OLD)).toEqual(merged);
});

const backup = { puzzlepress: 1, game: "gissa-ordet på öar", tables: { stats: wins(0, 1) } };
const withStats = (change) =>
  JSON.stringify({ ...backup, tables: { stats: { ...OLD, ...change } } });

test("a copy is read back however it was passed on", () => {
  const code = toCode(backup);
  const wrapped = `“${code.replace(/.{60}/g, "$&\r\n")}\u200b” `;
  for (const text of [code, wrapped, "\ufeff" + JSON.stringify(backup, null, 2)])
    expect(readBackup(text)).toEqual(backup);
});

test.each([
  "",
  "hello",
  "null",
  "{}",
  toCode(backup).slice(0, -9),
  withStats({ gamesPlayed: "30" }),
  withStats({ gamesPlayed: -1 }),
  withStats({ currentStreak: 1e12 }),
  withStats({ lastCompletedDate: "soon" }),
  withStats({ games: { a: null } }),
  withStats({ games: { a: { date: day(0), mode: "daily", state: "?", score: 1 } } }),
  withStats({ games: { a: { date: day(0), mode: "daily", state: "won", score: "1" } } }),
])("damaged copy %# is refused", (text) => expect(readBackup(text)).toBeUndefined());
