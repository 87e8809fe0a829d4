"""The base of every view: a node laid out on screen."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import pygame
from pygame import Rect, Surface

from game.window.gui.look import Look, rounded
from game.window.gui.nodes import Card, Node
from game.window.theme.buttons import State
from game.window.theme.parts import draw_focus_ring
from game.window.theme.values import EDGE, MUTED, RULE, mix

Point = tuple[int, int]
N = TypeVar("N", bound=Node, covariant=True)
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
PRESS = (*ENTER, pygame.K_SPACE)
KEY_NAMES = {"return": "enter", "escape": "esc"}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


def from_controller(event: pygame.Event) -> bool:
    return bool(getattr(event, "controller", False))


def held(event: pygame.Event, mask: int) -> bool:
    """Whether any modifier in `mask` was down for this key event."""
    return bool(getattr(event, "mod", 0) & mask)


class Composition(NamedTuple):
    """Text that an input method is still composing, and its caret within that text."""

    text: str = ""
    caret: int = 0


@dataclass
class Memory:
    """The state of a view that survives a rebuild."""

    scroll: int = 0
    index: int = 0
    last_built: object = None  # tells the dialog's changes from the player's
    state: Any = None


class Owner(Protocol):
    """What a view may ask of its open dialog."""

    look: Look
    focus: "View[Node] | None"
    hover: "View[Node] | None"
    pressed: "View[Node] | None"
    pointer: Point
    shows_focus: bool
    clock: float
    composition: Composition

    @property
    def speaks(self) -> bool: ...
    def announce(self, text: str) -> None: ...
    def call(self, callback: Callable[..., object] | None, *values: object) -> None: ...
    def say(self, text: str) -> None: ...
    def submit(self) -> None: ...


@dataclass(eq=False)
class View(Generic[N]):
    """Lays out, draws and handles input for one node."""

    node: N
    owner: Owner
    memory: Memory
    children: "Sequence[View[Node]]" = ()
    name: tuple[object, ...] = ()
    parent: "View[Node] | None" = None
    rect: Rect = field(default_factory=Rect)

    focusable = False
    takes_text = False  # whether letters are text to it, rather than hotkeys
    takes_enter = False  # whether Enter is its own, even where a button has that hotkey
    has_parts = False  # whether its look depends on where in it the pointer is
    stretches = False  # whether it fills the height of a row that has grown
    content_height = 0  # the height of what scrolls inside `viewport`

    def __post_init__(self) -> None:
        self.look = self.owner.look
        self.viewport = Rect()
        self._heights: dict[tuple[int, bool], int] = {}
        for child in self.children:
            child.parent = self
        self.prepare()

    def prepare(self) -> None:
        """Update the view's `memory` for a newly built node."""

    @property
    def label(self) -> str:
        return str(getattr(self.node, "label", ""))

    @property
    def focused(self) -> bool:
        return self.owner.focus is self

    @property
    def hotkey(self) -> str:
        """The name of the key that clicks it, if any."""
        name = str(getattr(self.node, "hotkey", "")).casefold()
        return KEY_NAMES.get(name, name)

    @cached_property
    def in_labelled_card(self) -> bool:
        """Whether a card around it speaks for it."""
        if (parent := self.parent) is None:
            return False
        return bool(isinstance(parent.node, Card) and parent.label) or parent.in_labelled_card

    def walk(self) -> "Iterator[View[Node]]":
        yield self
        for child in self.children:
            yield from child.walk()

    def self_and_parents(self) -> "Iterator[View[Node]]":
        yield self
        if self.parent:
            yield from self.parent.self_and_parents()

    def grows(self) -> bool:
        """Whether it takes a share of spare height, unless its node says."""
        return any(child.takes_spare for child in self.children)

    @cached_property
    def takes_spare(self) -> bool:
        return self.grows() if self.node.grow is None else self.node.grow

    @cached_property
    def least_width(self) -> int:
        return self.look.px(self.node.min_width) or self.width()

    def least_height(self, width: int, whole: bool = False) -> int:
        """`height`, or the node's own least if that is more. Containers ask this."""
        if (width, whole) not in self._heights:
            least = self.look.px(self.node.min_height)
            self._heights[width, whole] = max(least, self.height(width, whole))
        return self._heights[width, whole]

    def width(self) -> int:
        """The width below which a row would rather wrap."""
        return max((child.least_width for child in self.children), default=self.look.px(220))

    def height(self, width: int, whole: bool = False) -> int:
        """The least height it can work in, or with `whole` the height that needs no scrolling."""
        return self.look.control

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def draw(self, surface: Surface) -> None:
        for child in self.children:
            child.draw(surface)

    def state_at(self, rect: Rect) -> State:
        """How the pointer makes the part of it at `rect` look."""
        if self.owner.hover is not self or not rect.collidepoint(self.owner.pointer):
            return "rest"
        return "pressed" if self.owner.pressed is self else "hover"

    def draw_focus(self, surface: Surface, rect: Rect | None = None) -> None:
        """Draw the ring if it has the focus, and the keys are in use or it takes typing."""
        if self.focused and (self.owner.shows_focus or self.takes_text):
            draw_focus_ring(surface, rect or self.rect, self.look.unit)

    def tooltip(self) -> str:
        """Its name, if that is shown only on hover and focus."""
        return ""

    def spoken_change(self) -> str:
        """What to say when it changes while it has the focus."""
        return self.spoken_text()

    def words(self) -> str:
        """What it shows, for speech, if it is something to read rather than a control."""
        return ""

    def focus_rect(self) -> Rect:
        """The part to keep in view when it is taller than the form around it."""
        return self.rect

    def edited_line(self) -> str | None:
        """The line of text under the caret, in a control that has one."""
        return None

    def caret_rect(self) -> Rect | None:
        """Where typed text will appear; None unless this is a text field."""
        return None

    def spoken_text(self) -> str:
        """Label, role and value, for a screen reader."""
        return self.label

    def claims(self, event: pygame.Event) -> bool:
        """Whether this key is its own for now, though it is usually the dialog's."""
        return False

    def key(self, event: pygame.Event) -> bool:
        """Act on a KEYDOWN while focused. True if it was used."""
        return False

    def type(self, text: str) -> None:
        """Text typed while it has the focus."""

    def press(self, at: Point) -> None:
        """The left button went down on it."""

    def drag(self, at: Point) -> None:
        """The pointer moved with the button still down."""

    def click(self, at: Point) -> None:
        """The button came up where it went down."""

    @property
    def max_scroll(self) -> int:
        return max(0, self.content_height - self.viewport.h)

    def scroll_to(self, offset: int) -> bool:
        before, self.memory.scroll = self.memory.scroll, max(0, min(offset, self.max_scroll))
        return before != self.memory.scroll

    def scroll_by(self, pixels: int) -> bool:
        return self.scroll_to(self.memory.scroll + pixels)

    def show(self, top: int, bottom: int) -> None:
        """Scroll as little as will bring this span of the content into view."""
        self.scroll_to(min(top, max(self.memory.scroll, bottom - self.viewport.h)))

    def track(self) -> Rect:
        """The scroll bar's rectangle, which is empty when everything fits."""
        width = self.look.px(20) if self.max_scroll else 0
        return Rect(self.rect.right - width, self.viewport.y, width, self.viewport.h)

    def thumb(self) -> Rect:
        track = self.track().inflate(-self.look.px(12), -self.look.px(12))
        height = min(
            track.h, max(self.look.px(36), track.h * self.viewport.h // self.content_height)
        )
        top = track.y + (track.h - height) * self.memory.scroll // self.max_scroll
        return Rect(track.x, top, track.w, height)

    def slide(self, at: Point) -> None:
        """Scroll so that the scroll bar's thumb is at this point."""
        if self.max_scroll:
            thumb = self.thumb().h
            run = max(1, self.viewport.h - thumb)
            self.scroll_to((at[1] - self.viewport.y - thumb // 2) * self.max_scroll // run)

    def draw_bar(self, surface: Surface) -> None:
        if self.max_scroll:
            groove = self.track().inflate(-self.look.px(12), -self.look.px(12))
            rounded(surface, RULE, groove, groove.w)
            rounded(surface, mix(EDGE, MUTED, 0.5), self.thumb(), groove.w)


@contextmanager
def clipped(surface: Surface, rect: Rect) -> Iterator[None]:
    before = surface.get_clip()
    surface.set_clip(before.clip(rect))
    try:
        yield
    finally:
        surface.set_clip(before)
