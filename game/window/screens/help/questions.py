"""Help's first page: what a beginner asks, each question a card that leads to its answer."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.engine import ids, kinds
from game.session.manual import wagers
from game.session.view import View
from game.session.wording.page import Page
from game.window import gui
from game.window.screens import page_leads
from game.window.screens.pictures import dice, ornament
from game.window.theme import shapes
from game.window.theme import values as v
from game.window.theme.icons import Icon, icon

NAME, TITLE = "questions", "Common questions"
PAYOUTS, PAYOUTS_TITLE = "payouts", "What each bet pays"
_ART_HEIGHT = 240
_OTHERS: tuple[tuple[str, str, Icon], ...] = (
    ("What does each bet pay?", PAYOUTS, "chips"),
    ("What are this table's rules?", "this table", "table"),
    ("What is the dealer saying?", "glossary", "speech"),
    ("How do I bet with the mouse?", "mouse", "mouse"),
    ("Which keys do what?", "keys", "keyboard"),
    ("Is any of it real money?", "about", "shield"),
)


def payouts(view: View) -> Page:
    """Return the page of every bet's payout and edge."""
    return Page(PAYOUTS_TITLE, (wagers.pay_table(view, wagers.made_directly(view)),))


def _paint_throw(view: View, surface: Surface, unit: float) -> None:
    surface.blit(shapes.cloth(surface.size, 0))
    faces = dice((3, 4)[: view.rules.edition.dice], 7, round(92 * unit), view)
    surface.blit(faces, faces.get_rect(center=surface.get_rect().center))


def _mark(name: Icon, unit: float) -> Surface:
    return icon(name, round(44 * unit), v.BRASS_LIGHT, 1.6)


def cards(view: View, turn_to: Callable[[str], object], key: str, focus: bool) -> gui.Node:
    """Return the questions. `turn_to` is given the topic that answers the one chosen."""

    def pictured(question: str, answer: str, topic: str, art: gui.Picture) -> gui.Card:
        return gui.Card(
            gui.Heading(question),
            gui.Text(answer, style=v.NOTE),
            art=art,
            label=question,
            on_press=partial(turn_to, topic),
            tone="card",
            key=f"{key} {topic}",
            focus=focus and topic == "start",
        )

    def spot(name: str) -> gui.Picture:
        shown = page_leads.where_they_go(view, [name])
        return page_leads.felt_picture(view, shown, height=_ART_HEIGHT)

    throw = gui.Picture("", partial(_paint_throw, view), height=_ART_HEIGHT, version=0, grow=False)
    cheap = "A few bets cost little, and the rest a lot. None beats the house."
    first = [
        pictured("How do I play?", "One bet is all you need: the pass line.", "start", throw),
        pictured("Which bets are best?", cheap, "edge", spot(ids.PASS)),
    ]
    if kinds.ODDS in view.rules.kinds:
        answer = "A second bet behind your first, with no house edge."
        first.append(pictured("What are odds?", answer, "odds", spot(ids.odds_id(ids.PASS))))
    others = (
        gui.Card(
            gui.Row(
                ornament(partial(_mark, mark), 52, 72),
                gui.Text(question, style=v.LEAD, min_width=160, grow=False),
            ),
            label=question,
            on_press=partial(turn_to, topic),
            justify="centre",
            grow=False,
        )
        for question, topic, mark in _OTHERS
    )
    return gui.Column(
        gui.Grid(*first, columns=len(first), cell_width=340, grow=False),
        gui.Grid(*others, columns=3, cell_width=340, grow=True),
        gui.Text("At the table, Help opens on the bet that you point at.", v.MUTED, icon="bulb"),
        grow=True,
    )
