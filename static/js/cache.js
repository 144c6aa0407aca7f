// Shared by the page and the service worker. Every address in the cache names its own content,
// so releases can share one cache without ever mixing.

export const absolute = (path) => new URL(path, location.href).href;

// Other sites of the same owner share the origin, and may be other copies of this game.
export const openCache = (base) => caches.open(`bulls-and-cows:${new URL(".", base).pathname}`);

// The page keeps the big files unpacked, so that a return visit skips the decompression.
export const unpackedUrl = (url) => url.replace(/\.xz$/, "");
