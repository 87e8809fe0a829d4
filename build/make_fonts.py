"""Take the slash out of the zero in the Atkinson fonts of assets/fonts/. It needs fonttools.

The fonts have no unslashed alternate. Their licence allows changes and reserves no name; the
change is noted in each font's version. Running this again changes nothing.
"""

from array import array
from importlib import import_module
from pathlib import Path
from typing import Any

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
VERSION_RECORD = 5
NOTE = "; modified for Hardway: zero without a slash"


def open_zero(glyph: Any) -> None:
    """Replace the two halves of the zero's counter by one oval that follows its outline."""
    count = glyph.endPtsOfContours[0] + 1
    outline, halves = list(glyph.coordinates)[:count], list(glyph.coordinates)[count:]

    def inward(axis: int) -> list[int]:
        outer, inner = ([point[axis] for point in points] for points in (outline, halves))
        scale = (max(inner) - min(inner)) / (max(outer) - min(outer))
        return [round(min(inner) + (value - min(outer)) * scale) for value in outer]

    counter = list(zip(inward(0), inward(1), strict=True))[::-1]
    on_curve = [flag & 1 for flag in glyph.flags[:count]]
    glyph.coordinates = type(glyph.coordinates)(outline + counter)
    glyph.flags = array("B", on_curve + on_curve[::-1])
    glyph.endPtsOfContours = [count - 1, 2 * count - 1]
    glyph.numberOfContours = 2


def main() -> None:
    for path in sorted(FONTS.glob("Atkinson*.ttf")):
        font = import_module("fontTools.ttLib").TTFont(path, recalcTimestamp=False)
        if font["glyf"]["zero"].numberOfContours == 3:
            open_zero(font["glyf"]["zero"])
            for record in font["name"].names:
                if record.nameID == VERSION_RECORD:
                    record.string = record.toUnicode() + NOTE
            font.save(path)


if __name__ == "__main__":
    main()
