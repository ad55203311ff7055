// Compiles site_template/src into site_template/compiled, so that building a site needs no Node.
// Usage: node tools/compile.mjs [--out FOLDER] [PART...], where a part is a folder in src.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import postcss from "postcss";
import tailwind from "tailwindcss";
import { minify } from "terser";
import tailwindConfig from "../tailwind.config.js";

const template = join(import.meta.dirname, "..", "site_template");
const target = ["chrome90", "safari15", "firefox90"];

async function bundle(entry, options) {
  const settings = { entryPoints: [entry], bundle: true, write: false, charset: "utf8" };
  const result = await esbuild.build({ ...settings, logLevel: "error", ...options });
  return result.outputFiles[0].text;
}

async function script(entry, format) {
  // Chrome has had optional chaining since 80, but until 91 a call such as `f?.(...list, x)` threw
  // (crbug.com/42201552). For that esbuild would rewrite every chain; tools/floor refuses the call.
  const supported = { "optional-chain": true };
  const code = await bundle(entry, { format, target, supported, minifySyntax: true });
  const options = { module: format === "esm", ecma: 2020, compress: { passes: 3 } };
  return (await minify(code, options)).code;
}

/** Utility classes are looked for in `pages` only. Plain words in scripts or Jinja would match. */
async function styles(entry, pages) {
  const files = [...pages.map((page) => join(template, "pages", page)), { raw: "sr-only" }];
  const transform = { html: (text) => text.replace(/{%-? block\b/g, "") };
  const plugin = tailwind({ ...tailwindConfig, content: { files, transform } });
  const { css } = await postcss([plugin]).process(await bundle(entry), { from: entry });
  const options = { loader: "css", minify: true, charset: "utf8", target };
  return (await esbuild.transform(css, options)).code.trim();
}

async function compileShell(source) {
  return {
    "look.js": await script(join(source, "early.ts"), "iife"),
    "find-home.js": await script(join(source, "find-home.ts"), "esm"),
    "page.js": await script(join(source, "page.ts"), "esm"),
    "brand.css": await styles(join(source, "styles", "brand.css"), []),
    "page.css": await styles(join(source, "styles", "page.css"), [
      "*.html",
      "*/rules.html",
      "*/picture.html",
    ]),
  };
}

async function compileWorker(source) {
  return { "sw.js": await script(join(source, "sw.ts"), "iife") };
}

async function compileGame(source, kind) {
  const daily = join(source, "daily.ts");
  return {
    ...(existsSync(daily) && { "daily.js": await script(daily, "esm") }),
    "main.js": await script(join(source, "main.ts"), "esm"),
    "main.css": await styles(join(source, "main.css"), ["game.html", `${kind}/game.html`]),
    "extras.js": await script(join(source, "extras.ts"), "iife"),
    "extras.css": await styles(join(source, "extras.css"), [`${kind}/rules.html`]),
  };
}

/** What `serve` adds to a site, and the studio. Neither is ever in a built site. */
const editorParts = {
  live: async (source) => ({
    "live.js": await script(join(source, "live.ts"), "iife"),
    "retire.js": await script(join(source, "retire.js"), "iife"),
    "live.css": await styles(join(source, "live.css"), []),
  }),
  studio: async (source) => ({
    "studio.js": await script(join(source, "studio.tsx"), "esm"),
    "studio.css": await styles(join(source, "studio.css"), []),
    "preact-licence.txt": readFileSync(join(template, "../node_modules/preact/LICENSE"), "utf8"),
  }),
};

const { values, positionals } = parseArgs({
  options: { out: { type: "string", default: join(template, "compiled") } },
  allowPositionals: true,
});
const kinds = readdirSync(join(template, "src")).filter((name) =>
  existsSync(join(template, "src", name, "main.ts")),
);

for (const part of positionals.length
  ? positionals
  : ["shell", "worker", ...kinds, ...Object.keys(editorParts)]) {
  const source = join(template, "src", part);
  const compile =
    { shell: compileShell, worker: compileWorker, ...editorParts }[part] ?? compileGame;
  const files = await compile(source, part);
  mkdirSync(join(values.out, part), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(values.out, part, name), text);
    console.log(`${part}/${name}: ${gzipSync(text).length} bytes with gzip`);
  }
}
