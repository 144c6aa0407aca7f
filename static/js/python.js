// Starts PyScript on files that are already on their way.

import { absolute, unpackedUrl } from "./cache.js";
import { download, load, MissingFile, modules, WASM } from "./downloads.js";
import { fail } from "./loading.js";
import { standIn } from "./stand-ins.js";

function untilReady(owner, name, value) {
  const original = owner[name];
  owner[name] = value;
  addEventListener("game:ready", () => Object.assign(owner, { [name]: original }));
}

// PyScript and Pyodide fetch their files one after another. Answer them from the downloads.
function answerFetches(responses) {
  const { fetch } = globalThis;
  const answer = (resource, options) =>
    responses.get(new URL(resource.url ?? resource, location.href).href) ??
    fetch(resource, options);
  untilReady(globalThis, "fetch", answer);
  addEventListener("game:ready", () => responses.clear());
}

// Pyodide would begin this only after its loader had been parsed.
function compileEarly(response) {
  const compiled = WebAssembly.compileStreaming(response);
  untilReady(WebAssembly, "instantiateStreaming", async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  });
  return compiled;
}

export async function startPython(parsed) {
  const stop = (error) => {
    console.error(error);
    parsed.then(() => fail(error instanceof MissingFile ? "missing" : "broken"));
  };
  const responses = download();
  answerFetches(responses);
  for (const response of responses.values()) response.catch(stop);
  compileEarly(responses.get(absolute(unpackedUrl(WASM)))).catch(stop);
  // Pyodide catches errors of its own as it starts, and each stack trace reparses its loader.
  untilReady(Error, "stackTraceLimit", 0);
  for (const href of modules.map(absolute)) {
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
