"""The top bar: the money, and the rolls of this shooter."""

from functools import lru_cache
from itertools import takewhile

import pygame
from pygame import Rect, Surface

from game.engine.events import Rolled
from game.engine.words import dollars
from game.window import art
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.dice import face_icon
from game.window.stacks import short_dollars
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.parts import above, beside, panel, pill, px
from game.window.theme.shapes import Box, box, css, draw_box, svg
from game.window.theme.values import Style

_RACK, _TOTAL = v.SMALL_FIGURE.sized(41), v.HEADING.sized(33)
_TABLE_AT, _SESSION_AT, _END = 264, 404, 524  # From the left of the bar.
_MARK, _PITCH = 36, 46


def amount_within(amount: int, style: Style, room: float, signed: bool = False) -> Surface:
    """Return an amount in full, in smaller type if need be, or else cut short as in "$1.25M"."""
    words = text.net(amount) if signed else dollars(amount)
    for share in (1, 0.86, 0.72):
        if text.width(words, style.scaled(share)) <= room:
            return text.line(words, style.scaled(share))
    sign = "−" if amount < 0 else "+" * signed
    return text.line(sign + short_dollars(abs(amount), 1000), style)


@lru_cache(maxsize=8)  # While the rack counts up, the other two columns stay as they are.
def _column(
    name: str, amount: int, span: tuple[int, int], left: int, unit: float
) -> tuple[Piece, ...]:
    start, end = span
    label = text.line(name, v.SMALL_LABEL.scaled(unit))
    style = (v.MONEY if start else _RACK).scaled(unit)
    figure = amount_within(amount, style, (end - start - 12) * unit, signed=end == _END)
    return tuple(
        centred(image, (left + start * unit + image.width / 2, y * unit))
        for image, y in ((label, 16), (figure, 48))
    )


def figures(chrome: Chrome, amounts: tuple[int, int, int], gain: int, own: bool) -> list[Piece]:
    """Return the rack, the total on the table and the session. `gain` is a payout arriving."""
    unit, left = chrome.bar_unit, chrome.figures.x
    rack, table, session = amounts
    pieces = [
        *_column("Rack" if own else "Practice rack", rack, (0, _TABLE_AT), left, unit),
        *_column("On the table", table, (_TABLE_AT, _SESSION_AT), left, unit),
        *_column("Session", session, (_SESSION_AT, _END), left, unit),
    ]
    if gain > 0:
        words = f"+{short_dollars(gain, 10_000)}"
        tag = pill(words, v.CAPTION.scaled(unit).inked(v.WIN), v.WIN_GROUND, sign="arrow-up")
        place = tag.get_rect(midright=(left + (_TABLE_AT - 16) * unit, 47 * unit))
        if place.left > pieces[1].rect.right + 4 * unit:
            pieces.append(Piece(tag, place.topleft))
    return pieces


def outcome_of(roll: Rolled) -> str:
    """Return what a roll did to the point: "set", "made", "out", or nothing."""
    if roll.point_set or roll.point_made:
        return "set" if roll.point_set else "made"
    return "out" if roll.dice_pass and roll.before.point else ""


def shooters_rolls(recent: tuple[Rolled, ...]) -> list[Rolled]:
    """Return the latest shooter's rolls, newest first, even if the dice have just passed."""
    return [*recent[-1:], *takewhile(lambda roll: not roll.dice_pass, recent[-2::-1])]


@lru_cache(maxsize=64)
def _mark(total: int, outcome: str, side: int) -> Surface:
    """A roll's total: on a puck if it set the point, a flame if it made it, a diamond if out."""
    image = Surface((2 * side, 2 * side), pygame.SRCALPHA)
    middle, style = (side, side), v.CAPTION.sized(side * 0.62)
    if outcome == "made":
        image.blit(*art.flame(side, str(total)).on((side, side * 1.08))[:2])
        return image.subsurface(Rect(0, 0, side * 1.24, side * 1.6).move_to(center=middle))
    shapes = {
        "": f'<circle cx="20" cy="20" r="18" fill="{css(v.CONTROL)}"/>',
        "set": f'<circle cx="20" cy="20" r="18.5" fill="{css(v.TEXT)}"/><circle cx="20" cy="20"'
        f' r="15" fill="none" stroke="{css(v.INK)}" stroke-width="1.4"/>',
        "out": f'<path d="M20 2L38 20L20 38L2 20Z" fill="{css(v.LOSS)}" stroke="{css(v.LOSS)}"'
        ' stroke-width="4" stroke-linejoin="round"/>',
    }
    image = svg((round(side * 40 / 36),) * 2, shapes[outcome], (40, 40))
    figure = text.line(str(total), style.inked(v.INK if outcome else v.MUTED))
    image.blit(figure, figure.get_rect(center=image.get_rect().center))
    return image


def _latest(roll: Rolled, unit: float, dark: bool, cards: bool) -> Surface:
    faces = (face_icon(face, px(29, unit), dark=dark, cards=cards) for face in roll.faces)
    total = text.line(str(roll.total), _TOTAL.scaled(unit))
    if outcome := outcome_of(roll):
        total = _mark(roll.total, outcome, px(30, unit))
    inner = beside(beside(*faces, gap=px(3, unit)), total, gap=px(10, unit))
    look = Box(v.HOVER, 10 * unit, v.mix(v.EDGE, v.MUTED, 0.3), px(1.2, unit))
    image = box((inner.width + px(20, unit), px(46, unit)), look).copy()
    image.blit(inner, inner.get_rect(center=image.get_rect().center))
    return image


def _count(count: int, passed: bool, unit: float) -> Surface:
    small = v.SMALL_LABEL.scaled(unit)
    words = above(
        text.line("Roll" if count == 1 else "Rolls", small.inked(v.TEXT)),
        text.line("Last shooter" if passed else "This shooter", small),
        gap=-px(1, unit),
        align="l",
    )
    return beside(text.line(f"{count:,}", v.SMALL_FIGURE.sized(38 * unit)), words, gap=px(11, unit))


def recent_rolls(
    chrome: Chrome, recent: tuple[Rolled, ...], dark: bool, cards: bool
) -> list[Piece]:
    """Return the shooter's count and rolls. The newest is on the right, with its dice."""
    unit, room, rolls = chrome.bar_unit, chrome.recent, shooters_rolls(recent)
    last, pad, pitch = rolls[0] if rolls else None, px(15, unit), px(_PITCH, unit)
    count = _count(last.before.rolls + 1 if last else 0, bool(last and last.dice_pass), unit)
    latest = _latest(last, unit, dark, cards) if last else None
    width = count.width + 2 * pad + (latest.width + pad if latest else 0)
    earlier = rolls[1 : 1 + max(0, (room.w - width) // pitch)]
    image = panel((width + len(earlier) * pitch, room.h), unit, "well").copy()
    image.blit(count, count.get_rect(midleft=(pad, room.h // 2)))
    if latest:
        rule = Rect(count.width + pad * 7 // 4, px(10, unit), px(1.2, unit), room.h - px(20, unit))
        draw_box(image, rule, Box(v.RULE, 0))
        place = latest.get_rect(midright=(image.width - px(5, unit), room.h // 2))
        image.blit(latest, place)
        for age, roll in enumerate(earlier):
            mark = _mark(roll.total, outcome_of(roll), px(_MARK, unit))
            image.blit(*centred(mark, (place.x - 3 * unit - (age + 0.5) * pitch, room.h / 2))[:2])
    place = image.get_rect(center=(chrome.top.centerx, room.centery)).clamp(room)
    return [Piece(image, place.topleft)]
