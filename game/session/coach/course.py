"""The lessons, in the order in which they build on each other."""

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.bets import Bet
from game.engine.chips import cut_out
from game.session.coach import first_lessons as first
from game.session.coach import later_lessons as later
from game.session.coach.script import Lesson


def _is_pass_or_its_odds(bet: Bet) -> bool:
    return ids.flat_id(bet.id) == ids.PASS


def _is_come_or_its_odds(bet: Bet) -> bool:
    return bet.kind in (kinds.COME, kinds.ODDS) and not (bet.wrong or _is_pass_or_its_odds(bet))


def _is_dont(bet: Bet) -> bool:
    return bet.kind in (kinds.LINE, kinds.COME, kinds.ODDS) and bet.wrong


# fmt: off
LESSONS = (
    Lesson("pass", "The pass line", "The one bet you need, and how a round goes.",
           first.PASS_LINE, lambda bet: bet.id == ids.PASS),
    Lesson("odds", "Odds", "The only bet that pays a fair price.",
           first.ODDS, _is_pass_or_its_odds),
    Lesson("place", "Place bets", "Pick your own numbers.",
           first.PLACE, lambda bet: bet.kind is kinds.PLACE, (c.Roll((1, 3)),)),
    Lesson("come", "Come bets", "Join in the middle of a round.",
           first.COME, _is_come_or_its_odds, (c.AddTo(ids.PASS, 10, cut_out(10)),
                                              c.Roll((2, 4)))),
    Lesson("dont", "The don't side", "Bet that the 7 comes first.",
           later.DONT, _is_dont),
    Lesson("props", "Field, hard ways and props", "Big prizes, and what they cost.",
           later.PROPS, lambda bet: bet.kind in (kinds.FIELD, kinds.HARD, kinds.PROPS),
           (c.Roll((3, 6)),)),
    Lesson("buy", "Buy and lay", "Fair payouts, for a fee.",
           later.BUY_AND_LAY, lambda bet: bet.kind in (kinds.BUY, kinds.LAY), (c.Roll((2, 4)),)),
    Lesson("side", "Side bets", "Long shots on one player's whole turn.",
           later.SIDE_BETS, lambda bet: bet.kind is kinds.SIDE),
    Lesson("manners", "Buying in, table talk and manners", "Walk up to a real table at ease.",
           later.MANNERS, lambda _: False, chips=0),
)
# fmt: on
