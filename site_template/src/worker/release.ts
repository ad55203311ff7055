/** What one deploy of a site consists of. Paths are relative to the site's home. */
import { daysBetween } from "../shell/dates";
import { bundleOf, slotOf, type Slots } from "../shell/slots";

interface Calendar extends Slots {
  start: string;
}

export interface Release {
  version: string;
  /** Each page, with the stamp that its text carries. */
  pages: Record<string, string>;
  /** What the pages need, apart from puzzles. */
  files: string[];
  calendars: Calendar[];
  /** The page for an address that is not kept, and what stands for the site's home in it. */
  offline: { page: string; home: string };
}

const DAYS_BACK = 31;
/** Two weeks, and a day for a player who travels east. */
const DAYS_AHEAD = 15;

/** The bundles that hold the days around a date, as far as they are published. */
export function bundlesAround(date: string, calendar: Calendar): string[] {
  const today = daysBetween(calendar.start, date);
  const bundles = new Set<string>();
  for (let day = Math.max(today - DAYS_BACK, 0); day <= today + DAYS_AHEAD; day++) {
    const slot = slotOf(day, calendar);
    if (slot === undefined) break;
    bundles.add(bundleOf(slot, calendar));
  }
  return [...bundles];
}
