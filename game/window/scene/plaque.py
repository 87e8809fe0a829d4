"""Draws the plaque that gives a roll's total, its call and its net."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.window import art
from game.window.canvas import Piece, centred, faded, trimmed
from game.window.felt import Felt
from game.window.play.moments import Moment, Occasion, Win
from game.window.play.showing import FADING, Showing
from game.window.play.timeline import eased
from game.window.scene.figures import net_words
from game.window.theme import parts, text
from game.window.theme import values as v
from game.window.theme.fonts import advance, font
from game.window.theme.parts import px
from game.window.theme.shapes import Box, Glow, css, draw_box, draw_glow, svg
from game.window.theme.values import Colour, Face, mix

MEDAL, NET_WIDTH, HALO = 136, 236, 26
SHRUNK = (1, 0.86, 0.74, 0.62, 0.5)
ENTERING, STAMP = 0.16, 0.22
COUNTING = {Win.GOOD: 0.7, Win.HUGE: 1.3}  # Seconds that the net takes to count up.


class Look(NamedTuple):
    """A plaque's colours."""

    top: Colour = v.CARD
    foot: Colour = v.WELL
    edge: Colour = v.BRASS
    title: Colour = v.TEXT
    call: Colour = v.BRASS_LIGHT
    label: Colour = v.MUTED
    halo: Colour = v.BLACK


QUIET = Look(edge=mix(v.EDGE, v.MUTED, 0.5), call=v.MUTED)
GLOWING = Look(halo=v.BRASS)
GOLDEN = Look(v.BRASS_LIGHT, v.BRASS_DARK, v.TEXT, v.INK, v.INK, v.INK, v.BRASS_LIGHT)
FIERY = Look(mix(v.WELL, v.WARNING, 0.2), edge=v.WARNING, title=v.BRASS_LIGHT, halo=v.WARNING)
SOMBRE = Look(mix(v.WINE, v.NIGHT, 0.3), mix(v.WINE, v.NIGHT, 0.72), v.LOSS, call=v.TEXT)


def look_of(moment: Moment) -> Look:
    if moment.win is Win.HUGE:
        return GOLDEN
    if moment.occasion is not Occasion.NONE:
        return FIERY if moment.occasion is Occasion.POINT_MADE else SOMBRE
    if moment.net < 0:
        return QUIET
    return GLOWING if moment.win is Win.GOOD else Look()


@lru_cache(maxsize=6)
def _board(size: tuple[int, int], unit: float, look: Look) -> Surface:
    """Return the empty plaque, with a margin for its halo."""
    halo = px(HALO, unit)
    image = Surface((size[0] + 2 * halo, size[1] + 2 * halo), pygame.SRCALPHA)
    body = Rect((halo, halo), size)
    draw_glow(image, body, Glow(halo, look.halo, 0.75))
    draw_box(image, body, Box(look.top, 18 * unit, look.edge, px(2.4, unit), look.foot))
    inner = body.inflate(-2 * px(7, unit), -2 * px(7, unit))
    draw_box(image, inner, Box(None, 12 * unit, mix(look.top, look.label, 0.22), px(1, unit)))
    well = Rect(inner.right - px(NET_WIDTH, unit), inner.y, px(NET_WIDTH, unit), inner.h)
    if look is GOLDEN:  # Green figures need a dark ground.
        draw_box(image, well, Box(v.WELL, 12 * unit))
    else:
        rule = Rect(well.topleft, (px(1, unit), well.h)).inflate(0, -px(30, unit))
        image.fill(mix(look.top, look.label, 0.3), rule)
    return image


@lru_cache(maxsize=6)
def _ring(side: int, look: Look) -> Surface:
    rim = v.BRASS if look is GOLDEN else look.edge
    face = v.CARD if look is GOLDEN else look.top
    shades = "".join(
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="30" y1="0" x2="70" '
        f'y2="100"><stop offset="0" stop-color="{css(top)}"/>'
        f'<stop offset="1" stop-color="{css(foot)}"/></linearGradient>'
        for name, top, foot in (
            ("rim", mix(rim, v.WHITE, 0.5), mix(rim, v.INK, 0.3)),
            ("face", face, mix(face, v.NIGHT, 0.8)),
        )
    )
    disc = '<circle cx="50" cy="50"'
    body = (
        f'<defs>{shades}</defs>{disc} r="49.5" fill="url(#rim)"/>{disc} r="45" fill="url(#face)"/>'
        f'{disc} r="41" fill="none" stroke="{css(rim)}" stroke-width="0.7" opacity="0.5"/>'
    )
    return svg((side, side), body, (100, 100))


def _size_for(words: str, face: Face, pixels: float, room: float) -> int:
    """Return a size at which the words fit. There are few to choose from, as each opens a font."""
    share = room / max(1, advance(words, face, round(pixels)))
    return round(pixels * next((each for each in SHRUNK if each <= share), share * 0.97))


def _fitted(words: str, style: v.Style, room: float) -> Surface:
    return text.line(words, style.sized(_size_for(words, style.face, style.pixels, room)))


