"""Small pictures that Why, the recap and the history share: dice, stacks and grade chips."""

from collections.abc import Callable

from pygame import Surface

from game.engine.chips import cut_out
from game.engine.hand import Throw
from game.session.view import View
from game.window import gui, stacks
from game.window.dice.icons import face_icon
from game.window.theme import parts, shapes, text
from game.window.theme import values as v
from game.window.theme.shapes import css

_GRADE_COLOURS = {
    "A": (22, 122, 70),
    "B": (22, 92, 132),
    "C": (160, 108, 20),
    "D": (176, 72, 28),
    "F": v.WINE,
}


def ornament(draw: Callable[[float], Surface], width: int, height: int) -> gui.Picture:
    """Return a picture of a fixed width that centres what `draw` makes at a scale."""

    def paint(surface: Surface, unit: float) -> None:
        image = draw(unit)
        surface.blit(image, image.get_rect(center=surface.get_rect().center))

    return gui.Picture(
        "", paint, height=height, framed=False, weight=0, min_width=width, grow=False
    )


def dice(faces: Throw, total: int, side: int, view: View) -> Surface:
    """Return a throw's faces side by side, or its total if they were never given."""
    if not faces:
        return text.line(str(total), v.FIGURE.sized(side * 0.8))
    dark, cards = view.settings.dice == "dark", view.rules.edition.cards
    icons = (face_icon(face, side, dark=dark, cards=cards) for face in faces)
    return parts.beside(*icons, gap=max(1, side // 9))


def stack(amount: int, width: int, most: int) -> Surface:
    """Return a stack of chips with its total on top."""
    image = stacks.moving(cut_out(amount), width, most=most).image
    return image.subsurface(image.get_bounding_rect())


def grade_chip(letter: str, side: int, lit: bool = True) -> Surface:
    """Return a chip seen from above, with a grade on it. An unlit one is of a past session."""
    return lettered_chip(letter, side, _GRADE_COLOURS.get(letter, v.EDGE) if lit else None)


def lettered_chip(letter: str, side: int, colour: v.Colour | None) -> Surface:
    """Return a chip seen from above, with a letter on it. With no colour it is unlit."""
    clay, lit = colour or v.CONTROL, colour is not None
    spots, inlay, ink = (v.TEXT, v.TEXT, v.INK) if lit else (v.EDGE, v.CONTROL, v.MUTED)
    centre, spot = (
        'cx="50" cy="50"',
        f'd="M43.2 1.5Q50 .5 56.8 1.5L55.4 13H44.6Z" fill="{css(spots)}"',
    )
    rim = "".join(f'<path {spot} transform="rotate({45 * n} 50 50)"/>' for n in range(8))
    chip = shapes.svg(
        (side, side),
        f'<circle {centre} r="49" fill="{css(clay)}"/>{rim}'
        f'<circle {centre} r="32" fill="{css(inlay)}"/>'
        f'<circle {centre} r="28.5" fill="none" stroke="{css(v.BRASS_DARK if lit else v.EDGE)}"/>',
        (100, 100),
    ).copy()
    face = text.line(letter, v.FIGURE.sized(side * 0.42).inked(ink))
    chip.blit(face, face.get_rect(center=chip.get_rect().center))
    return chip
