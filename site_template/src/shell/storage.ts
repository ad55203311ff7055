import { config, shared } from "./config";
import { notice } from "./messages";
import { t } from "./texts";

/** One JSON value in the player's browser. */
export interface Stored<Value> {
  /** Reads afresh, so it sees what other tabs wrote. */
  read(): Value | undefined;
  /** Undefined removes the value. */
  write(value: Value | undefined): void;
}

/** Says whether parsed JSON has a record's shape. It may throw instead of saying no. */
export type Check<Value> = (value: Value) => unknown;

const { unsaved } = shared;

function put(key: string, text: string | null): void {
  unsaved.set(key, text);
  if (config.playtest) return;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    notice("storage", t("shell.cannotSave"));
  }
}

function get(key: string): string | null | undefined {
  try {
    return config.playtest || unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Keeps an unreadable record under another key. Where that fails, the record is left alone. */
function setAside(key: string, text: string): boolean {
  let aside = key + "_unreadable";
  while ((get(aside) ?? text) !== text) aside += "_";
  put(aside, text);
  return !unsaved.has(aside);
}

/** The record `<storage>_<name>_v1`. Where storage fails, it lasts as long as the page. */
export function stored<Value>(name: string, check: Check<Value>): Stored<Value> {
  const key = `${config.storage}_${name}_v1`;
  const parse = (text?: string | null) => {
    try {
      const value = JSON.parse(text!) as Value;
      if (value !== null && check(value)) return value;
    } catch {
      // Unreadable, like a value that fails the check.
    }
  };
  return {
    read: () => parse(get(key)),
    write(value) {
      const old = get(key);
      const text = JSON.stringify(value) ?? null;
      if (!old || parse(old) !== undefined || setAside(key, old)) put(key, text);
      else unsaved.set(key, text);
    },
  };
}

/** Calls back when another tab may have changed this game's records. */
export function onStorage(changed: () => void): void {
  addEventListener("storage", ({ key }) => (!key || key.startsWith(config.storage)) && changed());
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}
