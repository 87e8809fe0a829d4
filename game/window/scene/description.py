"""The description line. A sentence that does not fit is left out whole, never clipped."""

from typing import NamedTuple

from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.scene.captions import About
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import icon
from game.window.theme.parts import px
from game.window.theme.text import Rich

_SENTENCES = v.BODY.sized(22).inked(v.mix(v.TEXT, v.MUTED, 0.3))


class Typeset(NamedTuple):
    pieces: list[Piece]
    text: str
    right: int = 0  # Where it ends, if something stands after it.


def description(chrome: Chrome, about: About) -> Typeset:
    """Set a title and as many of its sentences as fit."""
    unit, bar, (title, sentences) = chrome.text_unit, chrome.bar, about
    style, mark = _SENTENCES.scaled(unit), icon("info", px(24, unit), v.MUTED)
    left, most = bar.x + mark.width + px(8, unit), 2 if chrome.large_text else 1
    room = bar.right - left
    words: Rich = (text.bold(title, v.TEXT), "  ")
    for place, sentence in enumerate(filter(None, sentences)):
        more = (*words, f" {sentence}")
        # Wrapping is slow, and can be spared where there is only one line.
        if text.width(more, style) <= room or 1 < most >= len(text.wrap(more, style, room)):
            words = more
        elif not place:
            words = more
            break
    lines = list(text.wrap(words, style, room))
    if len(lines) > most:
        lines[most - 1 :] = [text.shortened(f"{text.words_of(lines[most - 1])} …", style, room)]
    top = bar.centery - len(lines) * style.leading // 2
    pieces = [centred(mark, (bar.x + mark.width / 2, top + style.leading / 2))]
    pieces += (
        Piece(text.line(line, style), (left, top + row * style.leading))
        for row, line in enumerate(lines)
    )
    said = " ".join(" ".join(map(text.words_of, lines)).split())
    return Typeset(pieces, said)
