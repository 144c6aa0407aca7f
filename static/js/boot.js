// The page's only blocking script. It draws the first board, then starts Python.

import { options } from "./address.js";
import { echoEarlyInput } from "./early-input.js";
import { fail, say } from "./loading.js";
import { applyLook, drawFirstBoard, leaveForChosenLanguage } from "./look.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";
import { retry } from "./retry.js";

const root = document.documentElement;
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

// As soon as the parser is past the board, which can be well before it has finished.
const boardParsed = new Promise((done) => {
  const parser = new MutationObserver(() => {
    if (!document.getElementById("help")) return;
    parser.disconnect();
    done();
  });
  parser.observe(root, { childList: true, subtree: true });
});

async function drawBoard() {
  root.toggleAttribute("data-drawing", true);
  await boardParsed;
  root.toggleAttribute("data-drawing", false);
  const mark = drawFirstBoard();
  await parsed;
  echoEarlyInput(mark);
  return Boolean(mark);
}

const touched = () =>
  new Promise((wake) => {
    for (const type of ["pointerdown", "click", "keydown", "paste"]) {
      addEventListener(type, wake, { once: true });
    }
  });

async function start() {
  root.toggleAttribute("data-script", true);
  applyLook();
  const drawn = drawBoard();
  if (location.protocol === "file:") return drawn.then(() => fail("file"));
  if (!globalThis.WebAssembly) return drawn.then(() => fail("wasm"));
  if (options.has("embed") && options.has("lazy")) {
    const pictured = await drawn;
    if (!pictured) say(root.dataset.unknown ? "asleep-unknown" : "asleep");
    await touched();
    if (!pictured) say("loading");
  }
  startPython(drawn);
}

addEventListener("click", ({ target }) => {
  if (target.closest?.('[data-action="retry"]')) retry();
  if (target.closest?.('[data-action="reload"]')) location.reload();
});
addEventListener("game:ready", () => keepOffline().catch(() => {}));
addEventListener("game:crash", () => fail(root.dataset.state === "ready" ? "crash" : "broken"));
addEventListener("game:tell-host", ({ detail }) => parent.postMessage(detail, "*"));

if (leaveForChosenLanguage()) root.toggleAttribute("data-drawing", true);
else start();
