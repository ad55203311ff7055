/** What every visit does once the page has nothing more urgent to do. */
import { localDate } from "./dates";
import { keepSite } from "./offline";

/** Asks for the latest release, and has each worker keep the days around the player's date. */
async function topUp(): Promise<void> {
  const registration = await keepSite();
  if (!registration) return;
  const sendDate = () => registration.active?.postMessage(localDate());
  const look = () => {
    sendDate();
    registration.update().catch(() => {});
  };
  navigator.serviceWorker.addEventListener("controllerchange", sendDate);
  // An installed site may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  look();
}

/** A page that has no game to lose starts again in a newer release, which may have its puzzle. */
function retryAfterDeploy(): void {
  if (window !== parent || !navigator.serviceWorker?.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (document.querySelector(".halt[role=alert]")) location.reload();
  });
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

export function settleIn(): void {
  colourBrowser();
  retryAfterDeploy();
  topUp();
}
