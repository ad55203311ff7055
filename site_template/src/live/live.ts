/** Runs first in every page under `serve`. */
import { daysBetween, localDate } from "../shell/dates";
import { onVersion } from "./changes";

/** A service worker would show the page as it was before the last save. */
function barServiceWorkers(): void {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.register = () => new Promise(() => {});
  navigator.serviceWorker.getRegistrations().then((all) => all.map((one) => one.unregister()));
}

/** With `--today`, the games see that date too. */
function moveClock(today: string): void {
  const { now } = Date;
  const moved = new Date();
  const before = moved.getTime();
  const shift = moved.setDate(moved.getDate() + daysBetween(localDate(), today)) - before;
  if (!shift) return;
  Date.now = () => now() + shift;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given) => Reflect.construct(Real, given.length ? given : [Real.now()]),
  });
}

const { version, today } = document.currentScript!.dataset;
barServiceWorkers();
if (today) moveClock(today);
if (version) onVersion((latest) => latest !== version && location.reload());
