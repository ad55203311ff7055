/** Turns keys and taps into moves. */
import { config } from "../../shell/config";
import { onKey } from "../../shell/keys";
import { announce } from "../../shell/messages";
import { loadExtras } from "../../shell/panels";
import { onTyping } from "../../shell/typing";
import { draft } from "./session";
import type { Page } from "./start";
import { board, input, paintDraft } from "./view";

/** Letters go into `draft` at once. A guess made before the session is `ready` waits for it. */
export function connectControls(page: Page, ready: Promise<void>): void {
  let waiting = false;

  const focus = () => input.focus({ preventScroll: true });
  const readDraft = () => announce(draft.join(" "));
  const type = (letter: string) => {
    if (draft.length === config.length || page.session?.isOver()) return;
    draft.push(letter);
    paintDraft(draft);
  };
  const erase = () => {
    draft.pop();
    paintDraft(draft);
    readDraft();
  };
  const guess = async () => {
    if (waiting) return;
    waiting = true;
    if (!page.session) await ready;
    const { session } = page;
    const hard = session?.game.guesses.length && session.settings.read()?.hard;
    if (hard && !page.objection) await loadExtras();
    waiting = false;
    session?.guess(hard ? page.objection : undefined);
  };
  const startOver = () => {
    page.session?.startOver();
    focus();
  };
  /** By the name of the key, which is also the `data-press` of its button. */
  const actions: Record<string, () => unknown> = { Enter: guess, Backspace: erase, " ": startOver };

  onTyping(input, type, erase);
  onKey((key, event) => {
    if (event.isComposing && key !== "Enter") return;
    // The letter then lands in the field, wherever the focus was.
    if (/^(.|Dead)$/u.test(key)) focus();
    actions[key]?.();
    return key in actions;
  });
  addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-key],[data-press]");
    if (button?.dataset.press) actions[button.dataset.press]();
    else if (button) {
      type(button.textContent);
      readDraft();
    }
  });
  board.onmousedown = (event) => {
    event.preventDefault();
    focus();
  };
  // Inside another site's page, the game does not take the focus until it is played.
  if (window === parent) focus();
}
