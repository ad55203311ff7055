/* global self */
// Takes the place of a service worker that a built site left at this address, and removes it.
self.oninstall = () => self.skipWaiting();
self.onactivate = (event) => event.waitUntil(retire());

async function retire() {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll({ type: "window" })) page.navigate(page.url);
}
