"""The font, the app icons and the line icons."""

import io
import re
from functools import partial
from pathlib import Path

from fontTools import subset, ttLib
from fontTools.varLib import instancer

from tools.environment import MODULES
from tools.site.steps import STATIC, Files, cached, node, read

FONT = MODULES / "@fontsource-variable/atkinson-hyperlegible-next"
LUCIDE = MODULES / "lucide-static"

_CHARACTERS = "".join(map(chr, range(32, 127))) + "’–…·"
_PAPER = "#f7f2e8"


def artwork_files() -> Files:
    files = {"font.woff2": cached("font", [Path(__file__).read_bytes()], _font)}
    files["mark.svg"] = _tile(margin=2, corner=7).encode()
    # A maskable icon may be cropped to a circle, four fifths as wide.
    svg = _tile(margin=10, corner=0)
    for size in (180, 192, 512):
        draw = partial(node, "draw.js", {"svg": svg, "size": size})
        files[f"icon-{size}.png"] = cached(f"icon-{size}", [svg.encode()], draw)
    return files


def with_icons(html: str) -> str:
    """Fill each empty <svg data-icon>: the mark, or the Lucide icon of that name."""

    def icon(match: re.Match[str]) -> str:
        if match[1] == "mark":
            kind, size, file = "mark", 32, STATIC / "mark.svg"
        else:
            kind, size, file = "icon", 24, LUCIDE / "icons" / f"{match[1]}.svg"
        opening = f'<svg class="{kind}" viewBox="0 0 {size} {size}" aria-hidden="true">'
        return f"{opening}{_inside(read(file))}</svg>"

    return re.sub(r'<svg data-icon="([\w-]+)"></svg>', icon, html)


def _tile(margin: int, corner: int) -> str:
    """The mark on paper, which keeps it visible on any background."""
    edge, side = -margin, 32 + 2 * margin
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{edge} {edge} {side} {side}">'
        f'<rect x="{edge}" y="{edge}" width="100%" height="100%" rx="{corner}" fill="{_PAPER}"/>'
        f"{_inside(read(STATIC / 'mark.svg'))}</svg>"
    )


def _inside(svg: str) -> str:
    shapes = svg.partition("<svg")[2].partition(">")[2].partition("</svg>")[0]
    return re.sub(r"\s*\n\s*", "", shapes)


def _font() -> bytes:
    source = FONT / "files/atkinson-hyperlegible-next-latin-wght-normal.woff2"
    font = ttLib.TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    cutter.populate(text=_CHARACTERS)
    cutter.subset(font)
    font = instancer.instantiateVariableFont(font, {"wght": (400, 700)})
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()
