/** The ways to play: the day's tiles, new tiles, or a friend's. */
import { config } from "../../shell/config";
import { localDate } from "../../shell/dates";
import { dayRecord, openDay, type Day } from "../../shell/day";
import { notice } from "../../shell/messages";
import { newGameId } from "../../shell/stats";
import { stored, type Stored } from "../../shell/storage";
import { t } from "../../shell/texts";
import { decodeChallenge, type Challenge } from "../logic/challenge";
import type { Pace } from "../logic/game";
import { hash } from "../logic/random";
import { isRound, type Round } from "../logic/round";

export interface Mode {
  name: "daily" | "free" | "challenge";
  /** The seed, where all who play this mode get the same. */
  seed?: number;
  record: Stored<Round>;
  day?: Day;
  challenge?: Challenge;
}

export const paceRecord = stored<Pace>("pace", (pace) => pace === "normal" || pace === "slow");

/** Daily and free games have a table of stats each, for each pace. */
export function tableName(daily: boolean, pace: Pace): string {
  return `stats${daily ? "" : "_free"}${pace === "slow" ? "_slow" : ""}`;
}

/** The modes that the address offers, its own first. There are none for a day that is refused. */
export function openModes(): Mode[] {
  const query = new URLSearchParams(location.search);
  const modes: Mode[] = [{ name: "free", record: stored("free", isRound) }];

  // Free play needs no calendar, so it is open before the first day.
  if (query.has("day") || localDate() >= config.start) {
    const day = openDay();
    if (!day) return [];
    modes.unshift({ name: "daily", seed: hash(day.date), record: dayRecord(day, isRound), day });
  }

  const code = query.get("challenge");
  const challenge = decodeChallenge(code ?? "");
  if (challenge) {
    const record = stored("challenge", isRound);
    modes.unshift({ name: "challenge", seed: challenge.seed, record, challenge });
  } else if (code !== null) notice("challenge", t("rain.badLink"));
  return modes;
}

export function savedRound({ record, seed }: Mode): Round | undefined {
  const round = record.read();
  return round && round.seed === (seed ?? round.seed) ? round : undefined;
}

export function newRound({ day, seed, challenge }: Mode): Round {
  return {
    id: day?.date ?? newGameId(),
    date: day?.date ?? localDate(),
    seed: seed ?? Math.floor(Math.random() * 2 ** 32),
    pace: challenge?.pace ?? paceRecord.read() ?? "normal",
  };
}
