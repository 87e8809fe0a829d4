"""The plan's pictures: the money as chips, a way's bets on a felt, and how trips end."""

from functools import lru_cache

from pygame import Rect, Surface, draw

from game.analysis.trips.planner import Outlook
from game.analysis.trips.trip import Trip
from game.analysis.trips.ways import Way, openings, usual_point
from game.engine.chips import buy_in
from game.window import stacks
from game.window.felt.miniature import Miniature
from game.window.theme import shapes, text
from game.window.theme import values as v
from game.window.theme.parts import px

_MOST_PILES, _TALLEST = 4, 6


@lru_cache(maxsize=16)
def miniature(way: Way, trip: Trip) -> Miniature:
    """Return the felt with a way's bets up."""
    moves = list(openings(way.strategy, trip.rules, trip.money, usual_point(way, trip.rules)))
    last = next((each for each in reversed(moves) if each.after.player.layout.stakes), moves[-1])
    stakes = last.after.player.layout.stakes
    return Miniature.of(trip.rules, last.after.hand.point, stakes, lit=stakes)


def paint_chips(money: int, surface: Surface, unit: float) -> None:
    """Draw the largest piles that the money buys, on cloth."""
    surface.blit(shapes.cloth(surface.size, px(v.CORNER, unit)))
    piles = sorted(buy_in(money).piles(), reverse=True)[:_MOST_PILES]
    width = min(px(66, unit), round(surface.height * 0.56))
    pitch = 1.2 * width
    for place, (value, count) in enumerate(piles):
        x = surface.width / 2 + pitch * (place - (len(piles) - 1) / 2)
        piece = stacks.pile(value, min(count, _TALLEST), width).on(
            (x, surface.height / 2 + width / 3)
        )
        surface.blit(piece.image, piece.at)


def paint_ends(outlook: Outlook, money: int, tallest: int, surface: Surface, unit: float) -> None:
    """Draw how trips end: losses left of a dashed line, and the rest right of it."""
    bars = outlook.ends
    evens = sum(bar.sessions for bar in bars if bar.high >= 0) - outlook.ahead.hits
    style = v.CAPTION.sized(19).scaled(unit)
    floor, pitch = surface.height - style.leading, surface.width / len(bars)
    gap, line = px(3, unit), px(1, unit)
    for place, bar in enumerate(bars):
        if height := bar.sessions and max(round((floor - gap) * bar.sessions / tallest), line):
            rect = Rect(round(place * pitch), floor - height, max(round(pitch) - gap, 1), height)
            ink = v.mix(v.LOSS if bar.high < 0 else v.WIN, v.PANEL, 0.12)
            draw.rect(surface, ink, rect, 0, 0, gap, gap)
            if bar.low <= 0 <= bar.high and (level := round(height * evens / bar.sessions)):
                draw.rect(surface, v.DISABLED, rect.move_to(h=level), 0, 0, gap, gap)  # Not ahead.
    surface.fill(v.EDGE, (0, floor, surface.width, line))
    even = round(sum(bar.high < 0 for bar in bars) * pitch - gap / 2)
    for y in range(0, floor, 3 * gap):
        surface.fill(v.TEXT, (even - line / 2, y, px(1.5, unit), 1.6 * gap))
    low, high = (text.line(text.net(n), style) for n in (max(bars[0].low, -money), bars[-1].low))
    top = floor + line
    taken = [surface.blit(low, (0, top)), surface.blit(high, (surface.width - high.width, top))]
    # Where there is no room for both, the amount stays: "Even" under the worst bar would be untrue.
    word = text.line("Even", style.inked(v.MUTED))
    under_line = word.get_rect(midtop=(even, top))
    if under_line.inflate(2 * gap, 0).collidelist(taken) < 0:
        surface.blit(word, under_line)
