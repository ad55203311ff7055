import { useMemo, useState } from "preact/hooks";
import { editOf, type Day, type Game, type Level, type Refusal } from "../api";
import { PlayTest } from "../parts/play-test";
import { Pyramid } from "../parts/pyramid";
import { longDate, shortDate, themeOf, weekday } from "../phrases";
import { search } from "../search";
import { dragging } from "./month";

const FOUND = 3;

interface Props {
  game: Game;
  levels: Map<string, Level>;
  date: string;
  day?: Day;
  pin(level: Level, date: string): void;
  refused(refusal?: Refusal): void;
}

export function DayPanel({ game, levels, date, day, pin, refused }: Props) {
  const level = day && levels.get(day.level);
  const facts = day && [
    `Puzzle ${day.number}`,
    day.published ? "published" : day.pinned ? "pinned" : "planned",
    ...(day.repeat ? ["a repeat"] : []),
  ];
  return (
    <>
      <section class="card">
        <h2>
          {weekday(date)} {longDate(date)}
        </h2>
        <p class="hint">{facts?.join(" · ") ?? "No puzzle on this day."}</p>
        {day && !level && <p>This day’s level has been withdrawn.</p>}
        {level && (
          <>
            <p class="theme">{themeOf(level.fields)}</p>
            <Pyramid words={level.fields.words} />
            <div class="row even">
              <a class="button quiet" href={`#/levels/${level.key}`}>
                Edit
              </a>
              <PlayTest game={game} edit={editOf(level)} refused={refused} />
            </div>
            {!day.published && <Move key={date} {...{ level, date, pin }} />}
          </>
        )}
      </section>
      {day && !day.published && <Finder {...{ game, date, pin }} />}
      {day?.published && (
        <p class="hint aside">Somewhere, players may have had this puzzle, so its date stays.</p>
      )}
    </>
  );
}

function Move({ level, date, pin }: { level: Level } & Pick<Props, "date" | "pin">) {
  const [wanted, setWanted] = useState(date);
  function submit(event: Event) {
    event.preventDefault();
    pin(level, wanted);
  }
  return (
    <form onSubmit={submit}>
      <label for="move">Move to</label>
      <div class="row">
        <input
          id="move"
          type="date"
          required
          value={wanted}
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
        <button class="button quiet small">Pin</button>
        {level.fields.pin && (
          <button type="button" class="link" onClick={() => pin(level, "")}>
            Unpin
          </button>
        )}
      </div>
    </form>
  );
}

function Finder({ game, date, pin }: Pick<Props, "game" | "date" | "pin">) {
  const [query, setQuery] = useState("");
  const found = useMemo(() => {
    const ready = game.levels.filter(({ fields }) => !fields.draft && !fields.retired);
    return query.trim() ? search(ready, query).slice(0, FOUND) : undefined;
  }, [game, query]);
  return (
    <section class="card">
      <div>
        <label for="finder">Pin another level to this day</label>
        <input
          id="finder"
          type="search"
          placeholder="Theme or answer"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      {found?.map((level) => (
        <div key={level.key} class="row found" {...dragging(level)}>
          <p>
            <b>{themeOf(level.fields)}</b>{" "}
            <small class="hint">{level.premiere && shortDate(level.premiere)}</small>
          </p>
          <button class="link" onClick={() => pin(level, date)}>
            Pin <span class="sr-only">{themeOf(level.fields)}</span> here
          </button>
        </div>
      ))}
      {found?.length === 0 && <p class="hint">No finished level matches.</p>}
      <a class="link" href={`#/new/${date}`}>
        Write a new level for this day
      </a>
    </section>
  );
}
