/** The service worker, which keeps a whole site for playing without a network. */
import { isDate, localDate } from "../shell/dates";
import { answerFile, answerPage } from "./answers";
import { home, isHashed, isOwn, release, worker } from "./site";
import { clearRetired, fill, reinstate, retireOthers } from "./store";
import { GIVE_UP, within } from "./waiting";

// If a file cannot be had, the last release stays, and the browser tries again at the next visit.
async function install(): Promise<void> {
  await reinstate();
  await fill(localDate());
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  await worker.clients.claim();
  await retireOthers();
  await clearRetired();
}

/** It has a time limit, since a newer release cannot take over while this one is at work. */
function topUp(date: string): Promise<unknown> {
  return Promise.allSettled([clearRetired(), within(GIVE_UP, fill(date))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// A page sends its date when it has settled in, and whenever the player comes back to it.
worker.addEventListener("message", (event) => {
  if (!isDate(event.data)) return;
  event.ports[0]?.postMessage(release.calendars.map(({ folder }) => folder));
  event.waitUntil(topUp(event.data));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const [path] = request.url.slice(home.length).split(/[?#]/);
  const isKept = release.files.includes(path) || (isOwn(path) && isHashed(path));
  if (request.mode === "navigate") {
    const answer = answerPage(request, path);
    event.respondWith(answer);
    // The visit may be over before the page sends its date.
    if (!path || isOwn(path)) event.waitUntil(answer.then(() => topUp(localDate())));
  } else if (isKept && !request.headers.has("range")) event.respondWith(answerFile(event, path));
});
