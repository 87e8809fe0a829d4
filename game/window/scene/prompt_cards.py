"""Lays out each prompt: an offer at its stack, the coach's tip and a guide's words."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.keys import key_label
from game.window.play.guide import Choice, Prompt
from game.window.play.shown import sentences
from game.window.scene.placing import Obstacle, clear_place
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.buttons import ButtonFace, button, content
from game.window.theme.icons import icon
from game.window.theme.parts import beside, focus_ring, panel, px
from game.window.theme.popovers import popover, tooltip
from game.window.theme.text import Rich

_PAD, _GAP, _BUTTON = 10, 7, 50
_TIP_BUTTONS = v.SMALLEST_TYPE / v.KEY.pixels  # Their scale: as small as a key's name may be.
_LARGEST_OFFER = 1.4  # Any larger, and no place on the felt would leave the bets in view.


class Card(NamedTuple):
    """A prompt's pictures, and its buttons by key."""

    rect: Rect
    pieces: list[Piece]
    buttons: dict[str, tuple[ButtonFace, Rect]]
    unit: float
    text: str


def _buttons(
    choices: Sequence[Choice], unit: float, height: int, room: int
) -> tuple[dict[str, tuple[ButtonFace, Rect]], Rect]:
    """Return buttons in rows from (0, 0), wrapped to `room`, and the box round them."""
    found, x, y, gap = {}, 0, 0, px(_GAP, unit)
    for choice in (each for each in choices if each.label):
        face = ButtonFace(choice.label, key=key_label(choice.key), style=v.CHOICE)
        face = face._replace(kind="main") if choice.primary else face
        width = content(face, unit).width + px(24, unit)
        if x and x + width > room:
            x, y = 0, y + height + gap
        found[choice.key] = face, Rect(x, y, width, height)
        x += width + gap
    return found, Rect().unionall([rect for _, rect in found.values()]) if found else Rect()


def _card(
    rect: Rect,
    pieces: list[Piece],
    buttons: dict[str, tuple[ButtonFace, Rect]],
    corner: tuple[int, int],
    unit: float,
    words: str,
) -> Card:
    moved = {key: (face, place.move(corner)) for key, (face, place) in buttons.items()}
    said = " ".join([words, *(face.label for face, _ in moved.values())]).strip()
    return Card(rect, pieces, moved, unit, said)


def _at_left(image: Surface, x: int, y: int) -> Piece:
    return centred(image, (x + image.width / 2, y))


def offer(chrome: Chrome, prompt: Prompt, anchor: Rect, obstacles: Sequence[Obstacle]) -> Card:
    """Return an offer's card, beside `anchor` and clear of the obstacles."""
    unit = min(chrome.text_unit, chrome.unit * _LARGEST_OFFER)
    bounds = chrome.felt.area.inflate(-px(24, chrome.unit), 0)
    pad = px(_PAD, unit)
    most = min(px(780, unit), bounds.w * 2 // 3)
    first, *rest = sentences(prompt.heading or prompt.text)
    head = text.paragraph(first.removesuffix("."), v.STRONG.scaled(unit), most)
    hint = text.line("Or just roll", v.NOTE.sized(19 * unit))
    shapes, room = {}, most
    for _ in range(2):  # The buttons in one row, and in two for where that is too wide.
        buttons, row = _buttons(prompt.choices, unit, px(_BUTTON, unit), room)
        width = max(row.w, head.width + 2 * pad)
        more = text.paragraph(" ".join(rest), v.NOTE.scaled(unit), width - pad) if rest else None
        top = pad + head.height + (more.height if more else 0) + px(8, unit)
        shapes[width + 2 * pad, top + row.h + pad] = buttons, width, more, top
        room = row.w * 2 // 3
    at = clear_place(list(shapes), anchor, bounds, chrome.unit, obstacles)
    buttons, width, more, top = shapes[at.rect.size]
    x, y = at.rect.x + pad, at.rect.y + pad
    pieces = [Piece(*popover(at, chrome.unit)), Piece(head, (x + pad * 3 // 4, y))]
    if more:
        pieces.append(Piece(more, (x + pad * 3 // 4, y + head.height)))
    if head.width + hint.width + 4 * pad <= width:
        pieces.append(_at_left(hint, x + width - pad - hint.width, y + head.height // 2))
    return _card(at.rect, pieces, buttons, (x, at.rect.y + top), unit, " ".join([first, *rest]))


def tip(chrome: Chrome, prompt: Prompt, brief: bool, left: int) -> Card:
    """Return a line on the far rail, with the sentences that fit after `left` unless `brief`."""
    unit, rail = chrome.bar_unit, chrome.coach
    style, pad = v.NOTE.sized(20 * unit), px(4, unit)
    buttons, row = _buttons(prompt.choices, unit * _TIP_BUTTONS, rail.h - 3 * pad, rail.w)
    right = rail.right - px(30, chrome.unit)
    room = right - max(left, chrome.buttons["why"].right) - row.w - px(70, unit)
    words: Rich = (text.bold(prompt.heading or prompt.lead, v.TEXT), "  ")
    for sentence in () if brief else sentences(prompt.text):
        if text.width((*words, f" {sentence}"), style) > room:
            break
        words = (*words, f" {sentence}")
    line = beside(icon("bulb", px(24, unit), v.BRASS), text.line(words, style, room), gap=2 * pad)
    rect = Rect(0, rail.y, line.width + row.w + 7 * pad, rail.h - pad)
    rect.right = right
    ground = Piece(panel(rect.size, unit, "floating"), rect.topleft)
    pieces = [ground, _at_left(line, rect.x + 3 * pad, rect.centery)]
    corner = rect.right - pad - row.w, rect.y + pad
    said = " ".join(text.words_of(words).split())
    return _card(rect, pieces, buttons, corner, unit * _TIP_BUTTONS, said)


def reason(chrome: Chrome, words: str, anchor: Rect) -> Piece:
    """Return the whole of a tip, to show while the cursor is on it."""
    return Piece(*tooltip(words, anchor, chrome.felt.area, chrome.text_unit))


def guide(chrome: Chrome, prompt: Prompt, band: Rect) -> Card:
    """Return a guide's words with its buttons at the right, where they stay from step to step."""
    unit, pad = chrome.bar_unit, px(16, chrome.unit)
    height = min(px(_BUTTON, unit), band.h - pad)
    buttons, row = _buttons(prompt.choices, unit, height, band.w)
    words = (text.bold(f"{prompt.lead}  " if prompt.lead else "", v.BRASS), prompt.text)
    room, style = band.w - row.w - 3 * pad, v.BODY.scaled(chrome.text_unit)
    while style.pixels > 8 and text.height(words, style, room) > band.h - pad // 2:
        style = style.sized(style.pixels - 1)
    pieces = [_at_left(text.paragraph(words, style, room), band.x + pad, band.centery)]
    corner = band.right - pad - row.w, band.centery - row.h // 2
    return _card(band, pieces, buttons, corner, unit, f"{prompt.lead} {prompt.text}")


def drawn(card: Card, under: str | None, by_keys: bool) -> list[Piece]:
    """Return a card with its buttons, of which the one with the key `under` is lit."""
    pieces = list(card.pieces)
    for key, (face, rect) in card.buttons.items():
        image = button(face, rect.size, card.unit, "hover" if key == under else "rest")
        pieces.append(Piece(image, rect.topleft))
    if by_keys and under in card.buttons:
        rect = card.buttons[under][1]
        pieces.append(centred(focus_ring(rect.size, card.unit), rect.center))
    return pieces
