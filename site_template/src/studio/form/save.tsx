import type { ComponentChildren } from "preact";
import type { Edit, Game, Level, Refusal } from "../api";
import { useDesk } from "../desk";
import { Message, Refused } from "../parts/messages";
import { PlayTest } from "../parts/play-test";

interface Props {
  game: Game;
  level?: Level;
  edit: Edit;
  isUnsaved: boolean;
  isSaving: boolean;
  refusal?: Refusal;
  refused(refusal?: Refusal): void;
  replace(edit?: Edit): void;
  save(edit: Edit, anyway?: boolean): void;
  children: ComponentChildren;
}

export function SaveCard(props: Props) {
  const { game, level, edit, refusal, replace, save } = props;
  const { tell } = useDesk();
  const { draft } = edit.fields;
  // A warning that has its own button is answered there.
  const mayInsist = refusal?.problems?.every(
    ({ severity, keepable }) => severity !== "error" && (!keepable || draft),
  );

  function discard() {
    replace(undefined);
    const undo = () => {
      replace(edit);
      tell({ text: "Your changes are back." });
    };
    tell({ text: "Changes discarded.", undo });
  }

  return (
    <section class="card">
      <div class="head">
        <h2>{level ? `Level ${level.fields.id ?? ""}` : "New level"}</h2>
        {props.isUnsaved ? (
          <button class="link" onClick={discard}>
            Discard changes
          </button>
        ) : (
          <span class="hint">{level && "Saved"}</span>
        )}
      </div>
      <div class="row even">
        <PlayTest game={game} edit={edit} refused={props.refused} />
        <button class="button" aria-disabled={props.isSaving} onClick={() => save(edit)}>
          Save
        </button>
      </div>
      {refusal?.problems ? (
        <div role="alert">
          <Message severity="error" message="Not saved yet" help="See to the messages first.">
            <p class="row wrap place">
              {!draft && (
                <button
                  class="link"
                  onClick={() => save({ ...edit, fields: { ...edit.fields, draft: true } })}
                >
                  Save as a draft
                </button>
              )}
              {mayInsist && (
                <button class="link" onClick={() => save(edit, true)}>
                  Save anyway
                </button>
              )}
            </p>
          </Message>
        </div>
      ) : (
        <Refused refusal={refusal} />
      )}
      <div class="findings" aria-live="polite">
        {props.children}
      </div>
    </section>
  );
}
