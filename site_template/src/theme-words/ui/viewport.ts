import { find } from "../../shell/dom";

const SHORT = 540;
const TINY = 360;
const KEYBOARD = 120;

/** The height that a phone's keyboard leaves. Pinching does not change it. */
function visibleHeight(): number {
  return visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
}

export const keyboardIsOpen = () =>
  visibleHeight() < document.documentElement.clientHeight - KEYBOARD;

/** Fits the game above a phone's keyboard, which covers the page without resizing it. */
export function fitViewport(fitted: () => void): void {
  const app = find("#app");
  const fit = () => {
    const height = visibleHeight();
    const covered = keyboardIsOpen();
    app.style.setProperty("--view", `${height}px`);
    app.style.top = `${covered && visualViewport!.scale < 1.01 ? visualViewport!.offsetTop : 0}px`;
    app.classList.toggle("short", height < SHORT);
    app.classList.toggle("covered", covered);
    app.classList.toggle("tiny", height < TINY);
    fitted();
  };
  (visualViewport ?? window).addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", fit);
  fit();
}
