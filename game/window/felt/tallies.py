"""Shows how far each side bet in the drawer has got, on a strip above the drawer's handle."""

from collections.abc import Collection

from pygame import Rect, Surface

from game.engine.hand import Hand
from game.engine.shapes import SideBet
from game.window.felt.geometry import across
from game.window.felt.model import Felt
from game.window.felt.wording import short_name
from game.window.theme import text
from game.window.theme.parts import beside
from game.window.theme.shapes import Box, box
from game.window.theme.values import BRASS, PANEL, SMALL_LABEL, TEXT, Face, Style

NAME, COUNT = SMALL_LABEL._replace(caps=False), Style(Face.NARROW, 19)
ONE_LINE = Style(Face.NARROW, 23)


def standing(felt: Felt, hand: Hand, staked: Collection[str]) -> list[tuple[str, int, int]]:
    """Return the title, count and goal of each tracked bet that stands in the drawer."""
    found = []
    for bet in felt.rules.bets.values():
        in_drawer = bet.id in staked and felt.spots[bet.id].in_drawer
        if in_drawer and isinstance(bet.shape, SideBet) and (tally := bet.shape.tally(hand)):
            found.append((short_name(bet), *tally))
    return found


def paint_tallies(room: Rect, tallies: list[tuple[str, int, int]], unit: float) -> Surface:
    """Return a plate the size of `room`. Names shorten as it fills: "REPEAT 6", then "6"."""
    plate = box(room.size, Box(PANEL, 8 * unit)).copy()
    name_style, count_style = NAME.scaled(unit), COUNT.scaled(unit)
    cells = across(plate.get_frect().inflate(-4 * unit, 0), len(tallies))
    for (title, count, goal), cell in zip(tallies, cells, strict=True):
        whole = f"{count} of {goal}"
        if text.width(f"{title}   {whole}", ONE_LINE.scaled(unit)) < cell.w - 16 * unit:
            style = ONE_LINE.scaled(unit)
            pair = text.line(title, style), text.line(whole, style.inked(BRASS if count else TEXT))
            line = beside(*pair, gap=round(12 * unit))
            plate.blit(line, line.get_rect(center=cell.center))
            continue
        last = title.rpartition(" ")[2]
        name = next((n for n in (title, last) if text.width(n, name_style) < cell.w), last[:3])
        figures = (whole, f"{count}/{goal}")
        figure = next((n for n in figures if text.width(n, count_style) < cell.w - 2), str(count))
        for words, style, share in (
            (name, name_style, 0.27),
            (figure, count_style.inked(BRASS if count else TEXT), 0.72),
        ):
            line = text.line(words, style)
            plate.blit(line, line.get_rect(center=(cell.centerx, cell.h * share)))
    return plate
