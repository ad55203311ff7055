import { find } from "./dom";

const KEYBOARD = 120;
// Firefox 90 has none, and there the bare name would throw.
const visualViewport = window.visualViewport;

/** The height that a phone's keyboard leaves. Pinching does not change it. */
function visibleHeight(): number {
  return visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
}

export const keyboardIsOpen = () =>
  visibleHeight() < document.documentElement.clientHeight - KEYBOARD;

/**
 * Follows a phone's keyboard, which covers the page without resizing it. #app gets the room that
 * is left as `--view` and `top`, and the class "covered" while the keyboard is open.
 */
export function fitViewport(fitted: (height: number) => void): void {
  const app = find("#app");
  const fit = () => {
    const height = visibleHeight();
    const covered = keyboardIsOpen();
    app.style.setProperty("--view", `${height}px`);
    app.style.top = `${covered && visualViewport!.scale < 1.01 ? visualViewport!.offsetTop : 0}px`;
    app.classList.toggle("covered", covered);
    fitted(height);
  };
  (visualViewport ?? window).addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", fit);
  fit();
}
