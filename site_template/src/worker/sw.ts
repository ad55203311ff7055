/** The service worker, which keeps a whole site for playing without a network. */
import { isDate, localDate } from "../shell/dates";
import { answerFile, answerPage } from "./answers";
import { home, isHashed, isOwn, release, worker } from "./site";
import { clearRetired, fill, reinstate, retireOthers } from "./store";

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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// Each visit sends the player's date.
worker.addEventListener("message", (event) => {
  if (isDate(event.data)) event.waitUntil(Promise.allSettled([clearRetired(), fill(event.data)]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const [path] = request.url.slice(home.length).split(/[?#]/);
  if (request.mode === "navigate") event.respondWith(answerPage(request, path));
  else if (request.headers.has("range")) return;
  else if (release.files.includes(path) || (isOwn(path) && isHashed(path))) {
    event.respondWith(answerFile(event, path));
  }
});
