const CONTROLS = "a,button,summary";

const controlAt = (target: EventTarget | null) =>
  (target as Element | null)?.closest?.<HTMLElement>(CONTROLS);

export const dialogIsOpen = () => document.body.hasAttribute("data-dialog");

/**
 * Sends the game its keys. It gets no shortcuts, nothing while a dialog is open, no repeats of
 * Enter or Space, and neither of them on a control reached by Tab. The handler returns true
 * for a key that it used.
 */
export function onKey(handle: (key: string, event: KeyboardEvent) => boolean | void): void {
  addEventListener("keydown", (event) => {
    const { key } = event;
    // Windows reports AltGr as Ctrl and Alt together, and a Mac types letters with Alt alone.
    const altShortcut = event.altKey && !event.ctrlKey && /^[ -~]+$/.test(key);
    if (event.metaKey || (event.ctrlKey && !event.altKey) || altShortcut) return;
    const presses = key === "Enter" || key === " ";
    if (presses && event.repeat && !dialogIsOpen()) return event.preventDefault();
    if (dialogIsOpen() || (presses && controlAt(event.target))) return;
    if (handle(key, event)) event.preventDefault();
  });
  // A click gives a button no focus, so the next Enter is the game's and a phone's keyboard stays.
  addEventListener("mousedown", (event) => {
    if (dialogIsOpen() || !controlAt(event.target)) return;
    event.preventDefault();
    controlAt(document.activeElement)?.blur();
  });
}
