// What the check finds that does no harm, and why.
const OWN = "A name of the games' own, which some new interface happens to share.";
const TOUCH = "A touch screen has no use for it.";
const HINT = "A hint for a phone's keyboard, which other browsers pass over.";

export const HARMLESS = {
  ".session": OWN,
  ".storage": OWN,
  ".sync": OWN,
  ".touched": OWN,
  ".use": OWN,
  "navigator.share": "Offered only where it exists.",
  "window.visualViewport": "Used only where it exists. The bare name would throw.",
  autocapitalize: HINT,
  autocorrect: HINT,
  enterkeyhint: HINT,
  inputmode: HINT,
  "cursor: default": TOUCH,
  "cursor: pointer": TOUCH,
  resize: TOUCH,
  "(forced-colors)": "Safari has no such mode.",
  "accent-color": "A checkbox keeps the system's colour.",
  "color-scheme": "Scroll bars keep the system's colour.",
  contain: "It only saves layout work.",
  "overflow-wrap: anywhere": "Used in dialogs, which otherwise have break-word.",
  "overscroll-behavior": "A game's page does not scroll behind its dialog anyway.",
  "text-wrap": "Lines are a little less even.",
};
