"""The last roll's result: bet by bet at the right of the description line, and whole on a card."""

from pygame import Rect

from game.engine.words import sentence
from game.session.view import View
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.scene.description import Typeset
from game.window.scene.heading import amount_within
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.parts import above, beside, px
from game.window.theme.popovers import callout

LIST_WIDTH, MORE_WIDTH, MOST_LISTED = 520, 64, 8
DOT = "  ·  "


def items(view: View) -> tuple[str, ...]:
    """Return each bet that the last roll decided with its net, the largest first."""
    decided = sorted(view.player.last.decided, key=lambda each: -abs(each.net))
    return tuple(
        f"{sentence(view.bet(each.bet).title)} {text.net(each.net) if each.net else 'pushes'}"
        for each in decided
    )


def summary(chrome: Chrome, results: tuple[str, ...], net: int, left: int) -> Typeset:
    """Return the roll's net, after as many of `results` as fit to the right of `left`."""
    unit, place = chrome.bar_unit, chrome.buttons["why"]
    label = text.line("Last roll", v.SMALL_LABEL.scaled(unit))
    room = place.w - label.width - px(24, unit)
    figure = amount_within(net, v.CAPTION.sized(27 * unit), room, signed=True)
    total = beside(label, figure, gap=px(14, unit))
    pieces = [centred(total, (place.right - px(4, unit) - total.width / 2, place.centery))]
    style = v.CAPTION.scaled(unit).inked(v.MUTED)
    right = min(pieces[0].rect.left - px(16, unit), place.left) - px(8, unit)
    words, used, gap = "", 0, text.width(DOT, style)
    for count, result in enumerate(results[:MOST_LISTED], 1):
        used += text.width(result, style) + gap * (count > 1)
        more = [f"{len(results) - count} more"] if count < len(results) else []
        if used + (gap + px(MORE_WIDTH, unit)) * len(more) <= right - left - px(32, unit):
            words = DOT.join([*results[:count], *more])
        elif used > right - left:
            break
    if words:
        image = text.line(words, style)
        pieces.append(centred(image, (right - image.width / 2, place.centery)))
        return Typeset(pieces, f"{words} Last roll {text.net(net)}")
    return Typeset(pieces, f"Last roll {text.net(net)}")


def card(chrome: Chrome, result: str) -> Typeset:
    """Return the whole of what the dealer said, over the summary."""
    unit, bounds = chrome.text_unit, Rect((0, 0), chrome.size).inflate(-px(32, chrome.unit), 0)
    room = min(px(620 if len(result) < 400 else 1100, unit), bounds.w - px(60, unit))
    words = text.paragraph(result, v.BODY.scaled(unit), room)
    content = above(text.line("Last roll", v.LABEL.scaled(unit)), words, align="l")
    return Typeset([Piece(*callout(content, chrome.buttons["why"], bounds, unit))], result)
