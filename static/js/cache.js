// Shared by the page and the service worker. Every address in the cache names its own content,
// so releases can share one cache without ever mixing.

// The start-up script is two folders down from the site's root, whichever language's page runs it.
// The worker is at the root.
const script = globalThis.document?.currentScript?.src;
export const ROOT = (script ? new URL("../..", script) : new URL(".", location.href)).href;

export const absolute = (path) => new URL(path, ROOT).href;

// Other sites of the same owner share the origin, and may be other copies of this game.
export const openCache = async () => caches.open(`bulls-and-cows:${new URL(ROOT).pathname}`);

// The page keeps the big files unpacked, so that a return visit skips the decompression.
export const unpackedUrl = (url) => url.replace(/\.xz$/, "");
