"""The Pocket card screen: the card as a picture and as words, ready to save."""

from io import BytesIO
from pathlib import Path

import pygame

from game.analysis.trips.planner import Outlook
from game.analysis.trips.trip import Trip
from game.engine.refusal import Refusal
from game.engine.words import listed
from game.session.files.text import typed_path
from game.session.trips.pocket_card import Section, pocket_card, save_card
from game.window import gui
from game.window.context import Context
from game.window.screens.plan.card_picture import card_picture
from game.window.screens.plan.pictures import miniature
from game.window.theme import values as v

_FORMS = "Saving makes three files: a picture for your phone, a page to print and plain text."


def _section(section: Section) -> gui.Node:
    rows = (
        gui.Row(
            gui.Text(when, v.MUTED, weight=0, min_width=330),
            gui.Text(what, style=v.LEAD, min_width=400),
        )
        for when, what in section.rows
    )
    heading = gui.Heading(section.heading, weight=0, min_width=260)
    lines = gui.Column(*rows, gap=10, justify="centre", min_width=500)
    return gui.Card(gui.Row(heading, lines), label=section.heading, justify="centre", grow=True)


class PocketCardScreen(gui.Screen):
    title = "Pocket card"

    def __init__(self, context: Context, trip: Trip, outlook: Outlook) -> None:
        self._folder = context.options.folder / "exports"
        self.card = pocket_card(trip, outlook)
        self._picture = card_picture(self.card, miniature(outlook.way, trip), context.settings.felt)
        self._news, self._ink = _FORMS, v.MUTED

    def subtitle(self) -> str:
        return self.card.title

    def actions(self) -> list[gui.Node]:
        return [
            gui.Button("Save the picture as", self._ask_where, "a", icon="folder"),
            gui.Button("Save the card", self._save, "s", icon="save", primary=True, focus=True),
        ]

    def build(self) -> gui.Node:
        preview = gui.Picture(
            "", self._paint, "", 600, framed=False, version=self.card, weight=0, min_width=510
        )
        words = gui.Column(
            gui.Text(self._news, self._ink, icon="export"),
            *map(_section, self.card.sections),
            min_width=800,
        )
        return gui.Row(words, preview, gap=24)

    def _paint(self, surface: pygame.Surface, _: float) -> None:
        rect = self._picture.get_rect().fit(surface.get_rect())
        surface.blit(pygame.transform.smoothscale(self._picture, rect.size), rect)
        pygame.draw.rect(surface, v.EDGE, rect, 1)

    def _png(self) -> bytes:
        picture = BytesIO()
        pygame.image.save(self._picture, picture, "card.png")
        return picture.getvalue()

    def _ask_where(self) -> None:
        """Let the player choose a folder, since most systems hide the game's own."""
        home, name = typed_path("~"), "pocket-card.png"
        self.open(gui.FileChooser("Save the picture", home, [".png"], self._save_picture, name))

    def _save_picture(self, path: Path) -> None:
        try:
            path.write_bytes(self._png())
        except OSError as error:
            self._news, self._ink = f"{path} cannot be saved: {error.strerror}.", v.WARNING
        else:
            self._news, self._ink = f"Saved {path.name} in {path.parent}", v.WIN
        self.refresh()

    def _save(self) -> None:
        try:
            paths = save_card(self.card, self._png(), self._folder)
        except Refusal as refusal:
            self._news, self._ink = refusal.reason, v.WARNING
        else:
            names = listed(path.name for path in paths)
            self._news, self._ink = f"Saved {names} in {self._folder}", v.WIN
