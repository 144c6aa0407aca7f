// What must be right in the first paint. The save is only read here; Python owns it.

const root = document.documentElement;

function peek() {
  try {
    return JSON.parse(localStorage.getItem("bulls-and-cows:save"));
  } catch {
    return null;
  }
}

const save = peek();

export function applyLook(options) {
  root.toggleAttribute("data-embed", options.has("embed"));
  root.toggleAttribute("data-returning", Boolean(save));
  const theme = [options.get("theme"), save?.settings?.theme].find(
    (name) => name === "light" || name === "dark",
  );
  if (theme) root.dataset.theme = theme;
}

// A player of three or five digits gets their own slots, so that nothing shifts later.
export function fitEntry(options) {
  const rounds = save?.rounds;
  const slot = options.get("mode") ?? "classic";
  if (!Array.isArray(rounds) || location.hash.startsWith("#c=")) return;
  const rules = String(rounds.find((round) => round?.slot === slot)?.rules);
  const length = Number(rules[0]);
  root.toggleAttribute("data-repeats", rules[1] === "r");
  const entry = document.getElementById("entry");
  while (length > 1 && entry.children.length > length) entry.lastElementChild.remove();
  while (length < 10 && entry.children.length < length) {
    entry.append(entry.lastElementChild.cloneNode());
  }
}
