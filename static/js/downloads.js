// Fetches everything that Python needs at once, counting the bytes.

import { absolute, openCache, unpackedUrl } from "./cache.js";
import { progress } from "./loading.js";

export const WASM = "assets/pyodide.asm.wasm.xz";

export class MissingFile extends Error {}

// RELEASE is filled in by the build: { files: { address: size }, modules: [address] }.
// Each language's page adds files of its own.
export const { modules } = RELEASE;
export const files = { ...JSON.parse(document.currentScript.dataset.downloads), ...RELEASE.files };

// Taken now: python.js puts another in its place.
export const { fetch } = globalThis;

const storing = [];
export const allStored = () => Promise.all(storing);

const missing = (cause) => {
  throw new MissingFile("A file did not arrive", { cause });
};

export const load = (url) => import(absolute(url)).catch(missing);

// Some hosts answer for a missing file with a page, and call that a success.
export const isFile = ({ ok, headers }) => ok && !headers.get("Content-Type")?.includes("html");

async function request(url, cache) {
  const response = await fetch(absolute(url), { cache }).catch(missing);
  if (isFile(response)) return response;
  // The wrong answer may be an old one that the browser has kept.
  return cache ? missing(`${url}: ${response.status}`) : request(url, "reload");
}

function counted(body, count) {
  const transform = (chunk, stream) => {
    count(chunk.length);
    stream.enqueue(chunk);
  };
  // The decoder takes one file at a time, so there is room for the others to arrive meanwhile.
  return body.pipeThrough(new TransformStream({ transform }, {}, { highWaterMark: Infinity }));
}

async function decode(response, count) {
  const [{ XzReadableStream }, { body }] = await Promise.all([load("assets/xz.js"), response]);
  return new Response(new XzReadableStream(counted(body, count))).arrayBuffer();
}

async function unpack(url, cache, count) {
  // The format has a checksum, so a damaged copy in the browser's own cache shows up here.
  const bytes = await decode(request(url), count)
    .catch(() => decode(request(url, "reload"), count))
    .catch(missing);
  const type = url === WASM ? "application/wasm" : "application/octet-stream";
  const response = new Response(bytes, { headers: { "Content-Type": type } });
  storing.push(cache?.put(absolute(unpackedUrl(url)), response.clone()).catch(() => {}));
  return response;
}

// Returns a promised response for each unpacked address.
export function download() {
  const total = Object.values(files).reduce((sum, size) => sum + size);
  const cache = openCache().catch(() => null);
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
    const kept = await (await cache)?.match(absolute(unpackedUrl(url))).catch(() => null);
    if (!kept) return unpack(url, await cache, count);
    count(files[url]);
    // The same bytes, but Chromium keeps compiled code only for what the worker serves.
    return navigator.serviceWorker?.controller ? request(unpackedUrl(url)).catch(() => kept) : kept;
  };
  count(0);
  return new Map(Object.keys(files).map((url) => [absolute(unpackedUrl(url)), fetchOne(url)]));
}
