/** The part of the stats dialog that exports, imports and resets. */
import { config } from "../config";
import { localDate } from "../dates";
import { el } from "../dom";
import { readStats, statsRecord } from "../stats";
import { t } from "../texts";
import { readBackup, SIZE_LIMIT, toCode, type Backup } from "./backup";
import { button, confirmDialog, openDialog } from "./dialog";
import { mergeStats } from "./merge";
import type { Table } from "./plugin";
import { shareControls } from "./share";

function saveFile(backup: Backup): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(backup)], { type: "application/json" }),
  );
  el("a", { href, download: `${config.storage}-${localDate()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function exportControls(tables: Table[]): HTMLElement {
  const backup: Backup = {
    puzzlepress: 1,
    game: config.storage,
    tables: Object.fromEntries(tables.map(({ name }) => [name, readStats(name)])),
  };
  const controls = shareControls(toCode(backup), t("transfer.copyCode"), false);
  const save = button(t("transfer.saveFile"), () => saveFile(backup), "button quiet");
  controls.querySelector(".actions")!.prepend(save);
  return controls;
}

function importControls(tables: Table[], done: (message: string) => void): HTMLElement[] {
  const status = el("p", { class: "status", role: "alert" });
  const take = (text: string) => {
    const backup = readBackup(text);
    if (backup?.game !== config.storage) {
      status.textContent = backup ? t("transfer.otherGame") : t("transfer.unreadable");
      return;
    }
    for (const { name, best } of tables) {
      const theirs = backup.tables[name];
      if (theirs) statsRecord(name).write(mergeStats(readStats(name), theirs, best));
    }
    done(t("transfer.imported"));
  };

  const label = t("transfer.code");
  const code = el("textarea", { rows: 2, "aria-label": label, placeholder: label });
  const picker = el("input", { type: "file", hidden: true });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) take(file.size > SIZE_LIMIT ? "" : await file.text().catch(() => ""));
    picker.value = "";
  };
  const actions = el(
    "div",
    { class: "actions" },
    button(t("transfer.openFile"), () => picker.click(), "button quiet"),
    button(t("transfer.importCode"), () => take(code.value), "button quiet"),
  );
  return [code, actions, picker, status];
}

/** `done` is called with a message once the stats have changed. */
export function openTransfer(tables: Table[], done: (message: string) => void): void {
  const reset = () =>
    confirmDialog(t("transfer.reset"), t("transfer.resetQuestion"), t("transfer.resetYes"), () => {
      for (const { name } of tables) statsRecord(name).write(undefined);
      done(t("transfer.resetDone"));
    });
  openDialog(
    t("transfer.title"),
    el("p", { class: "hint" }, t("transfer.hint")),
    el("h3", {}, t("transfer.export")),
    exportControls(tables),
    el("h3", {}, t("transfer.import")),
    el("p", { class: "hint" }, t("transfer.importHint")),
    ...importControls(tables, done),
    button(t("transfer.reset"), reset, "link"),
  );
}
