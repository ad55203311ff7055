/**
 * Has the browser keep the whole site, and gives the worker that does so. There is none in a
 * play-test, which has no home, nor over plain HTTP. A frame asks for none: its readers came for
 * another page.
 */
export function keepSite(): Promise<ServiceWorkerRegistration | void> | void {
  const { home } = document.documentElement.dataset;
  if (!home || window !== parent) return;
  return navigator.serviceWorker?.register(home + "sw.js").catch(() => {});
}
