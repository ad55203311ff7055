/** A cache for each release. An old one lasts while a page that may need it is open. */
import { bundlesAround } from "./release";
import { home, isFile, isHashed, isPage, release, worker } from "./site";

// Caches belong to the whole host, which may have other sites.
const PREFIX = `puzzlepress ${home} `;
const CURRENT = PREFIX + release.version;
/** In an old cache: the ids of the pages that were open when it was replaced. */
const READERS = home + ".readers";

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
}

export function kept(path: string, cacheName = CURRENT): Promise<Response | undefined> {
  return caches.match(home + path, { cacheName, ignoreVary: true });
}

export async function keptByAnyRelease(path: string): Promise<Response | undefined> {
  for (const name of [CURRENT, ...(await otherCaches()).reverse()]) {
    const response = await kept(path, name);
    if (response) return response;
  }
}

export async function keep(path: string, response: Response): Promise<void> {
  // A copy has no history of redirects, for which a browser would refuse it as a page.
  await (await caches.open(CURRENT)).put(home + path, new Response(response.body, response));
}

/** In the middle of a deploy, a host may give a page of one release with the files of another. */
async function belongs(path: string, response: Response): Promise<boolean> {
  if (!isPage(path)) return isFile(response);
  return response.ok && (await response.clone().text()).includes(release.pages[path]);
}

async function obtain(path: string): Promise<void> {
  if (await kept(path)) return;
  const isVersioned = isPage(path) || isHashed(path);
  const sources: (() => Promise<Response | undefined>)[] = [
    async () => (isVersioned ? keptByAnyRelease(path) : undefined),
    async () => (isVersioned ? fetch(home + path, { priority: "low" }) : undefined),
    // This gets past the browser's cache, and a CDN's.
    () => fetch(`${home}${path}?v=${release.version}`, { cache: "reload", priority: "low" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (response && (await belongs(path, response))) return keep(path, response);
  }
  // Only the manifest has no version. No game needs it, and some servers refuse its suffix.
  if (isVersioned) throw new Error(`The host does not have this release's ${home}${path}`);
}

/** Fetches what is missing for playing on the days around `date`. */
export async function fill(date: string): Promise<void> {
  const bundles = release.calendars.flatMap((calendar) => bundlesAround(date, calendar));
  await Promise.all([...release.files, ...bundles].map(obtain));
  // Pages come last, so that none is kept without its files.
  await Promise.all(Object.keys(release.pages).map(obtain));
}

/** A deploy that is rolled back makes an old cache current again. */
export async function reinstate(): Promise<void> {
  await (await caches.open(CURRENT)).delete(READERS);
}

async function openPages(): Promise<string[]> {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(home)).map(({ id }) => id);
}

export async function retireOthers(): Promise<void> {
  const readers = JSON.stringify(await openPages());
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    if (!(await cache.match(READERS))) await cache.put(READERS, new Response(readers));
  }
}

/** A cache with no list of readers is that of a newer release, which is still being installed. */
export async function clearRetired(): Promise<void> {
  const open = await openPages();
  for (const cacheName of await otherCaches()) {
    const readers: string[] | undefined = await (
      await caches.match(READERS, { cacheName })
    )?.json();
    if (readers && !readers.some((id) => open.includes(id))) await caches.delete(cacheName);
  }
}
