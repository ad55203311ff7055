/** A player's stats, and how a game changes them. */
import { addDays, isDate } from "./dates";

export interface Result {
  /** The puzzle's date, or the day of a free game. */
  date: string;
  /** Daily games make a streak of days, free ones of wins. Archive games count for nothing. */
  mode: "daily" | "archive" | "free";
  state: "playing" | "won" | "lost";
  /** Attempts or points. */
  score: number;
}

export interface Stats {
  gamesPlayed: number;
  gamesCompleted: number;
  /** The sum of the scores of the games won. */
  totalAttempts: number;
  bestScore?: number;
  currentStreak: number;
  bestStreak: number;
  lastCompletedDate?: string;
  /** Each game by its id, so that none counts twice. The totals may hold older games too. */
  games?: Record<string, Result>;
}

export const NO_STATS: Stats = {
  gamesPlayed: 0,
  gamesCompleted: 0,
  totalAttempts: 0,
  currentStreak: 0,
  bestStreak: 0,
};

export function isStats(stats: Stats): boolean {
  return (
    Object.keys(NO_STATS).every((total) => Number.isInteger(stats[total as keyof Stats])) &&
    Number.isInteger(stats.bestScore ?? 0) &&
    (!stats.lastCompletedDate || isDate(stats.lastCompletedDate)) &&
    Object.values(stats.games ?? {}).every(
      (game) => isDate(game.date) && Number.isInteger(game.score),
    )
  );
}

/** The run of days won that ends on `last`. The stored streak covers days older than `games`. */
function streakEnding(last: string, stats: Stats): number {
  let streak = 0;
  for (;;) {
    const date = addDays(last, -streak);
    const game = stats.games?.[date];
    if (date === stats.lastCompletedDate && stats.currentStreak > 0) streak += stats.currentStreak;
    else if (game?.mode === "daily" && game.state === "won") streak++;
    else return streak;
  }
}

/** The stats with one game's latest state. A game that has ended stays as it ended. */
export function withResult(stats: Stats, id: string, result: Result, best = Math.min): Stats {
  const before = stats.games?.[id];
  const { date, mode, state, score } = result;
  const last = stats.lastCompletedDate ?? "";
  if (before ? before.state !== "playing" : id === last) return stats;

  const next = { ...stats, games: { ...stats.games, [id]: result } };
  if (mode === "archive") return next;
  if (!before) next.gamesPlayed++;
  if (state === "lost" && mode === "free") next.currentStreak = 0;
  if (state === "won") {
    next.gamesCompleted++;
    next.totalAttempts += score;
    next.bestScore = best(score, stats.bestScore ?? score);
    if (mode === "free") next.currentStreak++;
    else {
      const latest = date > last ? date : last;
      next.currentStreak = streakEnding(latest, next);
      next.lastCompletedDate = latest;
    }
    next.bestStreak = Math.max(next.bestStreak, next.currentStreak);
  }
  return next;
}
