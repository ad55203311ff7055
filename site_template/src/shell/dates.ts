/** Calendar dates, as YYYY-MM-DD. Arithmetic is done in UTC, where every day has 24 hours. */

const DAY = 86_400_000;

/** The date on the player's own calendar. */
export function localDate(now = new Date()): string {
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

export function isDate(value: unknown): value is string {
  return (
    typeof value === "string" &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    !isNaN(Date.parse(value)) &&
    addDays(value, 0) === value
  );
}

export function formatDate(
  date: string,
  language: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  return new Date(date).toLocaleDateString(language, { ...options, timeZone: "UTC" });
}
