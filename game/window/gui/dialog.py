"""The bases of every dialog and screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol

import pygame

from game.window.gui.nodes import Node
from game.window.theme.icons import Icon
from game.window.theme.popovers import SIDES, Side
from game.window.theme.shapes import backdrop
from game.window.theme.text import Rich


class DialogHost(Protocol):
    """What a dialog may ask of the stack that shows it."""

    speaks: bool
    announce: Callable[[str], None]
    tell: Callable[[str], None]

    def open(self, dialog: "Dialog") -> None: ...
    def close(self, dialog: "Dialog") -> None: ...
    def focused(self) -> str | None: ...


class Dialog(ABC):
    """A dialog's state. Subclasses describe their content in `build`."""

    title: str = ""
    size: tuple[int, int] = (760, 0)  # on a 1920x1080 screen; a height of 0 fits the content
    outside_click_closes: bool = False
    keeps_to_dock: bool = False  # whether it scrolls rather than outgrow its `dock`
    sides: Sequence[Side] = SIDES  # the sides of its `anchor` that it may be on, the best first
    padding: int | None = None  # inside its frame, in place of the usual
    modal: bool = True  # if not, the table gets all input but its own clicks and hotkeys
    silent: bool = False  # whether its owner speaks its text, at a better moment
    about_table: bool = False  # whether it closes when the table changes
    host: DialogHost | None = None  # set when it is first opened
    stale: bool = False  # whether `build` must run again

    @abstractmethod
    def build(self) -> Node:
        """Describe the content as it is now."""

    def refresh(self) -> None:
        """Have `build` run again before the next draw."""
        self.stale = True

    def close(self) -> None:
        if self.host:
            self.host.close(self)

    def cancel(self) -> None:
        """Called for Esc or the close button."""
        self.close()

    def open(self, other: "Dialog") -> None:
        """Put `other` on top. Close first to have it replace this dialog."""
        if self.host:
            self.host.open(other)

    def say(self, text: str) -> None:
        """Speak `text`, if speech is on."""
        if self.host:
            self.host.tell(text)

    def open_question(self) -> str:
        """What it is asking, if that should be read out in place of the table's last roll."""
        return ""

    def setter(self, name: str) -> Callable[[object], None]:
        """A callback that stores its value in the attribute `name`."""
        return lambda value: setattr(self, name, value)

    def dock(self) -> pygame.Rect | None:
        """Where it sits, growing upwards with no title and no dimming; None for the centre."""
        return None

    def anchor(self) -> pygame.Rect | None:
        """What it points at as a popover, with no title and no dimming."""
        return None

    def unit(self) -> float | None:
        """The scale to draw at, if it has no room to follow the text size."""
        return None

    def passes_click(self, at: tuple[int, int]) -> bool:
        """Whether a click here closes it and goes on to the table."""
        return False

    def shares_click(self, at: tuple[int, int]) -> bool:
        """Whether a click here is the table's, and leaves it open."""
        return False

    def on_key(self, event: pygame.Event) -> bool:
        """Handle a KEYDOWN before the controls do. Return True to keep it from them."""
        return False

    def asks_before_leaving(self, leave: Callable[[], object]) -> bool:
        """Return True if it asks a question before the window closes, and will call `leave`."""
        return False

    def update(self, dt: float) -> None:  # noqa: B027
        """Called every frame while on top."""

    def on_table_change(self) -> None:
        """Called when other rules or another game come onto the felt while it is open."""
        if self.about_table:
            self.close()
        else:
            self.refresh()

    def on_close(self) -> None:  # noqa: B027
        """Called once when it closes, for any reason."""


class Screen(Dialog):
    """A dialog that fills the window, under a header: back, title, subtitle and actions."""

    has_header: bool = True
    back: tuple[str, Icon] = ("Back", "arrow-left")  # the name and icon of the button for Esc

    def subtitle(self) -> Rich:
        return ""

    def actions(self) -> Sequence[Node]:
        """The nodes at the right of the header, each at its own width."""
        return ()

    def paint_backdrop(self, surface: pygame.Surface) -> None:
        """Fill the window behind the content. This runs at every redraw, so cache its work."""
        surface.blit(backdrop(surface.size))
