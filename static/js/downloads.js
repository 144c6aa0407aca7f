// Fetches everything that Python needs at once, counting the bytes.

import { absolute, openCache, unpackedUrl } from "./cache.js";
import { progress } from "./loading.js";

export const WASM = "assets/pyodide.asm.wasm.xz";

export class MissingFile extends Error {}

// Taken now: python.js puts another in its place.
const { fetch } = globalThis;

const storing = [];
export const allStored = () => Promise.all(storing);

const missing = (cause) => {
  throw new MissingFile("A file did not arrive", { cause });
};

export const load = (url) => import(absolute(url)).catch(missing);

async function request(url) {
  const response = await fetch(url).catch(missing);
  return response.ok ? response : missing(`${url}: ${response.status}`);
}

function counted(body, count) {
  const reader = body.getReader();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await reader.read().catch(missing);
      if (done) return stream.close();
      count(value.length);
      stream.enqueue(value);
    },
  });
}

async function unpack(url, cache, count) {
  const headers = {
    "Content-Type": url === WASM ? "application/wasm" : "application/zip",
  };
  const [{ XzReadableStream }, { body }] = await Promise.all([load("assets/xz.js"), request(url)]);
  // The decoder takes one stream at a time, so the bytes must not wait for it.
  const [arriving, packed] = counted(body, count).tee();
  arriving.pipeTo(new WritableStream()).catch(() => {});
  const bytes = await new Response(new XzReadableStream(packed)).arrayBuffer().catch(missing);
  const response = new Response(bytes, { headers });
  storing.push(cache?.put(unpackedUrl(url), response.clone()).catch(() => {}));
  return response;
}

// `files` maps each address to its size. Returns a promised response for each unpacked address.
export function download(files) {
  const total = Object.values(files).reduce((sum, size) => sum + size);
  const cache = (async () => openCache(location.href))().catch(() => null);
  let arrived = 0;
  const count = (bytes) => {
    arrived += bytes;
    progress(Math.min(1, arrived / total));
  };
  const fetchOne = async (url) => {
    if (!url.endsWith(".xz")) {
      const chunks = counted((await request(url)).body, count);
      return new Response(await new Response(chunks).arrayBuffer().catch(missing));
    }
    const kept = await (await cache)?.match(unpackedUrl(url)).catch(() => null);
    if (!kept) return unpack(url, await cache, count);
    count(files[url]);
    // The same bytes, but Chromium keeps compiled code only for what the worker serves.
    return navigator.serviceWorker?.controller ? request(unpackedUrl(url)).catch(() => kept) : kept;
  };
  count(0);
  return new Map(Object.keys(files).map((url) => [absolute(unpackedUrl(url)), fetchOne(url)]));
}
