"""Draws a hand as a strip of dice, with what each roll won or lost."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect, Surface

from game.session.records.rolls import RollRecord
from game.session.view import View
from game.window.screens import pictures
from game.window.theme import parts, shapes, text
from game.window.theme import values as v

HEIGHT = 62
_PITCH, _DIE = 72, 27


class _Cell(NamedTuple):
    roll: int
    words: str = ""  # In place of dice, at an end that stands for more rolls.


class DiceStrip:
    """Paints a hand's rolls. If they do not fit, it shows those around the `chosen` one."""

    def __init__(self, numbers: range, rolls: Mapping[int, RollRecord], view: View) -> None:
        self.numbers, self.rolls, self.view = numbers, rolls, view
        self.chosen: int | None = None
        self._room = float(len(numbers))  # In cells, as last painted.

    def _cells(self) -> list[_Cell]:
        numbers, room = self.numbers, max(3, int(self._room))
        if len(numbers) <= room:
            return [_Cell(number) for number in numbers]
        # It turns by whole pages, so that choosing a roll in view does not move it.
        length, place = room - 2, (self.chosen or numbers[0]) - numbers[0]
        start = place // length * length
        shown, later = numbers[start : start + length], numbers[start + length :]
        before = [_Cell(shown[0] - 1, f"{start} more")] if start else []
        after = [_Cell(later[0], f"{len(later)} more")] if later else []
        return [*before, *map(_Cell, shown), *after]

    def roll_at(self, share: float) -> int:
        """Return the roll at a share of the strip's width."""
        cells = self._cells()
        return cells[min(int(share * self._room), len(cells) - 1)].roll

    def paint(self, surface: Surface, unit: float) -> None:
        self._room = surface.width / (_PITCH * unit)
        for place, cell in enumerate(self._cells()):
            rect = Rect(place * _PITCH * unit, 0, (_PITCH - 2) * unit, surface.height)
            if cell.roll == self.chosen:
                ring = shapes.Box(v.SELECTED, 10 * unit, v.TEXT, parts.px(2, unit))
                shapes.draw_box(surface, rect, ring)
            image = self._picture(cell, unit)
            surface.blit(image, image.get_rect(center=(rect.centerx, rect.centery + 2 * unit)))

    def _picture(self, cell: _Cell, unit: float) -> Surface:
        style = v.CAPTION.sized(19 * unit).inked(v.MUTED)
        if cell.words or not (roll := self.rolls.get(cell.roll)):
            return text.line(cell.words or "damaged", style)
        dice = pictures.dice(roll.faces, sum(roll.throw), parts.px(_DIE, unit), self.view)
        net = text.line(text.net(roll.net) if roll.net else " ", style, (_PITCH - 4) * unit)
        return parts.above(dice, net)
