"""The card that shows one way to play."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.analysis.trips.planner import Outlook, Plan
from game.engine.words import dollars
from game.session.trips import answers
from game.window import gui
from game.window.screens.plan import pictures
from game.window.screens.stats.result import fitted
from game.window.theme import values as v
from game.window.theme.text import Rich, Span, bold

WIDTH = 330
_WAITING = "…"
_SHORT_LABELS = {
    "Average cost": "Avg. cost",
    "Average gain": "Avg. gain",
    "Cost an hour": "Per hour",
    "Gain an hour": "Gain/hour",
}


def _figure(words: str) -> str:
    """Return a figure with "over" and "under" as signs, to keep it short."""
    return words.replace("over ", ">").replace("under ", "<")


def _tile(label: str, words: str, colour: v.Colour = v.TEXT) -> gui.Node:
    figure = gui.Figure(words, label, style=fitted(v.SMALL_FIGURE, words, 6), colour=colour)
    return gui.Card(figure, tone="card", padding=(12, 8), min_width=130)


def _ends(plan: Plan, outlook: Outlook, is_ready: bool) -> gui.Node:
    if not is_ready:
        return gui.Picture("", lambda *_: None, "", 96, framed=False)
    # The three usual ways share their bars' bounds, so they share a scale too.
    alike = [outlook] if outlook.way.is_added else [o for o in plan.outlooks if not o.way.is_added]
    tallest = max(bar.sessions for each in alike for bar in each.ends)
    paint = partial(pictures.paint_ends, outlook, plan.trip.money, tallest)
    alt, version = answers.ends(outlook), (outlook.ends, tallest)
    return gui.Picture("", paint, alt, 96, framed=False, version=version)


def _needs(plan: Plan, outlook: Outlook, is_ready: bool) -> gui.Node:
    words: Rich = ("Lasts ", bold("19 trips in 20"), " with")
    amount = dollars(outlook.bankroll_95 or 0) if is_ready else _WAITING
    if is_ready and (instead := answers.why_no_bankroll(plan, outlook)):
        words, amount = instead, " "
    return gui.Row(
        gui.Text(words, style=v.NOTE, min_width=150),
        gui.Figure(amount, style=fitted(v.SMALL_FIGURE, amount, 6), weight=0),
        gap=8,
    )


def way_card(
    plan: Plan,
    outlook: Outlook,
    is_ready: bool,
    selected: bool,
    cloth: str,
    choose: Callable[[], object],
) -> gui.Node:
    """Return a way's card. Until `is_ready`, its figures are left blank."""
    felt, share = pictures.miniature(outlook.way, plan.trip), outlook.lasts.share * is_ready
    is_best = is_ready and outlook is plan.best and plan.is_likely
    ink = v.WARNING if is_ready and not outlook.is_likely else v.WIN if is_best else v.TEXT
    lasts, ahead, cost = _WAITING, _WAITING, _WAITING
    hourly = answers.is_priced_hourly(plan.trip, plan.outlooks)
    cost_label, amount = answers.cost(outlook, hourly)
    short_label = _SHORT_LABELS[cost_label]
    if is_ready:
        lasts, ahead = _figure(str(outlook.lasts)), _figure(str(outlook.ahead))
        cost = _figure(amount)

    def paint_felt(surface: Surface, unit: float) -> None:
        surface.blit(felt.picture(surface.size, unit, cloth))

    crowded = len(plan.outlooks) > 3
    meter = gui.Meter(share, colour=ink, thickness=14)
    return gui.Card(
        gui.Heading(outlook.way.title, size=0.85 if crowded else 1, one_line=True),
        gui.Text(answers.about(outlook), style=v.NOTE),
        gui.Picture(
            "", paint_felt, felt.words, 150, framed=False, version=(felt, cloth), weight=2.2
        ),
        gui.Row(
            gui.Column(gui.Text("Money lasts", style=v.LABEL), meter, gap=6, justify="centre"),
            gui.Figure((Span(lasts, ink),), weight=0),
            gap=20,
        ),
        gui.Row(
            _tile("Leave ahead", ahead),
            _tile(short_label if crowded else cost_label, cost),
            gap=8,
        ),
        gui.Label("How trips end"),
        _ends(plan, outlook, is_ready),
        gui.Divider(),
        _needs(plan, outlook, is_ready),
        label=outlook.way.title,
        key=f"way {plan.outlooks.index(outlook)}",
        on_press=choose,
        selected=selected,
        badge=gui.Badge("Best" if crowded else "Best fit", v.WIN, "check") if is_best else None,
        padding=(18 if crowded else 24, 18),
        gap=10,
    )
