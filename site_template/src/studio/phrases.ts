import type { Fields } from "./api";

const LOCALE = "en-GB";

export const count = (number: number, noun: string) =>
  `${number.toLocaleString(LOCALE)} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const themeOf = (fields: Fields) => fields.theme || "Untitled";

/** One formatter for all dates: making one for each row is what a long list would wait for. */
function dates(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const { format } = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: "UTC" });
  return (date) => (isNaN(Date.parse(date)) ? date : format(new Date(date)));
}

export const shortDate = dates({ dateStyle: "medium" });
export const longDate = dates({ dateStyle: "long" });
export const weekday = dates({ weekday: "long" });
export const monthName = dates({ month: "long", year: "numeric" });
