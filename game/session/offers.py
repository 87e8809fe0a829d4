"""What the dealer offers after a roll. An offer ends once the player has acted on its bet."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, get_args

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.apply import Applied, apply
from game.engine.stakes import pressed, unit
from game.engine.state import BANKROLL, Layout, Player, PressSize
from game.engine.targets import AND
from game.engine.words import dollars, sentence
from game.session.view import View
from game.session.wording.describe import list_titles

HARD_WAYS = "hard ways"  # The name of the offer when a roll takes several.
ODDS_OFF = "odds off"
_GIVES_WAY = {"s": 1, "u": 1, "d": 2, "hp": 2}  # By code: the higher yields to an answer like it.
_PRESSES: tuple[tuple[str, str, PressSize], ...] = (
    ("p", "Press", "full"),
    ("hp", "Half press", "half"),
    ("u", "One unit", "unit"),
)


class Answer(NamedTuple):
    """One way to answer an offer."""

    code: str  # What to type in text mode.
    label: str
    command: c.Command | None  # None leaves things as they are.


class Offer(NamedTuple):
    """A question from the dealer, with its answers."""

    name: str  # Tells the offers of one roll apart, so that a declined one can stay declined.
    question: str
    answers: tuple[Answer, ...]
    spot: str | None = None  # The bet that it is about, where that is not its name.


def odds_answers(view: View, flat: str) -> list[Answer]:
    """Return single, double and max odds behind a flat bet, with their amounts."""
    stakes = view.stakes(ids.odds_id(flat))
    return [
        Answer(size[0], f"{size.title()} {dollars(stakes.odds(size))}", c.TakeOdds(size, flat))
        for size in get_args(c.OddsSize)
    ]


def odds_note(view: View, flat: str) -> str:
    """Return a sentence on why single odds differ from the flat bet, or an empty one."""
    stakes = view.stakes(ids.odds_id(flat))
    single = stakes.odds("single")
    if view.bet(flat).wrong or single == stakes.flat:
        return ""
    return f"Single is {dollars(single)} so that it pays in whole dollars."


def press_answers(view: View, name: str) -> list[Answer]:
    """Return each size of press on a bet, with the stake that it leaves."""
    bet, stake = view.bet(name), view.layout.stake(name)
    return [
        Answer(code, f"{label} to {dollars(pressed(bet, stake, size))}", c.Press(name, size))
        for code, label, size in _PRESSES
    ]


def _position(player: Player) -> tuple[Layout, int]:
    return player.layout, player.rack


def distinct(view: View, answers: Iterable[Answer]) -> list[Answer]:
    """Return the answers less any that would change nothing, or do the same as a plainer one."""
    answers = list(answers)
    kept: dict[object, Answer] = {}
    for answer in sorted(answers, key=lambda each: _GIVES_WAY.get(each.code, 0)):
        outcome = answer.command and apply(view.state, answer.command)
        result = _position(outcome.state.player) if isinstance(outcome, Applied) else answer
        kept.setdefault(result, answer)
    kept.pop(_position(view.player), None)
    return [answer for answer in answers if answer in kept.values()]


def odds_are_off(view: View, before: View) -> Offer | None:
    """Return an offer to turn the odds on, if some have just been put up while they are off."""
    stakes = view.layout.stakes.items() if view.layout.odds_off else ()
    for name, stake in stakes:
        if view.bet(name).flat and stake > before.layout.stake(name):
            answers = Answer("o", "Turn odds on", c.SwitchOdds(True)), Answer("", "Leave off", None)
            question = "Your odds are off. They neither win nor lose until you turn them on."
            return Offer(ODDS_OFF, question, answers, name)
    return None


def cover_units(view: View, kind: str) -> tuple[int, int, int]:
    """Return a unit on the 5, and the fewest and most units, for placing or laying across."""
    step, house = unit(view.bet(kinds.KINDS[kind].on(5))), view.rules.house
    return step, -(-house.minimum // step), house.maximum // step


def offers(view: View, answered: Collection[str] = ()) -> Iterator[Offer]:
    """Yield the offers not yet `answered`, each with only the answers that would be accepted."""
    wanted = view.settings.offers and not view.following
    for offer in [*(_after_roll(view) if wanted else ()), *_rebuy(view)]:
        if offer.name in answered:
            continue
        answers = tuple(a for a in offer.answers if not (a.command and view.why_not(a.command)))
        if any(answer.command for answer in answers):
            yield offer._replace(answers=answers)


class DeclinedOffers:
    """The offers that the player has answered or passed over. Each roll clears the record."""

    def __init__(self) -> None:
        self._roll: object = None
        self._names: set[str] = set()
        self._all = False

    def next_offer(self, view: View) -> Offer | None:
        """Return the first offer that is still open."""
        self._clear_after_roll(view)
        return None if self._all else next(offers(view, self._names), None)

    def add(self, view: View, offer: Offer) -> None:
        """Do not make this offer again until the next roll."""
        self._clear_after_roll(view)
        self._names.add(offer.name)

    def add_all(self, view: View) -> None:
        """Make no more offers until the next roll."""
        self._clear_after_roll(view)
        self._all = True

    def _clear_after_roll(self, view: View) -> None:
        roll = view.state.rolls, view.state.recent
        if roll != self._roll:
            self._roll, self._names, self._all = roll, set(), False


def _rebuy(view: View) -> list[Offer]:
    rack = view.player.rack
    if view.layout.wagers or rack >= view.rules.house.minimum:
        return []
    amount = max(BANKROLL, 20 * view.rules.house.minimum)
    left = f"{dollars(rack)} is under the minimum" if rack else "Your rack is empty"
    answer = Answer("y", f"Rebuy {dollars(amount)}", c.Rebuy(amount))
    return [Offer("rebuy", f"{left}. More play money?", (answer,))]


def _hard_ways_back(view: View) -> list[Offer]:
    """Return one offer to put back all the hard ways that the roll took."""
    decided = view.player.last.decided
    lost = [each for each in decided if view.bet(each.bet).kind is kinds.HARD and each.ratio <= 0]
    if not (down := {each.bet: each.stake for each in lost if not view.layout.stake(each.bet)}):
        return []
    titles, total = sentence(list_titles(view.bet(name).title for name in down)), sum(down.values())
    name, first = HARD_WAYS if len(lost) > 1 else lost[0].bet, next(iter(down))
    if len(down) == 1:
        answer = Answer("y", f"Back up for {dollars(total)}", c.AddTo(first, total))
        return [Offer(name, f"{titles} is down.", (answer,), first)]
    if total > view.player.rack:
        return []
    answer = Answer("y", f"All back up for {dollars(total)}", c.Again(AND.join(down)))
    return [Offer(name, f"{titles} are down.", (answer,), first)]


def _after_roll(view: View) -> list[Offer]:
    if not view.state.recent:
        return []
    roll, last, stake = view.state.recent[-1], view.player.last, view.layout.stake
    found = []
    for decision in last.decided:
        bet = view.bet(decision.bet)
        ordered = bet.id in dict(view.layout.orders)
        won = bet.kind in (kinds.PLACE, kinds.BUY, kinds.HARD) and decision.ratio > 0
        if won and decision.stays and stake(bet.id) == decision.stake and not ordered:
            keep = Answer("d", "Take down", c.Down(bet.id)), Answer("s", "Same bet", None)
            answers = (*keep, *press_answers(view, bet.id))
            found.append(Offer(bet.id, f"Press {bet.title}?", answers))
    found += _hard_ways_back(view)
    travelled = {ids.travelled_id(wager.bet, roll.total) for wager in last.stood}
    for flat in view.flats_open_to_odds():
        bet = view.bet(flat)
        is_new = roll.point_set if bet.kind is kinds.LINE else flat in travelled
        if is_new and not stake(ids.odds_id(flat)):
            question = f"{'Lay' if bet.wrong else 'Take'} odds on {bet.title}?"
            question = f"{question} {odds_note(view, flat)}".strip()
            found.append(Offer(ids.odds_id(flat), question, tuple(odds_answers(view, flat))))
    return found
