import type { Fields, Refusal } from "../api";
import { Refused } from "../parts/messages";
import { Heading } from "../parts/page";
import { longDate, themeOf } from "../phrases";

interface Props {
  mine: Fields;
  theirs?: Fields;
  refusal?: Refusal;
  keepBoth(): void;
  keepMine(): void;
  keepTheirs(): void;
}

function lines({ words, pin, draft, retired, ignore }: Fields): string[] {
  return [
    ...words.map(({ word, relation }) => `${word.toUpperCase()}: ${relation}`),
    pin && `Pinned to ${longDate(pin)}`,
    draft ? "Draft" : "",
    retired ? "Retired" : "",
    ...ignore.map((rule) => `Not checked for ${rule}`),
  ].filter(Boolean);
}

function Version({ fields, other }: { fields: Fields; other?: Fields }) {
  const theme = (fields: Fields) => themeOf(fields).toUpperCase();
  const shared = other && [theme(other), ...lines(other)];
  const marked = (line: string) => (shared?.includes(line) === false ? <mark>{line}</mark> : line);
  return (
    <>
      <p class="theme">{marked(theme(fields))}</p>
      {lines(fields).map((line) => (
        <p>{marked(line)}</p>
      ))}
    </>
  );
}

export function Conflict({ mine, theirs, refusal, keepBoth, keepMine, keepTheirs }: Props) {
  return (
    <div class="column">
      <Heading title="This level was changed while you were editing it" />
      <p class="hint" role="alert">
        Its file has changed on the disk. Nothing is overwritten until you choose.
      </p>
      <div class="halves">
        <section class="card">
          <h2>Your version</h2>
          <Version fields={mine} other={theirs} />
          {theirs && (
            <button class="button quiet" onClick={keepMine}>
              Go on with mine
            </button>
          )}
        </section>
        <section class="card">
          <h2>Now in the file</h2>
          {theirs ? (
            <Version fields={theirs} other={mine} />
          ) : (
            <p>
              The level is gone, or its file cannot be read: see <a href="#/problems">Problems</a>.
            </p>
          )}
          <button class="button quiet" onClick={keepTheirs}>
            Drop my changes
          </button>
        </section>
      </div>
      <button class="button more" onClick={keepBoth}>
        Keep both: save mine as a new draft
      </button>
      {refusal?.problems && <Refused refusal={refusal} />}
    </div>
  );
}
