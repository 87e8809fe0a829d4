"""The dealer's answers: a refusal at its spot, and anything else on the near rail for a while."""

from pygame import Rect

from game.engine import commands as c
from game.engine import ids
from game.session.wording.self_service import PUT_IT_DOWN, SELF_SERVICE
from game.window.canvas import Piece
from game.window.chrome import Chrome
from game.window.input.cursor import Cursor, Target
from game.window.play.places import stack_room
from game.window.play.shown import News, sentences
from game.window.play.table import Table
from game.window.scene.description import Typeset
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import icon
from game.window.theme.parts import beside, px
from game.window.theme.popovers import Placement, callout, popover

LEAST_SECONDS, LETTERS_A_SECOND = 3.0, 14
LONGEST = 700  # Letters. Only a typing slip is longer, and its end is the part that helps.


def _refusal(chrome: Chrome, words: str, anchor: Rect | None) -> Piece:
    unit, bounds = chrome.text_unit, Rect((0, 0), chrome.size).inflate(-px(24, chrome.unit), 0)
    if chrome.card:  # A lesson's card is drawn on top.
        bounds.x, bounds.w = chrome.beside_card.x, chrome.beside_card.w
    room = min(px(520 if len(words) < 200 else 900, unit), bounds.w * 3 // 4)
    lines = text.paragraph(words, v.BODY.scaled(unit), room)
    content = beside(icon("warning", px(28, unit), v.LOSS), lines, gap=px(12, unit))
    return Piece(*callout(content, anchor or chrome.bar, bounds, unit, v.LOSS_GROUND, v.LOSS))


def _answer(chrome: Chrome, words: str, warns: bool, plates: bool) -> Piece:
    unit = chrome.text_unit
    style = v.NOTE.scaled(unit).inked(v.WARNING if warns else v.TEXT)
    lines = text.paragraph(words, style, chrome.bar.w * 3 // 4)
    rect = lines.get_rect().inflate(px(32, unit), px(8, unit))
    rail = chrome.felt.walls if plates else chrome.felt.area  # Name plates fill the near rail.
    rect.bottomright = chrome.bar.right - px(30, chrome.unit), rail.bottom - px(2, unit)
    return Piece(*popover(Placement(rect, "above", None), chrome.unit, content=lines))


def note(
    chrome: Chrome, news: News, anchor: Target | None, drawer_open: bool, plates: bool
) -> Typeset:
    """Return the picture of a message. A roll's own words are left to the last roll's summary."""
    words = " ".join([*(() if news.call else news.sentences), news.notice]).strip()
    if len(words) > LONGEST:
        words = f"{words[:100]}… {words[-LONGEST // 2 :]}"
    if not words:
        return Typeset([], "")
    if not news.refused:
        return Typeset([_answer(chrome, words, bool(news.notice), plates)], words)
    rect = None
    if anchor and anchor.kind == "spot":
        rect = stack_room(chrome, anchor.name, drawer_open)
    elif anchor:
        rect = (
            chrome.piles[int(anchor.name)]
            if anchor.kind == "pile"
            else chrome.buttons.get(anchor.name)
        )
    return Typeset([_refusal(chrome, words, rect)], words)


class Notes:
    """Keeps each message on show for long enough to read it, with the place that it is about."""

    def __init__(self, table: Table, cursor: Cursor) -> None:
        self._table, self._cursor = table, cursor
        self._news, self._until = News(), 0.0
        self._anchor: Target | None = None
        self._in_dialog = False
        self._worded = News()  # The news with the coach's phrase, if there is one.
        self._taught: set[tuple[type, object]] = set()

    def current(self, clock: float, in_dialog: bool) -> tuple[News, Target | None]:
        if in_dialog and not self._in_dialog:  # A panel would cut an old message in half.
            self._until = clock
        self._in_dialog = in_dialog
        news = self._table.shown.news
        if news is not self._news:
            self._news, self._anchor = news, self._subject(news) if news.refused else None
            self._worded = news._replace(sentences=(*news.sentences, *self._how_to_say(news)))
            letters = sum(map(len, self._worded.sentences))
            self._until = clock + LEAST_SECONDS + letters / LETTERS_A_SECOND
        on_show = news.notice or clock < self._until
        return (self._worded, self._anchor) if on_show else (News(), None)

    def _how_to_say(self, news: News) -> tuple[str, ...]:
        """Return the coach's words for a move made by mouse, the first time that it is made."""
        table, reply = self._table, self._table.last_reply
        coached = table.settings.advice and not table.guide.quiet and not table.rolling
        if not (coached and self._cursor.device == "mouse" and reply and reply.ok):
            return ()
        command = reply.command
        move = type(command), getattr(command, "bet", None)
        if not command or reply.roll or move in self._taught:
            return ()
        if news.sentences != sentences(reply.say):
            return ()
        self._taught.add(move)
        if isinstance(command, c.AddTo) and command.bet in SELF_SERVICE:
            return (PUT_IT_DOWN,)
        phrase = table.before_reply.how_to_say(command)
        return (f"At a casino, say “{phrase}”.",) if phrase else ()

    def _subject(self, news: News) -> Target | None:
        """Return the spot that a refused command named, or else the control under the cursor."""
        reply, under = self._table.last_reply, self._cursor.target
        if not (reply and reply.say.endswith(news.sentences[-1:] or "")):
            return under if under and under.kind != "answer" else None
        names = (getattr(reply.command, field, None) for field in ("bet", "target", "flat"))
        for name in filter(None, names):
            for spot in (name, ids.flat_id(name)):
                if spot in self._table.chrome.felt.spots:
                    return Target("spot", spot)
        return under if under and under.kind in ("pile", "button") else None
