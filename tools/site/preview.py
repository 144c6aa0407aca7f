"""The picture that a shared link shows. It has no words, so it serves every language."""

from fontTools import ttLib
from fontTools.pens.svgPathPen import SVGPathPen

from tools.site.fonts import FONT
from tools.site.steps import PAPER, STATIC, inside, read

WIDTH, HEIGHT = 1200, 630

_CARD, _INK, _FAINT, _EDGE = "#fffdf8", "#27231d", "#b0a795", "#e6dcc8"
_GREEN, _AMBER, _BROWN = "#1d7a46", "#fbd97c", "#7a4d00"
# A round in which the code is 5924: each guess with its bulls and cows.
_ROWS = (("4567", 0, 2), ("2905", 1, 2), ("5924", 4, 0))


def preview_svg() -> str:
    shapes = [
        _box(0, 0, WIDTH, HEIGHT, 0, PAPER),
        f'<g transform="translate(44 165) scale(9.4)">{inside(read(STATIC / "mark.svg"))}</g>',
        _box(386, 83, 760, 468, 38, _EDGE),
        _box(388, 85, 756, 460, 36, _CARD),
    ]
    for row, (guess, bulls, cows) in enumerate(_ROWS):
        middle = 175 + 140 * row
        tile, ink = (_GREEN, _CARD) if bulls == len(guess) else (PAPER, _INK)
        for place, digit in enumerate(guess):
            left = 420 + 100 * place
            shapes += [_box(left, middle - 52, 90, 104, 20, tile)]
            shapes += [_digit(digit, left + 45, middle, 68, ink)]
        shapes += [_chip("bull", bulls, 836, middle, _GREEN, _CARD)]
        shapes += [_chip("cow", cows, 982, middle, _AMBER, _BROWN)]
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
    return f"{opening}{''.join(shapes)}</svg>"


def _box(left: int, top: int, width: int, height: int, corner: int, fill: str) -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{left}" y="{top}" {size} rx="{corner}" fill="{fill}"/>'


def _chip(animal: str, count: int, left: int, middle: int, fill: str, ink: str) -> str:
    if not count:
        fill, ink = "none", _FAINT
    place = f'<svg x="{left + 19}" y="{middle - 26}" width="52" height="52" color="{ink}"'
    head = read(STATIC / f"{animal}.svg").replace("<svg", place)
    pill = _box(left, middle - 38, 134, 76, 38, fill)
    return pill + head + _digit(str(count), left + 95, middle, 48, ink)


def _digit(digit: str, centre: int, middle: int, size: int, ink: str) -> str:
    """As an outline, so that the picture doesn't depend on the fonts of the building machine."""
    font = ttLib.TTFont(FONT / "files/rubik-latin-wght-normal.woff2")
    glyphs = font.getGlyphSet(location={"wght": 500})
    glyph = glyphs[font.getBestCmap()[ord(digit)]]
    pen = SVGPathPen(glyphs, ntos="{:.0f}".format)
    glyph.draw(pen)
    scale = size / font["head"].unitsPerEm
    left, base = centre - glyph.width * scale / 2, middle + font["OS/2"].sCapHeight * scale / 2
    place = f"translate({left:.1f} {base:.1f}) scale({scale} {-scale})"
    return f'<path transform="{place}" fill="{ink}" d="{pen.getCommands()}"/>'
