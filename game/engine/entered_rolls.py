"""Whether a roll of real dice may be entered by its total alone."""

from game.engine import commands as c
from game.engine.bets import Bet
from game.engine.hand import Given, Throw, throws_of
from game.engine.refusal import Refusal
from game.engine.state import State
from game.engine.timing import why_off
from game.engine.words import listed


def require_faces_if_needed(state: State, total: int, given: Given) -> None:
    """Refuse a total, with the choices, if its faces would decide anyone's working bet."""
    throws = throws_of(total, given)
    if not (open_bets := _decided_by_faces(state, throws)):
        return
    choices = [c.Roll(throw) for throw in throws]
    easy = throws_of(total, "easy")
    if not _decided_by_faces(state, easy):
        choices = [c.Roll(throws[-1], given="hard"), c.Roll(easy[0], given="easy")]
    seat, bet = open_bets[0]
    whose = "a table mate's" if seat else "your"
    raise Refusal(f"The faces matter for {whose} {bet.title}. Say {listed(choices, 'or')}.")


def _decided_by_faces(state: State, throws: list[Throw]) -> list[tuple[int, Bet]]:
    """Each working bet that these throws would not all treat alike, with its seat."""
    rules, hand = state.rules, state.hand
    working = (
        (seat, rules.bet(wager.bet, hand.point))
        for seat, player in enumerate(state.players)
        for wager in player.layout.wagers
        if not why_off(rules, hand, player.layout, wager)
    )
    return [(seat, bet) for seat, bet in working if len({bet.step(hand, t) for t in throws}) > 1]
