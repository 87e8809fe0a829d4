"""What a lesson, a replay or a practice run needs in order to use the felt."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from game.engine.commands import Command
from game.session.session import Reply
from game.session.view import LinePreview, View
from game.window.chrome import Staging


class Choice(NamedTuple):
    """One of a prompt's buttons."""

    key: str  # As `keys.chord` writes it: "s", "shift+p", "escape".
    label: str
    act: Callable[[], object]
    primary: bool = False  # The one way on, drawn in gold.


class Prompt(NamedTuple):
    """Words for the player, with a button for each choice. Its keys come before the table's."""

    text: str
    choices: tuple[Choice, ...] = ()
    lead: str = ""  # In bold before the text.
    points_at: str | None = None  # A bet's id, a button's name, or "rack".
    heading: str = ""  # Leads the card of an offer or a tip, in place of the text or the lead.
    aloud: str = ""  # Spoken in place of a text that would repeat the news.
    hint: str = ""  # What to do next, for the description line.
    callout: str = ""  # Such as "Click here", beside the spot that it points at.


class Source(Protocol):
    """A game to show on the felt: a `CommandQueue`, or a replay that acts like one."""

    view: View
    waiting: int

    def put(self, command: Command | str) -> None: ...

    def poll(self, wait: float = 0) -> Reply | None: ...

    def preview(self, line: str) -> LinePreview: ...

    def close(self) -> None: ...


class Guide:
    """Hooks for a mode that uses the felt. `Table.guide_with` starts one; `dismiss` ends it."""

    title = ""  # Replaces the table's name, so that nobody takes practice for their own game.
    lines = 0  # Of the band under the felt that shows `prompt`, beyond its first.
    quiet = False  # True holds back the dealer's offers and the coach's advice.
    timed = False  # True lets the casino clock run.
    ghost_strength = 1.0  # Below 1, its ghost chips are fainter.
    pace = ""  # In place of the player's setting.
    staging = Staging()

    def prompt(self, view: View) -> Prompt | None:
        """Return what to say under the felt. Called on every frame, with the game as drawn."""
        return None

    def lit(self, view: View) -> frozenset[str | int] | None:
        """Return the spots to leave lit on a dimmed felt, or None to dim nothing."""
        return None

    def ghosts(self, view: View) -> Mapping[str, int]:
        """Stakes to draw as ghost chips, by bet. Zero marks a bet to take down."""
        return {}

    def click(self, view: View, spot: str) -> Command | None:
        """Return the command for an empty-handed click on a spot, or None for the usual chip."""
        return None

    def hear(self, reply: Reply) -> None:
        """Called with each reply, once it has been shown."""

    def update(self, seconds: float) -> bool:
        """Called while the table is at rest and no dialog is open. True asks for more frames."""
        return False

    def leave(self) -> None:
        """Called once, after this guide has been replaced."""
