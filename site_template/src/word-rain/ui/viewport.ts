import { find, setAttributes } from "../../shell/dom";

/** Fits the game above a phone's keyboard, which covers the page without resizing it. */
export function fitAboveKeyboard(): void {
  const view = window.visualViewport;
  const app = find("#app");
  if (!view) return;
  const fit = () => {
    const height = view.height * view.scale;
    const covered = height < document.documentElement.clientHeight - 100;
    app.style.height = covered ? `${height}px` : "";
    setAttributes(app, { "data-cramped": height < (innerWidth < 500 ? 440 : 290) });
    if (covered) scrollTo(0, 0);
  };
  view.addEventListener("resize", fit);
  fit();
}
