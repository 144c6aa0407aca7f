// Runs before each page's own scripts, and takes the times from outside the product.

const probe = { keys: [], tasks: [] };
globalThis.probe = probe;

new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "ready") probe.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

// From before the game's listener to after it, with the layout that it caused.
let pressed;
const begin = () => {
  pressed = performance.now();
};
addEventListener("keydown", begin, true);
addEventListener("keydown", ({ key }) => {
  document.body.getBoundingClientRect();
  probe.keys.push([key, performance.now() - pressed]);
});

new PerformanceObserver((tasks) => {
  probe.tasks.push(...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });

probe.shift = 0;
new PerformanceObserver((shifts) => {
  for (const { value } of shifts.getEntries()) probe.shift += value;
}).observe({ type: "layout-shift" });

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  if (made.exports?.Py_Version) probe.memory = imports.env.memory ?? made.exports.memory;
  return made;
};

// The time from pressing a button until the page holds `count` of what answers it.
probe.press = (action, selector, count) =>
  new Promise((done) => {
    const began = performance.now();
    const watcher = new MutationObserver(() => {
      if (document.querySelectorAll(selector).length < count) return;
      watcher.disconnect();
      done(performance.now() - began);
    });
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    document.querySelector(`#moves [data-action="${action}"]`).click();
  });
