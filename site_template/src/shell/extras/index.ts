/** Everything that a first guess does not need. Each game's extras.ts starts it. */
import { config, shared } from "../config";
import { el, find } from "../dom";
import { reloadOnce } from "../files";
import { t } from "../texts";
import { settleIn } from "../visit";
import { openArchive } from "./archive";
import { openDialog } from "./dialog";
import type { Plugin } from "./plugin";
import { followLook, openSettings } from "./settings";
import { openStats } from "./stats-panel";

Object.assign(config.texts, built.texts);

function openHelp(): void {
  const rules = el("div", { class: "rules" });
  rules.innerHTML = built.help;
  openDialog(t("help.title"), rules).insertAdjacentHTML("beforeend", built.links);
}

/** A browser would fetch icons that were in the page from the start while the game loads. */
function addIcons(): void {
  document.querySelector('link[href="data:,"]')?.remove();
  document.head.insertAdjacentHTML("beforeend", built.head);
}

/**
 * On a slow network a visit begins with the page that was kept. If the puzzles have changed since,
 * it starts again, but not under a player's hands.
 */
function catchUp(folders: string[]): void {
  const own = config.days?.folder;
  const isStale = own && !folders.some((folder) => folder.endsWith(own));
  const isIdle = !shared.touched || document.querySelector(".halt[role=alert]");
  if (isStale && isIdle) reloadOnce().catch(() => {});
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
  addIcons();
  settleIn(catchUp);
  shared.open = (name) => panels[name]?.();
}
