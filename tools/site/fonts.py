"""Cuts Rubik into the files that fonts.css names, each to the range that it gives."""

import io
import re
from functools import partial
from pathlib import Path

from fontTools import subset, ttLib
from fontTools.varLib import instancer

from tools.environment import MODULES
from tools.site.steps import STATIC, Files, cached, read

FONT = MODULES / "@fontsource-variable/rubik"

_WEIGHTS = (400, 600)
# The rest are named font-<script>.woff2, after the script's file in the package.
_SCRIPTS = {"font.woff2": "latin", "font-signs.woff2": "latin"}


def font_files() -> Files:
    recipe = Path(__file__).read_bytes()
    return {
        name: cached(name, [recipe, repr(characters).encode()], partial(_cut, name, characters))
        for name, characters in font_ranges().items()
    }


def font_ranges() -> dict[str, list[int]]:
    styles = read(STATIC / "css/fonts.css")
    faces = re.findall(r"(?s)assets/(\S+\.woff2).*?unicode-range:(.*?);", styles)
    return {name: subset.parse_unicodes(ranges) for name, ranges in faces}


def _cut(name: str, characters: list[int]) -> bytes:
    script = _SCRIPTS.get(name, Path(name).stem.removeprefix("font-"))
    font = ttLib.TTFont(FONT / f"files/rubik-{script}-wght-normal.woff2", recalcTimestamp=False)
    _make_digits_tabular(font)
    # Kerning would add over a third to the bytes of the first paint.
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font = instancer.instantiateVariableFont(font, {"wght": _WEIGHTS})
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def _make_digits_tabular(font: ttLib.TTFont) -> None:
    """Digits always line up, so the font needs only one set of them."""
    layout = font["GSUB"].table
    tabular: dict[str, str] = {}
    for record in layout.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "tnum" else ():
            for table in layout.LookupList.Lookup[index].SubTable:
                tabular |= table.mapping
    for table in font["cmap"].tables:
        for digit in table.cmap.keys() & set(map(ord, "0123456789")):
            table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])
