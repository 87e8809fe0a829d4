"""What a dialog is made of: plain descriptions, with callbacks."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypedDict, Unpack

import pygame

from game.window.gui.document import Document
from game.window.theme.icons import Icon
from game.window.theme.parts import Tone
from game.window.theme.text import Align, Rich
from game.window.theme.values import (
    BODY,
    FIGURE,
    GAP,
    HEADING,
    LABEL,
    PADDING,
    TEXT,
    WIN,
    Colour,
    Style,
)


@dataclass(kw_only=True, repr=False)
class Node:
    """A description of one part of a dialog.

    Lengths are pixels at 1920x1080, and grow with the text size.
    """

    weight: float = 1  # its share of a row's width, or of a column's spare height; 0 takes none
    key: str = ""  # names it from one build to the next, where its label would not
    focus: bool = False  # takes the focus when it first appears
    min_width: int = 0  # below this a row wraps; with a weight of 0, its exact width
    min_height: int = 0
    grow: bool | None = None  # whether it takes spare height; lists, pages and pictures do


class Layout(TypedDict, total=False):
    """The keywords that every node takes, for those that hold others."""

    weight: float
    key: str
    focus: bool
    min_width: int
    min_height: int
    grow: bool | None


Justify = Literal["start", "centre", "end", "spread"]


class Column(Node):
    """Children from top to bottom, less any None. `justify` places them if none of them grows."""

    def __init__(
        self,
        *children: Node | None,
        gap: int = GAP,
        justify: Justify = "start",
        **layout: Unpack[Layout],
    ) -> None:
        super().__init__(**layout)
        self.children = [child for child in children if child is not None]
        self.gap, self.justify = gap, justify


class Row(Column):
    """Children side by side, by weight; they wrap when the row is too narrow."""


class Buttons(Row):
    """Buttons at their own widths, to the right. Last in a dialog, they never scroll away."""


class Form(Column):
    """A column that scrolls, following the focus."""


class Grid(Column):
    """Cells of one size, in `columns` or as many fewer as leave each `cell_width`."""

    def __init__(
        self,
        *children: Node | None,
        columns: int,
        cell_width: int = 260,
        gap: int = GAP,
        **layout: Unpack[Layout],
    ) -> None:
        super().__init__(*children, gap=gap, **layout)
        self.columns, self.cell_width = columns, cell_width


class Card(Column):
    """A column on a panel.

    With a `label` it is one stop for the keys, where all that it holds is spoken. With `on_press`
    it is also a button. `art` runs to the edges along its top, or its left with `art_beside`.
    """

    def __init__(
        self,
        *children: Node | None,
        label: str = "",
        on_press: Callable[[], object] | None = None,
        hotkey: str = "",
        tone: Tone = "panel",
        cloth: Colour | None = None,  # a ground of lit cloth in place of the tone
        selected: bool = False,
        badge: "Badge | None" = None,  # at the top right, beside the first child
        art: "Picture | None" = None,
        art_beside: bool = False,
        padding: int | tuple[int, int] = PADDING,  # or across, and down
        gap: int = 8,
        justify: Justify = "start",
        **layout: Unpack[Layout],
    ) -> None:
        inside = [child for child in children if child is not None]
        if badge:
            inside[:1] = [Row(*inside[:1] or [Spacer(grow=False)], badge, gap=8)]
        super().__init__(art, Column(*inside, gap=gap, justify=justify), **layout)
        self.label, self.on_press, self.hotkey = label, on_press, hotkey
        self.tone, self.cloth, self.selected, self.art_beside = tone, cloth, selected, art_beside
        self.padding = padding if isinstance(padding, tuple) else (padding, padding)


@dataclass(kw_only=True, repr=False)
class Spacer(Node):
    """Empty room that takes spare width in a row, or spare height in a column."""


@dataclass(kw_only=True, repr=False)
class Divider(Node):
    """A thin line across."""


@dataclass(repr=False)
class Text(Node):
    """A wrapped paragraph, spoken when it appears or changes unless it is `quiet`."""

    text: Rich
    colour: Colour | None = None  # in place of the style's
    _: KW_ONLY
    style: Style = BODY
    bold: bool = False
    size: float = 1
    quiet: bool = False
    hint: bool = False  # it is about the control before it, and is spoken with that
    align: Align = "l"
    icon: Icon | None = None
    icon_colour: Colour | None = None
    one_line: bool = False  # cut short rather than wrapped


@dataclass(kw_only=True, repr=False)
class Heading(Text):
    style: Style = HEADING
    quiet: bool = True


@dataclass(kw_only=True, repr=False)
class Label(Text):
    """Small capitals over a part of a screen."""

    style: Style = LABEL
    quiet: bool = True


@dataclass(repr=False)
class Figure(Node):
    """A large figure with a label above and a note below. Signed money colours itself."""

    value: Rich
    label: str = ""
    note: Rich = ""
    _: KW_ONLY
    style: Style = FIGURE
    colour: Colour = TEXT
    align: Align = "l"
    quiet: bool = False


@dataclass(repr=False)
class Meter(Node):
    """A bar filled to `share`, from 0 to 1, in one piece or in `steps`. `alt` is for speech."""

    share: float
    alt: str = ""
    _: KW_ONLY
    colour: Colour = WIN
    steps: int = 0
    thickness: int = 12


@dataclass(repr=False)
class Badge(Node):
    """A word or two on a bright pill."""

    text: str
    colour: Colour = TEXT
    icon: Icon | None = None
    _: KW_ONLY
    weight: float = 0


@dataclass(repr=False)
class Table:
    """Aligned columns on a page. `align` has an l or r for each; figures go right unless told."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str = ""


