import { config } from "./config";
import { el } from "./dom";
import { halt } from "./messages";
import { t } from "./texts";

/**
 * Reloads a page that has outlived its files. The history entry remembers each version that
 * was tried, which rules out a loop even where storage is blocked.
 */
export async function reloadOnce(): Promise<void> {
  const version = [config.extras, config.dictionaryFile, config.days?.folder].join();
  const tried = String(history.state);
  if (tried.includes(version)) return;
  history.replaceState(tried + version, "");
  await fetch(location.href, { cache: "reload" });
  location.reload();
}

/** Fetches one of the files whose names change with their content. */
export async function fetchFile(name: string): Promise<Uint8Array> {
  const response = await fetch(name);
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) {
    await reloadOnce();
    throw new Error(`${name}: ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** Says that the game could not load. Nothing that waits for the result will run. */
export function failToLoad(): Promise<never> {
  const retry = el("button", { class: "button" }, t("shell.retry"));
  retry.onclick = () => location.reload();
  halt(t("shell.cannotLoad"), retry);
  return new Promise(() => {});
}
