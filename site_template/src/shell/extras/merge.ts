/** Joins the stats of two devices, and reads a streak as of today. */
import { addDays, daysBetween } from "../dates";
import type { Result, Stats } from "../tally";

const RANK = { playing: 0, lost: 1, won: 2 };

type Totals = Pick<Stats, "gamesPlayed" | "gamesCompleted" | "totalAttempts">;

export function countedGames(stats: Stats): Result[] {
  return Object.values(stats.games ?? {}).filter((game) => game.mode !== "archive");
}

/** The totals with these games added, or with a sign of -1 taken away. */
function withGames(totals: Totals, games: Result[], sign: number): Totals {
  const won = games.filter((game) => game.state === "won");
  return {
    gamesPlayed: totals.gamesPlayed + sign * games.length,
    gamesCompleted: totals.gamesCompleted + sign * won.length,
    totalAttempts: won.reduce((sum, game) => sum + sign * game.score, totals.totalAttempts),
  };
}

/** The days of the stored streak, which may reach back further than the list of games. */
export function streakDays({ lastCompletedDate: last, currentStreak }: Stats): string[] {
  return last ? Array.from({ length: currentStreak }, (_, back) => addDays(last, -back)) : [];
}

/** The length of the run at each item. */
function runs<Item>(items: Item[], extend: (run: number, item: Item, index: number) => number) {
  let run = 0;
  return items.map((item, index) => (run = extend(run, item, index)));
}

/**
 * Each listed game counts once. Totals from before games were listed cannot be told apart,
 * so of those only the larger history is kept.
 */
export function mergeStats(ours: Stats, theirs: Stats, best = Math.min): Stats {
  const listed = new Map(Object.entries(ours.games ?? {}));
  for (const [id, game] of Object.entries(theirs.games ?? {})) {
    const own = listed.get(id);
    if (!own || RANK[game.state] > RANK[own.state]) listed.set(id, game);
  }
  const games = [...listed].sort(([a], [b]) => (a < b ? -1 : 1));
  const counted = games.filter(([, game]) => game.mode !== "archive");

  const candidates = [ours, theirs].map((stats) => {
    const inTotals = new Set(streakDays(stats).filter((date) => !stats.games?.[date]));
    const added = counted.filter(([id]) => !inTotals.has(id)).map(([, game]) => game);
    return withGames(withGames(stats, countedGames(stats), -1), added, 1);
  });
  const totals = candidates[candidates[1].gamesPlayed > candidates[0].gamesPlayed ? 1 : 0];

  const ended = counted.map(([, game]) => game).filter((game) => game.state !== "playing");
  const wonDays = ended.filter((game) => game.mode === "daily" && game.state === "won");
  const days = [
    ...new Set([...wonDays.map((game) => game.date), ...streakDays(ours), ...streakDays(theirs)]),
  ].sort();
  const streaks = days.length
    ? runs(days, (run, date, index) => (days[index - 1] === addDays(date, -1) ? run + 1 : 1))
    : runs(ended, (run, game) => (game.state === "won" ? run + 1 : 0));
  const scores = [ours.bestScore, theirs.bestScore].flatMap((score) => score ?? []);

  return {
    ...ours,
    ...totals,
    bestScore: scores.length ? scores.reduce((a, b) => best(a, b)) : undefined,
    currentStreak: streaks[streaks.length - 1] ?? 0,
    bestStreak: [...streaks, theirs.bestStreak].reduce((a, b) => Math.max(a, b), ours.bestStreak),
    lastCompletedDate: days[days.length - 1] ?? ours.lastCompletedDate,
    games: Object.fromEntries(games),
  };
}

/** A streak of days is 0 once a day has been missed or lost. */
export function streakOn(today: string, stats: Stats): number {
  const last = stats.lastCompletedDate;
  const broken = last && (daysBetween(last, today) > 1 || stats.games?.[today]?.state === "lost");
  return broken ? 0 : stats.currentStreak;
}