def warm_up(felt: Felt) -> Iterator[None]:
    """Draw the blank plaques ahead of need, one at each step."""
    for look in (Look(), QUIET, GLOWING, GOLDEN, FIERY, SOMBRE):
        _board(_body(felt).size, felt.unit, look)
        _ring(px(MEDAL, felt.unit), look)
        yield
    for total, net, occasion in ((8, 56, Occasion.POINT_MADE), (10, -56, Occasion.NONE)):
        # For their fonts.
        sample = Moment(total, "Seven out", "Seven out.", "Big win", {"": net}, Win.GOOD, occasion)
        yield from Plaque(felt, sample).draw()


def _body(felt: Felt) -> Rect:
    """Return the board's place. The medal overlaps its left end."""
    rect, inset = felt.plaque, px(MEDAL / 2 - 12, felt.unit)
    return Rect(rect.x + inset, rect.y, rect.w - inset, rect.h)


class Plaque:
    """One roll's plaque. `draw` must run to its end before `pieces` is called."""

    def __init__(self, felt: Felt, moment: Moment) -> None:
        self._unit, self._moment, self._look = felt.unit, moment, look_of(moment)
        self._body = body = _body(felt)
        self._medal_at = Vector2(body.x + 2 * felt.unit, body.centery)
        self._net_at = Vector2(body.right - (7 + NET_WIDTH / 2) * felt.unit, body.centery)
        self._parts: list[Piece] = []
        self._medal: list[Piece] = []
        self._net: tuple[int, Piece] | None = None
        self.rect = felt.plaque.inflate(16 * felt.unit, 12 * felt.unit)
        self.ribbon_rect = Rect()

    def draw(self) -> Iterator[None]:
        """Draw the parts, a few at each step."""
        unit, moment, look, body = self._unit, self._moment, self._look, self._body
        left = self._medal_at.x + (MEDAL / 2 + 24) * unit
        room = self._net_at.x - (NET_WIDTH / 2 + 16) * unit - left
        self._parts = [trimmed(centred(_board(body.size, unit, look), body.center))]
        title = v.Style(Face.FELT, px(56, unit), look.title)
        call = v.Style(Face.TEXT, px(27, unit), look.call)
        for words, style, down in (
            (moment.title.upper(), title, -18),
            (f"“{moment.call}”", call, 31),
        ):
            line = _fitted(words, style, room)
            self._parts.append(centred(line, (left + line.width / 2, body.centery + down * unit)))
            yield
        label = text.line("This roll", v.LABEL.sized(19 * unit))
        self._parts.append(centred(label, self._net_at - (0, 34 * unit)))
        if moment.ribbon:
            ribbon = parts.pill(moment.ribbon, v.LABEL.sized(24 * unit).inked(v.INK), v.WIN)
            self._parts.append(centred(ribbon, (left + ribbon.width / 2, body.top - 8 * unit)))
            self.ribbon_rect = self._parts[-1].rect
        yield
        self._medal = self._draw_medal()
        yield
        self._net_piece(moment.net)

    def pieces(self, showing: Showing) -> list[Piece]:
        moment, age = self._moment, showing.age
        if not showing.animated:
            return [*self._parts, self._net_piece(moment.net), *self._medal]
        opacity = min(age / ENTERING, 1 - (age - min(showing.ends_at, showing.yields_at)) / FADING)
        counted = eased(age / COUNTING[moment.win]) if moment.win in COUNTING else 1
        done = counted >= 1 or age >= showing.dealt_at
        net = moment.net if done else max(1, moment.net * round(1000 * counted) // 1000)
        pieces = [*self._parts, self._net_piece(net), *self._stamped(age)]
        return [faded(piece, opacity) for piece in pieces] if opacity > 0 else []

    def _draw_medal(self) -> list[Piece]:
        side, total = px(MEDAL, self._unit), str(self._moment.total)
        medal = _ring(side, self._look).copy()
        figure = text.line(total, v.HERO.sized(side * (0.72 if len(total) == 1 else 0.52)))
        medal.blit(*centred(figure, (side / 2, side / 2))[:2])
        burns = self._moment.occasion is Occasion.POINT_MADE
        return [art.flame(side).on(self._medal_at)] * burns + [centred(medal, self._medal_at)]

    def _stamped(self, age: float) -> list[Piece]:
        """Return the medal, which comes down onto the board from a little above."""
        if not 0 < age < STAMP:
            return self._medal
        large = pygame.transform.scale_by(self._medal[-1].image, 1.4 - 0.4 * eased(age / STAMP))
        return [*self._medal[:-1], centred(large, self._medal_at)]

    def _net_piece(self, net: int) -> Piece:
        if self._net is None or self._net[0] != net:
            unit, whole = self._unit, net_words(self._moment.net)
            pixels = _size_for(whole, Face.FELT, 68 * unit, (NET_WIDTH - 28) * unit)
            colour = v.net_colour(net) if net else v.MUTED
            # Not through the cache of lines, which a count would fill.
            figure = font(Face.FELT, pixels).render(net_words(net), True, colour)
            if figure.width > NET_WIDTH * unit:  # On the way up it may have more digits.
                figure = pygame.transform.smoothscale(figure, (NET_WIDTH * unit, figure.height))
            self._net = net, centred(figure, self._net_at + Vector2(0, 14 * unit))
        return self._net[1]
