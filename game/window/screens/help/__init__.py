"""Help: the manual and the window's own pages, with a search."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import pygame

from game.engine import commands as c
from game.engine import ids
from game.engine.refusal import Refusal
from game.session import manual
from game.session.manual import Topic
from game.session.session import Reply
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.gui.view import COMMAND, from_controller, held
from game.window.screens import page_leads
from game.window.screens.help import controls, questions, topic_list
from game.window.screens.help.about import ABOUT
from game.window.screens.reading import blocks
from game.window.theme.values import MUTED, TITLE

_TYPING = re.compile(
    r"\btype [a-z]|^help |^To (make it|play it|play there):", re.IGNORECASE | re.MULTILINE
)
_QUESTION = re.compile(
    r"^(what|how|when|where)('s| is| are| do| does| can)( (i|you|an?|the)\b)*", re.IGNORECASE
)
_FIRST = (
    Topic(questions.NAME, questions.TITLE, "Start here"),
    Topic(questions.PAYOUTS, questions.PAYOUTS_TITLE, "Start here"),
)
_NOTHING = Page("Nothing found", ("Try fewer words, or a bet's name such as hard 8.",))


class Help(gui.Screen):
    title = "Help"

    def __init__(self, context: Context) -> None:
        self.view, self.screens = context.view, context.screens
        self.own = controls.pages(context.keymap) | {"about": ABOUT}
        self.start = controls.getting_started(context.view, context.keymap)
        self.how_to_type = controls.how_to_type(context.keymap)
        self.large = context.settings.text_size > 110  # No room for what is not needed.
        self.words = self.sought = ""
        self.found = self.topics()
        self.row, self.page = 0, _NOTHING
        self.chosen: Topic | None = None  # The open page's topic, if it came from the list.
        self.focus, self.moves = "page", 0  # A control with a new key takes the focus.
        # The first search writes every page, which would hold up the frames.
        worker = ThreadPoolExecutor(1, "help")
        self.indexed = worker.submit(manual.search, self.view, self.title)
        worker.shutdown(wait=False)

    def topics(self) -> list[Topic]:
        sought = _QUESTION.sub("", self.words).strip("? ") or self.words
        words = sought.casefold().split()
        own = [
            Topic(name, page.title, "Controls")
            for name, page in self.own.items()
            if all(word in page.plain().casefold() for word in words)
        ]
        own += [t for t in _FIRST if all(word in t.title.casefold() for word in words)]
        found = manual.search(self.view, sought)
        if not words:
            order = list(topic_list.SECTIONS)
            return sorted([*own, *found], key=lambda topic: order.index(topic.section))
        named = [t for t in own if all(word in f"{t.title} keyboard".casefold() for word in words)]
        return list(dict.fromkeys([*named, *found, *own]))

    def actions(self) -> list[gui.Button]:
        return [
            gui.Button("Common questions", partial(self.go_to, questions.NAME), icon="help"),
            gui.Button("The keys", partial(self.go_to, "keys"), "f1", icon="keyboard"),
        ][self.large :]

    def build(self) -> gui.Node:
        search = gui.Entry(
            "Search",
            self.words,
            self.setter("words"),
            self.read,
            hint="Type to search",
            labelled=False,
            key=f"search {self.moves}",
            focus=self.focus == "search",
        )
        listing = topic_list.listing(
            self.found, self.row, self.browse, self.read, not self.sought.split()
        )
        answer = gui.Form(*self.answer(), weight=3, key=self.page.title, min_width=420)
        return gui.Row(gui.Column(search, listing, min_width=260), answer, gap=24)

    def answer(self) -> list[gui.Node | None]:
        """Return the open page: its title, its picture and figures, and its text."""
        key, focus = f"page {self.moves}", self.focus == "page"
        if self.page.title == questions.TITLE:
            return [questions.cards(self.view, self.go_to, key, focus)]
        title = self.page.title.casefold()
        topic = next((each for each in self.found if each.title.casefold() == title), None)
        topic = topic or self.chosen
        said = blocks(self.page)
        if _TYPING.search(self.page.plain()) or (topic and topic.section == "Commands"):
            said.append(gui.Text(self.how_to_type, MUTED))
        lead = self.lead(topic.name) if topic else None
        # On opening, a lead's figures are spoken before the page, and so need its name.
        # While searching, nothing else says what has been found.
        is_named = (lead and focus and not self.moves) or self.focus == "search"
        return [
            gui.Heading(self.page.title, style=TITLE, quiet=not is_named),
            lead,
            gui.Page(self.page.title, said, key=key, focus=focus, min_height=260),
        ]

    def lead(self, name: str) -> gui.Node | None:
        if name == "this table":
            return page_leads.rules_lead(self.view.rules)
        if name == "plan":
            button = gui.Button("Plan a trip", self.open_plan, icon="trip", primary=True, weight=0)
            return gui.Row(button, gui.Spacer(grow=False), grow=False)
        if name == "edge":
            return page_leads.costs_lead(self.view)
        if name == "start":
            shown = page_leads.where_they_go(self.view, [ids.PASS])
            return None if self.large else page_leads.felt_picture(self.view, shown, 200)
        return page_leads.bets_lead(self.view, name)

    def open_plan(self) -> None:
        self.close()
        self.screens.plan()

    def go_to(self, name: str) -> None:
        self.words = self.sought = ""
        self.found = self.topics()
        self.turn_to(name)
        self.read(None)

    def show(self, page: Page) -> None:
        self.chosen = None
        self.page = self.start if page.title == self.start.title else page
        titles = page.title, page.title.partition(",")[0]  # An edition's page names the house too.
        self.row = next((n for n, each in enumerate(self.found) if each.title in titles), 0)

    def select(self, row: int) -> None:
        self.chosen = self.found[row]
        name = self.chosen.name
        own = {**self.own, "start": self.start, questions.NAME: Page(questions.TITLE, ())}.get(name)
        if name == questions.PAYOUTS:  # Written only when asked for, since it solves every bet.
            own = questions.payouts(self.view)
        self.row, self.page = row, own or manual.page(self.view, name)

    def browse(self, row: int) -> None:
        """Show a row's page, and leave the focus on the list."""
        self.focus = "list"
        self.select(row)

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
                self.page, self.chosen = _NOTHING, None
            self.refresh()


def _opened(context: Context, topic: str | None) -> Help:
    dialog = Help(context)
    dialog.turn_to(questions.NAME)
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
