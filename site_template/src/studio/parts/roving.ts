/** Arrow keys move among a group's buttons, so that the group need be only one stop for Tab. */
export function rove(event: KeyboardEvent, steps: Record<string, number>): HTMLElement | undefined {
  if (!(event.key in steps) || event.altKey || event.metaKey) return;
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const next = buttons[buttons.indexOf(event.target as HTMLButtonElement) + steps[event.key]];
  event.preventDefault();
  next?.focus();
  return next;
}
