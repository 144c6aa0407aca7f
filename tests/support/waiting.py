"""A page whose Python is held back, to see what comes before it."""

# Holds Python back until the test calls `go()`, whatever is cached.
GATE = """{
  const open = new Promise((go) => { window.go = go; }), { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    if (imports?.env) await open;
    return instantiate(module, imports);
  };
  window.shift = 0;
  new PerformanceObserver((list) => { for (const each of list.getEntries()) shift += each.value; })
    .observe({ type: "layout-shift" });
}"""


def come_back(player, path=None):
    player.inject(GATE)
    player.visit(player.driver.current_url.removeprefix(player.url) if path is None else path)
    player.stop_injecting()
    assert player.state == "loading"
    return player


def glance(player, path):
    """Come back to a page that draws its first board and never starts Python, which is quicker."""
    player.inject("delete globalThis.WebAssembly")
    player.visit(path).stop_injecting()
    return player


def go(player):
    player.js("go()")
    return player.ready()
