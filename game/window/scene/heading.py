"""The top bar: the money and the recent rolls."""

from game.engine.events import Rolled
from game.engine.words import dollars, signed
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.dice import face_icon
from game.window.theme.fonts import lettering
from game.window.theme.values import BRASS, LOSS, MUTED, TEXT, WHITE, WIN, Colour, Face

FIGURES = ("RACK", "ON THE TABLE", "LAST ROLL", "SESSION")


def net_colour(net: int) -> Colour:
    return WIN if net > 0 else LOSS if net < 0 else TEXT


def figures(chrome: Chrome, amounts: tuple[int, int, int, int]) -> list[Piece]:
    unit, pieces = chrome.unit, []
    for place, (name, amount, room) in enumerate(
        zip(FIGURES, amounts, chrome.figures, strict=True)
    ):
        is_result = place >= 2
        text = signed(amount).replace("-", "−") if is_result else dollars(amount)
        ink = net_colour(amount) if is_result else WHITE
        value = lettering(text, Face.FELT, 29 * unit, ink, room.w)
        label = lettering(name, Face.NARROW, 18 * unit, MUTED, room.w)
        pieces.append(Piece(label, (room.x, room.y - round(3 * unit))))
        pieces.append(centred(value, (room.x + value.width / 2, room.bottom - 16 * unit)))
    return pieces


def _caption(roll: Rolled) -> tuple[str, Colour]:
    if roll.point_set:
        return f"{roll.total} point", BRASS
    if roll.point_made:
        return f"{roll.total} made", WIN
    if roll.dice_pass and roll.before.point:
        return f"{roll.total} out", LOSS
    return str(roll.total), TEXT


def recent_rolls(chrome: Chrome, rolls: tuple[Rolled, ...], dark: bool, cards: bool) -> list[Piece]:
    """The newest is on the right, in the colour of the dice on the felt."""
    unit, room = chrome.unit, chrome.recent
    side, pitch = round(26 * unit), 66 * unit
    pieces = []
    for age, roll in enumerate(rolls[::-1][: int(room.w / pitch)]):
        middle = room.right - (age + 0.5) * pitch
        for die, face in enumerate(roll.faces):
            icon = face_icon(face, side, dark=dark and age == 0, cards=cards)
            aside = (die - (len(roll.faces) - 1) / 2) * (side + max(1, round(2 * unit)))
            pieces.append(centred(icon, (middle + aside, room.y + side / 2 + unit)))
        words, ink = _caption(roll)
        caption = lettering(words, Face.NARROW, 20 * unit, ink, pitch - 4 * unit)
        pieces.append(centred(caption, (middle, room.bottom - 10 * unit)))
    return pieces
