"""Draws what a question is about: its felt, its dice, and its chips large enough to count."""

from pygame import SRCALPHA, Rect, Surface, transform

from game.engine import kinds
from game.engine.chips import Chips, cut_out
from game.engine.words import dollars, sentence
from game.session.coach.drills.question import PUCK_OFF, Question
from game.session.view import View
from game.window import art, stacks
from game.window.felt.miniature import Miniature
from game.window.felt.painting import paint_swatch
from game.window.memory import screen_cache
from game.window.screens import pictures
from game.window.theme import parts
from game.window.theme import values as v

BANK = (1, 5, 25, 100, 500, 1000)
_TALLEST = 24
_MOST_BESIDE = 5  # More bets than this are left to the felt.
_LEAST_FOR_FELT = 480  # The height, in units, below which only the chips are shown.


def trimmed(image: Surface) -> Surface:
    return image.subsurface(image.get_bounding_rect())


@screen_cache(maxsize=4)
def _cloth(size: tuple[int, int], cloth: str, unit: float) -> Surface:
    return paint_swatch(size, (), cloth, unit)


def _captioned(image: Surface, words: str, unit: float) -> Surface:
    return parts.above(image, parts.pill(words, v.CAPTION.sized(28 * unit)), gap=parts.px(6, unit))


def _in_line(images: list[Surface], gap: int) -> Surface:
    """Return pictures side by side, standing on one line."""
    width = sum(image.width + gap for image in images) - gap
    row, left = Surface((width, max(image.height for image in images)), SRCALPHA), 0
    for image in images:
        row.blit(image, (left, row.height - image.height))
        left += image.width + gap
    return row


def _stand(surface: Surface, images: list[Surface], room: Rect, gap: int) -> None:
    """Centre pictures in a room, made smaller if they would not fit."""
    row = _in_line(images, gap)
    if (scale := min(room.w / row.width, room.h / row.height)) < 1:
        row = transform.smoothscale_by(row, max(scale, 0.1))
    surface.blit(row, row.get_rect(center=room.center))


def _piles(chips: Chips, width: int, unit: float, counted: bool) -> list[Surface]:
    piles = [(trimmed(stacks.pile(k, n, width).image), k * n) for k, n in chips.piles()]
    return [_captioned(pile, dollars(worth), unit) if counted else pile for pile, worth in piles]


def _paint_stack(surface: Surface, unit: float, chips: Chips, solved: bool) -> None:
    room = surface.get_rect().inflate(-48 * unit, -40 * unit)
    legend = Rect(room.x, room.bottom - 64 * unit, room.w, 64 * unit)
    room.h -= legend.h + parts.px(16, unit)
    width = round(min(230 * unit, room.h / 2.7))
    images = [trimmed(stacks.plain(chips, width, _TALLEST).image)]
    images += _piles(chips, round(width * 0.7), unit, counted=True) if solved else []
    _stand(surface, images, room, parts.px(36, unit))
    colours = [trimmed(stacks.pile(kind, 1, parts.px(64, unit)).image) for kind in BANK[:-1]]
    _stand(surface, colours, legend, parts.px(14, unit))


def _in_play(question: Question, view: View, unit: float, width: int) -> list[Surface]:
    table, images = question.table, []
    if question.situation.startswith(PUCK_OFF):
        images.append(_captioned(trimmed(art.puck(False, width).image), "No point", unit))
    if throw := question.throw:
        dice = pictures.dice(throw, sum(throw), round(width * 0.82), view)
        images.append(_captioned(dice, f"The roll is {sum(throw)}", unit))
    if len(table.layout.stakes) <= _MOST_BESIDE:
        for name, stake in table.layout.stakes.items():
            stack = trimmed(stacks.bet(cut_out(stake), width, 10).image)
            images.append(_captioned(stack, sentence(table.bet(name).title), unit))
    if question.call:
        style = v.HEADING.sized(38 * unit).inked(v.INK)._replace(figures=False)
        images.append(parts.pill(f"“{sentence(question.call)}”", style, v.TEXT))
    return images


def paint(
    surface: Surface, unit: float, question: Question, view: View, solved: bool, cut: Chips
) -> None:
    """Draw a question. `view` has the player's settings, and `cut` is their payout so far."""
    cloth, table = view.settings.felt, question.table
    if question.stack:
        surface.blit(_cloth(surface.size, cloth, unit))
        _paint_stack(surface, unit, question.stack, solved)
        return
    bets = [table.bet(name) for name in table.layout.stakes]
    # Where a centre bet stands tells nothing, so its chips get all the room.
    in_centre = 0 < len(bets) <= _MOST_BESIDE and all(bet.kind is kinds.PROPS for bet in bets)
    roomy = surface.height >= _LEAST_FOR_FELT * unit
    width = parts.px(200 if in_centre and roomy else 124, unit)
    images = _in_play(question, view, unit, width)
    if question.form == "chips":
        piles = _piles(cut, width, unit, counted=False) or [stacks.outline(width).image]
        images.append(_captioned(_in_line(piles, parts.px(6, unit)), "Your payout", unit))
        if solved:
            piles = _piles(cut_out(question.answer), width, unit, counted=False)
            images.append(_captioned(_in_line(piles, parts.px(6, unit)), "The right payout", unit))
    band = surface.get_rect()
    if (roomy and not in_centre) or not images:
        height = min(band.h * 0.42, 330 * unit) if images else -12 * unit
        band = Rect(0, band.h - height, band.w, height)
        # Lighting the spot of a bet that has only been called would give the answer away.
        lit = [question.bet] if question.bet and not (question.call and not question.throw) else []
        felt = Miniature.of(table.rules, table.hand.point, table.layout.stakes, lit=lit)
        size = surface.width, band.top - parts.px(12, unit)
        scale = max(0.5, round(min(size[0] / 760, size[1] / 340), 2))
        surface.blit(felt.picture(size, scale, cloth))
    if images:
        surface.blit(_cloth(band.size, cloth, unit), band)
        if question.throw and band.h > band.w * 0.5 and len(images) > 2:
            first, gap = 1 + question.situation.startswith(PUCK_OFF), parts.px(40, unit)
            lines = (_in_line(line, gap) for line in (images[:first], images[first:]) if line)
            images = [parts.above(*lines, gap=gap)]
        _stand(surface, images, band.inflate(-40 * unit, -28 * unit), parts.px(48, unit))


def chip(kind: int, unit: float) -> Surface:
    """Return a short pile from the dealer's bank."""
    return trimmed(stacks.pile(kind, 3, parts.px(76, unit)).image)
