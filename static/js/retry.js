// Retry: a plain reload would fail again on whatever bad file a cache holds. The save is untouched.

import { absolute, openCache, ROOT, unpackedUrl } from "./cache.js";
import { fetch, files, isFile, modules } from "./downloads.js";
import { say } from "./loading.js";

// On a dead connection the page reloads all the same.
const PATIENCE_MS = 5000;

// The worker checks its files against their hashes, drops the damaged ones and lists the rest.
async function soundFiles() {
  const registration = await navigator.serviceWorker.getRegistration(ROOT);
  const worker = registration.active;
  // The cure may be a newer release.
  registration.update().catch(() => {});
  return new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("message", ({ data }) => resolve(data.sound ?? []));
    worker.postMessage({ mend: true });
  });
}

async function refetch(url) {
  const response = await fetch(url, { cache: "reload" });
  await response.arrayBuffer();
  return isFile(response);
}

async function mend() {
  const sound = await soundFiles().catch(() => []);
  const doubtful = [...Object.keys(files), ...modules, "assets/xz.js"]
    .map(absolute)
    .filter((url) => !sound.includes(url));
  // The next start fetches the packed files, with a progress bar, and again if they are damaged.
  const packed = doubtful.filter((url) => url.endsWith(".xz"));
  const small = doubtful.filter((url) => !packed.includes(url));
  const answers = await Promise.all(small.map((url) => refetch(url).catch(() => false)));
  // Offline, a doubtful copy is better than none.
  if (!answers.includes(true)) return;
  const cache = await openCache();
  await Promise.all(packed.map((url) => cache.delete(unpackedUrl(url))));
}

export async function retry() {
  say("loading");
  const patience = new Promise((over) => setTimeout(over, PATIENCE_MS));
  await Promise.race([mend().catch(() => {}), patience]);
  location.reload();
}
