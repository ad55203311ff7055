import { formatDate } from "../shell/dates";
import type { Fields } from "./api";

const LOCALE = "en-GB";

export const count = (number: number, noun: string) =>
  `${number.toLocaleString(LOCALE)} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const themeOf = (fields: Fields) => fields.theme || "Untitled";

export const shortDate = (date: string) => formatDate(date, LOCALE, { dateStyle: "medium" });
export const longDate = (date: string) => formatDate(date, LOCALE);
export const weekday = (date: string) => formatDate(date, LOCALE, { weekday: "long" });
export const monthName = (month: string) =>
  formatDate(`${month}-01`, LOCALE, { month: "long", year: "numeric" });
