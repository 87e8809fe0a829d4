"""The pictures and figures that stand above a page of text, and give its answer first."""

from pygame import Surface

from game.engine import ids
from game.engine.rules import Rules
from game.engine.words import dollars
from game.session.manual import summaries
from game.session.view import View
from game.window import gui
from game.window.felt.miniature import Miniature
from game.window.screens.table_card import costs, placard
from game.window.theme import text
from game.window.theme import values as v

LARGEST_TEXT_WITH_PICTURES = 150  # Percent. Above it, a picture would crowd out the words.
_MOST_LIT = 8  # More spots than this make a picture too crowded to read.
_SAMPLE_POINT = 6


def felt_picture(view: View, shown: Miniature, height: int = 250) -> gui.Picture:
    """Return a miniature felt in the player's own cloth. The page beside it has its words."""
    cloth = view.settings.felt

    def paint(surface: Surface, unit: float) -> None:
        surface.blit(shown.picture(surface.size, unit, cloth))

    return gui.Picture("", paint, height=height, framed=False, version=(shown, cloth), grow=False)


def where_they_go(view: View, names: list[str]) -> Miniature:
    """Return a miniature with these bets' spots lit, and a chip on the spot if there is one."""
    rules, first = view.rules, view.rules.bets[names[0]]
    stakes, point = {}, None
    if len(names) == 1:
        stakes[first.id] = view.stakes(first.id).smallest or rules.house.minimum
        if first.flat:
            stakes = dict.fromkeys((ids.flat_id(first.id), first.id), rules.house.minimum)
            numbers = rules.edition.numbers
            point = view.hand.point or (_SAMPLE_POINT if _SAMPLE_POINT in numbers else numbers[0])
    return Miniature.of(rules, point, stakes, lit=names)


def _tile(value: str, label: str, note: str = "", colour: v.Colour = v.TEXT) -> gui.Card:
    figure = gui.Figure(value, label, note, style=v.FIGURE.sized(46), colour=colour)
    return gui.Card(figure, tone="card", padding=(20, 28), min_width=210, grow=False)


def bets_lead(view: View, topic: str) -> gui.Node | None:
    """Return where a topic's bets go and, for a single bet, what it pays and costs."""
    names = summaries.bets_of_topic(view, topic)
    if not 0 < len(names) <= _MOST_LIT:
        return None
    picture = felt_picture(view, where_they_go(view, names))
    if len(names) > 1:
        return picture
    bet = summaries.summary(view, names[0])
    picture.weight, picture.min_width = 2.1, 420
    return gui.Row(
        _tile(bet.pays, "Pays", bet.pays_note, v.WIN),
        _tile(bet.cost, "Costs", summaries.COST_NOTE),
        _tile(bet.chance, "Wins", "of the time"),
        picture,
        gap=12,
        grow=False,
    )


def costs_lead(view: View) -> gui.Node:
    """Return bars that compare what the best-known bets cost."""
    bets = summaries.familiar_bets(view)
    dearest = max(bet.edge for bet in bets) or 1
    rows = (
        gui.Row(
            gui.Text(bet.title, weight=0, min_width=250),
            gui.Meter(float(bet.edge / dearest), colour=v.LOSS, thickness=18),
            gui.Text(bet.cost, style=v.MONEY.sized(26), align="r", weight=0, min_width=90),
        )
        for bet in bets
    )
    label = f"Lost {summaries.COST_NOTE}"
    return gui.Card(gui.Label(label), *rows, label=label, tone="card", gap=6, grow=False)


def rules_lead(rules: Rules) -> gui.Node:
    """Return a table's placard beside what it costs to play there."""
    sign = placard(rules)
    sign.weight, sign.min_width = 1, 420
    return gui.Row(sign, gui.Column(*costs(rules), gap=6, min_width=420), gap=24, grow=False)


def table_lead(view: View) -> gui.Node:
    """Return the player's money beside a picture of their bets."""
    stakes = view.layout.stakes
    picture = felt_picture(view, Miniature.of(view.rules, view.hand.point, stakes), height=280)
    picture.weight, picture.min_width = 2.6, 420
    figures = gui.Card(
        gui.Figure(dollars(view.layout.total), "On the table", style=v.SMALL_FIGURE),
        gui.Figure(dollars(view.player.rack), "In your rack", style=v.SMALL_FIGURE),
        gui.Figure(text.net(view.session_net), "This session", style=v.SMALL_FIGURE),
        tone="card",
        justify="spread",
        padding=(24, 16),
        gap=0,
        min_width=240,
    )
    return gui.Row(figures, picture, gap=12, grow=False)
