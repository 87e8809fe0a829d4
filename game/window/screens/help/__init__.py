"""Help: the manual and the window's own pages, with a search."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pygame

from game.engine import commands as c
from game.engine.refusal import Refusal
from game.session import manual
from game.session.manual import Topic
from game.session.session import Reply
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.gui.view import COMMAND, from_controller, held
from game.window.screens.help import controls
from game.window.screens.help.about import ABOUT
from game.window.screens.reading import blocks
from game.window.theme.values import MUTED

# Typed commands matter least to someone with a mouse in hand.
_SECTIONS = {"Start here": "Start", "Controls": "Controls", "Bets": "Bets"}
_SECTIONS |= {"Editions and houses": "Tables", "Commands": "Typed"}
_TYPING = re.compile(
    r"\btype [a-z]|^help |^To (make it|play it|play there):", re.IGNORECASE | re.MULTILINE
)
_NOTHING = Page("Nothing found", ("Try fewer words, or a bet's name such as hard 8.",))


class Help(gui.Dialog):
    title = "Help"
    size = (1800, 1000)

    def __init__(self, context: Context) -> None:
        self.view, self.own = context.view, controls.pages(context.keymap) | {"about": ABOUT}
        self.start = controls.getting_started(context.view, context.keymap)
        self.how_to_type = controls.how_to_type(context.keymap)
        self.large = context.settings.text_size > 110  # No room to name each topic's section.
        self.words = self.sought = ""
        self.found = self.topics()
        self.row, self.page = 0, _NOTHING
        self.focus, self.moves = "page", 0  # A control with a new key takes the focus.
        # The first search writes every page, which would hold up the frames.
        worker = ThreadPoolExecutor(1, "help")
        self.indexed = worker.submit(manual.search, self.view, self.title)
        worker.shutdown(wait=False)

    def topics(self) -> list[Topic]:
        words = self.words.casefold().split()
        own = [
            Topic(name, page.title, "Controls")
            for name, page in self.own.items()
            if all(word in page.plain().casefold() for word in words)
        ]
        found = [*manual.search(self.view, self.words), *own]
        if not words:
            return sorted(found, key=lambda topic: list(_SECTIONS).index(topic.section))
        named = [t for t in own if all(word in f"{t.title} keyboard".casefold() for word in words)]
        return list(dict.fromkeys([*named, *found]))

    def build(self) -> gui.Node:
        rows = [
            (each.title, _SECTIONS[each.section])[: 1 if self.large else 2] for each in self.found
        ]
        search = gui.Entry(
            "Search",
            self.words,
            self.setter("words"),
            self.read,
            hint="Type to search",
            labelled=False,
        )
        listing = gui.Listing("Topics", rows, self.row, self.select, self.read, empty="No topics")
        said = [gui.Heading(self.page.title), *blocks(self.page)]
        if _TYPING.search(self.page.plain()) or self.section == "Commands":
            said.append(gui.Text(self.how_to_type, MUTED))
        page = gui.Page(self.page.title, said)
        for name, node in (("search", search), ("page", page)):
            node.key, node.focus = f"{name} {self.moves}", name == self.focus
        page.weight = 1.9
        keys = gui.Button("The keys", self.show_keys, "f1")
        return gui.Row(gui.Column(search, listing, keys), page)

    @property
    def section(self) -> str:
        return next((each.section for each in self.found if each.title == self.page.title), "")

    def show_keys(self) -> None:
        self.words = self.sought = ""
        self.found = self.topics()
        self.turn_to("keys")
        self.read(None)

    def show(self, page: Page) -> None:
        self.page = self.start if page.title == self.start.title else page
        titles = page.title, page.title.partition(",")[0]  # An edition's page names the house too.
        self.row = next((n for n, each in enumerate(self.found) if each.title in titles), 0)

    def select(self, row: int) -> None:
        name = self.found[row].name
        own = self.start if name == "start" else self.own.get(name)
        self.row, self.page = row, own or manual.page(self.view, name)

    def turn_to(self, name: str) -> None:
        if name in (names := [topic.name for topic in self.found]):
            self.select(names.index(name))
        else:
            self.show(manual.page(self.view, name))

    def read(self, _: object) -> None:
        self.focus, self.moves = "page", self.moves + 1

    def on_key(self, event: pygame.Event) -> bool:
        """Typing anywhere starts a search."""
        typing = getattr(event, "unicode", "").isalnum() and not held(event, COMMAND)
        if typing and not from_controller(event) and self.host and self.host.focused() != "Search":
            self.words, self.focus, self.moves = "", "search", self.moves + 1
            self.refresh()
        return False

    def update(self, dt: float) -> None:
        if self.words != self.sought and self.indexed.done():
            self.sought, self.found = self.words, self.topics()
            if self.found:
                self.select(0)
            else:
                self.page = _NOTHING
            self.refresh()


def _opened(context: Context, topic: str | None) -> Help:
    dialog = Help(context)
    dialog.turn_to("start")
    if topic:
        with suppress(Refusal):  # Not every spot is a bet.
            dialog.turn_to(topic)
    return dialog


def open_screen(context: Context, topic: str | None = None) -> None:
    if not topic and (spot := context.cursor.spot):
        topic = manual.topic_for_spot(context.view, spot)
    context.dialogs.open(_opened(context, topic))


def open_page(context: Context, reply: Reply) -> None:
    dialog = _opened(context, None)
    if reply.command == c.Look("rules"):
        dialog.turn_to("this table")
    elif reply.page and reply.command != c.Look("help"):
        dialog.show(reply.page)
    context.dialogs.open(dialog)
