/** A modal dialog, made by hand because the oldest browsers have neither <dialog> nor inert. */
import { el, find } from "../dom";
import { t } from "../texts";

const FOCUSABLE =
  "a[href],button:not(:disabled),input:not([type=radio]),input:checked,select,textarea,summary";

let close: (() => void) | undefined;

export function closeDialog(): void {
  close?.();
}

export function button(label: string, press: () => void, style = "button"): HTMLButtonElement {
  const element = el("button", { class: style, type: "button" }, label);
  element.onclick = press;
  return element;
}

/** Keeps Tab within the dialog, going round at its ends. */
function wrapFocus(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) => stop.offsetParent,
  );
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const active = document.activeElement;
  const leaves = event.shiftKey ? active === first || active === dialog : active === last;
  if (!leaves && dialog.contains(active)) return;
  event.preventDefault();
  (event.shiftKey ? last : first).focus();
}

/**
 * Opens a dialog in place of any other. While one is open the body has `data-dialog`,
 * and the window gets a "dialog" event whenever that changes.
 */
export function openDialog(title: string, ...content: (Node | string)[]): HTMLElement {
  closeDialog();
  find("#toast").replaceChildren();
  const app = find("#app");
  const opener = document.activeElement as HTMLElement | null;
  const cross = el("button", { class: "icon cross", "aria-label": t("dialog.close") });
  const dialog = el(
    "div",
    {
      class: "dialog",
      role: "dialog",
      "aria-modal": "true",
      "aria-labelledby": "dialog-title",
      tabindex: -1,
    },
    el("div", { class: "dialog-head" }, el("h2", { id: "dialog-title" }, title), cross),
    ...content,
  );
  const backdrop = el("div", { class: "backdrop" }, dialog);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Tab") wrapFocus(dialog, event);
    // The game must not get the key that closed the dialog, nor a held one press its buttons.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key !== "Escape") return;
    event.stopPropagation();
    closeDialog();
  };
  const setOpen = (open: boolean) => {
    document.body.toggleAttribute("data-dialog", open);
    if (open) app.setAttribute("aria-hidden", "true");
    else app.removeAttribute("aria-hidden");
    dispatchEvent(new Event("dialog"));
  };

  cross.onclick = closeDialog;
  // A text selection that ends outside the dialog is no click on the backdrop.
  backdrop.onmousedown = ({ target }) => {
    backdrop.onclick = target === backdrop ? closeDialog : null;
  };
  document.addEventListener("keydown", onKeyDown);
  close = () => {
    close = undefined;
    document.removeEventListener("keydown", onKeyDown);
    backdrop.remove();
    setOpen(false);
    opener?.focus({ preventScroll: true });
  };
  document.body.append(backdrop);
  dialog.focus();
  setOpen(true);
  return dialog;
}

/** Asks before something that cannot be undone. */
export function confirmDialog(title: string, question: string, yes: string, act: () => void): void {
  const agree = () => {
    closeDialog();
    act();
  };
  const cancel = button(t("dialog.cancel"), closeDialog, "button quiet");
  openDialog(
    title,
    el("p", {}, question),
    el("div", { class: "actions" }, cancel, button(yes, agree)),
  );
}
