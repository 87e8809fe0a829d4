"""The calls that need a few answers first: change, a rebuy, and a roll of real dice."""

from abc import abstractmethod
from functools import partial

import pygame

from game.engine import commands as c
from game.engine.chips import KINDS
from game.engine.hand import FACES
from game.engine.state import MOST_MONEY
from game.engine.words import dollars
from game.window import gui
from game.window.context import Context
from game.window.gui.amount import ladder
from game.window.gui.stock import finish
from game.window.keys import key_name
from game.window.screens.calls.choices import CallChoices
from game.window.theme.values import LOSS, MUTED


class _Question(gui.Dialog):
    size = (860, 0)
    about_table = True
    about = verb = ""

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def fields(self) -> list[gui.Node]: ...

    @abstractmethod
    def command(self) -> c.Command: ...

    def build(self) -> gui.Node:
        why = self.context.view.why_not(self.command())
        go = gui.Button(self.verb, self.accept, primary=True, enabled=not why)
        return gui.Column(
            *self.fields(),
            gui.Text(why, LOSS) if why else gui.Text(f"{self.about}.", MUTED),
            gui.Buttons(go, gui.Button("Cancel", self.close)),
        )

    def accept(self) -> None:
        finish(self, partial(self.context.table.call, self.command(), real_dice=True))


class Rebuy(_Question):
    title = verb = "Rebuy"
    about = "More play money, counted as bought, not won"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.choices = CallChoices.read(context.table.live.view)

    def fields(self) -> list[gui.Node]:
        change = partial(setattr, self.choices, "rebuy")
        return [gui.Amount("Amount", self.choices.rebuy, change, ladder(1, MOST_MONEY), dollars)]

    def command(self) -> c.Command:
        return c.Rebuy(self.choices.rebuy)

    def accept(self) -> None:
        self.context.table.call_live(self.choices.remember())
        super().accept()


class MakeChange(_Question):
    title, verb = "Make change", "Change"
    about = "One kind of chip for another"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.piles = context.view.player.piles
        self.held = [kind for kind in KINDS if self.piles.count(kind)] or [KINDS[0]]
        self.count, self.kind = 1, self.held[-1]
        self.to = KINDS[abs(KINDS.index(self.kind) - 1)]

    def fields(self) -> list[gui.Node]:
        def pile(kind: int) -> str:
            return f"{dollars(kind)} chips, you have {self.piles.count(kind):,}"

        counts = ladder(1, max(1, self.piles.count(self.kind)))
        return [
            gui.Choice("Give", self.held, self.kind, self.give, pile),
            gui.Amount("How many", self.count, self.setter("count"), counts, "{:,}".format),
            gui.Choice("For", KINDS, self.to, self.setter("to"), lambda k: f"{dollars(k)} chips"),
        ]

    def give(self, kind: int) -> None:
        self.kind, self.count = kind, max(1, min(self.count, self.piles.count(kind)))

    def command(self) -> c.Command:
        return c.Change(self.count, self.kind, self.to)


class RealDice(_Question):
    title, verb = "Enter a roll of real dice", "Roll"
    about = "Throw your own, and enter the faces"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.faces = [FACES[0]] * context.view.rules.edition.dice
        self.typed = 0

    def fields(self) -> list[gui.Node]:
        labels = ("First die", "Second die") if len(self.faces) > 1 else ("Die",)
        return [
            gui.Choice(label, FACES, self.faces[die], partial(self.faces.__setitem__, die))
            for die, label in enumerate(labels)
        ]

    def on_key(self, event: pygame.Event) -> bool:
        """Digits fill the dice in turn, and Enter then rolls them."""
        key = key_name(event)
        if key in map(str, FACES):
            self.faces[self.typed % len(self.faces)] = int(key)
            self.typed += 1
            return True
        on_a_die = self.host is not None and self.host.focused() not in (self.verb, "Cancel")
        if key == "return" and self.typed and on_a_die:
            self.accept()
            return True
        return False

    def command(self) -> c.Command:
        return c.Roll(tuple(self.faces))
