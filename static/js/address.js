// The options of the page's address, read as Python reads them. The first paint needs a few.

// Mail and chat programs escape a link's punctuation, some of them twice.
const ESCAPED = /%(?:25)*(23|26|2d|3b|3d|3f|5f)/g;
const SEPARATOR = /&(?:amp;|#0*38;|#x0*26;)*|[?#]/;

export const options = new Map();

const plain = `${location.search}${location.hash}`
  .toLowerCase()
  .replace(ESCAPED, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
for (const part of plain.split(SEPARATOR)) {
  // Whatever follows the value was stuck on by a chat app.
  const [, name, value = ""] = /^([^=]*)(?:=([a-z0-9-]*[a-z0-9]))?/.exec(part);
  if (name && !options.has(name)) options.set(name, value);
}
