"""On the rail: a plate for each table mate, and one for the shooter and the clock."""

from pygame import Rect

from game.engine.events import RACK
from game.engine.words import dollars
from game.session.mates.clock import Phase, Reading
from game.session.mates.roster import name_of, seated, shooter
from game.session.remembered import Mate
from game.session.view import View
from game.window import art, stacks
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.dice import face_icon
from game.window.fonts import Face, lettering
from game.window.palette import CREAM, GOLD, INK, MUTED, WHITE, WINE, Colour
from game.window.play.shown import Shown
from game.window.scene.shapes import brief, plate
from game.window.theme.fonts import advance

WIDTH, SIGN_WIDTH, HEIGHT, TEXT, PAD = 310, 470, 32, 22, 8
_LONGEST_IN_FULL = 1_000_000
_LIT = {Phase.LAST_CALL: "paper", Phase.THROW: "paper", Phase.SHOOT: "gold"}


def racks(shown: Shown) -> tuple[int, ...]:
    """By seat, as the chips arrive."""
    piles = (shown.chips.get((seat, RACK)) for seat in range(len(shown.view.state.players)))
    return tuple(chips.value if chips else 0 for chips in piles)


def plates(chrome: Chrome, view: View, racks: tuple[int, ...]) -> list[Piece]:
    return [
        piece
        for mate in seated(view)
        for piece in _plate(chrome, mate, racks[mate.seat], shooter(view) == mate.seat)
    ]


def _plate(chrome: Chrome, mate: Mate, rack: int, shoots: bool) -> list[Piece]:
    unit = chrome.felt.unit
    box, pad = _box(WIDTH, unit, chrome.rail_seat(mate.seat)), PAD * unit
    pieces = [Piece(plate("banner" if shoots else "flat", box.size, unit, 8), box.topleft)]
    chip = round(24 * unit)
    pieces.append(stacks.pile(5, 1, chip).on((box.x + pad + chip / 2, box.centery)))
    left, right = box.x + 1.7 * pad + chip, box.right - pad
    if shoots:
        die = face_icon(5, round(20 * unit), dark=True)
        pieces.append(centred(die, (right - die.width / 2, box.centery)))
        right -= die.width + pad * 0.7
    name = lettering(mate.colour, Face.NARROW, TEXT * unit, _light(art.MATE_COLOURS[mate.seat - 1]))
    amount = dollars(rack) if rack < _LONGEST_IN_FULL else brief(rack)
    money = lettering(amount, Face.NARROW, TEXT * unit, WHITE)
    pixels, room = round(19 * unit), right - left - name.width - money.width - 2 * pad
    title = lettering(_cut(mate.title, pixels, room), Face.NARROW, pixels, MUTED)
    for words, x in ((name, left), (title, left + name.width + pad), (money, right - money.width)):
        pieces.append(centred(words, (x + words.width / 2, box.centery - unit / 2)))
    return pieces


def sign(chrome: Chrome, view: View, reading: Reading | None, paused: bool) -> list[Piece]:
    """`reading` is None while the dice are out, and where there is no clock."""
    if not seated(view):
        return []
    unit, area, seat = chrome.felt.unit, chrome.felt.area, shooter(view)
    box = _box(
        SIGN_WIDTH if reading else WIDTH,
        unit,
        (area.right - round(330 * unit), area.top + round(18 * unit)),
    )
    who = f"{name_of(seat).upper()} HAS THE DICE" if seat else "YOUR DICE"
    lit = _LIT.get(reading.phase) if reading and not paused else None
    pieces = [Piece(plate(lit or "banner", box.size, unit, 8), box.topleft)]
    ink = GOLD if not seat else _light(art.MATE_COLOURS[seat - 1])
    first = lettering(who, Face.NARROW, TEXT * unit, INK if lit else ink)
    middle = box.centery - unit / 2
    if reading is None:
        return [*pieces, centred(first, (box.centerx, middle))]
    words, ink = _time_left(reading, paused)
    second = lettering(words, Face.NARROW, TEXT * unit, ink)
    return [
        *pieces,
        centred(first, (box.x + 2 * PAD * unit + first.width / 2, middle)),
        centred(second, (box.right - 2 * PAD * unit - second.width / 2, middle)),
    ]


def _time_left(reading: Reading, paused: bool) -> tuple[str, Colour]:
    left = f"{reading.seconds // 60}:{reading.seconds % 60:02}"
    if paused:
        return f"CLOCK PAUSED  {left}", MUTED
    if reading.phase is Phase.BETS:
        return f"PLACE YOUR BETS  {left}", CREAM
    if reading.phase is Phase.SHOOT:
        return f"ROLL, OR THE DEALER WILL IN  {left}", INK
    return f"LAST CALL  {left}", WINE


def _box(width: int, unit: float, centre: tuple[int, int]) -> Rect:
    return Rect(0, 0, round(width * unit), round(HEIGHT * unit)).move_to(center=centre)


def _light(colour: Colour) -> Colour:
    """Brown and grey are too dark for words on a dark plate."""
    red, green, blue = (part + (255 - part) // 3 for part in colour)
    return red, green, blue


def _cut(text: str, pixels: int, room: float) -> str:
    """Shrinking a long title would make it unreadable, so it is cut short."""
    shown = text = "".join(filter(str.isprintable, text[:60]))
    while text and advance(shown, Face.NARROW, pixels) > room:
        text = text[:-1].rstrip()
        shown = f"{text}…"
    return shown or " "
