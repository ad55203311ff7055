import { useEffect, useMemo, useState } from "preact/hooks";
import { addDays, isDate } from "../../shell/dates";
import { firstOfMonth } from "../../shell/months";
import { useAnswer } from "../answers";
import { call, editOf, type Game, type Level, type Refusal } from "../api";
import { useDesk } from "../desk";
import { Icon } from "../parts/icon";
import { Refused } from "../parts/messages";
import { Empty, Heading } from "../parts/page";
import { count, longDate, monthName, sentence, themeOf } from "../phrases";
import { DayPanel } from "./day";
import { Month } from "./month";

const select = (date: string) => location.replace(`#/calendar/${date}`);

export function CalendarPage({ game, date }: { game: Game; date: string }) {
  const { overview, reload, tell } = useDesk();
  const { supply } = game;
  const home = supply && supply.start > overview.today ? supply.start : overview.today;
  const selected = isDate(date) ? date : home;
  const month = selected.slice(0, 7);
  const days = useAnswer("month", { game: game.name, month }, overview).answer;
  const levels = useMemo(() => new Map(game.levels.map((level) => [level.key, level])), [game]);
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => setRefusal(undefined), [selected]);

  /** An empty date takes the pin out. */
  async function pin(level: Level, date: string, canUndo = true) {
    const edit = { game: game.name, ...editOf(level, { pin: date }), anyway: true };
    const { answer, refusal } = await call("save", edit);
    setRefusal(refusal);
    const saved = (await reload())?.game?.levels.find(({ key }) => key === level.key);
    if (!answer) return;
    const done = date ? `is pinned to ${longDate(date)}` : "is no longer pinned";
    const warning = answer.problems.find(({ rule }) => rule === "repeated-answer");
    tell({
      text: `${themeOf(level.fields)} ${done}.${warning ? ` ${sentence(warning.message)}.` : ""}`,
      undo: canUndo && saved ? () => pin(saved, level.fields.pin, false) : undefined,
    });
    if (date) select(date);
  }

  if (!supply)
    return (
      <Empty title="No calendar just now">
        It comes back once the errors under <a href="#/problems">Problems</a> are mended.
      </Empty>
    );
  const earlier = firstOfMonth(addDays(firstOfMonth(selected), -1));
  const later = firstOfMonth(addDays(firstOfMonth(selected), 31));
  return (
    <div class="split">
      <section>
        <div class="head">
          <div class="month-name">
            <Heading title={monthName(month)} />
          </div>
          <div class="row">
            <button class="icon" aria-label="Previous month" onClick={() => select(earlier)}>
              <Icon name="previous" />
            </button>
            <button class="button quiet small" onClick={() => select(overview.today)}>
              Today
            </button>
            <button class="icon" aria-label="Next month" onClick={() => select(later)}>
              <Icon name="next" />
            </button>
          </div>
          <p class="supply">
            <b>{count(supply.left, "unplayed level")}</b> left. Repeats begin on{" "}
            <a href={`#/calendar/${supply.runsOut}`}>{longDate(supply.runsOut)}</a>.
          </p>
        </div>
        <Month {...{ month, days, levels, selected, select, pin }} runsOut={supply.runsOut} />
        <ul class="legend">
          <li>
            <Icon name="lock" /> Published
          </li>
          <li>
            <Icon name="pin" /> Pinned
          </li>
          <li>
            <Icon name="repeat" /> Repeat
          </li>
          <li class="drag-hint">Drag a level to a planned day to pin it there.</li>
        </ul>
      </section>
      <aside class="side" aria-label="The chosen day">
        <Refused refusal={refusal} />
        <DayPanel
          {...{ game, levels, pin }}
          date={selected}
          day={days?.[selected]}
          refused={setRefusal}
        />
      </aside>
    </div>
  );
}
