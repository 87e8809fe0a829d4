"""Advice on the player's bets. It concerns only what they cost, never what will roll."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from game.engine import commands as c
from game.engine import kinds
from game.engine.apply import UNDO_STEPS, Applied, apply
from game.engine.events import Event
from game.engine.refusal import Refusal
from game.engine.state import Bookmark, Call, State, Wager
from game.engine.words import listed
from game.session.coach.suggestions import ADVISERS, hourly_cost, is_costly
from game.session.coach.suggestions import Advice as Advice
from game.session.remembered import Remember
from game.session.turn import Turn
from game.session.view import View
from game.session.wording.page import Block, Hint, Page

DROPPED = "The coach will not bring that up again. To undo this, type advice restore."
RESTORE = Remember(lambda old: replace(old, dropped_advice=frozenset()))
_OFF = "Advice is off. Turn it on with option advice on."
_NONE = "The coach has no advice on these bets."
_USAGE = "Type advice, advice drop, advice drop 2 or advice restore."
_TOPICS = {"rounding": "rounding", "odds": "odds", "hedge": "hedges"}


def _apply_all(state: State, commands: tuple[c.Command, ...]) -> Applied | Refusal:
    events: list[Event] = []
    for command in commands:
        outcome = apply(state, command)
        if isinstance(outcome, Refusal):
            return outcome
        state = outcome.state
        events += outcome.events
    return Applied(state, tuple(events))


def _topic(view: View, found: Advice) -> str:
    """Return what the advice is about: "odds", "hard ways", "any seven"."""
    bet = view.bet(found.bet)
    if bet.kind in (kinds.PROPS, kinds.SIDE):
        subject = bet.title if bet.family == bet.id else bet.family
    else:
        subject = bet.kind.plural
    return _TOPICS.get(found.kind, subject)


def _checked(view: View, found: Advice) -> Advice | None:
    """Return the advice with its saving, unless it is refused, saves nothing or feeds a bad bet."""
    outcome = _apply_all(view.state, found.commands)
    if isinstance(outcome, Refusal):
        return None
    before, after = view.layout.stakes, outcome.state.player.layout.stakes
    saves = Fraction(0)
    for name in before.keys() | after.keys():
        old, new = before.get(name, 0), after.get(name, 0)
        if new > old and is_costly(view, name, new):
            return None
        if new != old:
            saves += (old and hourly_cost(view, name, old)) - (new and hourly_cost(view, name, new))
    worthwhile = saves >= 0 if found.kind == "odds" else saves > 0
    return found._replace(saves=saves, topic=_topic(view, found)) if worthwhile else None


def _advice_on(view: View, wager: Wager) -> Advice | None:
    for adviser in ADVISERS:
        for suggestion in adviser(view, view.bet(wager.bet), wager.stake):
            if found := _checked(view, suggestion):
                # A dropped topic must not come back as another remark on the same bet.
                return None if found.topic in view.remembered.dropped_advice else found
    return None


def advice_by_bet(view: View) -> Iterator[Advice | None]:
    """Yield the advice on each working bet in turn, or None where there is none."""
    if view.settings.advice:
        yield from (_advice_on(view, each) for each in view.layout.wagers if each.call is Call.ON)


def ranked(found: Iterable[Advice | None]) -> list[Advice]:
    """Return the advice with the largest saving first."""
    return sorted(filter(None, found), key=lambda each: -each.saves)


def advice(view: View) -> list[Advice]:
    """Return at most one piece of advice for each bet, the largest saving first."""
    return ranked(advice_by_bet(view))


def _numbered(view: View, number: int) -> Advice | Refusal:
    if not (found := advice(view)):
        return Refusal(_NONE if view.settings.advice else _OFF)
    if not 1 <= number <= len(found):
        return Refusal(f"The advice goes up to number {len(found)}. Type advice to see it.")
    return found[number - 1]


def follow(view: View, command: c.Follow) -> Applied | Refusal:
    """Carry out a piece of advice, as a single step for undo."""
    found = _numbered(view, command.number or 1)
    outcome = found if isinstance(found, Refusal) else _apply_all(view.state, found.commands)
    if isinstance(outcome, Refusal):
        return outcome
    before, players = view.player, outcome.state.players
    undo = (*before.undo, Bookmark(str(command), before.layout, before.stacks))
    players = (replace(players[0], undo=undo[-UNDO_STEPS:]), *players[1:])
    return outcome._replace(state=replace(outcome.state, players=players))


def drop(found: Advice) -> Remember:
    """Return the command that ends all advice on this topic, until `RESTORE`."""
    return Remember(lambda old: replace(old, dropped_advice=old.dropped_advice | {found.topic}))


def change_topics(turn: Turn, words: str) -> None:
    """Carry out `advice drop`, `advice drop 2` or `advice restore`."""
    view = turn.view
    if words == "restore":
        command, said = RESTORE, "The coach will speak up about everything again."
    elif asked := re.fullmatch(r"drop ?([0-9]{1,9})?", words):
        found = _numbered(view, int(asked[1] or 1))
        if isinstance(found, Refusal):
            raise found
        command, said = drop(found), DROPPED
    else:
        raise Refusal(_USAGE)
    turn.view = replace(view, remembered=command.change(view.remembered))
    turn.say(said)


def how_to_follow(found: Advice, number: int) -> str:
    """Return what to type for the advice at this place in the list."""
    place = f" {number}" * (number > 1)
    return f"{found.action}: follow{place}. Never again: advice drop{place}."


def page(view: View, _: str | None = None) -> Page:
    """Return the `advice` page."""
    found = tuple(advice(view))
    blocks: list[Block] = [
        Hint(how_to_follow(each, number), each.reason) for number, each in enumerate(found, 1)
    ]
    blocks = blocks or [_NONE if view.settings.advice else _OFF]
    if dropped := sorted(view.remembered.dropped_advice):
        blocks.append(f"Dropped topics: {listed(dropped)}. To bring them back: advice restore.")
    return Page("Advice", tuple(blocks), found)
