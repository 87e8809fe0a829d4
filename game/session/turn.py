"""Collects the engine steps and the words that answer one command."""

from dataclasses import replace

from game.engine import commands as c
from game.engine.apply import Applied, apply
from game.engine.events import Event, Rolled
from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.engine.state import State
from game.session.dice import Dice
from game.session.view import View
from game.session.wording.narration import narrate
from game.session.wording.page import Page


@frozen
class Reply:
    """The answer to one command, with the game as it stands afterwards."""

    command: c.Command | None  # None for a line that could not be read.
    ok: bool
    say: str
    view: View
    events: tuple[Event, ...] = ()
    page: Page | None = None
    notice: str | None = None  # News that is not the command's result, such as a full disk.
    lead: str = ""  # Of a refusal that is a `Hint`: its words without what to type.

    @property
    def roll(self) -> Rolled | None:
        return next((event for event in self.events if isinstance(event, Rolled)), None)


class Turn:
    """The effects of one command so far. The session keeps all of them or, if refused, none."""

    def __init__(self, view: View, dice: Dice | None = None) -> None:
        self.view = view  # As the turn has left it so far. It may be replaced.
        self.steps: list[tuple[State, Applied]] = []  # Each with the state before it.
        self.notices: list[str] = []
        self._dice = dice or Dice()
        self._said: list[str] = []
        self._page: Page | None = None

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for _, step in self.steps for event in step.events)

    def play(self, command: c.Command, seat: int = 0) -> c.Command:
        """Apply an engine command or raise its refusal. Return it, with the dice if a roll."""
        if isinstance(command, c.Roll) and command.throw is None:
            command = c.Roll(self._dice.throw(self.view.rules.edition.dice), drawn=True)
        self.take(apply(self.view.state, command, seat))
        return command

    def take(self, outcome: Applied | Refusal) -> None:
        """Add an outcome from the engine to the turn and narrate it, or raise its refusal."""
        if isinstance(outcome, Refusal):
            raise outcome
        self.steps.append((self.view.state, outcome))
        self.view = replace(self.view, state=outcome.state)
        self.say(narrate(outcome.events, self.view))

    def say(self, text: str) -> None:
        """Add words to the reply."""
        if text:
            self._said.append(text)

    def show(self, page: Page) -> None:
        """Add a page to the reply."""
        self._page = page
        self.say(page.plain())

    def reply(self, command: c.Command) -> Reply:
        """Return the reply to a command that succeeded."""
        say = " ".join(self._said) or ("Nothing changes." if self.steps else "")
        return Reply(command, True, say, self.view, self.events, self._page)
