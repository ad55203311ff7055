import { useState } from "preact/hooks";
import { ANY_WEEK, columnOf, datesOfMonth } from "../../shell/months";
import type { Day, Level } from "../api";
import { useDesk } from "../desk";
import { Icon } from "../parts/icon";
import { rove } from "../parts/roving";
import { longDate, themeOf, weekday } from "../phrases";

const LEVEL_TYPE = "application/x-level";
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export const dragging = (level: Level) => ({
  draggable: true,
  onDragStart: (event: DragEvent) => event.dataTransfer!.setData(LEVEL_TYPE, level.key),
});

interface Props {
  month: string;
  days?: Record<string, Day | undefined>;
  levels: Map<string, Level>;
  selected: string;
  runsOut: string;
  select(date: string): void;
  pin(level: Level, date: string): void;
}

export function Month({ month, days, levels, selected, runsOut, select, pin }: Props) {
  const { today } = useDesk().overview;
  const [target, setTarget] = useState<string>();
  const first = `${month}-01`;

  const dropping = (date: string) => ({
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer!.types.includes(LEVEL_TYPE)) return;
      event.preventDefault();
      setTarget(date);
    },
    onDragLeave: () => setTarget(undefined),
    onDrop(event: DragEvent) {
      event.preventDefault();
      setTarget(undefined);
      const level = levels.get(event.dataTransfer!.getData(LEVEL_TYPE));
      if (level && level.key !== days?.[date]?.level) pin(level, date);
    },
  });

  function cell(date: string) {
    const day = days?.[date];
    const level = day && levels.get(day.level);
    const flag = date === today ? "Today" : date === runsOut ? "Runs out" : undefined;
    const state = !day ? "blank" : day.published ? "published" : "planned";
    return (
      <button
        key={date}
        class={`day ${state} ${day?.repeat ? "repeat" : ""} ${date === target ? "target" : ""}`}
        style={date === first ? { gridColumnStart: columnOf(first) } : undefined}
        data-date={date}
        aria-pressed={date === selected}
        aria-current={date === today ? "date" : undefined}
        tabIndex={date === selected ? 0 : -1}
        onClick={() => select(date)}
        {...(day && !day.published && dropping(date))}
      >
        <span class="day-top">
          <span class="day-number" aria-hidden="true">
            {Number(date.slice(8))}
          </span>
          <span class="sr-only">{longDate(date)}</span>
          {flag && <span class="flag">{flag}</span>}
          {day?.repeat && <Icon name="repeat" label="repeat" />}
          {day?.pinned && <Icon name="pin" label="pinned" />}
          {day?.published && <Icon name="lock" label="published" />}
        </span>
        {day && (
          <span class="day-level" {...(level && dragging(level))}>
            <b>{level ? themeOf(level.fields) : "Withdrawn"}</b>
            <small>{level?.fields.words.map(({ word }) => word).join(" ")}</small>
          </span>
        )}
      </button>
    );
  }

  return (
    <div
      class="month"
      role="group"
      aria-label="Days"
      onKeyDown={(event) => rove(event, STEPS)?.click()}
    >
      {ANY_WEEK.map((date) => (
        <span class="weekday" aria-hidden="true">
          {weekday(date).slice(0, 3)}
        </span>
      ))}
      {datesOfMonth(first).map(cell)}
    </div>
  );
}
