"""The app icons, the link preview and the line icons."""

import re
from functools import partial

from tools.environment import MODULES
from tools.site import preview
from tools.site.steps import HERE, PAPER, STATIC, Files, cached, inside, node, read

LUCIDE = MODULES / "lucide-static"


def artwork_files() -> Files:
    tab = _tile(margin=2, corner=7)
    files = {"mark.svg": tab.encode()}
    # Safari shows no SVG in a tab.
    files["icon-64.png"] = cached("icon-64", [tab.encode()], partial(_png, tab, 64))
    # A maskable icon may be cropped to a circle, four fifths as wide.
    svg = _tile(margin=10, corner=0)
    for size in (180, 192, 512):
        files[f"icon-{size}.png"] = cached(f"icon-{size}", [svg.encode()], partial(_png, svg, size))
    recipe = [path.read_bytes() for path in (HERE / "preview.py", *sorted(STATIC.glob("*.svg")))]
    files["preview.png"] = cached(
        "preview", [*recipe, PAPER.encode()], lambda: _png(preview.preview_svg(), preview.WIDTH)
    )
    return files


def with_icons(html: str) -> str:
    """Fill each empty <svg data-icon>: the mark, or the Lucide icon of that name."""

    def icon(match: re.Match[str]) -> str:
        if match[1] == "mark":
            kind, size, file = "mark", 32, STATIC / "mark.svg"
        else:
            kind, size, file = "icon", 24, LUCIDE / "icons" / f"{match[1]}.svg"
        opening = f'<svg class="{kind}" viewBox="0 0 {size} {size}" aria-hidden="true">'
        return f"{opening}{inside(read(file))}</svg>"

    return re.sub(r'<svg data-icon="([\w-]+)"></svg>', icon, html)


def _tile(margin: int, corner: int) -> str:
    """The mark on paper, which keeps it visible on any background."""
    edge, side = -margin, 32 + 2 * margin
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{edge} {edge} {side} {side}">'
        f'<rect x="{edge}" y="{edge}" width="100%" height="100%" rx="{corner}" fill="{PAPER}"/>'
        f"{inside(read(STATIC / 'mark.svg'))}</svg>"
    )


def _png(svg: str, width: int) -> bytes:
    return node("draw.js", {"svg": svg, "size": width})
