"""Practising a strategy by hand, and autoplay, where it bets the player's chips."""

from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from game.analysis.strategy import Strategy, after_roll, begin, next_turn, standing, still_to_do
from game.analysis.strategy.live import change_needed
from game.engine import commands as c
from game.engine.events import Rolled
from game.engine.refusal import Refusal
from game.engine.words import counted, dollars, listed, signed
from game.session.following.playability import why_unplayable
from game.session.turn import Turn
from game.session.view import Following, View

HOW_TO_TYPE = "Type follow to have a move made, or stop to end."


def to_do(view: View) -> tuple[c.Command, ...]:
    """Return the commands that the practising player has yet to give before the roll."""
    following = view.following
    return still_to_do(following.move, view.state) if following and not following.plays else ()


def ghosts(view: View) -> dict[str, int]:
    """Return the amounts to draw as ghost chips, by bet, for the moves still to be made."""
    return {each.bet: each.amount for each in to_do(view) if isinstance(each, c.AddTo | c.SetTo)}


def next_move(view: View) -> str:
    """Return a sentence on what to do next."""
    if not (view.following and to_do(view)):
        return "No bets to add or change. Roll the dice."
    lines = [line for line in dict.fromkeys(view.following.move.lines) if line]
    source = f" (line{'s' * (len(lines) > 1)} {listed(lines)})" if lines else ""
    return f"Next: {to_do_in_words(view)}{source}."


def score(following: Following) -> str:
    """Return the score in words. A move made for the player is neither right nor wrong."""
    own = following.rolls - following.helped
    marked, helped = f"{following.right:,} of {own:,} right", counted(following.helped, "move")
    if not following.helped:
        return marked
    return f"{marked}, plus {helped} done for you" if own else f"{helped} done for you"


def result(view: View, following: Following) -> str:
    """Return the money won or lost since the strategy began, in words."""
    net = standing(view.player) - following.start
    return f"{signed(net)} in {counted(following.rolls, 'roll')}"


def start(turn: Turn, strategy: Strategy, plays: bool) -> None:
    """Begin practice or, with `plays`, autoplay. Raises a `Refusal` if it cannot be played."""
    view = turn.view
    if view.player.presence != "playing":
        raise Refusal("You have stepped back from the game. Type play to join it again.")
    if reason := why_unplayable(strategy, view.rules, view.player.rack + view.layout.total):
        raise Refusal(reason)
    if view.following:
        turn.say(_end(turn, view.following))
    if plays:
        turn.say(f"{strategy.title} makes your bets until you stop it.")
    else:
        turn.say(f"Practising {strategy.title}. {HOW_TO_TYPE}")
    move = next_turn(strategy, begin(strategy, view.state), view.state)
    _begin_move(turn, Following(strategy, plays, move, standing(view.player)))


def remind(turn: Turn, command: c.Practise | c.Autoplay) -> None:
    """Answer `practise` or `autoplay` with no strategy named: say how the current one stands."""
    view, following = turn.view, turn.view.following
    if following is None:
        raise Refusal(f"Name a strategy: {command.word} pass-odds. Type strategies for the list.")
    if following.plays:
        turn.say(f"{following.strategy.title} is making your bets: {result(view, following)}.")
    else:
        turn.say(f"Practising {following.strategy.title}: {score(following)}. {next_move(view)}")


def make_move(turn: Turn, following: Following) -> None:
    """Make the strategy's move for the player, as far as the engine accepts it."""
    commands, reasons = to_do(turn.view), []
    if not commands:
        raise Refusal(f"Your bets are as {following.strategy.title} wants them. Roll.")
    for command in commands:
        try:
            for step in (*change_needed(turn.view.state, command), command):
                turn.play(step)
        except Refusal as refusal:
            reasons.append(refusal.reason)
    if len(reasons) == len(commands):
        raise Refusal(reasons[0])
    turn.say(" ".join(reasons))
    turn.view = replace(turn.view, following=following._replace(helped_now=True))


def stop(turn: Turn, following: Following) -> None:
    """End practice or autoplay, and say how it went."""
    turn.say(_end(turn, following))


def after_command(turn: Turn, before: View) -> None:
    """Score and advance the strategy after one of the player's commands."""
    view, following = turn.view, turn.view.following
    if following is None:
        return
    strategy, events = following.strategy, turn.events
    if view.rules != before.rules or view.player.presence != "playing":
        stop(turn, following)
    elif any(isinstance(event, Rolled) for event in events):
        memory = after_roll(strategy, following.move.memory, view.state, events)
        following = _scored(turn, following, before)
        _begin_move(turn, following._replace(move=next_turn(strategy, memory, view.state)))
    elif not _end_if_finished(turn) and to_do(before) and not to_do(view):
        turn.say("That is the move.")


def _scored(turn: Turn, following: Following, before: View) -> Following:
    following = following._replace(rolls=following.rolls + 1)
    if following.plays:
        return following
    missed = to_do_in_words(before)
    following = following._replace(
        right=following.right + (not missed and not following.helped_now),
        helped=following.helped + (not missed and following.helped_now),
        helped_now=False,
        missed=missed,
    )
    turn.say(f"{f'Missed: {missed}. ' if missed else ''}Score: {score(following)}.")
    return following


def _begin_move(turn: Turn, following: Following) -> None:
    turn.view = replace(turn.view, following=following)
    said = zip(following.move.lines, following.move.commands, strict=True)
    for line, commands in groupby(said if following.plays else (), key=itemgetter(0)):
        turn.say(f"Line {line}:" if line else "")
        for _, command in commands:
            turn.play(command)
    if not _end_if_finished(turn) and not following.plays:
        turn.say(next_move(turn.view))


def _end_if_finished(turn: Turn) -> bool:
    """End the run if the strategy has finished and its bets are down. Return whether it did."""
    following = turn.view.following
    ending = following and following.move.finished and following.move.memory.ending
    if not (following and ending) or to_do(turn.view):
        return False
    turn.notices.append(f"{following.strategy.title} {ending.words}. {_end(turn, following)}")
    return True


def _end(turn: Turn, following: Following) -> str:
    """Clear the strategy from the view, and return the closing words."""
    turn.view = view = replace(turn.view, following=None)
    if following.plays:
        return f"Autoplay is over: {result(view, following)}."
    return f"Practice is over: {score(following)}, {result(view, following)}."


def to_do_in_words(view: View) -> str:
    """Return the moves still to be made, such as "$15 on pass line, take down field"."""
    return ", ".join(_command_in_words(view, command) for command in to_do(view))


def _command_in_words(view: View, command: c.Command) -> str:
    if isinstance(command, c.AddTo):
        return f"{dollars(command.amount)} on {view.bet(command.bet).title}"
    if isinstance(command, c.SetTo):
        title = view.bet(command.bet).title
        return f"{title} to {dollars(command.amount)}" if command.amount else f"take down {title}"
    return str(command)
