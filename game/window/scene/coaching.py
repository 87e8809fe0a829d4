"""The coach's overlays: each spot's edge, and what each total would do."""

from pygame import Rect, Surface

from game.analysis.what_if import ROLLS_PER_HOUR
from game.engine.words import dollars
from game.session.coach.edges import GRADES, grade_range, grades
from game.session.coach.what_if import what_if
from game.session.view import View
from game.session.wording.figures import money, percent
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.felt.marks import DieFace, Label
from game.window.felt.model import Layer
from game.window.scene.heading import amount_within
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.parts import beside, panel, pill, px
from game.window.theme.values import (
    BRASS,
    INK,
    LOSS,
    WHITE,
    WIN,
    WINE,
)

_RISES = (0, 13, 30)
GRADE_COLOURS = ((INK, WHITE), (INK, WIN), (INK, BRASS), (INK, LOSS), (WHITE, WINE))


def _grade(level: int, unit: float) -> Surface:
    ink, ground = GRADE_COLOURS[level]
    return pill(GRADES[level].label, v.CAPTION.sized(19 * unit).inked(ink), ground, v.NIGHT)


def _key(chrome: Chrome, chip: int) -> list[Piece]:
    """The meaning of the grades, on the far rail, where it covers no bet."""
    unit, left = chrome.unit, chrome.buttons["why"].right
    style = v.CAPTION.sized(20 * unit)
    grades = (
        beside(_grade(level, unit), text.line(grade_range(grade), style), gap=px(6, unit))
        for level, grade in enumerate(GRADES)
    )
    title = text.line(f"House edge at about {dollars(chip)}", style.inked(v.MUTED))
    row = beside(title, *grades, gap=px(18, unit))
    box = Rect(left + 8 * unit, chrome.felt.area.y, row.width + 28 * unit, 40 * unit)
    return [Piece(panel(box.size, unit, "floating"), box.topleft), centred(row, box.center)]


def edges(
    chrome: Chrome, view: View, spots: tuple[str, ...], chip: int, in_drawer: bool
) -> list[Piece]:
    """Each label goes where the chips would, or else where it covers the least printing."""
    felt, graded = chrome.felt, grades(view, chip)
    marks = felt.layers[Layer.DRAWER if in_drawer else Layer.CLOTH]
    printed = [mark.room for mark in marks if isinstance(mark, Label | DieFace)]

    def covered(label: Rect) -> int:
        parts = (label.clip(printed[index]) for index in label.collidelistall(printed))
        return sum(part.w * part.h for part in parts)

    pieces = [] if in_drawer else _key(chrome, chip)
    for spot in (felt.spots[name] for name in spots if name in view.rules.bets):
        if spot.in_drawer == in_drawer:
            grade, (x, y) = graded[spot.id], spot.anchor
            label = _grade(grade.level, felt.unit)
            box = label.get_rect(center=(x, y))
            corners = ("topright", "topleft", "bottomright", "bottomleft")
            places = [box.move(0, -rise * felt.unit) for rise in _RISES]
            places += (box.move_to(**{at: getattr(spot.bounds, at)}) for at in corners)
            inside = [box, *(each for each in places if spot.contains(each.center))]
            pieces.append(Piece(label, min(inside, key=covered).topleft))
    return pieces


def strip(chrome: Chrome, view: View) -> list[Piece]:
    """Return what each total would win or lose, with its chance."""
    if chrome.strip is None:
        return []
    unit, ahead = chrome.bar_unit, what_if(view)
    room, summary = chrome.strip.inflate(-28 * unit, 0), 260 * chrome.unit
    rows = [room.y + room.h * share for share in (0.2, 0.51, 0.81)]

    def fitted(words: str, style: v.Style, width: float) -> Surface:
        style = style.scaled(unit)
        return text.line(words, style.scaled(min(1, 0.96 * width / text.width(words, style))))

    small = v.CAPTION.sized(19).inked(v.MUTED)
    lines = (
        fitted("What if the next roll is", v.SMALL_LABEL.inked(v.TEXT), summary),
        fitted(f"Costs {money(ahead.cost_per_roll)} a roll on average,", small, summary),
        fitted(f"{money(ahead.cost_per_hour)} an hour ({ROLLS_PER_HOUR} rolls)", small, summary),
    )
    pieces = [
        centred(each, (room.x + each.width / 2, y)) for each, y in zip(lines, rows, strict=True)
    ]
    pitch = (room.w - summary) / len(ahead.outcomes)
    for place, outcome in enumerate(ahead.outcomes):
        x, width = room.x + summary + (place + 0.5) * pitch, pitch - 8 * unit
        if outcome.net:
            cell = Rect(0, 0, pitch - 4 * unit, room.h - 6 * unit).move_to(center=(x, room.centery))
            pieces.append(
                Piece(
                    panel(cell.size, unit / 2, "win" if outcome.net > 0 else "loss"), cell.topleft
                )
            )
        figure = v.CAPTION.sized(26).inked(v.TEXT if outcome.net else v.MUTED)
        cells = (
            fitted(outcome.label.replace(" as ", ": "), v.CAPTION.sized(20), width),
            amount_within(outcome.net, figure.scaled(unit), width, signed=True),
            fitted(percent(outcome.chance, 1), small.sized(17), width),
        )
        pieces += (centred(each, (x, y)) for each, y in zip(cells, rows, strict=True))
    return pieces
