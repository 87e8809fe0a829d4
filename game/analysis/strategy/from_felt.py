"""Writing the bets now on the felt as a strategy."""

from game.analysis.strategy.reader import LONGEST_TITLE
from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.calls import working_calls
from game.engine.refusal import Refusal
from game.engine.stakes import Stakes
from game.engine.state import Call, Layout, State, Wager


def strategy_text(state: State, title: str = "My layout", seat: int = 0) -> str:
    """A strategy that builds this layout, and puts back each bet that leaves it."""
    layout = state.players[seat].layout
    if not layout.wagers:
        raise Refusal("There is nothing on the felt to turn into a strategy. Make some bets first.")
    always = _calls(state, layout)
    with_point: list[str] = []
    for wager in layout.wagers:
        bet = state.rules.bets[wager.bet]
        if bet.kind in (kinds.COME, kinds.ODDS):
            continue
        waits = state.hand.point is not None and bet.kind not in (kinds.LINE, kinds.SIDE)
        lines = with_point if waits else always
        lines.append(f"bet {wager.stake} on {bet.id}")
        if wager.call is Call.OFF:
            lines.append(str(c.CallOff(bet.id)))
    for box in (ids.COME, ids.DONT_COME):
        if family := [w for w in layout.wagers if state.rules.bets[w.bet].origin == box]:
            with_point.append(f"if {box} bets < {len(family)}: bet {family[0].stake} on {box}")
    odds = [line for wager in layout.wagers for line in _odds(state, layout, wager)]
    heading = " ".join(title.split())[:LONGEST_TITLE]
    lines = [f"title {heading}", "about The bets as they stood on the felt.", "", *always]
    if with_point:
        lines += ["if puck is on:", *(f"    {line}" for line in with_point)]
    return "\n".join([*lines, *odds, ""])


def _calls(state: State, layout: Layout) -> list[str]:
    calls: list[c.Command] = [*working_calls(state.rules, Layout(), layout)]
    calls += [c.SwitchOdds(False)] * layout.odds_off
    calls += [c.Always(bet, size) for bet, size in layout.orders]
    return [str(call) for call in calls]


def _odds(state: State, layout: Layout, wager: Wager) -> list[str]:
    """The lines for an odds bet: by size where it has one, so that they suit any number."""
    rules, bet = state.rules, state.rules.bet(wager.bet, state.hand.point)
    if bet.flat is None:
        return []
    flats = [bet.flat]
    if (front := rules.front(bet.id)).travelled:
        # The first such bet also speaks for the numbers that have none now.
        numbers = [ids.travelled_id(front.origin, number) for number in rules.edition.numbers]
        if wager == next(w for w in layout.wagers if rules.bets[w.bet].flat in numbers):
            flats += [flat for flat in numbers if not layout.stake(flat)]
    stakes = Stakes(rules.house, bet, layout.stake(bet.flat))
    for size in ("max", "double", "single"):
        if stakes.odds(size) == wager.stake:
            return [str(c.TakeOdds(size, flat)) for flat in flats]
    return [str(c.AddTo(ids.odds_id(flat), wager.stake)) for flat in flats]
