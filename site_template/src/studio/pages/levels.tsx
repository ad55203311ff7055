import { useMemo, useState } from "preact/hooks";
import type { Game, Level, Problem } from "../api";
import { useDesk } from "../desk";
import { Icon } from "../parts/icon";
import { Heading, More } from "../parts/page";
import { count, sentence, shortDate, themeOf } from "../phrases";
import { search } from "../search";

const PAGE = 50;

/** Kept while a level is open, so that coming back finds the list as it was. */
let lastView = { query: "", filter: "All" };

export function LevelsPage({ game }: { game: Game }) {
  const { overview } = useDesk();
  const [view, setView] = useState(lastView);
  const [limit, setLimit] = useState(PAGE);
  const problems = useMemo(() => {
    const byLevel = new Map<string | null, Problem[]>();
    for (const problem of overview.problems)
      byLevel.set(problem.level, [...(byLevel.get(problem.level) ?? []), problem]);
    return byLevel;
  }, [overview]);
  const newestFirst = useMemo(
    () => [...game.levels].sort((a, b) => (b.fields.id ?? 1e9) - (a.fields.id ?? 1e9)),
    [game],
  );
  const filters: Record<string, (level: Level) => unknown> = {
    All: () => true,
    "With problems": ({ key }) => problems.has(key),
    Drafts: ({ fields }) => fields.draft,
    Pinned: ({ fields }) => fields.pin,
    Retired: ({ fields }) => fields.retired,
  };
  const matching = search(newestFirst, view.query);
  const shown = matching.filter(filters[view.filter]);

  function change(changes: Partial<typeof view>) {
    setView((lastView = { ...view, ...changes }));
    setLimit(PAGE);
  }

  return (
    <div class="column wide">
      <div class="head">
        <Heading title="Levels" />
        <input
          type="search"
          aria-label="Search levels"
          placeholder="Search themes, answers and relations"
          value={view.query}
          onInput={(event) => change({ query: event.currentTarget.value })}
        />
      </div>
      <div class="row wrap" role="group" aria-label="Show">
        {Object.entries(filters).map(([filter, fits]) => (
          <button
            class="chip"
            aria-pressed={filter === view.filter}
            onClick={() => change({ filter })}
          >
            {filter} <small>{matching.filter(fits).length.toLocaleString("en")}</small>
          </button>
        ))}
      </div>
      <p class={shown.length ? "sr-only" : "empty"} role="status">
        {shown.length ? count(shown.length, "level") : "No level matches."}
      </p>
      <ul class="levels">
        {shown.slice(0, limit).map((level) => (
          <Row key={level.key} level={level} problems={problems.get(level.key)} />
        ))}
      </ul>
      <More left={shown.length - limit} show={() => setLimit(limit + 5 * PAGE)} />
    </div>
  );
}

function Row({ level, problems }: { level: Level; problems?: Problem[] }) {
  const { today } = useDesk().overview;
  const { fields, premiere } = level;
  const date = fields.pin || premiere;
  let when = date ? `${date > today ? "Plays" : "Played"} ${shortDate(date)}` : "";
  if (fields.draft || fields.retired) when = fields.draft ? "Draft" : "Retired";
  return (
    <li>
      <a href={`#/levels/${level.key}`}>
        <span class="hint id">{fields.id}</span>
        <b>{themeOf(fields)}</b>
        <span class="answers">{fields.words.map(({ word }) => word && <span>{word} </span>)}</span>
        <span class="hint when">
          {fields.pin && <Icon name="pin" label="pinned" />} {when}
        </span>
        {problems?.map(({ severity, message }) => (
          <span class={`brief ${severity}`}>
            <Icon name={severity} label={severity} /> {sentence(message).replace(/`/g, "")}
          </span>
        ))}
      </a>
    </li>
  );
}
