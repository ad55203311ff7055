import { useEffect, useRef, useState } from "preact/hooks";
import { isDate } from "../../shell/dates";
import { capitals } from "../../shell/letters";
import { useAnswer } from "../answers";
import { call, editOf, type Edit, type Entry, type Game, type Refusal } from "../api";
import { useDesk } from "../desk";
import { Empty, Heading } from "../parts/page";
import { longDate, themeOf } from "../phrases";
import { Conflict } from "./conflict";
import { DifficultyCard } from "./difficulty";
import { padded, same, useEdit } from "./edit";
import { Findings } from "./findings";
import { SaveCard } from "./save";
import { ScheduleCard } from "./schedule";
import { WordCard } from "./word";

const TYPING_MS = 150;

interface Props {
  game: Game;
  levelKey?: string;
  pin?: string;
}

export function LevelPage({ game, levelKey, pin }: Props) {
  const { overview, reload, tell } = useDesk();
  const level = game.levels.find(({ key }) => key === levelKey);
  const name = `studio/${overview.title}/${game.name}/${levelKey ?? "new"}`;
  const { edit, isUnsaved, replace, change } = useEdit(name, level, isDate(pin) ? pin : "");
  const { fields } = edit;
  const [isSaving, setSaving] = useState(false);
  const [wasStopped, setStopped] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const hasClash = !!edit.key && !isSaving && !same(edit.base, level?.fields);
  const asked = hasClash ? undefined : { game: game.name, ...edit };
  const review = useAnswer("review", asked, overview, TYPING_MS);
  const theme = fields.theme.trim();
  const ideas = useAnswer(
    "suggestions",
    theme ? { game: game.name, theme } : undefined,
    overview,
    TYPING_MS,
  );
  const themeInput = useRef<HTMLInputElement>(null);
  useEffect(() => void (levelKey || themeInput.current?.focus()), []);
  useEffect(() => setRefusal(undefined), [JSON.stringify(fields)]);

  async function save(saved: Edit, anyway = false) {
    if (isSaving) return;
    setSaving(true);
    const { answer, refusal } = await call("save", { game: game.name, ...saved, anyway });
    await reload();
    setSaving(false);
    setRefusal(refusal);
    setStopped(!answer);
    if (!answer) return;
    replace(undefined);
    const { draft, pin } = saved.fields;
    const how = draft ? " as a draft" : pin ? `, pinned to ${longDate(pin)}` : "";
    const meanwhile = answer.hadChanged
      ? ` ${answer.file} had changed meanwhile; those changes are kept too.`
      : "";
    tell({ text: `Saved${how}.${meanwhile}` });
    location.replace(`#/levels/${answer.key}`);
  }

  if (levelKey && !level && !isUnsaved)
    return (
      <Empty title="No such level">
        It has been deleted, or its file cannot be read: see <a href="#/problems">Problems</a>.
      </Empty>
    );
  if (hasClash)
    return (
      <Conflict
        mine={fields}
        theirs={level?.fields}
        refusal={refusal}
        keepBoth={() => save({ fields: { ...fields, draft: true } }, true)}
        keepMine={() => replace(editOf(level!, fields))}
        keepTheirs={() => replace(undefined)}
      />
    );

  // What is merely not filled in yet is no news to the one who is filling it in.
  const isFresh = !wasStopped && (isUnsaved || !level || fields.draft);
  const problems = (refusal?.problems ?? review.answer?.problems ?? []).filter(
    ({ rule }) => !(isFresh && rule === "missing"),
  );
  const findings = (...names: (string | null)[]) => (
    <Findings
      {...{ game, fields, change }}
      problems={problems.filter(({ field }) => names.includes(field ?? null))}
    />
  );
  const setWords = (words: Entry[]) => change({ words: padded({ ...fields, words }).words });

  return (
    <div class="split" aria-busy={review.pending}>
      <section class="editor" inert={isSaving}>
        <Heading
          title={level ? `Level ${level.fields.id ?? ""}: ${themeOf(level.fields)}` : "New level"}
          hidden
        />
        <div class="theme-field">
          <label for="theme">Theme word</label>
          <input
            id="theme"
            ref={themeInput}
            class="headline"
            lang={game.language}
            autocomplete="off"
            placeholder="Type a theme"
            aria-describedby="theme-findings"
            value={fields.theme}
            onInput={(event) => change({ theme: event.currentTarget.value })}
          />
        </div>
        <div id="theme-findings" class="findings" aria-live="polite">
          {findings("theme", "id", "level")}
        </div>
        <div class="thirds">
          {fields.words.map((entry, index) => (
            <WordCard
              {...{ entry, index, level }}
              language={game.language}
              ideas={ideas}
              isFine={
                !!review.answer?.difficulty.words.some(
                  ({ word }) => word === capitals(entry.word, game.language),
                )
              }
              change={(changed) =>
                setWords(fields.words.map((old) => (old === entry ? changed : old)))
              }
              remove={
                fields.words.length > 3
                  ? () => setWords(fields.words.filter((old) => old !== entry))
                  : undefined
              }
            >
              {findings(`word-${index}`, `relation-${index}`)}
            </WordCard>
          ))}
        </div>
      </section>
      <aside class="side" aria-label="Saving, schedule and difficulty">
        <SaveCard
          {...{ game, level, edit, isUnsaved, isSaving, replace, save }}
          refusal={refusal ?? (isSaving || review.pending ? undefined : review.refusal)}
          refused={setRefusal}
        >
          {findings(null)}
        </SaveCard>
        <ScheduleCard {...{ fields, level, change }}>{findings("pin")}</ScheduleCard>
        <DifficultyCard difficulty={review.answer?.difficulty} />
      </aside>
    </div>
  );
}
