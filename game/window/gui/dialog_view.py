"""Builds and lays out the views of one open dialog."""

from collections import Counter
from collections.abc import Callable, Collection
from copy import copy
from typing import Any

from pygame import Rect, Surface

from game.window.gui import amount, boxes, buttons, controls, figures, nodes
from game.window.gui.cards import CardView, PictureView
from game.window.gui.dialog import Dialog, Screen
from game.window.gui.editor import EditorView
from game.window.gui.entries import EntryView
from game.window.gui.frames import Frame, frame_for
from game.window.gui.listing import ListingView
from game.window.gui.look import Look
from game.window.gui.nodes import Buttons, Column, Form, Node
from game.window.gui.reading import PageView
from game.window.gui.text import plain
from game.window.gui.view import Composition, Memory, Point, View
from game.window.theme.popovers import tooltip
from game.window.theme.values import MUTED, TITLE

VIEWS: dict[type[Node], type[View[Any]]] = {
    nodes.Column: boxes.ColumnView,
    nodes.Row: boxes.RowView,
    nodes.Buttons: boxes.RowView,
    nodes.Grid: boxes.GridView,
    nodes.Form: boxes.FormView,
    nodes.Card: CardView,
    nodes.Spacer: figures.SpacerView,
    nodes.Divider: figures.DividerView,
    nodes.Text: figures.TextView,
    nodes.Heading: figures.TextView,
    nodes.Label: figures.TextView,
    nodes.Figure: figures.FigureView,
    nodes.Meter: figures.MeterView,
    nodes.Badge: figures.BadgeView,
    nodes.Page: PageView,
    nodes.Picture: PictureView,
    nodes.Button: buttons.ButtonView,
    nodes.Choice: controls.ChoiceView,
    nodes.Segments: buttons.SegmentsView,
    nodes.Tabs: buttons.TabsView,
    nodes.Toggle: controls.ToggleView,
    nodes.Stepper: controls.StepperView,
    nodes.Amount: amount.AmountView,
    nodes.KeyCapture: controls.KeyCaptureView,
    nodes.Entry: EntryView,
    nodes.Editor: EditorView,
    nodes.Listing: ListingView,
}


def _view_type(node: Node) -> type[View[Any]]:
    large = isinstance(node, nodes.Amount) and node.style
    return amount.LargeAmountView if large else VIEWS[type(node)]


def _header(screen: Screen) -> Node:
    """The row at the top of a screen."""
    name, icon = screen.back
    actions = [copy(action) for action in screen.actions()]
    for action in actions:
        action.weight = 0
    return nodes.Row(
        nodes.Button(name, screen.cancel, "esc", icon=icon, icon_only=True, weight=0),
        nodes.Heading(screen.title, style=TITLE, weight=0, one_line=True),
        nodes.Text(screen.subtitle(), MUTED),
        nodes.Buttons(*actions, weight=0) if actions else None,
        gap=24,
        key="header",
    )


def _is_hint(view: View[Node]) -> bool:
    return isinstance(view.node, nodes.Text) and view.node.hint


