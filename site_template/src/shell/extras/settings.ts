import { el } from "../dom";
import { applyLook, lookKey, readLook, saveLook, type Look } from "../look";
import { notice } from "../messages";
import { t } from "../texts";
import { openDialog } from "./dialog";
import type { Plugin, Toggle } from "./plugin";

let look = readLook();

function changeLook(change: Look): void {
  look = { ...look, ...change };
  applyLook(look);
  if (!saveLook(look)) notice("storage", t("shell.cannotSave"));
}

/** Follows the choices made in other tabs, and the device's theme. */
export function followLook(): void {
  addEventListener("storage", ({ key }) => key === lookKey() && applyLook((look = readLook())));
  matchMedia("(prefers-color-scheme:light)").addEventListener("change", () => applyLook(look));
}

function themeChoice(): HTMLElement {
  const names = {
    dark: t("settings.dark"),
    light: t("settings.light"),
    device: t("settings.device"),
  };
  const choices = Object.entries(names).map(([theme, name]) => {
    const checked = theme === (look.theme ?? "dark");
    const radio = el("input", { type: "radio", name: "theme", checked });
    radio.onchange = () => changeLook({ theme: theme as Look["theme"] });
    return el("label", {}, radio, el("span", {}, name));
  });
  const legend = el("legend", {}, t("settings.theme"));
  return el("fieldset", {}, legend, el("div", { class: "choices" }, ...choices));
}

function toggleRow({ label, hint, get, set }: Toggle): HTMLElement {
  const box = el("input", { type: "checkbox", role: "switch", checked: get() });
  box.onchange = () => {
    set(box.checked);
    box.checked = get();
  };
  const words = el("span", {}, label, el("small", { class: "hint" }, hint ?? ""));
  return el("label", { class: "toggle" }, words, box);
}

export function openSettings(plugin: Plugin): void {
  const contrast: Toggle = {
    label: t("settings.contrast"),
    hint: t("settings.contrastHint"),
    get: () => look.contrast === "high",
    set: (on) => changeLook({ contrast: on ? "high" : "normal" }),
  };
  const rows = [contrast, ...(plugin.settings?.() ?? [])];
  openDialog(
    t("settings.title"),
    themeChoice(),
    ...rows.map((row) => (row instanceof Node ? row : toggleRow(row))),
  );
}