Block = str | Text | Table


@dataclass(repr=False)
class Page(Node):
    """Scrolling text. It goes back to the top when its label or first block changes."""

    label: str
    blocks: Sequence[Block]


@dataclass(repr=False)
class Picture(Node):
    """A picture that the dialog paints itself.

    `paint` gets a surface to fill, and the screen pixels in one design pixel of text.
    `alt` gives its figures in words. With no label it is decoration, which the keys pass over.
    """

    label: str
    paint: Callable[[pygame.Surface, float], object]
    alt: str = ""
    height: int = 260  # the least, in design pixels
    _: KW_ONLY
    framed: bool = True  # False gives a clear surface, whose corners are then rounded
    version: object = None  # if given, it is painted again only when this or its size changes
    on_point: Callable[[float, float], object] | None = None  # a press or drag, as shares of it
    draggable: bool = True  # False tells `on_point` of presses only
    on_step: Callable[[int], object] | None = None  # Left is -1 and Right is 1


@dataclass(repr=False)
class Button(Node):
    """A button.

    `hotkey` is a key's name ("y", "f2", "space"). Enter in an entry presses the `primary`.
    """

    label: str
    on_press: Callable[[], object]
    hotkey: str = ""
    _: KW_ONLY
    primary: bool = False
    enabled: bool = True
    note: str = ""  # quieter words at the right
    dim: bool = False  # looks disabled, but takes the focus so that its note can be heard
    icon: Icon | None = None
    picture: Callable[[float], pygame.Surface] | None = None  # in the icon's place, at a scale
    icon_only: bool = False  # the label is shown on hover and focus
    stacked: bool = False  # the icon above the label
    quiet: bool = False  # no ground until it is pointed at
    selected: bool = False
    detail: str = ""  # a second, smaller line
    style: Style | None = None
    centred: bool = False  # in a column, where plain buttons otherwise read as a menu


@dataclass(repr=False)
class Choice(Node):
    """One of `options`, each worded by `show`."""

    label: str
    options: Sequence[Any]
    value: Any
    on_change: Callable[[Any], object]
    show: Callable[[Any], str] = str


@dataclass(kw_only=True, repr=False)
class Segments(Choice):
    """A choice with every option in view, side by side under its label."""

    icon: Callable[[Any], Icon | None] = lambda _: None
    detail: Callable[[Any], str] = lambda _: ""
    style: Style | None = None
    labelled: bool = True  # False speaks the label without printing it


@dataclass(kw_only=True, repr=False)
class Tabs(Segments):
    """A strip of tabs; build the chosen one's content below it. Ctrl+Tab turns it from anywhere."""

    labelled: bool = False


@dataclass(repr=False)
class Toggle(Node):
    label: str
    value: bool
    on_change: Callable[[bool], object]


@dataclass(repr=False)
class Stepper(Node):
    label: str
    value: int
    on_change: Callable[[int], object]
    low: int = 0
    high: int = 100
    step: int = 10
    unit: str = ""


@dataclass(repr=False)
class Amount(Node):
    """A whole number. Arrows step through `stops`; digits type any from the first to the last."""

    label: str
    value: int
    on_change: Callable[[int], object]
    stops: Sequence[int]
    show: Callable[[int], str] = str
    _: KW_ONLY
    style: Style | None = None  # makes it a large figure between two buttons, under its label


@dataclass(repr=False)
class KeyCapture(Node):
    """Shows a key's name; once pressed, hands over the next KEYDOWN. Esc backs out."""

    label: str
    value: str
    on_change: Callable[[pygame.Event], object]


@dataclass(repr=False)
class Entry(Node):
    """A field for one line of text.

    What was typed stays until `text` or `key` differs from the last build's.
    """

    label: str
    text: str = ""
    on_change: Callable[[str], object] | None = None
    on_submit: Callable[[str], object] | None = None
    _: KW_ONLY
    hint: str = ""  # shown while it is empty
    limit: int = 200
    labelled: bool = True  # False speaks the label without printing it


@dataclass(repr=False)
class Editor(Node):
    """Edits a document's numbered lines. F8 goes to the `marked` line, counted from 1."""

    label: str
    document: Document
    on_change: Callable[[str], object] | None = None
    _: KW_ONLY
    marked: int | None = None
    highlighted: int | None = None  # a line to light, such as the one that is running
    highlight_tag: str = ""  # printed on that line, which scrolls into view when this changes
    lit: Collection[int] = ()  # other lines to light, more faintly
    # Given a line and the caret's column: the column that completions start at, and them.
    complete: Callable[[str, int], tuple[int, Sequence[str]]] = lambda _, column: (column, ())
    margin_title: str = ""
    colour: Callable[[str], Rich] = str  # a line as coloured spans, with its letters unchanged
    margin: Mapping[int, tuple[str, Colour]] = field(default_factory=dict)  # tags beside lines
    warnings: Mapping[int, Rich] = field(default_factory=dict)  # shown under their lines
    limit: int = 20_000


@dataclass(repr=False)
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
    icons: Sequence[Icon] = ()  # one for each row, or none
    sections: Mapping[int, str] = field(default_factory=dict)  # titles, by their first rows
