/** Keys, taps and the browser's own events. */
import { config } from "../../shell/config";
import { find } from "../../shell/dom";
import { onKey } from "../../shell/keys";
import { toLetters } from "../../shell/letters";
import { onStorage } from "../../shell/storage";
import { onTyping } from "../../shell/typing";
import type { Controller } from "./controller";

const COMPOSING_KEY = 229;

function connectKeys(controller: Controller): void {
  const field = find<HTMLInputElement>("#compose");
  const commands = new Map([
    ["Enter", () => controller.submit()],
    ["Escape", () => controller.pause()],
    [" ", () => controller.shuffle()],
    ["ArrowUp", () => controller.sort()],
  ]);
  onTyping(
    field,
    (letter) => controller.type(letter),
    () => controller.erase(),
  );
  onKey((key, { target, repeat, isComposing, keyCode }) => {
    if (!controller.playing) {
      const resumes = key === "Escape" && !repeat && controller.phase === "paused";
      if (key !== "Enter" && !resumes) return false;
      controller.go();
      field.focus();
      return true;
    }
    const command = commands.get(key);
    if (command) {
      if (!repeat) command();
      return true;
    }
    const isCharacter = [...key].length === 1;
    if (!isCharacter && !/^(Backspace|Dead|Process)$/.test(key)) return false;
    // A tap never gives the field focus, as that would open a phone's keyboard. A key does.
    if (target !== field) field.focus();
    // What a keyboard composes arrives through the field. Plain keys are quicker without it.
    if (isComposing || keyCode === COMPOSING_KEY) return false;
    if (key === "Backspace") controller.erase();
    else if (isCharacter) toLetters(key, config).forEach((letter) => controller.type(letter));
    return isCharacter || key === "Backspace";
  });
}

function connectTaps(controller: Controller): void {
  for (const action of ["go", "restart", "pause", "erase", "shuffle", "sort", "submit"] as const) {
    find(`#${action}`).onclick = () => controller[action]();
  }
  const slow = find<HTMLInputElement>("#slow");
  slow.onchange = () => controller.setPace(slow.checked ? "slow" : "normal");
  const canvas = find("canvas");
  canvas.onpointerdown = ({ clientX, clientY }) => controller.tap({ x: clientX, y: clientY });
  // The compose box keeps its focus, and a phone its keyboard.
  canvas.onmousedown = (event) => event.preventDefault();
}

export function connectInput(controller: Controller): void {
  connectKeys(controller);
  connectTaps(controller);
  for (const type of ["blur", "pagehide", "dialog"]) {
    addEventListener(type, () => controller.pause());
  }
  document.addEventListener("visibilitychange", () => document.hidden && controller.pause());
  addEventListener("dialog", () => controller.followStorage());
  onStorage(() => controller.followStorage());
}
