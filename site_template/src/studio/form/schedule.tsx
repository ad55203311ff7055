import type { ComponentChildren } from "preact";
import type { Fields, Level } from "../api";
import { useDesk } from "../desk";
import { Icon } from "../parts/icon";
import { longDate } from "../phrases";

interface Props {
  fields: Fields;
  level?: Level;
  change(changes: Partial<Fields>): void;
  children: ComponentChildren;
}

export function ScheduleCard({ fields, level, change, children }: Props) {
  const { today } = useDesk().overview;
  const planned =
    !fields.draft && fields.pin === level?.fields.pin && (fields.pin || level.premiere);
  const toggle = (name: "draft" | "retired", label: string, hint: string) => (
    <label class="toggle">
      <input
        type="checkbox"
        checked={fields[name]}
        onChange={() => change({ [name]: !fields[name] })}
      />
      {label} <span class="hint">{hint}</span>
    </label>
  );
  return (
    <section class="card" aria-label="Schedule">
      <div>
        <label for="pin">Pin to a date (optional)</label>
        <div class="row">
          <input
            id="pin"
            type="date"
            value={fields.pin}
            onInput={(event) => change({ pin: event.currentTarget.value })}
          />
          {fields.pin && (
            <button class="link" onClick={() => change({ pin: "" })}>
              Unpin
            </button>
          )}
        </div>
      </div>
      {planned && (
        <p class="hint">
          {planned > today ? "Plays" : "Played"} on{" "}
          <a href={`#/calendar/${planned}`}>{longDate(planned)}</a>.
        </p>
      )}
      <div class="findings" aria-live="polite">
        {children}
      </div>
      <div>
        {toggle("draft", "Draft", "is never published")}
        {level && toggle("retired", "Retired", "gets no new dates")}
      </div>
      {fields.ignore.length > 0 && (
        <div class="row wrap">
          <span class="hint">Not checked for</span>
          {fields.ignore.map((rule) => (
            <button
              class="chip"
              aria-label={`Check for ${rule} again`}
              onClick={() => change({ ignore: fields.ignore.filter((other) => other !== rule) })}
            >
              {rule} <Icon name="close" />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
