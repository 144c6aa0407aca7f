// Queues and echoes what is pressed until Python is ready. It knows no rule of the game:
// game/app/moves/early.py decides what becomes of each step.

import { options } from "./address.js";
import { say } from "./loading.js";
import { hideBoard } from "./look.js";
import { make } from "./picture.js";

const KEPT = "bulls-and-cows:queue";
const GAP = "_";
const LONGEST_LINE = 12;
// One more than the solver reads, so that a longer text is refused and never read in part.
const LONGEST_PASTE = 10_001;
const TYPED = ["line", "keys", "paste"];
// These bring another round, and these leave the entry as it is.
const LEAVING = ["open", "new", "again", "restore", "reveal", "apply-rules"];
const HARMLESS = ["panel", "help", "hint", "share", "dismiss", "copy-snippet", "to-board", "name"];

const byId = (id) => document.getElementById(id);
const slots = () => [...byId("entry").children];
// With no picture to go by, any duel between friends may be at the hiding of a code.
const masked = () =>
  byId("entry").hasAttribute("data-masked") ||
  (!slots().length && options.get("rival") === "friend");

// `line` is being typed, in the entry if `inEntry`; `rows` are the lines already submitted.
let queue;

function echo() {
  const { line, rows, inEntry } = queue;
  const next = `${line}${GAP}`.indexOf(GAP);
  for (const [place, slot] of inEntry ? slots().entries() : []) {
    slot.textContent = (line[place] ?? GAP).replace(GAP, "");
    slot.setAttribute("aria-label", `${place + 1}: ${slot.textContent}`);
    slot.toggleAttribute("data-next", place === next);
  }
  const waiting = byId("loading-words").content.getElementById("say-waiting").textContent;
  const row = (text, index) => {
    const digits = [...text].map((digit) => ["span", { text: masked() ? "•" : digit }]);
    const cells = [
      ["span", { class: "number" }],
      ["span", { class: "digits", children: digits }],
      ["small", { text: index < rows.length ? waiting : "" }],
    ];
    return make(["li", { class: "row", children: cells }]);
  };
  byId("waiting").replaceChildren(...(line && !inEntry ? [...rows, line] : rows).map(row));
  byId("waiting").scrollTop = byId("waiting").scrollHeight;
  byId("waiting").dataset.queue = JSON.stringify(queue);
  // So that Retry, which reloads the page, loses nothing.
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(queue));
  } catch {}
}

// Digits past the last slot are kept for Python to judge, but Delete takes one that is on show.
const shownOf = (line) => (queue.inEntry ? line.slice(0, slots().length) : line);

function setLine(line) {
  if (TYPED.includes(queue.steps.at(-1)?.[0])) queue.steps.pop();
  queue.line = line.replace(/_+$/, "");
  queue.steps.push([queue.inEntry ? "line" : "keys", queue.line]);
}

function submit() {
  const { line, inEntry, steps } = queue;
  if (inEntry && line.replaceAll(GAP, "").length < slots().length) return;
  if (line && !TYPED.includes(steps.at(-1)?.[0])) setLine(line);
  steps.push(["guess", ""]);
  if (line) queue.rows.push(line);
  queue.line = "";
}

function press(name, value = "") {
  const { line } = queue;
  if (name === "digit") {
    setLine((line.includes(GAP) ? line.replace(GAP, value) : line + value).slice(0, LONGEST_LINE));
  } else if (name === "delete" && line) setLine(shownOf(line).slice(0, -1));
  else if (name === "guess") submit();
  else {
    queue.steps.push([name, value]);
    if (name === "paste") echoPaste(value);
    else if (name !== "delete" && !HARMLESS.includes(name)) {
      Object.assign(queue, { line: "", inEntry: false });
    }
    if (LEAVING.includes(name)) queue.left = true;
  }
  if (queue.left) leaveBoard();
  echo();
}

function leaveBoard() {
  hideBoard();
  byId("board").dataset.stage = "keys";
  document.documentElement.dataset.elsewhere = "";
  if (document.documentElement.dataset.state === "loading") say("loading");
}

function echoPaste(text) {
  const digits = text.normalize("NFKC").replace(/[\s,.-]/g, "");
  const room = queue.inEntry ? slots().length : LONGEST_LINE;
  if (/^\d+$/.test(digits) && digits.length <= room) queue.line = digits;
}

function onKey(event) {
  const { key, code = "", target } = event;
  if (typeof key !== "string" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest?.("input, textarea")) return;
  const plain = key.normalize("NFKC");
  const digit = /^\d$/.test(plain) ? plain : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const named = { Enter: "guess", Backspace: "delete", Delete: "delete", n: "notes", N: "notes" };
  const name = digit ? "digit" : named[key === "Process" ? code.replace("Numpad", "") : key];
  const onButton = target.closest?.("button, a");
  if (!name || (name === "guess" && (onButton || event.repeat))) return;
  event.preventDefault();
  press(name, digit);
  // As in the running game: whoever types a guess means Enter to submit it.
  if (digit && onButton) {
    document.querySelector('[data-action="guess"]').focus({ preventScroll: true });
  }
}

function onClick({ target, detail }) {
  const button = target.closest?.("#page button");
  if (!button || button.dataset.action === "reload") return;
  if (detail) button.blur();
  const { digit, action, value } = button.dataset;
  press(digit ? "digit" : action, digit ?? value);
}

function keptQueue() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEPT));
    const sound = [kept.steps, kept.rows].every(Array.isArray) && typeof kept.line === "string";
    return sound && kept.address === location.href ? kept : null;
  } catch {
    return null;
  }
}

// `mark` tells Python which board was on show. With no picture, that is how many empty slots.
export function echoEarlyInput(mark) {
  const inEntry = byId("entry").hasAttribute("data-typing") && !masked();
  const line = slots().map((slot) => slot.textContent || GAP);
  const kept = keptQueue();
  queue = kept ?? {
    address: location.href,
    shown: mark ?? String(slots().length || ""),
    steps: [],
    rows: [],
    line: inEntry ? line.join("").replace(/_+$/, "") : "",
    inEntry,
  };
  if (kept?.left) leaveBoard();
  if (kept) echo();

  const over = new AbortController();
  const { signal } = over;
  addEventListener("keydown", onKey, { signal });
  addEventListener("click", onClick, { signal });
  const onPaste = ({ clipboardData }) =>
    press("paste", clipboardData.getData("text").slice(0, LONGEST_PASTE));
  addEventListener("paste", onPaste, { signal });
  const onName = ({ target }) => press("name", target.id.at(-1) + target.value);
  byId("names").addEventListener("input", onName, { signal });
  addEventListener("game:ready", () => {
    over.abort();
    byId("waiting").replaceChildren();
    try {
      sessionStorage.removeItem(KEPT);
    } catch {}
  });
}
