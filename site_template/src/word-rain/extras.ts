import { startExtras } from "../shell/extras";
import type { Table } from "../shell/extras/plugin";
import { t } from "../shell/texts";
import type { Controller } from "./ui/controller";
import { paceRecord, tableName } from "./ui/modes";
import { ownListSettings } from "./ui/own-list";
import { openChallenge, outcome } from "./ui/sharing";

/** Where each of the chart's bars starts, after the one for scores below 0. */
const BANDS = [0, 50, 100, 150, 200, 300];

const bars = [...BANDS, Infinity].map((next, index) => {
  const from = BANDS[index - 1];
  const label = !index ? `< ${next}` : next === Infinity ? `${from}+` : `${from}–${next - 1}`;
  return { label, upTo: next - 1 };
});

function tables(): Table[] {
  return (["normal", "slow"] as const).flatMap((pace) =>
    [true, false].map((daily) => ({
      name: tableName(daily, pace),
      title: t(`table.${daily ? "daily" : "free"}.${pace}`),
      best: Math.max,
      wins: false,
      chart: t("table.chart"),
      bars,
    })),
  );
}

startExtras<Controller | undefined>((controller) => {
  const common = { daily: true, tables: tables() };
  if (!controller) return { ...common, outcome: () => undefined };
  const { session, words } = controller;
  return {
    ...common,
    outcome: () => outcome(session),
    settings: () => [
      {
        label: t("rain.slow"),
        hint: t("pace.hint"),
        get: () => paceRecord.read() === "slow",
        set: (on) => controller.setPace(on ? "slow" : "normal"),
      },
      ownListSettings(words),
    ],
    panels: { challenge: () => openChallenge(session) },
  };
});
