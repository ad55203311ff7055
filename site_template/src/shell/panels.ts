/** The way from a game to its extras, which are fetched once they are wanted. */
import { config, shared } from "./config";
import { el } from "./dom";
import { fetchFile } from "./files";
import { toast } from "./messages";
import { keepSite } from "./offline";
import { t } from "./texts";

const IDLE_DELAY = 3000;

let loading: Promise<unknown> | undefined;

/** Fetches the extras, if they are not on their way. It settles whether or not they arrive. */
export function loadExtras(): Promise<unknown> {
  return (loading ??= new Promise((settle) => {
    const script = el("script", { src: config.extras });
    script.onload = settle;
    script.onerror = (error) => {
      loading = undefined;
      settle(error);
      // Asking again reloads a page that has outlived its files, but not under a player's hands.
      if (!shared.touched) fetchFile(config.extras).catch(() => {});
    };
    document.head.append(script);
  }));
}

/** Opens "help", "stats", "archive", "settings" or a game's own panel, if the extras arrive. */
async function openPanel(name: string): Promise<boolean> {
  await loadExtras();
  shared.open?.(name);
  return !!shared.open;
}

/** Call this first: it makes `data-open="panel"` work, and gives `game` to the extras. */
export function connectExtras(game: unknown): void {
  shared.game = game;
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, () => (shared.touched = true));
  addEventListener("click", async (event) => {
    const opener = (event.target as Element).closest<HTMLAnchorElement>("[data-open]");
    if (!opener) return;
    event.preventDefault();
    if (await openPanel(opener.dataset.open!)) return;
    if (opener.href) location.href = opener.href;
    else toast(t("shell.cannotOpen"));
  });
}

/** Says that a guess can be judged. The extras follow when the page has had a quiet moment. */
export function setReady(): void {
  document.body.dataset.ready = "";
  setTimeout(loadExtras, IDLE_DELAY);
  // The extras have the site kept for offline play, but a visit may be over before they come.
  addEventListener("pagehide", keepSite);
}
