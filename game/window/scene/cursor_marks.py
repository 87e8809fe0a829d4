"""Draws the keyboard's cursor, the chips in hand, the jump labels and an amount being typed."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.chips import Chips
from game.engine.words import dollars
from game.session.view import View
from game.window import art, stacks
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.input.amount import staked
from game.window.input.destinations import PREFIXES
from game.window.input.gestures import meant_by
from game.window.keys import Keymap
from game.window.theme import parts, popovers, text
from game.window.theme import values as v
from game.window.theme.parts import px
from game.window.theme.shapes import Box, box, css, svg

HELD_HEIGHT = 0.48  # In chip widths.
CURSOR_WIDTH = 1.4  # In chip widths.


@lru_cache(maxsize=4)
def _brackets(side: int) -> Surface:
    """Four white corners with a dark rim, which show on light print and dark cloth alike."""
    path = (
        "M9 32V19Q9 9 19 9H32M68 9H81Q91 9 91 19V32M91 68V81Q91 91 81 91H68M32 91H19Q9 91 9 81V68"
    )
    lines = (
        f'<path d="{path}" fill="none" stroke="{css(ink)}" stroke-width="{width}"'
        ' stroke-linecap="round"/>'
        for ink, width in ((v.NIGHT, 15), (v.WHITE, 7.5))
    )
    return svg((side, side), "".join(lines), (100, 100))


def cursor(at: Vector2, stack: Chips, width: int) -> Piece:
    """Return the keyboard's cursor, round a stack of this width if there is one."""
    rise = stacks.rise(stack, width) if stack else 0
    return centred(
        _brackets(round(CURSOR_WIDTH * width + min(rise, width / 2))), at - (0, rise / 2)
    )


def held(chrome: Chrome, chips: Chips, over: Vector2, lean: int = 0) -> list[Piece]:
    """Return the chips in hand, with their total on top, lifted above their shadow."""
    size = chrome.felt.chip
    stack = stacks.moving(chips, size, lean).on(over - (0, HELD_HEIGHT * size))
    shown = stack.rect.clamp(Rect((0, 0), chrome.size))
    shadow = centred(art.shadow(size), over + Vector2(0.12, 0.12) * size)
    return [shadow, stack._replace(at=shown.topleft)]


def hand_label(unit: float, total: int, hint: str) -> Surface:
    """Return the total that the keyboard's cursor carries, with any hint beneath it."""
    words = text.line(f"{dollars(total)} in hand", v.STRONG.scaled(unit))
    return parts.above(words, text.line(hint, v.NOTE.scaled(unit)) if hint else None)


def amount_box(unit: float, view: View, spot: str, title: str, value: int) -> Surface:
    """Return an amount as typed so far, with what Enter would do."""
    standing = view.layout.stake(meant_by(view, spot))
    refusal = view.why_not(staked(view, spot, value)) if value else None
    heading = f"{title}, now {dollars(standing)}" if standing else title
    figure = text.line(dollars(value) if value else "$", v.FIGURE.scaled(unit))
    caret = box((px(4, unit), px(52, unit)), Box(v.BRASS, 2 * unit))
    keys = [("Enter", "Make it" if standing else "Bet")] * bool(value and not refusal)
    note = refusal or ("" if value else "Type the amount")
    style = v.NOTE.scaled(unit).inked(v.LOSS if refusal else v.MUTED)
    margin = Surface((1, px(4, unit)), pygame.SRCALPHA)
    return parts.above(
        margin,
        text.line(heading, v.LABEL.scaled(unit)),
        parts.beside(figure, caret, gap=px(4, unit)),
        text.paragraph(note, style, px(380, unit), "c") if note else None,
        margin,
        _legend([*keys, ("Esc", "Cancel")], unit),
        margin,
    )


def jump_labels(chrome: Chrome, codes: tuple[tuple[str, str], ...], typed: str) -> list[Piece]:
    """Return a key on each spot that a jump can reach. Buy and lay show once they are begun."""
    felt, pieces = chrome.felt, []
    for code, name in codes:
        if typed or code[0] not in "bl":
            spot = felt.spots[name]
            label = _jump_key(code.removeprefix(typed).upper(), felt.unit)
            number = felt.point_boxes.get(int(code)) if code.isdecimal() else None
            pieces.append(centred(label, number.center if number else spot.anchor))
    return pieces


def jump_legend(chrome: Chrome, codes: tuple[tuple[str, str], ...], keys: Keymap) -> list[Piece]:
    """Return the line, over the description, that lists the keys with no label on the felt."""
    unit = chrome.unit
    rows = [
        (key.upper(), f"{kind.name} a number")
        for key, kind in PREFIXES.items()
        if key != "h" and any(code.startswith(key) for code, _ in codes)
    ]
    opener = keys.label("amount")
    after = [("Enter", "bets"), (opener, "zero, then an amount" if opener == "0" else "an amount")]
    after += [(keys.label("press"), "presses"), (keys.label("take_down"), "takes down")]
    other = [(keys.label("next_bet"), "your bets"), (keys.label("next_area"), "areas")]
    content = parts.beside(
        text.line("Type a spot's key", v.STRONG.scaled(unit)),
        _legend(rows, unit),
        text.line("Then", v.STRONG.scaled(unit)),
        _legend(after, unit),
        text.line("Any time", v.STRONG.scaled(unit)),
        _legend(other, unit),
        gap=px(22, unit),
    )
    ground = parts.panel(chrome.bar.size, unit, "floating")
    return [Piece(ground, chrome.bar.topleft), centred(content, chrome.bar.center)]


@lru_cache(maxsize=48)
def _jump_key(name: str, unit: float) -> Surface:
    letters = text.line(name, v.MONEY.sized(42 * unit).inked(v.INK))
    side = px(58, unit)
    size = max(side, letters.width + px(26, unit)), side
    image = box(size, Box(v.TEXT, 12 * unit, v.NIGHT, px(3, unit))).copy()
    image.blit(letters, letters.get_rect(center=image.get_rect().center))
    return image


def _legend(rows: list[tuple[str, str]], unit: float) -> Surface:
    style, gap = v.NOTE.scaled(unit), px(7, unit)
    items = (
        parts.beside(parts.key_cap(key, unit, v.TEXT), text.line(words, style), gap=gap)
        for key, words in rows
        if key
    )
    return parts.beside(*items, gap=px(18, unit))


def beside_cursor(chrome: Chrome, at: Vector2, content: Surface) -> Piece:
    """Return `content` in a callout that hides neither the cursor nor a stack in it."""
    side = CURSOR_WIDTH * chrome.felt.chip
    anchor = Rect(0, 0, side, 1.4 * side).move_to(midbottom=at + Vector2(0, side / 2))
    bounds = Rect(0, 0, chrome.size[0], chrome.bar.top)
    return Piece(*popovers.callout(content, anchor, bounds, chrome.unit, sides=("below", "above")))
