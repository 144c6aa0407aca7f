// Starts PyScript on files that are already on their way.

import { download, load, MissingFile } from "./downloads.js";
import { fail } from "./loading.js";
import { standIn } from "./stand-ins.js";

// RELEASE is filled in by the build: { files: { address: size }, modules: [address] }.
const { files, modules } = RELEASE;

// PyScript and Pyodide fetch their files one after another. Answer them from the downloads.
function answerFetches(responses) {
  const original = globalThis.fetch;
  globalThis.fetch = (resource, options) =>
    responses.get(new URL(resource.url ?? resource, location.href).href) ??
    original(resource, options);
  addEventListener("game:ready", () => {
    globalThis.fetch = original;
    responses.clear();
  });
}

export async function startPython(parsed) {
  const stop = (error) => {
    console.error(error);
    parsed.then(() => fail(error instanceof MissingFile ? "missing" : "broken"));
  };
  const responses = download(files);
  answerFetches(responses);
  for (const response of responses.values()) response.catch(stop);
  for (const href of modules) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    link.onerror = () => stop(new MissingFile(href));
    document.head.append(link);
  }
  addEventListener("unhandledrejection", ({ reason }) => stop(reason));
  // PyScript says "done" after a traceback too, so our own signal tells the two apart.
  let started = false;
  addEventListener("game:started", () => {
    started = true;
  });
  addEventListener("py:done", () => started || fail("broken"));

  await parsed;
  standIn();
  load("assets/interpreter.js").catch(stop);
  const { hooks } = await load("assets/core.js");
  // PyScript builds its worker hooks with Function(), which the page's policy forbids.
  for (const set of Object.values(hooks.worker)) set.clear();
}
