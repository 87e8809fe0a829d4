"""Builds and lays out the views of one open dialog."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import pygame
from pygame import Rect, Surface

from game.window.gui import boxes, controls, nodes, reading
from game.window.gui.amount import AmountView
from game.window.gui.dialog import Dialog
from game.window.gui.editor import EditorView
from game.window.gui.entries import EntryView
from game.window.gui.listing import ListingView
from game.window.gui.look import Look
from game.window.gui.nodes import Buttons, Column, Form, Node
from game.window.gui.text import plain
from game.window.gui.view import Composition, Memory, View
from game.window.theme.values import EDGE

VIEWS: dict[type[Node], type[View[Any]]] = {
    nodes.Column: boxes.ColumnView,
    nodes.Row: boxes.RowView,
    nodes.Buttons: boxes.RowView,
    nodes.Form: boxes.FormView,
    nodes.Text: reading.TextView,
    nodes.Heading: reading.TextView,
    nodes.Page: reading.PageView,
    nodes.Picture: reading.PictureView,
    nodes.Button: controls.ButtonView,
    nodes.Choice: controls.ChoiceView,
    nodes.Tabs: controls.TabsView,
    nodes.Toggle: controls.ToggleView,
    nodes.Stepper: controls.StepperView,
    nodes.Amount: AmountView,
    nodes.KeyCapture: controls.KeyCaptureView,
    nodes.Entry: EntryView,
    nodes.Editor: EditorView,
    nodes.Listing: ListingView,
}


class DialogView:
    """An open dialog on screen: its frame, its views and which of them has the focus."""

    def __init__(self, dialog: Dialog, look: Look) -> None:
        self.dialog, self.look = dialog, look
        self.views: list[View[Node]] = []
        self.focus: View[Node] | None = None
        self.hover: View[Node] | None = None
        self.frame, self.title_bar, self.close_button = Rect(), Rect(), Rect()
        self.clock = 0.0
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
        """The paragraphs that are spoken."""
        found = (view.node for view in self.views)
        return [node.text for node in found if isinstance(node, nodes.Text) and not node.quiet]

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
            children = [make(Column(*inside))] if isinstance(node, Form) else [*map(make, inside)]
            return VIEWS[type(node)](node, self, memories.get(name, Memory()), children, name)

        root = self.dialog.build()
        parts = root.children if isinstance(root, Column) and type(root) is Column else [root]
        pinned = len(parts) > 1 and isinstance(parts[-1], Buttons)
        self.body = make(Form(*parts[: len(parts) - pinned], key="dialog"))
        self.root = boxes.ColumnView(
            Column(), self, Memory(), [self.body, make(parts[-1])] if pinned else [self.body]
        )
        self.views = list(self.root.walk())
        self.lay_out(screen)

        stops = self.tab_stops
        asking = [view for view in stops if view.node.focus and view.name not in memories]
        same = [view for view in stops if was and view.name == was.name]
        self.focus = next(iter(asking or same or stops[position:] or stops[-1:]), None)
        if not (was and self.focus and self.focus.name == was.name):
            self.composition = Composition()
        self.hover = self.find(self.hover.name) if self.hover else None
        if not (was and self.focus and self.focus.rect == was.rect and frame == self.frame):
            self.scroll_to_focus()

    def lay_out(self, screen: Rect) -> None:
        look, dock = self.look, self.dialog.dock()
        dock = dock.inflate(2 * look.ring, 2 * look.ring) if dock else None
        edge = min(look.px(20), screen.h // 60)
        limit = screen.inflate(-2 * edge, -2 * edge)
        margin = look.px(12) if dock else min(look.px(28), screen.h // 30)
        width = min(limit.w, max(dock.w, look.px(300)) if dock else look.px(self.dialog.size[0]))
        room = width - 2 * margin
        self.title_room = room - look.control
        head = 0 if dock else look.title.height(self.dialog.title, self.title_room) + margin
        wanted = 0 if dock else self.dialog.size[1]
        needed = self.root.height(room, whole=not wanted) + head + 2 * margin
        if wanted:
            needed = max(needed, look.px(wanted))
        if dock and self.dialog.keeps_to_dock:
            needed = dock.h
        self.frame = Rect(0, 0, width, min(limit.h, max(needed, dock.h if dock else 0)))
        if dock:
            self.frame.midbottom = dock.midbottom
            self.frame.clamp_ip(screen)
        else:
            self.frame.center = screen.center
        frame, rim = self.frame, look.px(7)
        self.title_bar = Rect(frame.x + rim, frame.y + rim, width - 2 * rim, max(0, head - rim))
        self.close_button = Rect(
            self.title_bar.right - look.control, self.title_bar.y, look.control, self.title_bar.h
        )
        inner = Rect(frame.x + margin, frame.y + head + margin, room, frame.h - head - 2 * margin)
        self.root.place(inner)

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
        look, bar = self.look, self.title_bar
        look.shadow(surface, self.frame)
        look.plate(surface, "frame", self.frame)
        if bar.h:
            look.plate(surface, "title", bar)
            pygame.draw.rect(surface, EDGE, (bar.x, bar.bottom - 1, bar.w, look.px(2)))
            room = Rect(self.root.rect.x, bar.y, self.title_room, bar.h)
            look.write(surface, self.dialog.title, look.title, room)
            look.sign(surface, "x", self.close_button)
        self.root.draw(surface)

    def overflows(self, screen: Rect) -> list[str]:
        """The texts and controls that do not fit their room."""
        self.look.overflowing.clear()
        self.draw(Surface((1, 1)))
        for view in self.views:
            loose = view.parent and not isinstance(view.parent, boxes.FormView)
            if loose and view.parent and not view.parent.rect.contains(view.rect) and view.rect:
                self.look.overflowing.add(view.label or self.dialog.title)
        if not screen.contains(self.frame):
            self.look.overflowing.add(self.dialog.title)
        return sorted(self.look.overflowing)
