// Checks what can reach a built site against the oldest browsers that the games must work in.
// Usage: node tools/floor/check.mjs [FILE...]. Without files: the compiled code and the templates.
// A finding that does no harm belongs in harmless.mjs, with the reason.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { HARMLESS } from "./harmless.mjs";
import { checkScript } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";
import { data, lacking, part } from "./support.mjs";

function checkMarkup(html, note) {
  for (const [, tag, rest] of html.matchAll(/<([a-z]+)([^>]*)>/g)) {
    note(`<${tag}>`, lacking(part(data.html.elements, tag)));
    for (const name of rest.replace(/"[^"]*"/g, "").match(/[\w-]+/g) ?? []) {
      note(name, lacking(part(data.html.global_attributes, name)));
    }
  }
}

/** The studio and the live preview run on an editor's own computer only. */
function shippedFiles() {
  const template = relative(".", join(import.meta.dirname, "..", "..", "site_template"));
  return readdirSync(template, { recursive: true })
    .filter((name) => /^(compiled|pages)\W(?!(studio|live|serve)\W)/.test(name))
    .filter((name) => extname(name) in CHECKS)
    .map((name) => join(template, name));
}

const CHECKS = { ".js": checkScript, ".css": checkStyles, ".html": checkMarkup };
const asked = process.argv.slice(2);
const files = asked.length ? asked : shippedFiles().sort();
const faults = new Set();
for (const file of files) {
  CHECKS[extname(file)](readFileSync(file, "utf8"), (feature, browsers) => {
    if (browsers.length && !Object.hasOwn(HARMLESS, feature)) {
      faults.add(`${file}: ${feature} (${browsers.join(", ")})`);
    }
  });
}
console.log([...faults, `${faults.size} below the floor, in ${files.length} files.`].join("\n"));
process.exitCode = faults.size ? 1 : 0;
