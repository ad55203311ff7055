// Runs in each measured page. It makes a guess as soon as the game can judge one.
/* global document, window, MutationObserver, InputEvent, KeyboardEvent, requestAnimationFrame */

window.frameCosts = [];
window.keyDelays = [];

const request = requestAnimationFrame;
const afterPaint = (then) => request(() => setTimeout(then));

window.measureGuess = (guess) =>
  (window.judged = new Promise((resolve) => {
    const finish = () => {
      const at = performance.now();
      const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
      resolve({ at, fetched });
    };
    new MutationObserver((_, observer) => {
      if (!document.body?.hasAttribute("data-ready")) return;
      observer.disconnect();
      if (!guess) return finish();
      const marks = () => document.querySelectorAll("[data-row] [data-mark]").length;
      const input = document.querySelector("main input");
      input.value += guess;
      input.dispatchEvent(new InputEvent("input", { inputType: "insertText", bubbles: true }));
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      const look = () => (marks() ? finish() : setTimeout(look));
      look();
    }).observe(document, { attributes: true, childList: true, subtree: true });
  }));

window.addEventListener(
  "keydown",
  ({ timeStamp, isTrusted }) => {
    if (isTrusted) afterPaint(() => window.keyDelays.push(performance.now() - timeStamp));
  },
  true,
);

// A frame is charged with its own callback, and with the keys and timers since the last one.
window.measureFrames = () => {
  let spent = 0;
  const timed =
    (work) =>
    (...given) => {
      const started = performance.now();
      work(...given);
      spent += performance.now() - started;
    };
  const { addEventListener, setTimeout } = window;
  window.addEventListener = (type, handle, ...more) =>
    addEventListener(type, timed(handle), ...more);
  window.setTimeout = (work, ...more) => setTimeout(timed(work), ...more);
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      timed(draw)(time);
      window.frameCosts.push(spent);
      spent = 0;
    });
};
