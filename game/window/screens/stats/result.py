"""The card that splits a result into the cost of the bets and luck."""

from game.engine.words import dollars
from game.session.records.costs import Outcome
from game.window import gui
from game.window.theme import text
from game.window.theme import values as v


def fitted(style: v.Style, words: str, letters: int) -> v.Style:
    """Return a style made smaller for a figure of more than so many letters."""
    return style.sized(style.pixels * min(1, letters / len(words)))


def result_card(outcome: Outcome, lead: str, weight: float) -> gui.Node:
    """Return the card of result = cost + luck. `lead` comes before the bankroll: "You have"."""
    largest = max(abs(outcome.cost), abs(outcome.luck), 1)

    def part(label: str, amount: int, note: str) -> gui.Node:
        figure = text.net(amount)
        return gui.Card(
            gui.Figure(figure, label, style=fitted(v.FIGURE.sized(50), figure, 6)),
            gui.Meter(abs(amount) / largest, colour=v.net_colour(amount), thickness=8),
            gui.Text(note, style=v.NOTE),
            tone="card",
            padding=(18, 12),
            justify="spread",
            weight=0,
            min_width=224,
        )

    def sign(words: str) -> gui.Node:
        return gui.Text(words, v.MUTED, style=v.MONEY, weight=0)

    result = text.net(outcome.result)
    headline = gui.Figure(
        result,
        f"{lead} {dollars(outcome.bankroll)}",
        outcome.origin,
        style=fitted(v.HERO, result, 5),
        min_width=270,
    )
    return gui.Card(
        gui.Row(
            headline,
            sign("="),
            part(outcome.cost_title, -outcome.cost, "Yours to change"),
            sign("+"),
            part("Luck", outcome.luck, "Just the dice"),
            gap=12,
        ),
        label="Result",
        weight=weight,
        justify="centre",
        min_width=840,
    )
