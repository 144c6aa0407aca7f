// Echoes keys until Python is ready. The slots and the waiting rows are the queue:
// Python reads them and decides what becomes of them.

const slots = () => [...document.querySelectorAll("#entry > *")];
const typed = () => slots().reduce((text, slot) => text + slot.textContent, "");

function show(text) {
  for (const [place, slot] of slots().entries()) slot.textContent = text[place] ?? "";
}

// Python would turn it away, and every later digit would land one place off.
const doubled = (text, digit) =>
  text.includes(digit) && !document.documentElement.hasAttribute("data-repeats");

function press(key) {
  const text = typed();
  if (key === "delete") show(text.slice(0, -1));
  else if (key === "guess") queue(text);
  else if (/^\d$/.test(key) && !doubled(text, key)) show(text + key);
}

function queue(text) {
  const template = document.getElementById("waiting-row");
  if (!template || text.length < slots().length) return;
  const row = template.content.cloneNode(true);
  for (const digit of text) {
    const cell = row.querySelector(".digits").appendChild(document.createElement("span"));
    cell.textContent = digit;
  }
  document.getElementById("waiting").append(row);
  show("");
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter" && event.target.closest?.("button, a")) return;
  const plain = event.key.normalize("NFKC");
  const key =
    { Enter: "guess", Backspace: "delete", Delete: "delete" }[plain] ??
    (/^\d$/.test(plain) ? plain : /^Digit(\d)$/.exec(event.code)?.[1]);
  if (!key) return;
  event.preventDefault();
  press(key);
}

function onClick({ target, detail }) {
  const button = target.closest?.("#keypad button, #moves button");
  if (!button) return;
  if (detail) button.blur();
  press(button.dataset.digit ?? button.dataset.action);
}

function onPaste({ clipboardData }) {
  const pasted = clipboardData.getData("text").normalize("NFKC");
  const digits = pasted.replace(/[\s,.-]/g, "");
  if (/^\d+$/.test(digits) && digits.length <= slots().length) show(digits);
}

export function echoEarlyInput() {
  const over = new AbortController();
  addEventListener("game:ready", () => over.abort());
  for (const [type, listener] of [
    ["keydown", onKey],
    ["click", onClick],
    ["paste", onPaste],
  ]) {
    addEventListener(type, listener, { signal: over.signal });
  }
}
