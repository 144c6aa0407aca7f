// Paints the snapshot of the board that Python left last time. It is a cache, so a doubtful one is
// ignored. game/core/patch.py describes its form, and game/browser/painter.py paints it in Python.

const PREFIX = "bulls-and-cows:picture:";
const TAGS = /^(b|button|d[dt]|div|h2|i|li|p|small|span|t[dhr]|table)$/;
const ATTRIBUTES = /^((aria|data)-[a-z-]+|class|disabled|hidden|id|tabindex|translate|type)$/;

// Adler-32, as in Python's zlib.
function checksum(text) {
  let [low, high] = [1, 0];
  for (let at = 0; at < text.length; at++) {
    low = (low + text.charCodeAt(at)) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

function today() {
  const now = new Date(Date.now());
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function read(key, address) {
  const stored = localStorage.getItem(key);
  const text = stored.slice(stored.indexOf(" ") + 1);
  if (Number.parseInt(stored, 10) !== checksum(text)) return null;
  const snapshot = JSON.parse(text);
  const ours = snapshot.release === document.documentElement.dataset.release;
  if (!ours || !snapshot.addresses.includes(address)) return null;
  if (snapshot.day === today()) return snapshot;
  return snapshot.overnight && { ...snapshot, parts: { ...snapshot.parts, ...snapshot.overnight } };
}

export function findSnapshot() {
  const address = checksum(location.pathname + location.search + location.hash);
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => read(key, address)).find(Boolean);
  } catch {
    return undefined;
  }
}

function paintPart(node, part) {
  for (const [name, value] of Object.entries(part)) {
    if (name === "text") node.textContent = value;
    else if (name === "value") node.value = value;
    else if (name === "children") node.replaceChildren(...value.map(make));
    else if (!ATTRIBUTES.test(name)) continue;
    else if (value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}

export const make = ([tag, part]) =>
  paintPart(document.createElement(TAGS.test(tag) ? tag : "span"), part);

export function paint(parts) {
  for (const [selector, part] of Object.entries(parts)) {
    paintPart(document.querySelector(selector), part);
  }
}

// Apart from `paint`, since measuring lays the page out, and short lists don't need it.
export function showNewestRows() {
  for (const rows of document.querySelectorAll("#history, #rival-history")) {
    if (rows.childElementCount > 2) rows.scrollTop = rows.scrollHeight;
  }
}
