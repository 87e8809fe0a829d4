"""Seats table mates, makes their bets after each roll, and removes them."""

from game.analysis.strategy import Ending, Mistake, Strategy, after_roll, begin, next_turn, standing
from game.engine import commands as c
from game.engine.apply import leave_seat, take_seat
from game.engine.events import Decided, Event, Rolled
from game.engine.refusal import Refusal
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import dollars, listed, quoted
from game.session.following.playability import why_unplayable
from game.session.mates.roster import (
    SEATS,
    seated,
    shooter,
    who_has_the_dice,
    with_mate,
    without_mate,
)
from game.session.remembered import Mate
from game.session.turn import Turn
from game.session.view import View

_MINIMUMS_BROUGHT = 200


def usual_bankroll(view: View) -> int:
    """Return what a mate brings unless the player names an amount."""
    return min(max(BANKROLL, _MINIMUMS_BROUGHT * view.rules.house.minimum), MOST_MONEY)


def add(turn: Turn, strategy: Strategy, bankroll: int | None) -> None:
    """Seat a mate who plays this strategy, or raise a `Refusal`."""
    view = turn.view
    taken = {mate.seat for mate in seated(view)}
    seat = next((seat for seat in SEATS if seat not in taken), None)
    if seat is None:
        raise Refusal(f"The table is full, with {len(SEATS)} mates. Remove one: mate remove 1.")
    bankroll = usual_bankroll(view) if bankroll is None else bankroll
    turn.take(take_seat(view.state, seat, bankroll))
    if reason := why_unplayable(strategy, view.rules, bankroll):
        raise Refusal(reason)
    memory = begin(strategy, turn.view.state, seat)
    mate = Mate(seat, strategy.name, strategy.title, strategy.source, memory)
    turn.say(f"{mate.colour} joins with {dollars(bankroll)}, playing {mate.title}.")
    _bet(turn, mate)


def remove(turn: Turn, command: c.RemoveMate) -> None:
    """Remove the mate that the command names by seat or colour, or all of them."""
    mates, who = seated(turn.view), command.who.lower().replace("gray", "grey")
    if not mates:
        raise Refusal("You have no table mates. To seat one, type mate add pass-line.")
    going = [mate for mate in mates if who in ("all", str(mate.seat), mate.colour.lower())]
    if not going:
        names = listed([*(f"{mate.colour} ({mate.seat})" for mate in mates), "all"], "or")
        raise Refusal(f"There is no mate {quoted(command.who)}. Name {names}.")
    for mate in going:
        turn.say(_leave(turn, mate, "leaves"))


def after_command(turn: Turn, before: View) -> None:
    """Report the mates' results and make their bets after one of the player's commands."""
    events = turn.events
    if any(isinstance(event, Rolled) for event in events):
        mates = seated(turn.view)
        turn.say(_results(mates, events))
        for mate in mates:
            _bet(turn, mate, events)
    elif turn.view.rules != before.rules:
        change_tables(turn)
    if shooter(turn.view) not in (shooter(before), None) and seated(turn.view):
        turn.say(who_has_the_dice(turn.view))


def change_tables(turn: Turn) -> None:
    """Restart each mate's strategy at a new table, and remove those who cannot play there."""
    for mate in seated(turn.view):
        state = turn.view.state
        if not _stays_if_readable(turn, mate):
            continue
        if why_unplayable(mate.strategy, state.rules, state.players[mate.seat].rack):
            turn.notices.append(_leave(turn, mate, f"cannot play {mate.title} here, and leaves"))
        else:
            _bet(turn, mate._replace(memory=begin(mate.strategy, state, mate.seat)))


def _stays_if_readable(turn: Turn, mate: Mate) -> bool:
    """Remove a mate whose saved strategy no longer parses. Return whether the mate stays."""
    try:
        return bool(mate.strategy)
    except Mistake:
        turn.notices.append(_leave(turn, mate, f"can no longer follow {mate.title}, and leaves"))
        return False


def _bet(turn: Turn, mate: Mate, events: tuple[Event, ...] = ()) -> None:
    if not _stays_if_readable(turn, mate):
        return
    state = turn.view.state
    memory = after_roll(mate.strategy, mate.memory, state, events, mate.seat)
    move = next_turn(mate.strategy, memory, state, mate.seat)
    for command in move.commands:
        turn.play(command, mate.seat)
    turn.view = with_mate(turn.view, mate._replace(memory=move.memory))
    if move.finished and (ending := move.memory.ending):
        is_short = ending is Ending.BROKE and turn.view.state.players[mate.seat].rack
        why = "cannot cover the next bet" if is_short else ending.words
        turn.notices.append(_leave(turn, mate, f"{why}, and leaves"))


def _leave(turn: Turn, mate: Mate, how: str) -> str:
    """Remove a mate, and return a sentence on their result."""
    player = turn.view.state.players[mate.seat]
    turn.take(leave_seat(turn.view.state, mate.seat))
    turn.view = without_mate(turn.view, mate)
    net = standing(player)
    result = f"{'up' if net > 0 else 'down'} {dollars(abs(net))}" if net else "even"
    return f"{mate.colour} {how} with {dollars(player.bought + net)}, {result}."


def _results(mates: tuple[Mate, ...], events: tuple[Event, ...]) -> str:
    """Return one sentence for all the mates, such as: Pink and Teal win $5, Lime loses $12."""
    alike: dict[int, list[str]] = {}
    for mate in mates:
        if net := sum(e.net for e in events if isinstance(e, Decided) and e.seat == mate.seat):
            alike.setdefault(net, []).append(mate.colour)
    said = (
        f"{listed(names)} {'win' if net > 0 else 'lose'}{'s' * (len(names) == 1)} "
        f"{dollars(abs(net))}"
        for net, names in alike.items()
    )
    return f"{', '.join(said)}." if alike else ""
