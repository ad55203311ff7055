import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { capitals } from "../../shell/letters";
import type { Calls, Entry, Level, Result, Suggestion } from "../api";
import { rove } from "../parts/roving";
import { sentence } from "../phrases";
import { LENGTHS } from "./edit";

interface Props {
  entry: Entry;
  index: number;
  level?: Level;
  language: string;
  ideas: Partial<Result<Calls["suggestions"][1]>>;
  isFine: boolean;
  change(entry: Entry): void;
  remove?: () => void;
  children: ComponentChildren;
}

export function WordCard(props: Props) {
  const { entry, index, ideas, language, change, remove } = props;
  const length = LENGTHS[index] as number | undefined;
  const relation = useRef<HTMLTextAreaElement>(null);
  const title = length ? `${length}-letter word` : "Extra word";
  const listed = ideas.answer?.[length ?? 0] ?? [];
  const chosen = listed.findIndex(({ word }) => word === capitals(entry.word, language));

  function choose({ word }: Suggestion) {
    change({ ...entry, word });
    relation.current!.focus();
  }

  function absence(): string {
    if (ideas.answer) return "No suggestions of this length.";
    if (!ideas.refusal) return index ? "" : "Type a theme, and related words appear here.";
    return index ? "" : `${sentence(ideas.refusal.message)}: ${ideas.refusal.help}.`;
  }

  return (
    <section class="card word" aria-label={title}>
      <div>
        <label for={`word-${index}`}>{title}</label>
        <div class={`spelling ${props.isFine ? "right" : ""}`}>
          {Array.from({ length: length ?? 0 }, () => (
            <span class="tile" />
          ))}
          <input
            id={`word-${index}`}
            lang={language}
            autocomplete="off"
            spellcheck={false}
            aria-describedby={`findings-${index}`}
            value={entry.word}
            onInput={(event) => change({ ...entry, word: event.currentTarget.value })}
          />
        </div>
      </div>
      <div
        class="ideas"
        role="group"
        aria-label={`Suggestions for the ${title}`}
        onKeyDown={(event) => rove(event, { ArrowUp: -1, ArrowDown: 1 })}
      >
        {listed.map((idea, place) => (
          <button
            key={idea.word}
            aria-pressed={place === chosen}
            tabIndex={place === Math.max(chosen, 0) ? 0 : -1}
            title={idea.why}
            onClick={() => choose(idea)}
          >
            <b>{idea.word}</b> <Use idea={idea} level={props.level} />{" "}
            <small>{idea.commonness}</small> <span class="why">{idea.why}</span>
          </button>
        ))}
        {!listed.length && <p class="hint">{absence()}</p>}
      </div>
      <div>
        <label for={`relation-${index}`}>
          Relation <span class="sr-only">of the {title}</span>
        </label>
        <textarea
          id={`relation-${index}`}
          ref={relation}
          lang={language}
          rows={3}
          placeholder="One sentence on what it has to do with the theme"
          aria-describedby={`findings-${index}`}
          value={entry.relation}
          onInput={(event) => change({ ...entry, relation: event.currentTarget.value })}
        />
      </div>
      {remove && (
        <button class="link" onClick={remove}>
          Remove this word
        </button>
      )}
      <div id={`findings-${index}`} class="findings" aria-live="polite">
        {props.children}
      </div>
    </section>
  );
}

function Use({ idea, level }: { idea: Suggestion; level?: Level }) {
  const themes = idea.used.filter(({ id }) => id !== level?.fields.id).map(({ theme }) => theme);
  if (!themes.length) return null;
  return (
    <small class="used" title={`Used in ${themes.slice(0, 20).join(", ")}`}>
      used in {themes[0]}
      {themes.length > 1 && ` +${themes.length - 1}`}
    </small>
  );
}
