"""The files that a browser keeps for playing offline."""

NAME = "bulls-and-cows:/games/bulls/"


def cached(player):
    """Their addresses."""
    return sorted(
        player.promise(f"caches.open('{NAME}').then(c => c.keys()).then(k => k.map(r => r.url))")
    )


def damage(player, name):
    """Spoil every file of that name."""
    urls = [url for url in cached(player) if url.partition("?")[0].endswith(f"/{name}")]
    assert urls
    for url in urls:
        outcome = player.promise(f"""caches.open("{NAME}").then(async (cache) => {{
          const {{ headers }} = await cache.match("{url}");
          await cache.put("{url}", new Response("<damaged>", {{ headers }}));
          return "damaged";
        }})""")
        assert outcome == "damaged"


def wipe(player):
    assert player.promise(f"caches.delete('{NAME}')") is True
