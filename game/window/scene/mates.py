"""Draws what is on the rail: a name plate for each player, and the casino clock."""

from functools import lru_cache

from pygame import Surface

from game.engine.events import RACK
from game.session.mates.clock import Phase, Reading
from game.session.mates.roster import name_of, seated, shooter
from game.session.view import View
from game.window import stacks
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.play.shown import Shown
from game.window.theme import parts, text
from game.window.theme.shapes import Box, box, svg
from game.window.theme.values import BRASS, CAPTION, INK, MUTED, PANEL, STRONG, TEXT, Colour, mix

WIDEST, HEIGHT, PAD, GAP = 264, 33, 11, 9
_CLOCK_GROUNDS = {Phase.LAST_CALL: TEXT, Phase.THROW: TEXT, Phase.SHOOT: BRASS}


def racks(shown: Shown) -> tuple[int, ...]:
    """Return the value of each seat's rack, as far as the chips have arrived."""
    piles = (shown.chips.get((seat, RACK)) for seat in range(len(shown.view.state.players)))
    return tuple(chips.value if chips else 0 for chips in piles)


def _chip_icon(colour: Colour, side: int) -> Surface:
    spots = f'stroke="rgb{mix(colour, PANEL, 0.7)}" stroke-width="4" stroke-dasharray="3 3.3"'
    disc = f'<circle cx="10" cy="10" r="10" fill="rgb{colour}"/>'
    return svg((side, side), f'{disc}<circle cx="10" cy="10" r="8" fill="none" {spots}/>', (20, 20))


def _framed(content: Surface, unit: float, ground: Colour, edge: Colour) -> Surface:
    size = content.width + 2 * parts.px(PAD, unit), parts.px(HEIGHT, unit)
    plate = box(size, Box(ground, 10 * unit, edge, parts.px(1.4, unit))).copy()
    plate.blit(content, content.get_rect(center=plate.get_rect().center))
    return plate


@lru_cache(maxsize=32)
def _plate(seat: int, title: str, rack: int | None, shoots: bool, unit: float) -> Surface:
    colour, gap = stacks.mate_colour(seat) if seat else TEXT, parts.px(GAP, unit)
    chip = _chip_icon(colour, parts.px(19, unit))
    name = text.line(name_of(seat), STRONG.sized(21 * unit).inked(colour))
    money = None if rack is None else text.line(stacks.short_dollars(rack), CAPTION.scaled(unit))
    room = (WIDEST - 2 * PAD) * unit - parts.beside(chip, name, money, gap=gap).width - gap
    style = CAPTION.sized(20 * unit).inked(BRASS if shoots else MUTED)
    words = ["Shooter"] if shoots else title.split()
    while words[1:] and (text.width(" ".join(words), style) > room or words[-1].islower()):
        words.pop()  # "Pass Line with Odds" reads better as "Pass Line" than cut in a word.
    middle = text.line(" ".join(words), style, room)
    edge = BRASS if shoots else mix(PANEL, BRASS, 0.5)
    return _framed(parts.beside(chip, name, middle, money, gap=gap), unit, PANEL, edge)


def plates(chrome: Chrome, view: View, racks: tuple[int, ...]) -> list[Piece]:
    """Return a plate for each table mate and one for the player, who has none when alone."""
    felt, shoots = chrome.felt, shooter(view)
    rows = [(mate.seat, mate.title, racks[mate.seat]) for mate in seated(view)]
    return [
        centred(_plate(seat, title, rack, shoots == seat, felt.unit), felt.rail_seats[seat])
        for seat, title, rack in ([(0, "", None), *rows] if rows else [])
    ]


def sign(chrome: Chrome, view: View, reading: Reading | None, paused: bool) -> list[Piece]:
    """Return the clock's sign. `reading` is None with no clock or with the dice out."""
    if reading is None or not seated(view):
        return []
    felt = chrome.felt
    ground = PANEL if paused else _CLOCK_GROUNDS.get(reading.phase, PANEL)
    style = CAPTION.scaled(felt.unit).inked(TEXT if ground == PANEL else INK)
    plate = _framed(text.line(_time_left(reading, paused), style), felt.unit, ground, BRASS)
    (own, y), (neighbour, _) = felt.rail_seats[0], felt.rail_seats[2]
    return [centred(plate, ((own + neighbour) / 2 + 24 * felt.unit, y))]


def _time_left(reading: Reading, paused: bool) -> str:
    words = {Phase.BETS: "Place your bets", Phase.SHOOT: "Roll, or the dealer will in"}
    lead = "Clock paused" if paused else words.get(reading.phase, "Last call")
    return f"{lead}  {reading.seconds // 60}:{reading.seconds % 60:02}"
