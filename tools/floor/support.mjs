// What MDN's browser-compat-data says about the oldest browsers that the games must work in.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const FLOOR = { chrome: 90, safari: 15, safari_ios: 15, firefox: 90 };

const version = (text) => parseFloat(String(text).replace("≤", ""));

/** The browsers of the floor that lack a feature. `prefixes` are those that it is also given with. */
export function lacking(feature, prefixes = []) {
  if (!feature?.__compat) return [];
  const works = (floor) => (entry) =>
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix)) &&
    version(entry.version_added) <= floor &&
    !(version(entry.version_removed) <= floor);
  return Object.entries(FLOOR)
    .filter(([name, floor]) => ![feature.__compat.support[name] ?? []].flat().some(works(floor)))
    .map(([name]) => name);
}

/** A feature's parts, by name. */
export function partsOf(feature) {
  return Object.entries(feature ?? {}).filter(([name]) => name !== "__compat");
}

export function part(feature, name) {
  return feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
}
