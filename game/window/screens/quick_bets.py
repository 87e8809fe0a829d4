"""Quick bets: a panel beside the rail's buttons that puts up several bets in one click."""

from functools import partial

import pygame
from pygame import Rect

from game.engine.refusal import Refusal
from game.engine.words import dollars
from game.session import layouts
from game.session.layouts import LONGEST_NAME, MOST_LAYOUTS, PutUp
from game.session.remembered import SavedLayout
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.keys import chord
from game.window.screens.calls.choices import CallChoices
from game.window.stacks import short_dollars
from game.window.theme import values as v
from game.window.theme.icons import Icon

_GAP = 6


class QuickBets(gui.Dialog):
    title = "Quick bets"
    outside_click_closes = True
    padding = 10

    def __init__(self, context: Context) -> None:
        self.context, self.choices = context, CallChoices.read(context.table.live.view)
        self._commands: dict[str, PutUp] = {}  # By the label of its button.
        self._pointer = self._opened_at = context.cursor.pos
        self._by_keys = context.cursor.by_keys
        self._built_on = context.view

    def dock(self) -> Rect:
        """Over the rack, or over the whole rail when the text is large."""
        chrome = self.context.table.chrome
        room = chrome.bar.union(chrome.rack)
        left = room.left if chrome.large_text else chrome.rack.left
        return Rect(left, room.top, room.right - left, room.h)

    def build(self) -> gui.Node:
        view = self._built_on = self.context.view
        self._commands = {}
        offered = layouts.quick_bets(view, not self.choices.except_point)
        groups = [self._group(title, sizes) for title, sizes in offered.items()]
        return gui.Column(
            gui.Row(*groups, gap=22) if groups else None,
            gui.Row(*self._on_all(), *self._saved(), gap=_GAP),
            gap=8,
        )

    def _group(self, title: str, sizes: list[PutUp]) -> gui.Node:
        cards, large = [], self.context.table.chrome.large_text
        padding = 2, 1 if large else 10  # Large type is tall enough, and the felt stays in view.
        for command in sizes[: 3 if large else None]:
            label = f"{title} {dollars(command.total)}"
            button = self._button(label, command)
            ink = v.DISABLED if button.dim else v.TEXT
            total = short_dollars(command.total, 1000)
            figure = gui.Text(total, ink, style=v.CHOICE, align="c", quiet=True)
            cards.append(
                gui.Card(
                    figure, label=label, on_press=button.on_press, tone="card", padding=padding
                )
            )
        return gui.Column(
            gui.Label(title, v.TEXT, style=v.LABEL.sized(18)), gui.Row(*cards, gap=_GAP), gap=0
        )

    def _button(self, label: str, command: PutUp, key: str = "") -> gui.Button:
        """A button that is dim if the dealer would refuse. Pressing it then says why."""
        self._commands[label] = command
        refused = isinstance(layouts.put_up(self.context.view, command), Refusal)
        call = partial(self._put_up, command)
        return gui.Button(label, call, key, dim=refused, style=v.CHOICE, weight=0)

    def _put_up(self, command: PutUp) -> None:
        if self._by_keys or self.context.cursor.pos != self._opened_at:  # Not a double click.
            finish(self, partial(self.context.table.call, command))

    def _on_all(self) -> list[gui.Node]:
        view, found = self.context.view, list[gui.Node]()
        if view.hand.point and "Across" in layouts.quick_bets(view, True):
            without = self.choices.except_point
            label = f"{'Without' if without else 'With'} the point"
            icon: Icon = "toggle-off" if without else "toggle-on"
            found.append(
                gui.Button(
                    label, self._switch_point, icon=icon, style=v.CHOICE, weight=0, key="point"
                )
            )
        if (press := layouts.press_all(view)).stakes:
            found.append(self._button("Press all", press, "p"))
            found.append(self._button("Regress all", layouts.regress_all(view), "r"))
        return found

    def _saved(self) -> list[gui.Node]:
        saved = self.context.table.live.view.remembered.layouts
        found: list[gui.Node] = []
        for each in saved:
            command = PutUp(each.name, each.stakes, skips=True)
            found.append(self._button(f"{each.name} · {short_dollars(command.total)}", command))
        found.append(gui.Spacer(grow=False))
        found.append(
            gui.Button(
                "Save layout",
                self._save,
                "s",
                icon="bookmark",
                icon_only=bool(saved),
                style=v.CHOICE,
                weight=0,
            )
        )
        if saved:
            found.append(
                gui.Button("Delete a layout", self._delete, icon="trash", icon_only=True, weight=0)
            )
        found.append(gui.Button("Close", self.close, "esc", icon="close", icon_only=True, weight=0))
        return found

    def _switch_point(self) -> None:
        self.choices.except_point = not self.choices.except_point
        self.context.table.call_live(self.choices.remember())

    def _save(self) -> None:
        table, stakes = self.context.table, layouts.savable(self.context.view)
        names = [each.name for each in table.live.view.remembered.layouts]

        def problem(typed: str) -> str | None:
            if not 0 < len(name := " ".join(typed.split())) <= LONGEST_NAME:
                return f"A name has from 1 to {LONGEST_NAME} letters."
            if len(names) >= MOST_LAYOUTS and name not in names:
                return f"You have {MOST_LAYOUTS} layouts. Use the name of one, or delete one first."
            return None

        def keep(typed: str) -> None:
            table.call_live(layouts.save(SavedLayout(" ".join(typed.split()), stakes)))
            table.say("Saved. It is under Quick bets.")

        self.close()
        if not stakes:
            table.say("Make some bets first, and then save them as a layout.", refused=True)
            return
        name = next(each for n in range(1, len(names) + 2) if (each := f"Layout {n}") not in names)
        question = f"A name for these {dollars(sum(stake for _, stake in stakes))} of bets"
        self.open(gui.Ask("Save layout", question, keep, name, problem, "Save"))

    def _delete(self) -> None:
        table = self.context.table

        def forget(name: str) -> None:
            table.call_live(layouts.forget(name))
            table.say(f"Deleted {name}.")

        saved = table.live.view.remembered.layouts
        self.close()
        self.open(gui.Menu("Delete which layout?", [(n, partial(forget, n)) for n, _ in saved]))

    def on_key(self, event: pygame.Event) -> bool:
        self._by_keys = True
        if closes := self.context.keymap.intention(chord(event)) == "quick_bets":
            self.close()
        return closes

    def update(self, dt: float) -> None:
        """Show the bets of the button under the pointer, or with the focus, as ghost chips."""
        dialogs, at = self.context.dialogs, self.context.cursor.pos
        if self._built_on is not self.context.view:  # A bet that waited for the roll has gone up.
            self.refresh()
        if at != self._pointer:
            self._pointer, self._by_keys = at, False
        label = dialogs.focused()
        if not self._by_keys:
            label = next((n for n in self._commands if dialogs.rect_of(n).collidepoint(at)), None)
        command = self._commands.get(label or "")
        stakes, bets = command.stakes if command else (), self.context.view.rules.bets
        self.context.state.ghosts = {name: stake for name, stake in stakes if name in bets}

    def on_close(self) -> None:
        self.context.state.ghosts = {}


def open_screen(context: Context) -> None:
    context.dialogs.open(QuickBets(context))
