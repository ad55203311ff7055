/** A month as a calendar shows it, in weeks that begin on Monday. */

import { addDays } from "./dates";

const datesFrom = (first: string, length: number) =>
  Array.from({ length }, (_, index) => addDays(first, index));

/** A date for each column, from which to take the weekdays' names. */
export const ANY_WEEK = datesFrom("2024-01-01", 7);

export const firstOfMonth = (date: string) => date.slice(0, 8) + "01";

export const datesOfMonth = (first: string) =>
  datesFrom(first, 31).filter((date) => firstOfMonth(date) === first);

export const columnOf = (date: string) => new Date(date).getUTCDay() || 7;
