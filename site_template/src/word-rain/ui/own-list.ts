/** The part of the settings in which a player loads a word list, or removes it. */
import { config } from "../../shell/config";
import { el } from "../../shell/dom";
import { button } from "../../shell/extras/dialog";
import { capitals } from "../../shell/letters";
import { t } from "../../shell/texts";
import { LARGEST_FILE_MB, readWordFile } from "../logic/word-file";
import { ownListRecord, withShelf, type Words } from "./words";

const count = (n: number) => n.toLocaleString(document.documentElement.lang);
const upper = (word: string) => capitals(word, config.language);

/** Unlike `file.text()`, a FileReader honours a UTF-16 byte order mark. */
function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });
}

/** Puts a file's words in play and keeps them. The result tells the player what happened. */
async function load(file: File, words: Words): Promise<string> {
  const { name } = file;
  const refuse = (problem: string, line = 0) =>
    `${t(`list.problem.${problem}`, { name, line, size: LARGEST_FILE_MB })} ${t("list.unchanged")}`;

  if (file.size > LARGEST_FILE_MB * 1e6) return refuse("tooLarge");
  const text = await readText(file);
  if (text === undefined) return refuse("notText");
  const read = readWordFile(text, Object.keys(config.tiles!), upper);
  if ("problem" in read) return refuse(read.problem, read.line);

  const own = { name, count: read.words.length };
  const report = [t("list.loaded")];
  if (read.skipped) report.push(t("list.skipped", { n: read.skipped, count: count(read.skipped) }));
  try {
    await withShelf("readwrite", (store, key) => store.put(read.words.join("\n"), key));
    ownListRecord.write(own);
  } catch {
    report.push(t("list.notKept"));
  }
  words.use(read.words, own);
  return report.join(" ");
}

async function remove(words: Words): Promise<string> {
  ownListRecord.write(undefined);
  // Without its record the list is never read again, so this only frees the space.
  await withShelf("readwrite", (store, key) => store.delete(key)).catch(() => {});
  await words.load();
  return t("list.removed");
}

export function ownListSettings(words: Words): HTMLElement {
  const inUse = el("p");
  const status = el("p", { class: "status", role: "status" });
  const picker = el("input", { type: "file", hidden: true });
  const loadButton = button(t("list.load"), () => picker.click(), "button quiet");
  const removeButton = button(t("list.remove"), () => run(remove(words)), "button quiet");

  const show = () => {
    const { own } = words;
    inUse.textContent = own
      ? t("list.own", { name: own.name, n: own.count, count: count(own.count) })
      : t("list.site");
    removeButton.hidden = !own && !ownListRecord.read();
  };
  const run = async (change: Promise<string>) => {
    status.textContent = t("rain.loading");
    status.textContent = await change;
    show();
    loadButton.focus();
  };
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) run(load(file, words));
    // So that the same file, once mended, can be picked again.
    picker.value = "";
  };
  show();
  return el(
    "section",
    { class: "own-list" },
    el("h3", {}, t("list.title")),
    inUse,
    el("p", { class: "hint" }, t("list.hint")),
    el("div", { class: "actions" }, loadButton, removeButton, picker),
    status,
  );
}
