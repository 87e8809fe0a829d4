"""The last roll's result: bet by bet on the far rail, and in the dealer's words on a card."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.words import sentence
from game.session.view import View
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.scene.description import Typeset
from game.window.scene.heading import amount_within
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.parts import above, panel, px
from game.window.theme.popovers import callout

SHARE_OF_RAIL = 0.52  # The rest is for the coach's tip, which needs more at large text.
MOST_LISTED = 6
PAD = 14
DOT = "  ·  "


def _joined(nets: list[tuple[str, int]]) -> str:
    return DOT.join(f"{sentence(name)} {text.net(net) if net else 'pushes'}" for name, net in nets)


def wordings(view: View) -> Iterator[str]:
    """Yield ever shorter lists of what the last roll decided. Each adds up to the roll's net."""
    decided = sorted(view.player.last.decided, key=lambda each: -abs(each.net))
    bets = [(view.bet(each.bet), each.net) for each in decided]
    if len(bets) <= MOST_LISTED:
        yield _joined([(bet.title, net) for bet, net in bets])
    alike: dict[tuple[str, bool], list[tuple[str, int]]] = {}
    for bet, net in bets:
        alike.setdefault((bet.kind.plural, net > 0), []).append((bet.title, net))
    groups = [
        (plural, sum(net for _, net in nets)) if nets[1:] else nets[0]
        for (plural, _), nets in alike.items()
    ]
    groups.sort(key=lambda group: -abs(group[1]))
    if len(groups) <= MOST_LISTED:
        yield _joined(groups)
    for kept in range(min(len(groups) - 2, MOST_LISTED - 1), 0, -1):
        rest = text.net(sum(net for _, net in groups[kept:]))
        yield f"{_joined(groups[:kept])}{DOT}The rest {rest}"


def _list_style(chrome: Chrome) -> v.Style:
    return v.CAPTION.scaled(chrome.bar_unit)


def _fits(chrome: Chrome, words: str) -> bool:
    rail = chrome.coach.w * SHARE_OF_RAIL * chrome.unit / chrome.bar_unit
    room = rail - chrome.buttons["why"].w - 2 * px(PAD, chrome.bar_unit)
    return text.width(words, _list_style(chrome)) <= room


def set_list_ahead(chrome: Chrome, view: View) -> Iterator[None]:
    """Choose and set the list that `summary` will show, a little at each step."""
    for words in wordings(view):
        fits = _fits(chrome, words)
        yield
        if fits:
            text.line(words, _list_style(chrome))
            yield
            return


def summary(chrome: Chrome, view: View, brief: bool) -> Typeset:
    """Return a plate with the roll's net and, unless `brief`, the fullest list that fits."""
    unit, head, net = chrome.bar_unit, chrome.buttons["why"], view.player.last.net
    pad, style = px(PAD, unit), _list_style(chrome)
    label = text.line("Last roll", v.SMALL_LABEL.scaled(unit))
    room = head.w - label.width - 2.5 * pad
    figure = amount_within(net, v.CAPTION.sized(27 * unit), room, signed=True)
    pieces = [
        centred(label, (head.x + pad + label.width / 2, head.centery)),
        centred(figure, (head.right - pad - figure.width / 2, head.centery)),
    ]
    fitting = (each for each in wordings(view) if _fits(chrome, each))
    plate, words = head.copy(), "" if brief else next(fitting, "")
    if words:
        image = text.line(words, style)
        pieces.append(centred(image, (head.right + pad + image.width / 2, head.centery)))
        plate.w += image.width + 2 * pad
    ground = Piece(panel(plate.size, unit, "floating"), plate.topleft)
    return Typeset([ground, *pieces], f"Last roll {text.net(net)} {words}".strip(), plate.right)


def card(chrome: Chrome, result: str) -> Typeset:
    """Return the whole of what the dealer said, under the summary."""
    unit, bounds = chrome.text_unit, Rect((0, 0), chrome.size).inflate(-px(32, chrome.unit), 0)
    room = min(px(620 if len(result) < 400 else 1100, unit), bounds.w - px(60, unit))
    words = text.paragraph(result, v.BODY.scaled(unit), room)
    content = above(text.line("Last roll", v.LABEL.scaled(unit)), words, align="l")
    placed = callout(content, chrome.buttons["why"], bounds, unit, sides=("below",))
    return Typeset([Piece(*placed)], result)
