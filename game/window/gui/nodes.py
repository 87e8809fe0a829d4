"""What a dialog is made of: plain descriptions, with callbacks."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import pygame

from game.window.theme.values import TEXT, Colour


@dataclass(kw_only=True)
class Node:
    weight: float = 1  # its share of a row's width, or of a column's spare height; 0 takes none
    key: str = ""  # names it from one build to the next, where its label would not
    focus: bool = False  # takes the focus when it first appears


class Column(Node):
    """Children from top to bottom, less any None. Lists, pages and pictures share spare height."""

    def __init__(self, *children: Node | None, weight: float = 1, key: str = "") -> None:
        super().__init__(weight=weight, key=key)
        self.children = [child for child in children if child is not None]


class Row(Column):
    """Children side by side, by weight; they wrap when the row is too narrow."""


class Buttons(Row):
    """Buttons at their own widths, to the right. Last in a dialog, they never scroll away."""


class Form(Column):
    """A column that scrolls, following the focus."""


@dataclass
class Text(Node):
    """A wrapped paragraph, spoken when it appears or changes unless it is `quiet`."""

    text: str
    colour: Colour = TEXT
    _: KW_ONLY
    bold: bool = False
    size: float = 1
    quiet: bool = False


@dataclass
class Heading(Node):
    text: str


@dataclass
class Table:
    """Aligned columns on a page. `align` has an l or r for each; figures go right unless told."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str = ""


Block = str | Text | Heading | Table


@dataclass
class Page(Node):
    """Scrolling text. It goes back to the top when its label or first block changes."""

    label: str
    blocks: Sequence[Block]


@dataclass
class Picture(Node):
    """`paint` gets a surface to fill, and the screen pixels in one design pixel of text."""

    label: str
    paint: Callable[[pygame.Surface, float], object]
    alt: str = ""
    height: int = 260  # the least, in design pixels


@dataclass
class Button(Node):
    """`hotkey` is a key's name ("y", "f2"). Enter in an entry presses the `primary` button."""

    label: str
    on_press: Callable[[], object]
    hotkey: str = ""
    _: KW_ONLY
    primary: bool = False
    enabled: bool = True
    note: str = ""  # quieter words at the right
    dim: bool = False  # looks disabled, but takes the focus so that its note can be heard
    ticked: bool = False  # a tick before the note, which should say what it means


@dataclass
class Choice(Node):
    """One of `options`, each worded by `show`."""

    label: str
    options: Sequence[Any]
    value: Any
    on_change: Callable[[Any], object]
    show: Callable[[Any], str] = str


class Tabs(Choice):
    """A strip of tabs; build the chosen one's content below it. Ctrl+Tab turns it from anywhere."""


@dataclass
class Toggle(Node):
    label: str
    value: bool
    on_change: Callable[[bool], object]


@dataclass
class Stepper(Node):
    label: str
    value: int
    on_change: Callable[[int], object]
    low: int = 0
    high: int = 100
    step: int = 10
    unit: str = ""


@dataclass
class Amount(Node):
    """A whole number. Arrows step through `stops`; digits type any from the first to the last."""

    label: str
    value: int
    on_change: Callable[[int], object]
    stops: Sequence[int]
    show: Callable[[int], str] = str


@dataclass
class KeyCapture(Node):
    """Shows a key's name; once pressed, hands over the next KEYDOWN. Esc backs out."""

    label: str
    value: str
    on_change: Callable[[pygame.Event], object]


@dataclass
class Entry(Node):
    """One line. What was typed stays until `text` or `key` differs from the last build's."""

    label: str
    text: str = ""
    on_change: Callable[[str], object] | None = None
    on_submit: Callable[[str], object] | None = None
    _: KW_ONLY
    hint: str = ""  # shown while it is empty
    limit: int = 200
    labelled: bool = True  # False speaks the label without printing it


@dataclass
class Editor(Node):
    """Numbered lines, kept as an entry's text is. F8 goes to the `marked` line, counted from 1."""

    label: str
    text: str = ""
    on_change: Callable[[str], object] | None = None
    _: KW_ONLY
    marked: int | None = None
    limit: int = 20_000


@dataclass
class Listing(Node):
    """Rows of text, or of cells. With `selected` None the list keeps its own place."""

    label: str
    rows: Sequence[str | Sequence[str]]
    selected: int | None = None
    on_select: Callable[[int], object] | None = None
    on_activate: Callable[[int], object] | None = None  # Enter, or a click on the selected row
    _: KW_ONLY
    header: Sequence[str] = ()
    empty: str = "Nothing here"
