"""What a screen is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from game.session.opening import Options
from game.session.session import Session
from game.session.settings import Settings
from game.session.view import View
from game.window.audio import Audio
from game.window.display import Display
from game.window.gui import Dialogs
from game.window.input.cursor import Cursor
from game.window.input.gestures import Gestures
from game.window.input.protocols import Actions
from game.window.keys import Keymap
from game.window.play.guide import Source
from game.window.play.prompts import Prompts
from game.window.play.table import Table
from game.window.speech import Speech
from game.window.state import WindowState


class Screens(Protocol):
    """Opens screens for code that may not import them. `navigation.Navigator` implements it."""

    def bet_info(self, spot: str | None = None) -> None: ...
    def calls(self) -> None: ...
    def change(self) -> None: ...
    def coach(self) -> None: ...
    def drill(self, topic: str = "") -> None: ...
    def drills(self) -> None: ...
    def school(self) -> None: ...
    def help(self, topic: str | None = None) -> None: ...
    def lab(self) -> None: ...
    def lesson(self, topic: str = "") -> None: ...
    def mates(self) -> None: ...
    def home(self) -> None: ...
    def more(self, spot: str | None = None) -> None: ...
    def plan(self) -> None: ...
    def profiles(self) -> None: ...
    def quick_bets(self) -> None: ...
    def rebuy(self) -> None: ...
    def recap(self, topic: str = "", leaving: bool = False) -> None: ...
    def settings(self) -> None: ...
    def stats(self) -> None: ...
    def tables(self) -> None: ...


@dataclass(eq=False)
class Context:
    """The parts of the window that a screen may use. There is one for the life of the window."""

    dialogs: Dialogs
    screens: Screens
    audio: Audio
    speech: Speech
    display: Display
    state: WindowState
    make_queue: Callable[[Session], Source]  # For a practice game, such as a lesson's.
    switch_profile: Callable[[Options], None]  # If it raises a `Refusal`, this profile stays.
    quit: Callable[[], None]

    # `switch_profile` replaces these, so a screen keeps the context and not its parts.
    options: Options = field(init=False)
    table: Table = field(init=False)
    cursor: Cursor = field(init=False)
    gestures: Gestures = field(init=False)
    prompts: Prompts = field(init=False)
    actions: Actions = field(init=False)

    @property
    def view(self) -> View:
        """The game on the felt, which may be a lesson's. The player's is `table.live.view`."""
        return self.table.view

    @property
    def settings(self) -> Settings:
        return self.table.settings

    @property
    def keymap(self) -> Keymap:
        return self.table.keymap
