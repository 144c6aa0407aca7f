// The service worker. RELEASE is filled in by the build: { address: integrity hash }.

import { absolute, openCache, unpackedUrl } from "./cache.js";

const ROOT = absolute(".");

// A file with a fixed name is kept under its hash, so a new release never replaces it in place.
const files = new Map(
  Object.entries(RELEASE).map(([path, integrity]) => {
    const url = absolute(path);
    const key = path.startsWith("assets/") ? url : `${url}?${encodeURIComponent(integrity)}`;
    return [url, { key, integrity }];
  }),
);

async function keep(cache, url, { key, integrity }) {
  if ((await cache.match(key)) || (await cache.match(unpackedUrl(key)))) return;
  // The browser's own cache spares a download; if its copy is stale, the hash says so.
  const response = await fetch(url, { integrity }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // A browser refuses a redirected response for a page, and some hosts redirect index.html.
  await cache.put(key, response.redirected ? new Response(response.body, response) : response);
}

async function fill() {
  const cache = await openCache(ROOT);
  await Promise.all([...files].map(([url, file]) => keep(cache, url, file)));
}

// Only when no other page is open: one of an older release may still want its coach.
async function sweep() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const cache = await openCache(ROOT);
  const wanted = new Set([...files.values()].flatMap(({ key }) => [key, unpackedUrl(key)]));
  const held = new Set((await cache.keys()).map(({ url }) => url));
  if (pages.filter(({ url }) => url.startsWith(ROOT)).length > 1) return;
  if (registration.installing || registration.waiting) return;
  const spare = (url) => !wanted.has(url) || (url.endsWith(".xz") && held.has(unpackedUrl(url)));
  await Promise.all([...held].filter(spare).map((url) => cache.delete(url)));
}

// Each page asks once it is running, which also refills a wiped cache.
async function check({ source, data }) {
  const current = files.has(data.boot);
  const whole = await fill().then(
    () => true,
    () => false,
  );
  if (whole && current) await sweep();
  // A page that came from the network may be newer than this worker, not older.
  source.postMessage({ whole, current: current || !whole });
}

async function answer(request) {
  const url = request.url.split(/[?#]/)[0];
  const key = files.get(url === ROOT ? absolute("index.html") : url)?.key ?? url;
  const cached = await openCache(ROOT)
    .then((cache) => cache.match(key, { ignoreVary: true }))
    .catch(() => null);
  return cached ?? fetch(request);
}

// A release takes over only when all of it is cached. Open pages keep running their own.
addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(check(event)));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
