// Replaces the service worker that version 1.0 left at the root, then removes itself.
// A 404 would not do: the old worker would go on serving. Saves belong to the origin, and stay.

const FOLDER = "/bulls-and-cows/";

async function retire() {
  await caches.delete("bulls-and-cows:/");
  await registration.unregister();
  for (const page of await clients.matchAll()) {
    const { pathname, search, hash } = new URL(page.url);
    if (!pathname.startsWith(FOLDER)) page.navigate(FOLDER + pathname.slice(1) + search + hash);
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
