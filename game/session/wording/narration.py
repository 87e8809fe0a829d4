"""Puts a command's events into short sentences, the result first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from game.engine.bets import HARD_WAYS
from game.engine.events import (
    HOUSE,
    RACK,
    Decided,
    Event,
    Moved,
    Remark,
    Restaked,
    Rested,
    Rolled,
    Travelled,
    Why,
)
from game.engine.shapes import Line, SideBet
from game.engine.words import dollars, sentence
from game.session.view import View
from game.session.wording import stickman
from game.session.wording.describe import list_titles, tries_left

_LISTED_BETS = 6  # A longer list of new stakes is told as a total.


def stick_call(view: View, roll: Rolled, variant: int = 0) -> str:
    """Return the stickman's call for a roll."""
    if roll.line is None:
        outcome = stickman.Outcome.POINT_SET if roll.point_set else stickman.Outcome.NOTHING
    else:
        outcome = stickman.Outcome.WINNER if roll.line > 0 else stickman.Outcome.LOSER
    plain = not isinstance(view.rules.edition.line, Line)
    if not roll.faces:  # The other calls name the faces, or say hard or easy.
        variant, plain = 0, plain or (roll.given == "total" and roll.total in HARD_WAYS)
    return stickman.call(
        roll.throw, point=roll.before.point, outcome=outcome, variant=variant, plain=plain
    )


def narrate(events: Sequence[Event], view: View) -> str:
    """Return in words what happened to the player in seat 0. `view` is the game afterwards."""
    mine = [event for event in events if isinstance(event, Rolled) or event.seat == 0]
    if mine and isinstance(roll := mine[0], Rolled):
        return " ".join(
            [stick_call(view, roll), *results(mine, view), *_status_after_roll(roll, mine, view)]
        )
    said = [*_restakes(mine, view), *_commission(mine)]
    return " ".join(said + [event.text for event in mine if isinstance(event, Remark)])


def in_brief(events: Sequence[Event], view: View) -> str:
    """Return only a roll's number and what it won or lost in all."""
    total = next(event.total for event in events if isinstance(event, Rolled))
    net = view.player.last.net
    return f"{total}. {'Up' if net > 0 else 'Down'} {dollars(abs(net))}." if net else f"{total}."


def results(events: Sequence[Event], view: View) -> list[str]:
    """Return sentences on what a roll did to the player's bets: winners, losers, the rest."""
    mine = [event for event in events if not isinstance(event, Rolled) and event.seat == 0]
    decided = [event for event in mine if isinstance(event, Decided)]

    def title(name: str) -> str:
        return view.rules.bets[name].title

    def does(name: str, verb: str) -> str:
        return f"{sentence(title(name))} {verb}{'' if view.rules.bets[name].flat else 's'}"

    said = []
    for win in (each for each in decided if each.ratio > 0):
        less = f", after {dollars(win.commission)} commission" if win.commission else ""
        said.append(f"{does(win.bet, 'win')} {dollars(win.paid)}{less * (not win.up_front)}.")
    if losers := [each for each in decided if each.ratio < 0]:
        lost = dollars(sum(each.stake for each in losers))
        names = list_titles(title(each.bet) for each in losers)
        if len(losers) > _LISTED_BETS:
            names = f"{len(losers)} bets"
        losing = does(losers[0].bet, "lose") if len(losers) == 1 else f"{sentence(names)} lose"
        said.append(f"{losing} {lost}.")
    said += (f"{sentence(title(each.bet))} pushes." for each in decided if each.ratio == 0)
    if resting := [
        title(each.bet) for each in mine if isinstance(each, Rested) and not each.returned
    ]:
        said.append(
            f"{sentence(list_titles(resting))} {'was' if len(resting) == 1 else 'were'} off."
        )
    for event in mine:
        if isinstance(event, Rested) and event.returned:
            said.append(f"{sentence(title(event.bet))} were off: {dollars(event.stake)} returned.")
        elif isinstance(event, Travelled):
            said.append(f"{sentence(title(event.bet))} moves to the {view.bet(event.to).number}.")
    remarks = [event.text for event in mine if isinstance(event, Remark)]
    return [*said, *_restakes(mine, view), *_commission(mine), *remarks]


def _status_after_roll(roll: Rolled, events: Sequence[Event], view: View) -> list[str]:
    """Return the tries left, the trackers that moved, and the rack after a win or loss."""
    said = tries_left(view)
    for bet in map(view.bet, view.layout.stakes):
        if isinstance(bet.shape, SideBet):
            needs = bet.shape.needs(roll.after)
            said += [f"{sentence(bet.title)} {needs}."] * (needs != bet.shape.needs(roll.before))
    moves = (each for each in events if isinstance(each, Moved))
    if any({RACK, HOUSE} & {each.source, each.target} for each in moves):
        said.append(f"Rack {dollars(view.player.rack)}.")
    return said


def _restakes(events: Sequence[Event], view: View) -> list[str]:
    """Return sentences on the stakes that changed: what was moved, then what stands."""
    changes = _net_changes(events)
    said = []
    if down := [each for each in changes if not each.after]:
        # Bets that came down on leaving a table may have no row at the next one.
        bets = view.rules.bets
        names = list_titles(bets[each.bet].title if each.bet in bets else each.bet for each in down)
        names = names if len(down) <= _LISTED_BETS else f"{len(down)} bets"
        said.append(f"{sentence(names)} down, {dollars(sum(each.before for each in down))} back.")
    lowered = [each for each in changes if 0 < each.after < each.before]
    raised = [each for each in changes if each.after > each.before]
    return [*said, *_amounts(lowered, "back from", view), *_amounts(raised, "on", view)]


def _net_changes(events: Sequence[Event]) -> list[Restaked]:
    """Return one change for each bet, however many times the command touched it."""
    changes: dict[str, Restaked] = {}
    for event in events:
        if isinstance(event, Restaked):
            changes[event.bet] = replace(changes.get(event.bet, event), after=event.after)
    return [each for each in changes.values() if each.after != each.before]


def _amounts(changes: list[Restaked], direction: str, view: View) -> list[str]:
    """Return sentences on changes that all go one way: the amount moved, then the stake."""
    if len(changes) > _LISTED_BETS:
        before, after = sum(each.before for each in changes), sum(each.after for each in changes)
        now = f", now {dollars(after)} in all" if before else ""
        return [f"{dollars(abs(after - before))} {direction} {len(changes)} bets{now}."]
    alike: dict[tuple[int, int], list[str]] = defaultdict(list)
    for change in changes:
        alike[change.before, change.after].append(view.rules.bets[change.bet].title)
    said = []
    for (before, after), titles in alike.items():
        more, each = " more" * (0 < before < after), " each" * (len(titles) > 1)
        now = f", now {dollars(after)}{each}" if before else ""
        moved = f"{dollars(abs(after - before))}{more}{each}"
        said.append(f"{moved} {direction} {list_titles(titles)}{now}.")
    return said


def _commission(events: Sequence[Event]) -> list[str]:
    said = []
    for why, verb in ((Why.COMMISSION, "paid"), (Why.REFUND, "refunded")):
        if total := sum(e.chips.value for e in events if isinstance(e, Moved) and e.why is why):
            said.append(f"{dollars(total)} commission {verb}.")
    return said
