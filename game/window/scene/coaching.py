"""The coach's overlays: each spot's edge, and what each total would do."""

from pygame import Rect

from game.analysis.what_if import ROLLS_PER_HOUR
from game.engine.words import dollars
from game.session.coach.edges import GRADES, grade_range, grades
from game.session.coach.what_if import what_if
from game.session.view import View
from game.session.wording.figures import money, percent
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.felt.marks import Label
from game.window.felt.model import Layer
from game.window.scene.bets import TAG_ROOM
from game.window.scene.shapes import brief_net, plate, tag
from game.window.theme.fonts import lettering
from game.window.theme.values import (
    BRASS,
    INK,
    LOSS,
    MUTED,
    TEXT,
    WHITE,
    WIN,
    WINE,
    Face,
    net_colour,
)

_RISES = (0, 13, 30)
GRADE_COLOURS = ((INK, WHITE), (INK, WIN), (INK, BRASS), (INK, LOSS), (WHITE, WINE))


def _key(chrome: Chrome, chip: int) -> list[Piece]:
    """On the far rail, where it covers no bet."""
    area, unit = chrome.felt.area, chrome.felt.unit
    parts = [
        (
            lettering(f"House edge, betting about {dollars(chip)}:", Face.BOLD, 21 * unit, TEXT),
            18 * unit,
        )
    ]
    for grade, colours in zip(GRADES, GRADE_COLOURS, strict=True):
        parts.append((tag(grade.label, 21 * unit, *colours, TAG_ROOM * unit), 7 * unit))
        parts.append((lettering(grade_range(grade), Face.TEXT, 21 * unit, TEXT), 22 * unit))
    width = sum(image.width + gap for image, gap in parts) + 22 * unit
    box = Rect(area.x + 70 * unit, area.y + unit, width, 36 * unit)
    pieces, x = [Piece(plate("flat", box.size, unit, 9), box.topleft)], box.x + 22 * unit
    for image, gap in parts:
        pieces.append(centred(image, (x + image.width / 2, box.centery)))
        x += image.width + gap
    return pieces


def edges(
    chrome: Chrome, view: View, spots: tuple[str, ...], chip: int, in_drawer: bool
) -> list[Piece]:
    """Each label goes where the chips would, or as near above as leaves the printing clear."""
    felt, graded = chrome.felt, grades(view, chip)
    marks = felt.layers[Layer.DRAWER if in_drawer else Layer.CLOTH]
    printed = [mark.room for mark in marks if isinstance(mark, Label)]
    pieces = [] if in_drawer else _key(chrome, chip)
    for spot in (felt.spots[name] for name in spots if name in view.rules.bets):
        if spot.in_drawer == in_drawer:
            grade, (x, y) = graded[spot.id], spot.anchor
            label = tag(
                grade.label, 21 * felt.unit, *GRADE_COLOURS[grade.level], TAG_ROOM * felt.unit
            )
            places = [centred(label, (x, y - rise * felt.unit)) for rise in _RISES]
            clear = (each for each in places if each.rect.inflate(0, -4).collidelist(printed) < 0)
            pieces.append(next(clear, places[0]))
    return pieces


def strip(chrome: Chrome, view: View) -> list[Piece]:
    if chrome.strip is None:
        return []
    unit, ahead = chrome.bar_unit, what_if(view)
    room, summary = chrome.strip.inflate(-28 * unit, 0), 250 * unit
    rows = [room.y + room.h * share for share in (0.2, 0.51, 0.82)]
    pieces = []
    for words, ink, y in zip(
        (
            "WHAT IF the next roll is…",
            f"Costs {money(ahead.cost_per_roll)} a roll on average,",
            f"{money(ahead.cost_per_hour)} an hour ({ROLLS_PER_HOUR} rolls)",
        ),
        (BRASS, TEXT, TEXT),
        rows,
        strict=True,
    ):
        line = lettering(words, Face.NARROW, 21 * unit, ink, summary - 8 * unit)
        pieces.append(centred(line, (room.x + line.width / 2, y)))
    pitch = (room.w - summary) / len(ahead.outcomes)
    for place, outcome in enumerate(ahead.outcomes):
        x, width = room.x + summary + (place + 0.5) * pitch, pitch - 6 * unit
        label = outcome.label.replace(" as ", ": ")
        cells = (
            lettering(label, Face.NARROW, 21 * unit, TEXT, width),
            lettering(brief_net(outcome.net), Face.BOLD, 24 * unit, net_colour(outcome.net), width),
            lettering(percent(outcome.chance, 1), Face.NARROW, 18 * unit, MUTED, width),
        )
        pieces += (centred(cell, (x, y)) for cell, y in zip(cells, rows, strict=True))
    return pieces
