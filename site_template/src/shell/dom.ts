/** Sets attributes. One that is false or undefined is removed. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

export type Attributes = Record<string, string | number | boolean | undefined>;

/** A new element. Strings among the children stay text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** An element that the page's template is known to hold. */
export function find<Found extends HTMLElement = HTMLElement>(selector: string): Found {
  return document.querySelector<Found>(selector)!;
}

/** Plays the CSS animation of `[data-motion=name]`. Restarting one would take a slow layout. */
export function animate(element: HTMLElement, name: string): void {
  element.dataset.motion = name;
  element.onanimationend = ({ target }) => delete (target as HTMLElement).dataset.motion;
}
