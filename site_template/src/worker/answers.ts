/** Answers requests. A page names its files by their content, so releases cannot mix. */
import { home, isFile, isPage, release } from "./site";
import { keep, kept, keptByAnyRelease } from "./store";
import { GIVE_UP, within } from "./waiting";

/** Milliseconds for the host to give a newer page than the one that is kept. */
const PATIENCE = 300;

/** Where the browser's storage has broken down, the host still answers. */
const nothing = () => undefined;

function offlinePage(): Response {
  const page = release.offline.page.split(release.offline.home).join(home);
  return new Response(page, { status: 503, headers: { "content-type": "text/html" } });
}

/** The whole page as the host has it now, whatever the browser's cache holds. */
async function latest(request: Request): Promise<Response> {
  const response = await fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500) throw new Error(response.statusText);
  await response.clone().arrayBuffer();
  return response;
}

export async function answerPage(request: Request, path: string): Promise<Response> {
  if (isPage(path + "/")) return Response.redirect(`${home}${path}/${new URL(request.url).search}`);
  const page = path.replace(/(^|\/)index\.html$/, "$1");
  const copy = isPage(page) && (await kept(page).catch(nothing));
  if (copy) return within(PATIENCE, latest(request)).catch(() => copy);
  // The address may be that of a slow page of the publisher's own, so it gets all the time it needs.
  return fetch(request).catch(offlinePage);
}

export async function answerFile(event: FetchEvent, path: string): Promise<Response> {
  const copy = await keptByAnyRelease(path).catch(nothing);
  if (copy) return copy;
  const response = await within(GIVE_UP, fetch(event.request));
  if (isFile(response)) event.waitUntil(keep(path, response.clone()).catch(nothing));
  return response;
}
