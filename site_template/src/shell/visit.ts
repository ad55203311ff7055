/** What every visit does once the page has nothing more urgent to do. */
import { localDate } from "./dates";
import { keepSite } from "./offline";

/** Hears the folders of the puzzles in a release that is known to be the host's latest. */
type OnLatest = (folders: string[]) => void;

/** Asks for the latest release, and has each worker keep the days around the player's date. */
async function topUp(onLatest?: OnLatest): Promise<void> {
  const registration = await keepSite();
  if (!registration) return;
  const sendDate = (isLatest: boolean) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => isLatest && onLatest?.(data);
    registration.active?.postMessage(localDate(), [port2]);
  };
  const look = () =>
    registration.update().then(
      () => sendDate(!registration.installing && !registration.waiting),
      () => sendDate(false),
    );
  navigator.serviceWorker.addEventListener("controllerchange", () => sendDate(true));
  // An installed site may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  look();
}

/** Gives the browser's own bars the colour of the page, in whichever theme. */
function colourBrowser(): void {
  const root = document.documentElement;
  const paint = () => {
    const colour = getComputedStyle(root).getPropertyValue("--page").trim();
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  };
  new MutationObserver(paint).observe(root, { attributes: true });
  paint();
}

export function settleIn(onLatest?: OnLatest): void {
  colourBrowser();
  topUp(onLatest);
}
