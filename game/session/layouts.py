"""Several bets at once: quick bets, saved layouts, and the layout lost at a seven-out."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.apply import UNDO_STEPS, Applied, apply
from game.engine.bets import Bet
from game.engine.events import Event, Remark, Rolled
from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.engine.stakes import pressed, unit
from game.engine.state import Bookmark, Call, Wager
from game.engine.targets import AND, COVERS
from game.engine.words import listed
from game.session.remembered import Remember, SavedLayout
from game.session.turn import Turn
from game.session.view import View

MOST_LAYOUTS, LONGEST_NAME = 6, 16
_MULTIPLES = (1, 2, 3, 5)  # Of the smallest stakes that the table takes.
_HARD_STAKES = (1, 2, 5, 10)
_COVER_TITLES = {"inside": "Inside", "across": "Across", "center": "6 and 8"}


@frozen
class PutUp(c.Command):
    """Set each named bet to its stake, as one step for undo. No other bet is touched."""

    title: str
    stakes: tuple[tuple[str, int], ...]
    skips: bool = False  # Whether a bet that is refused is left out, rather than refusing all.

    def __str__(self) -> str:
        return self.title

    @property
    def total(self) -> int:
        return sum(stake for _, stake in self.stakes)


def put_up(view: View, command: PutUp) -> Applied | Refusal:
    """Return the game after a `PutUp`, or the reason that it cannot be done."""
    state, before, events = view.state, view.player, list[Event]()
    refused: dict[str, Refusal] = {}
    # What comes down is back in the rack before anything goes up.
    for name, stake in sorted(
        command.stakes, key=lambda each: each[1] > view.layout.stake(each[0])
    ):
        if stake == view.layout.stake(name):
            continue
        outcome = apply(state, c.SetTo(name, stake))
        if isinstance(outcome, Applied):
            state, events = outcome.state, [*events, *outcome.events]
        elif command.skips:
            refused[view.bet(name).title if name in view.rules.bets else name] = outcome
        else:
            return outcome
    if state.player.layout == before.layout:
        return next(iter(refused.values()), Refusal("Those bets are up already."))
    if refused:
        events.append(Remark(0, f"Left out: {listed(refused)}."))
    undo = (*before.undo, Bookmark(str(command), before.layout, before.stacks))[-UNDO_STEPS:]
    players = (replace(state.player, undo=undo), *state.players[1:])
    return Applied(replace(state, players=players), tuple(events))


def quick_bets(view: View, with_point: bool) -> dict[str, list[PutUp]]:
    """Return this table's quick bets by title, each at a few sizes within the table's limits."""
    house, found = view.rules.house, {}
    if kinds.PLACE in view.rules.kinds:
        for cover, title in _COVER_TITLES.items():
            numbers = [n for n in COVERS[cover] if with_point or n != view.hand.point]
            units = {bet.id: unit(bet) for bet in (view.bet(kinds.PLACE.on(n)) for n in numbers)}
            least = -(-house.minimum // unit(view.bet(kinds.PLACE.on(5))))
            found[title] = [
                PutUp(title.lower(), tuple((n, least * times * each) for n, each in units.items()))
                for times in _MULTIPLES
            ]
    if hard := [bet.id for bet in view.rules.of_kind(kinds.HARD)]:
        found["Hard ways"] = [
            PutUp("hard ways", tuple((name, each) for name in hard)) for each in _HARD_STAKES
        ]
    allowed = {
        title: [
            each for each in sizes if all(stake <= view.stakes(n).limit for n, stake in each.stakes)
        ]
        for title, sizes in found.items()
    }
    return {title: sizes for title, sizes in allowed.items() if sizes}


def _is_number_bet(bet: Bet) -> bool:
    """Whether a bet stays up from roll to roll and can be called off, as a place bet does."""
    return bet.kind.can_rest and not bet.flat


def _number_bets(view: View, wagers: Iterable[Wager]) -> list[Wager]:
    return [wager for wager in wagers if _is_number_bet(view.bet(wager.bet))]


def _placed(view: View) -> list[Wager]:
    return [w for w in view.layout.wagers if view.bet(w.bet).kind in (kinds.PLACE, kinds.BUY)]


def press_all(view: View) -> PutUp:
    """Return the command that doubles every place and buy bet."""
    stakes = ((w.bet, pressed(view.bet(w.bet), w.stake, "full")) for w in _placed(view))
    return PutUp("press all", tuple(stakes))


def regress_all(view: View) -> PutUp:
    """Return the command that brings every place and buy bet down to its smallest stake."""
    stakes = ((w.bet, min(w.stake, view.stakes(w.bet).smallest)) for w in _placed(view))
    return PutUp("regress all", tuple(stakes))


def called_off(view: View) -> list[str]:
    """Return the bets, other than odds, that the player has called off."""
    return [w.bet for w in _number_bets(view, view.layout.wagers) if w.call is not Call.ON]


def resting(view: View) -> list[str]:
    """Return the number bets that are off only because this is a come-out."""
    wagers = _number_bets(view, view.layout.wagers)
    return [w.bet for w in wagers if w.call is Call.ON and view.why_off(w.bet)]


def switch_bets(view: View) -> c.Command | None:
    """Return the call that turns the number bets off, or on again. None if there are none."""
    if off := called_off(view):
        return c.CallOn(AND.join(off))
    names = [wager.bet for wager in _number_bets(view, view.layout.wagers)]
    return c.CallOff(AND.join(names)) if names else None


def _lost_stakes(view: View) -> dict[str, int]:
    """Return the bets lost at the seven-out that are still to go back, if nothing replaced them."""
    lost = {n: stake for n, stake in view.remembered.lost_layout if n in view.rules.bets}
    if any(wager.bet not in lost for wager in _number_bets(view, view.layout.wagers)):
        return {}
    wagers = (*view.layout.wagers, *view.player.last.stood)
    no_line = view.hand.point or any(view.bet(each.bet).kind is kinds.LINE for each in wagers)
    return {
        name: stake
        for name, stake in lost.items()
        if not (view.layout.stake(name) or (no_line and view.bet(name).kind is kinds.LINE))
    }


def to_put_back(view: View) -> dict[str, int]:
    """Return the stakes that the Again button would put up."""
    gone = {w.bet: w.stake for w in view.player.last.stood if not view.layout.stake(w.bet)}
    return {n: stake for n, stake in (gone | _lost_stakes(view)).items() if not view.why_closed(n)}


def again(view: View) -> c.Command:
    """Return the Again button's command: the last roll's bets, and those lost at the seven-out."""
    stakes, stood = to_put_back(view), {wager.bet for wager in view.player.last.stood}
    return c.Again() if stakes.keys() <= stood else PutUp("again", tuple(stakes.items()), True)


def after_command(turn: Turn) -> None:
    """Remember the layout at a seven-out, and forget it once a new one has stood for a roll."""
    view, roll = turn.view, next((each for each in turn.events if isinstance(each, Rolled)), None)
    if roll is None or not _number_bets(view, view.player.last.stood):
        return
    kept = [
        (wager.bet, wager.stake)
        for wager in view.player.last.stood
        if _is_number_bet(bet := view.bet(wager.bet)) or bet.kind is kinds.LINE
    ]
    lost = tuple(kept) if roll.dice_pass else ()
    if lost != view.remembered.lost_layout:
        turn.view = replace(view, remembered=replace(view.remembered, lost_layout=lost))


def savable(view: View) -> tuple[tuple[str, int], ...]:
    """Return the bets that a saved layout keeps: not odds, nor come bets on their numbers."""
    stakes = view.layout.stakes.items()
    return tuple((n, s) for n, s in stakes if n == ids.flat_id(n) and not view.bet(n).travelled)


def save(layout: SavedLayout) -> Remember:
    """Return the command that saves a layout, in place of any with its name."""
    return Remember(
        lambda old: replace(
            old, layouts=(*(each for each in old.layouts if each.name != layout.name), layout)
        )
    )


def forget(name: str) -> Remember:
    """Return the command that deletes a saved layout."""
    return Remember(
        lambda old: replace(old, layouts=tuple(each for each in old.layouts if each.name != name))
    )
