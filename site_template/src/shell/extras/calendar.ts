/** A month at a time, with the days played marked. */
import { addDays, formatDate, localDate } from "../dates";
import { el, setAttributes } from "../dom";
import { ANY_WEEK, columnOf, datesOfMonth, firstOfMonth } from "../months";
import { readStats } from "../stats";
import type { Result } from "../tally";
import { t } from "../texts";
import { streakDays } from "./merge";
import type { Table } from "./plugin";

type Played = Map<string, Result["state"]>;

const MARKS = { won: "correct", playing: "present", lost: "absent" };

const format = (date: string, options?: Intl.DateTimeFormatOptions) =>
  formatDate(date, document.documentElement.lang, options);

/** How each day's games went. A win stands for the day. */
export function daysPlayed(tables: Table[], withFree: boolean): Played {
  const played: Played = new Map();
  for (const stats of tables.map(({ name }) => readStats(name))) {
    for (const date of streakDays(stats)) played.set(date, "won");
    for (const { date, state, mode } of Object.values(stats.games ?? {}))
      if ((withFree || mode !== "free") && played.get(date) !== "won") played.set(date, state);
  }
  return played;
}

function monthGrid(month: string, day: (date: string) => HTMLElement): HTMLElement[] {
  const week = ANY_WEEK.map((date) =>
    el("small", { "aria-hidden": "true" }, format(date, { weekday: "narrow" })),
  );
  const days = datesOfMonth(month).map(day);
  days[0].style.gridColumn = `${columnOf(month)}`;
  return [...week, ...days];
}

/** The months from `first` until today. With `linked`, each of those days leads to its puzzle. */
export function calendar(first: string, played: Played, linked: boolean, shown?: string) {
  const today = localDate();
  const months = [firstOfMonth(today)];
  while (months[0] > first) months.unshift(firstOfMonth(addDays(months[0], -1)));

  const day = (date: string) => {
    const state = played.get(date);
    const isLink = linked && date >= first && date <= today;
    const label = state ? `${format(date)}, ${t(`calendar.${state}`)}` : format(date);
    const element = el(isLink ? "a" : "span", { class: "day" }, `${+date.slice(8)}`);
    setAttributes(element, {
      href: isLink && `?day=${date}`,
      role: !isLink && !!state && "img",
      "aria-label": (isLink || !!state) && label,
      "aria-hidden": !isLink && !state && "true",
      "aria-current": date === today && "date",
      "data-mark": state && MARKS[state],
    });
    return element;
  };

  const options = months.map((value) =>
    el("option", { value }, format(value, { month: "long", year: "numeric" })),
  );
  const select = el("select", { "aria-label": t("calendar.month") }, ...options);
  const grid = el("div", { class: "month" });
  const earlier = el("button", {
    class: "icon earlier-month",
    "aria-label": t("calendar.earlier"),
  });
  const later = el("button", { class: "icon later-month", "aria-label": t("calendar.later") });
  const show = (index: number) => {
    if (!months[index]) return;
    select.selectedIndex = index;
    grid.replaceChildren(...monthGrid(months[index], day));
    // A disabled button would drop the focus.
    setAttributes(earlier, { "aria-disabled": `${index === 0}` });
    setAttributes(later, { "aria-disabled": `${index === months.length - 1}` });
  };
  select.onchange = () => show(select.selectedIndex);
  earlier.onclick = () => show(select.selectedIndex - 1);
  later.onclick = () => show(select.selectedIndex + 1);
  show(months.length - 1);
  if (shown) show(months.indexOf(firstOfMonth(shown)));
  return el(
    "div",
    { class: "calendar" },
    el("div", { class: "months" }, earlier, select, later),
    grid,
  );
}
