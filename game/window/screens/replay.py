"""Past rolls acted out on the felt, one at a time, while the live game waits."""

from collections.abc import Callable, Iterable, Sized
from functools import partial
from itertools import islice

from game.engine import commands as c
from game.engine.refusal import Refusal
from game.session.records.history import PastHand
from game.session.records.replay import replay
from game.session.session import Reply
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.play.guide import Choice, Guide, Prompt
from game.window.screens.read_only import ReadOnlySource

Step = tuple[View, Reply]  # The table before a roll, and the roll's reply.
PAUSE = 1.4  # Seconds to read a result, when it plays by itself.
DAMAGED = "The record of these rolls is too damaged to replay."
_ONLY_WATCHING = "This is a replay, so nothing can be changed. Leave it to go back to your game."


class _RecordedRolls(ReadOnlySource):
    """Answers a roll with the next recorded one. Steps are fetched only as they are needed."""

    def __init__(self, context: Context, rolls: Iterable[Step], first: int) -> None:
        self._coming = iter(rolls)
        self.steps = list(islice(self._coming, first + 1))
        self.played = max(0, min(first, len(self.steps) - 1))
        view = self.steps[self.played][0] if self.steps else context.view
        super().__init__(context.table, view, _ONLY_WATCHING)

    @property
    def over(self) -> bool:
        return self.played == len(self.steps)

    def answer(self, command: c.Command) -> Reply:
        if not isinstance(command, c.Roll):
            return super().answer(command)
        if self.over:
            raise Refusal("That was the last roll. Go back, play it again, or leave.")
        before, reply = self.steps[self.played]
        self.show(before)
        self.played, self.view = self.played + 1, reply.view
        self.steps += islice(self._coming, int(self.over))
        return reply

    def rewind(self, played: int) -> None:
        self.played = played
        self.show(self.steps[played][0])


class Replay(Guide):
    title = "Replay"
    lines = 1
    quiet = True

    def __init__(
        self,
        context: Context,
        name: str,
        record: _RecordedRolls,
        count: int,
        then: Callable[[], object] | None,
        playing: bool,
    ) -> None:
        self._table, self._name, self._record = context.table, name, record
        self._count, self._then, self._keys = count, then, context.keymap.spare("grv")
        self._playing, self._rested = playing, 0.0

    def prompt(self, view: View) -> Prompt:
        record, (onward, back, play) = self._record, self._keys
        of = f" of {self._count:,}" if self._count else ""
        if view is record.steps[min(record.played, len(record.steps) - 1)][0] and not record.over:
            words = f"The bets before roll {record.played + 1:,}{of}."
        else:
            words = f"Roll {record.played:,}{of}{', the last' * record.over}."
        playing = "Pause" if self._playing else "Play again" if record.over else "Play"
        choices = (
            Choice(play, playing, self._play),
            Choice(back, "Back", lambda: self._table.when_ready(self._back)),
            Choice(onward, "Next", self._next),
            Choice("escape", "Leave", lambda: self._table.when_ready(self._leave)),
        )
        return Prompt(words, choices, lead=self._name)

    def update(self, seconds: float) -> bool:
        self._playing &= not self._record.over
        self._rested += seconds
        if self._playing and self._rested >= PAUSE:
            self._rested = 0
            self._table.call(c.Roll())
        return self._playing

    def _next(self) -> None:
        self._playing = False
        self._table.call(c.Roll())

    def _back(self) -> None:
        self._playing = False
        if self._record.played:
            self._record.rewind(self._record.played - 1)
        else:
            self._table.say("This is the first roll.")

    def _play(self) -> None:
        self._playing, self._rested = not self._playing, PAUSE
        if self._playing and self._record.over and self._table.ready:
            self._record.rewind(0)

    def _leave(self) -> None:
        self._table.dismiss(self._then)


def start(
    context: Context,
    title: str,
    rolls: Iterable[Step],
    count: int = 0,
    first: int = 0,
    on_leave: Callable[[], object] | None = None,
    playing: bool = False,
) -> None:
    """Replay `rolls` from index `first`. If they are a generator, `count` is their number or 0."""
    record = _RecordedRolls(context, rolls, first)
    if not record.steps:
        context.table.say("There are no rolls to replay.", refused=True)
        return
    context.dialogs.close_all()
    count = len(rolls) if isinstance(rolls, Sized) else count
    context.table.guide_with(Replay(context, title, record, count, on_leave, playing), record)


def past_hand(
    context: Context, title: str, past: PastHand, back_to: gui.Dialog, playing: bool = False
) -> None:
    """Replay a hand of the history from its chosen roll, and then return to a dialog."""
    if not (past.rules and past.rolls):
        context.dialogs.open(gui.Notice(title, DAMAGED))
        return
    rolls, back = replay(past, context.table.live.view), partial(context.dialogs.open, back_to)
    start(context, title, rolls, len(past.rolls), past.chosen, back, playing)
