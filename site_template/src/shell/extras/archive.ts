import { config } from "../config";
import { el } from "../dom";
import { t } from "../texts";
import { calendar, daysPlayed } from "./calendar";
import { openDialog } from "./dialog";
import type { Plugin } from "./plugin";

export function openArchive({ tables }: Plugin): void {
  const shown = new URLSearchParams(location.search).get("day") ?? undefined;
  openDialog(
    t("archive.title"),
    el("p", { class: "hint" }, t("archive.hint")),
    calendar(config.start, daysPlayed(tables, false), true, shown),
  );
}
