// The page's only blocking script. It sets the look before the first paint, then starts Python.

import { echoEarlyInput } from "./early-input.js";
import { fail, say } from "./loading.js";
import { applyLook, fitEntry } from "./look.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";

const root = document.documentElement;
const options = new URLSearchParams(location.search);
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

root.toggleAttribute("data-script", true);
applyLook(options);
echoEarlyInput();
parsed.then(() => fitEntry(options));

addEventListener("click", ({ target }) => {
  if (target.closest?.('[data-action="retry"], [data-action="reload"]')) location.reload();
});
addEventListener("game:ready", () => keepOffline().catch(() => {}));
addEventListener("game:crash", () => fail(root.dataset.state === "ready" ? "crash" : "broken"));
addEventListener("game:tell-host", ({ detail }) => parent.postMessage(detail, "*"));

async function start() {
  if (location.protocol === "file:") return parsed.then(() => fail("file"));
  if (!globalThis.WebAssembly) return parsed.then(() => fail("wasm"));
  if (options.has("embed") && options.has("lazy")) {
    await parsed;
    say("asleep");
    await new Promise((wake) => {
      for (const type of ["pointerdown", "click", "keydown", "paste"]) {
        addEventListener(type, wake, { once: true });
      }
    });
    say("loading");
  }
  startPython(parsed);
}

start();