class DialogView:
    """An open dialog on screen: its frame, its views and which of them has the focus."""

    def __init__(self, dialog: Dialog, look: Look) -> None:
        self.dialog, self.look = dialog, look
        self.views: list[View[Node]] = []
        self.focus: View[Node] | None = None
        self.hover: View[Node] | None = None
        self.pressed: View[Node] | None = None
        self.pointer: Point = (0, 0)
        self.shows_focus = False  # whether the keys were used since the mouse
        self.frame = Frame(Rect(), Rect())
        self.clock = 0.0
        self.spoken_texts: list[str] = []  # its `texts` when it last spoke
        self.composition = Composition()

    @property
    def tab_stops(self) -> list[View[Node]]:
        return [view for view in self.views if view.focusable]

    def find(self, name: object) -> View[Node] | None:
        return next((view for view in self.views if view.name == name), None)

    def call(self, callback: Callable[..., object] | None, *values: object) -> None:
        """Run a node's callback, if it has one, and mark the dialog for rebuilding."""
        if callback:
            self.dialog.refresh()
            callback(*values)

    @property
    def speaks(self) -> bool:
        return bool(self.dialog.host and self.dialog.host.speaks)

    def announce(self, text: str) -> None:
        """Speak a move within a control. The next move cuts it short."""
        if self.dialog.host:
            self.dialog.host.announce(plain(text))

    def say(self, text: str) -> None:
        self.dialog.say(text)

    def submit(self) -> None:
        """Press the primary button."""
        for view in self.tab_stops:
            if isinstance(view.node, nodes.Button) and view.node.primary:
                self.call(view.node.on_press)
                return

    def texts(self) -> list[str]:
        """The paragraphs and figures that are spoken when they appear or change."""
        if self.dialog.silent:
            return []
        if not self.dialog.modal:  # The focus cannot enter it, so everything is read out.
            keys = [view.spoken_text() for view in self.views if view.hotkey]
            return [words for view in self.views if (words := view.words())] + keys
        loose = [view for view in self.views if not (view.focusable or view.in_labelled_card)]
        spoken = [
            view for view in loose if not (getattr(view.node, "quiet", False) or _is_hint(view))
        ]
        return [words for view in spoken if (words := view.words()).strip()]

    def introduction(self, heard: Collection[str] = ()) -> list[str]:
        """The lines to say when it comes to the top, without the texts `heard` already."""
        title, texts = self.dialog.title, [text for text in self.texts() if text not in heard]
        focus = self.focus.spoken_text() if self.focus else ""
        named = not texts and focus.startswith((f"{title},", f"{title} ·"))
        return ["" if named else title, *texts, focus, self.focus_hint()]

    def focus_hint(self) -> str:
        """The words that explain the focused control: an empty entry's own, or those after it."""
        if self.focus is None:
            return ""
        node, within = self.focus.node, [*self.focus.walk()]
        if isinstance(node, nodes.Entry) and node.hint and not node.text:
            return node.hint
        after = self.views[self.views.index(self.focus) + len(within) :]
        return " ".join(view.words() for view in after[:1] if _is_hint(view))

    def rebuild(self, look: Look, screen: Rect) -> None:
        """Build the views again, keeping their memories and the focus."""
        self.look, self.dialog.stale = look, False
        memories = {view.name: view.memory for view in self.views}
        was, frame = self.focus, self.frame
        position = self.tab_stops.index(was) if was else 0
        seen: Counter[tuple[object, ...]] = Counter()

        def make(node: Node) -> View[Node]:
            kind = type(node), node.key or getattr(node, "label", "")
            seen[kind] += 1
            name = *kind, seen[kind]
            inside = node.children if isinstance(node, Column) else []
            if isinstance(node, Form):
                inside = [Column(*inside, gap=node.gap, justify=node.justify)]
            memory = memories.get(name, Memory())
            return _view_type(node)(node, self, memory, [*map(make, inside)], name)

        root = self.dialog.build()
        column = root if isinstance(root, Column) and type(root) is Column else Column(root)
        parts = column.children
        pinned = len(parts) > 1 and isinstance(parts[-1], Buttons)
        scrolled = parts[: len(parts) - pinned]
        self.body = make(Form(*scrolled, gap=column.gap, justify=column.justify, key="dialog"))
        self.root = boxes.ColumnView(
            Column(), self, Memory(), [self.body, make(parts[-1])] if pinned else [self.body]
        )
        dialog = self.dialog
        header = _header(dialog) if isinstance(dialog, Screen) and dialog.has_header else None
        self.header = make(header) if header else None
        # The header's controls come last, so that the focus starts on the content.
        self.views = [*self.root.walk(), *(self.header.walk() if self.header else ())]
        self.frame = frame_for(dialog, look, screen, self.root, self.header)

        stops = self.tab_stops
        asking = [view for view in stops if view.node.focus and view.name not in memories]
        same = [view for view in stops if was and view.name == was.name]
        self.focus = next(iter(asking or same or stops[position:] or stops[-1:]), None)
        if not dialog.modal:
            self.focus = None
        if not (was and self.focus and self.focus.name == was.name):
            self.composition = Composition()
        self.hover = self.find(self.hover.name) if self.hover else None
        self.pressed = self.find(self.pressed.name) if self.pressed else None
        # A screen opens at its top, where its answer is, even if the focus is further down.
        opening = isinstance(dialog, Screen) and not memories
        moved = not (was and self.focus and self.focus.rect == was.rect and frame == self.frame)
        if moved and not opening:
            self.scroll_to_focus()

    def scroll_to_focus(self) -> None:
        """Scroll every form around the focused control until it is in view."""
        if focus := self.focus:
            for form in focus.self_and_parents():
                if isinstance(form, boxes.FormView) and form.max_scroll:
                    shift = form.memory.scroll - form.viewport.y
                    part = focus.focus_rect() if focus.rect.h > form.viewport.h else focus.rect
                    spare = max(0, min(self.look.control, (form.viewport.h - part.h) // 2))
                    form.show(part.top + shift - spare, part.bottom + shift + spare)

    def draw(self, surface: Surface) -> None:
        self.frame.draw(surface, self.dialog, self.look, self.pointer)
        self.root.draw(surface)
        if self.header:
            self.header.draw(surface)

    def draw_tooltip(self, surface: Surface) -> None:
        """Name the icon that is under the pointer, or has the focus while the keys are in use."""
        for view in (self.focus if self.shows_focus else None, self.hover):
            if view and (name := view.tooltip()):
                surface.blit(*tooltip(name, view.rect, surface.get_rect(), self.look.unit))
                return

    def overflows(self, screen: Rect) -> list[str]:
        """The texts and controls that do not fit their room."""
        self.look.overflowing.clear()
        nowhere = Surface(screen.size)  # Any other size would evict the cached backdrop.
        nowhere.set_clip(Rect())
        self.draw(nowhere)
        for view in self.views:
            loose = view.parent and not isinstance(view.parent, boxes.FormView)
            if loose and view.parent and not view.parent.rect.contains(view.rect) and view.rect:
                self.look.overflowing.add(view.label or self.dialog.title)
        if not screen.contains(self.frame.rect) or self.body.rect.h <= 0:
            self.look.overflowing.add(self.dialog.title)
        return sorted(self.look.overflowing)
