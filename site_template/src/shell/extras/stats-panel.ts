/** The dialog with the latest result and the player's stats. */
import { config } from "../config";
import { localDate } from "../dates";
import { el } from "../dom";
import { toast } from "../messages";
import { readStats } from "../stats";
import type { Stats } from "../tally";
import { t } from "../texts";
import { calendar, daysPlayed } from "./calendar";
import { countdown } from "./countdown";
import { button, openDialog } from "./dialog";
import { countedGames, streakOn } from "./merge";
import type { Outcome, Plugin, Table } from "./plugin";
import { gameLink, shareControls } from "./share";
import { openTransfer } from "./transfer";

function outcomeSection({ headline, detail, share, query }: Outcome): HTMLElement {
  return el(
    "div",
    { class: "outcome" },
    el("p", { class: "headline" }, headline),
    el("div", { class: "hint" }, detail ?? ""),
    shareControls(`${share}\n${gameLink(query)}`),
  );
}

function figures({ wins = true }: Table, stats: Stats): HTMLElement {
  const rate = Math.min(1, stats.gamesCompleted / stats.gamesPlayed || 0);
  const percent = rate.toLocaleString(document.documentElement.lang, { style: "percent" });
  const streaks = wins || !!stats.lastCompletedDate;
  const rows: [shown: boolean, label: string, value: string | number][] = [
    [true, t("stats.played"), stats.gamesPlayed],
    [wins, t("stats.winRate"), percent],
    [streaks, t("stats.streak"), streakOn(localDate(), stats)],
    [streaks, t("stats.bestStreak"), stats.bestStreak],
    [true, t("stats.bestScore"), stats.bestScore ?? "–"],
  ];
  const items = rows
    .filter(([shown]) => shown)
    .map(([, label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, `${value}`)));
  return el("dl", { class: "figures" }, ...items);
}

function chart({ bars }: Table, stats: Stats, latest?: number): HTMLElement {
  const barOf = (score: number) => bars.find((bar) => score <= bar.upTo) ?? bars[bars.length - 1];
  const won = countedGames(stats).filter((game) => game.state === "won");
  const counts = bars.map((bar) => won.filter((game) => barOf(game.score) === bar).length);
  const rows = bars.map((bar, index) => {
    const isLatest = latest !== undefined && barOf(latest) === bar && counts[index] > 0;
    const fill = el("span", { class: isLatest && "latest" }, `${counts[index]}`);
    fill.style.width = `${(100 * counts[index]) / Math.max(1, ...counts)}%`;
    return [el("dt", {}, bar.label), el("dd", {}, fill)];
  });
  return el("dl", { class: "chart" }, ...rows.flat());
}

function tableSection(table: Table, latest?: number): HTMLElement[] {
  const stats = readStats(table.name);
  return [
    ...(table.title ? [el("h3", { class: "table-title" }, table.title)] : []),
    figures(table, stats),
    el("h3", {}, table.chart),
    chart(table, stats, latest),
  ];
}

export function openStats(plugin: Plugin): void {
  const { tables } = plugin;
  const outcome = plugin.outcome();
  const used = tables.filter(({ name }) => readStats(name).gamesPlayed);
  const latestIn = ({ name }: Table) =>
    name === (outcome?.table ?? tables[0].name) ? outcome?.score : undefined;
  const played = daysPlayed(tables, true);
  const changed = (message: string) => {
    openStats(plugin);
    toast(message);
  };
  openDialog(
    t("stats.title"),
    ...(outcome ? [outcomeSection(outcome)] : []),
    ...(config.daily || plugin.daily ? [countdown()] : []),
    ...(used.length ? used : [tables[0]]).flatMap((table) => tableSection(table, latestIn(table))),
    el("h3", {}, t("stats.calendar")),
    calendar([...played.keys()].sort()[0] ?? localDate(), played, false),
    button(t("transfer.title"), () => openTransfer(tables, changed), "link"),
  );
}
