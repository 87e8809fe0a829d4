"""Describes what a command would do, without doing it."""

from typing import NamedTuple

from game.engine import commands as c
from game.engine.apply import is_bet_or_call
from game.engine.refusal import Refusal
from game.engine.talk.requests import Talk
from game.engine.words import counted, dollars, sentence
from game.session.turn import Turn
from game.session.view import View


class Preview(NamedTuple):
    """A few words on a command's effect, or the reason that it would be refused."""

    words: str
    refused: bool = False
    stakes: tuple[tuple[str, int], ...] | None = None  # Every bet afterwards, if it is known.


def preview(view: View, command: c.Command) -> Preview:
    """Return the stakes that a command would leave and its cost, or why it would be refused."""
    if isinstance(command, c.Autoroll):  # The session handles it, not the engine.
        reason = view.why_not_autoroll()
        return Preview(reason or "", refused=bool(reason))
    trial = Turn(view)  # No session keeps it, so nothing comes of it.
    try:
        trial.play(command)
    except Refusal as refusal:
        return Preview(refusal.reason, refused=True)
    after = trial.view.player
    stakes = {n: s for n, s in after.layout.stakes.items() if s != view.layout.stake(n)}
    total, cost = sum(stakes.values()), view.player.rack - after.rack
    parts = []
    if stakes:
        first = view.bet(next(iter(stakes))).title
        parts.append(
            f"{dollars(total)} on {counted(len(stakes), 'bet') if len(stakes) > 1 else first}"
        )
    if cost < 0:
        parts.append(f"{dollars(-cost)} back")
    elif cost and cost != total:
        parts.append(f"costs {dollars(cost)}")
    return Preview(sentence(", ".join(parts)), stakes=tuple(after.layout.stakes.items()))


def dealers_answer(view: View, command: c.Command) -> str:
    """Return what the dealer would say to a call that is allowed, or else nothing."""
    if not (is_bet_or_call(command) or isinstance(command, Talk)):
        return ""
    trial = Turn(view)  # No session keeps it, so nothing comes of it.
    trial.play(command)
    return trial.reply(command).say
