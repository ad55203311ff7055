/** Everything that a first guess does not need. Each game's extras.ts starts it. */
import { config, shared } from "../config";
import { el, find } from "../dom";
import { t } from "../texts";
import { openArchive } from "./archive";
import { openDialog } from "./dialog";
import type { Plugin } from "./plugin";
import { followLook, openSettings } from "./settings";
import { openStats } from "./stats-panel";

/** The build wraps the script in a function that gives it this. */
declare const built: { css: string; help: string; texts: Record<string, string> };

Object.assign(config.texts, built.texts);

function openHelp(): void {
  const rules = el("div", { class: "rules" });
  // The build made this markup from the rules page's template, with every text escaped.
  rules.innerHTML = built.help;
  openDialog(t("help.title"), rules);
}

/** `describe` gets what the game gave to `connectExtras`. */
export function startExtras<Game>(describe: (game: Game) => Plugin): void {
  find("style").after(el("style", {}, built.css));
  const plugin = describe(shared.game as Game);
  const panels: Record<string, () => void> = {
    help: openHelp,
    stats: () => openStats(plugin),
    archive: () => openArchive(plugin),
    settings: () => openSettings(plugin),
    ...plugin.panels,
  };
  followLook();
  shared.open = (name) => panels[name]?.();
}
