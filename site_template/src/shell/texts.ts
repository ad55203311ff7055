import { config } from "./config";

/**
 * The text for a key, with its `{placeholders}` filled. Where `n` is 1, `key.one` is preferred.
 * The build ships the keys that a script spells out, and all below a prefix such as `mark.${x}`.
 */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const text = (values.n === 1 && config.texts[key + ".one"]) || (config.texts[key] ?? key);
  return text.replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole));
}
