import { existsSync, readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const source = "site_template/src";
const parts = readdirSync(source);
const games = parts.filter((part) => existsSync(`${source}/${part}/main.ts`));

const refusing = (files, patterns, message, rules = {}) => ({
  files: [`${source}/${files}/**`],
  rules: {
    "no-restricted-imports": ["error", { patterns: patterns.map((regex) => ({ regex, message })) }],
    ...rules,
  },
});
const others = (part) =>
  parts.filter((other) => other !== part && other !== "shell").map((other) => `\\.\\./${other}/`);
const pureShell = "marking|letters|dates|tally|slots|scramble|dictionary";
const outside = ["window", "document", "localStorage", "performance", "Date", "fetch"];

export default typescript.config(
  { ignores: [".venv", "dist", "site_template/compiled"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  ["shell", ...games].map((part) =>
    refusing(part, others(part), "Imports run one way: from a game to the shell."),
  ),
  games.map((game) =>
    refusing(
      `${game}/logic`,
      [...others(game), "\\.\\./ui/", `/shell/(?!(${pureShell})$)`],
      "A game's logic knows nothing of the page, the clock or storage.",
      { "no-restricted-globals": ["error", ...outside] },
    ),
  ),
);
