"""Dialogs: describe one as a tree of nodes, and `Dialogs` lays it out, draws it and runs it.

    class Sound(Dialog):
        title = "Sound"
        size = (760, 0)  # pixels of a 1920x1080 screen; a height of 0 fits the content
        muted, volume = False, 80

        def build(self) -> Node:
            return Column(
                Toggle("Muted", self.muted, self.setter("muted")),
                Stepper("Volume", self.volume, self.setter("volume"), unit="%"),
                Buttons(Button("Done", self.close, hotkey="d", primary=True)),
            )

    dialogs = Dialogs(screen.get_size(), announce=print)
    dialogs.open(Sound())

`build` runs again after every callback, so a callback only changes the dialog's own state. Call
`refresh` when something changes from outside. Every string is plain text. Lengths are pixels at
1920x1080. nodes.py documents each node.

A full-window screen leads with its answer:

    class Recap(Screen):
        title = "Session recap"

        def actions(self) -> list[Node]:
            return [Button("Play again", self.close, "space", icon="dice")]

        def build(self) -> Node:
            return Row(
                Card(Figure("+$118", "You left with $418", style=HERO), label="Result"),
                Card(Picture("Bankroll", self.paint, "It rose to $418.", framed=False), weight=2),
            )

Layout   A `Row` shares its width by `weight`, and wraps when its children's `min_width` will not
         fit; a `Grid` drops columns. Spare height goes by `weight` to pictures, lists, pages,
         spacers and nodes with `grow`. What does not fit scrolls. `Dialogs.overflows` lists any
         text that is cut.
Reading  `Text` (any theme style; spans, an icon, `one_line`), `Heading`, `Label`, `Figure`,
         `Meter`, `Badge`, `Divider`, `Picture`, `Page`.
Acting   `Button` (`primary` once in a screen), `Card(on_press=...)`, `Segments`, `Tabs`, `Choice`,
         `Toggle`, `Stepper`, `Amount` (large with a `style`), `Entry`, `Editor`, `Listing`.
Speech   Text and figures are spoken when they appear or change. Those in a `Card` with a `label`
         are spoken when the focus reaches the card instead.
Placing  A dialog is centred over a dimmed table, unless `anchor` makes it a popover or `dock`
         gives it a rectangle. A docked dialog with `modal = False` leaves the table in play, so
         give each of its buttons a hotkey.
"""

from game.window.gui.dialog import Dialog, Screen
from game.window.gui.document import Document
from game.window.gui.file_chooser import FileChooser
from game.window.gui.host import Dialogs
from game.window.gui.nodes import (
    Amount,
    Badge,
    Block,
    Button,
    Buttons,
    Card,
    Choice,
    Column,
    Divider,
    Editor,
    Entry,
    Figure,
    Form,
    Grid,
    Heading,
    KeyCapture,
    Label,
    Listing,
    Meter,
    Node,
    Page,
    Picture,
    Row,
    Segments,
    Spacer,
    Stepper,
    Table,
    Tabs,
    Text,
    Toggle,
)
from game.window.gui.stock import Ask, BetMenu, CallLine, Confirm, Menu, Notice

__all__ = [
    "Amount",
    "Ask",
    "Badge",
    "BetMenu",
    "Block",
    "Button",
    "Buttons",
    "CallLine",
    "Card",
    "Choice",
    "Column",
    "Confirm",
    "Dialog",
    "Dialogs",
    "Divider",
    "Document",
    "Editor",
    "Entry",
    "Figure",
    "FileChooser",
    "Form",
    "Grid",
    "Heading",
    "KeyCapture",
    "Label",
    "Listing",
    "Menu",
    "Meter",
    "Node",
    "Notice",
    "Page",
    "Picture",
    "Row",
    "Screen",
    "Segments",
    "Spacer",
    "Stepper",
    "Table",
    "Tabs",
    "Text",
    "Toggle",
]
