import { config } from "./config";
import { toLetters } from "./letters";

// A phone reports no Backspace in an empty field, so the field always holds this.
const FILLER = " ";

/**
 * Turns an <input> into a source of letters and erasures. Phone keyboards name no keys, so this
 * compares the field's text before and after each change. A field is only emptied between
 * compositions: doing so within one makes some keyboards send their letters twice.
 */
export function onTyping(
  input: HTMLInputElement,
  type: (letter: string) => void,
  erase: () => void,
): void {
  let seen: string[] = [];
  let composing = false;

  const reset = () => {
    input.value = FILLER;
    seen = [];
  };
  const compare = () => {
    const letters = toLetters(input.value, config);
    let same = 0;
    while (same < seen.length && seen[same] === letters[same]) same++;
    const [removed, added] = [seen.slice(same), letters.slice(same)];
    seen = letters;
    // One letter in place of another is an accent being added. More than that is autocorrect.
    if (removed.length && added.length && removed.length + added.length > 2) return;
    removed.forEach(() => erase());
    added.forEach((letter) => type(letter));
  };

  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => {
    composing = false;
    compare();
    reset();
  });
  input.addEventListener("input", (event) => {
    const { inputType = "", isComposing } = event as InputEvent;
    // Safari takes a composition out before it puts it back for good.
    if (inputType === "deleteCompositionText") return;
    if (!input.value && !seen.length && inputType.startsWith("delete")) erase();
    else if (!/history|Replacement/.test(inputType)) compare();
    if (!composing && !isComposing) reset();
  });
  reset();
}
