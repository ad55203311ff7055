import { el, find } from "./dom";
import { loadExtras } from "./panels";

/** Tells a screen reader, and shows nothing. */
export function announce(text: string): void {
  // A new node is read out even when it says the same as the last.
  find("#live").replaceChildren(el("p", {}, text));
}

/** Shows a message for a moment, and tells a screen reader. */
export function toast(text: string, milliseconds = 2500): void {
  const message = el("p", {}, text);
  find("#toast").replaceChildren(message);
  setTimeout(() => message.remove(), milliseconds);
}

/** Shows a line above the game that stays, in place of an earlier one of the same name. */
export function notice(name: string, ...content: (Node | string)[]): void {
  document.querySelector(`[data-notice=${name}]`)?.remove();
  find("#notices").append(el("p", { "data-notice": name }, ...content));
}

/** Shows a message in place of the game. */
export function halt(text: string, ...actions: Node[]): void {
  find("main").replaceChildren(
    el("div", { class: "halt", role: "alert" }, el("p", {}, text), ...actions),
  );
  // No first guess is coming for them to wait for.
  loadExtras();
}
