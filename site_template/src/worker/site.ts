import type { Release } from "./release";

/** The build wraps the script in a function that gives it this. */
declare const built: Release;

export const release = built;
export const worker = self as unknown as ServiceWorkerGlobalScope;
export const home = worker.registration.scope;

export const isPage = (path: string) => Object.keys(release.pages).includes(path);

const folders = Object.keys(release.pages).filter(Boolean).concat("assets/");

/** The host may have more under the site's home, such as another site. */
export const isOwn = (path: string) => folders.some((folder) => path.startsWith(folder));

/** Whether a file is named for its content, so that any copy of it is the right one. */
export const isHashed = (path: string) => /[./][0-9a-f]{10}[./]/.test(path);

/** Some hosts answer for a missing file with a page. */
export const isFile = (response: Response) =>
  response.ok && !response.headers.get("content-type")?.includes("html");
