"""Drives dialogs with no game behind them, and has a dialog that holds every control."""

import pygame

from game.window import gui

TOPICS = ["Pass line", "Place bets", "Field", *(f"Roll {n}" for n in range(3000))]


class DialogUser:
    def __init__(self):
        self.heard = []
        self.dialogs = gui.Dialogs((1280, 720), self.heard.append)
        self.screen = pygame.Surface((1280, 720))

    def open(self, dialog):
        self.dialogs.open(dialog)
        self.dialogs.update(0.016)
        return dialog

    def send(self, kind, **fields):
        return self.dialogs.handle(pygame.Event(kind, fields))

    def press(self, *names, mod=0):
        for name in names:
            key = pygame.key.key_code(name)
            self.send(pygame.KEYDOWN, key=key, mod=mod, unicode=name if len(name) == 1 else "")
            if len(name) == 1 and not mod:
                self.send(pygame.TEXTINPUT, text=name)
            self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def reach(self, label):
        for _ in self.dialogs.labels():
            if self.dialogs.focused() != label:
                self.press("tab")
        assert self.dialogs.focused() == label

    def click(self, at):
        self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.send(pygame.MOUSEBUTTONUP, pos=at, button=1)


class Everything(gui.Dialog):
    title = "Everything"
    size = (1300, 900)
    tab, pace, sound, volume, roll, query, topic, code = "Play", "Brisk", True, 50, "", "", 0, ""
    words = "Words"

    def build(self):
        words, on = self.words, self.setter
        found = [topic for topic in TOPICS if self.query.lower() in topic.lower()]
        table = gui.Table(["Bet", words, "Net"], [[words, "7 to 6", "$1,000,000,000"]] * 30)
        tabs = {
            "Play": gui.Form(
                gui.Choice("Pace", ["Dealer", "Brisk", words], self.pace, on("pace")),
                gui.Toggle("Sound", self.sound, on("sound")),
                gui.Stepper("Volume", self.volume, on("volume"), unit="%"),
                gui.KeyCapture("Roll", self.roll, lambda e: on("roll")(pygame.key.name(e.key))),
                gui.Entry(words, words),
                *(gui.Entry(f"Limit {n}") for n in range(18)),
            ),
            "Help": gui.Row(
                gui.Column(
                    gui.Entry("Search", self.query, on("query")),
                    gui.Listing("Topics", found, self.topic, on("topic")),
                ),
                gui.Page("Topic", [gui.Heading(words), words, table], weight=2),
            ),
            "Code": gui.Row(
                gui.Editor("Strategy", self.document, on("code"), marked=1),
                gui.Picture("Graph", lambda surface, _: surface.fill("red"), "It goes down."),
                gui.Listing("Rolls", table.rows, header=table.header),
            ),
        }
        return gui.Column(
            gui.Tabs("Section", list(tabs), self.tab, on("tab")),
            tabs[self.tab],
            gui.Text(words),
            gui.Buttons(
                gui.Button("Off", self.close, enabled=False), gui.Button("Done", self.close, "d")
            ),
        )


def everything(**state):
    dialog = Everything()
    vars(dialog).update(state)
    dialog.document = gui.Document(dialog.code)
    return dialog
