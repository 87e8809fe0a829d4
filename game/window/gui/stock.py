"""Ready-made dialogs. Each closes itself before it calls back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.window.gui.dialog import Dialog
from game.window.gui.nodes import Button, Buttons, Column, Entry, Node, Row, Text
from game.window.gui.view import held
from game.window.theme.values import CAPTION, LOSS

Action = Callable[[], object]
MOST_COMPLETIONS = 6


def finish(dialog: Dialog, action: Action | None) -> None:
    """Close `dialog`, then run `action`."""
    dialog.close()
    if action:
        action()


class Menu(Dialog):
    """A list of buttons, each a `Button` or a (label, action[, hotkey]) tuple."""

    size = (620, 0)
    outside_click_closes = True

    def __init__(
        self, title: str, items: Sequence[Button | tuple[str, Action] | tuple[str, Action, str]]
    ) -> None:
        self.title = title
        self.items = [item if isinstance(item, Button) else Button(*item) for item in items]

    def build(self) -> Node:
        return Column(*(replace(i, on_press=partial(finish, self, i.on_press)) for i in self.items))


class BetMenu(Menu):
    """A menu of bets or calls, which closes when the table changes."""

    about_table = True


class Notice(Dialog):
    """A message with an OK button."""

    def __init__(self, title: str, text: str, on_done: Action | None = None) -> None:
        self.title, self.text, self.on_done = title, text, on_done

    def build(self) -> Node:
        return Column(Text(self.text), Buttons(Button("OK", self.cancel, primary=True)))

    def cancel(self) -> None:
        finish(self, self.on_done)


class Confirm(Dialog):
    """A yes-or-no question. With `danger` the focus starts on No, so Enter loses nothing."""

    def __init__(
        self,
        title: str,
        text: str,
        on_yes: Action,
        yes: str = "Yes",
        no: str = "No",
        *,
        on_no: Action | None = None,
        danger: bool = False,
        other: Button | None = None,  # a third choice, which also closes it
    ) -> None:
        self.title, self.text, self.on_no = title, text, on_no
        self.buttons = Buttons(
            Button(yes, partial(finish, self, on_yes), "y", primary=not danger),
            Button(no, self.cancel, "n", primary=danger, focus=danger),
            other and replace(other, on_press=partial(finish, self, other.on_press)),
        )

    def build(self) -> Node:
        return Column(Text(self.text), self.buttons)

    def cancel(self) -> None:
        finish(self, self.on_no)


class Ask(Dialog):
    """Asks for one line of text. `validate` returns what is wrong with it, or nothing."""

    def __init__(
        self,
        title: str,
        label: str,
        on_submit: Callable[[str], object],
        text: str = "",
        validate: Callable[[str], str | None] = lambda _: None,
        ok: str = "OK",
    ) -> None:
        self.title, self.label, self.text, self.ok = title, label, text, ok
        self.on_submit, self.validate = on_submit, validate
        self.problem: str | None = None

    def build(self) -> Node:
        return Column(
            Text(self.label, quiet=True),
            Entry(self.label, self.text, self.edit, labelled=False),
            Text(self.problem, LOSS, quiet=True) if self.problem else None,
            Buttons(Button(self.ok, self.accept, primary=True), Button("Cancel", self.cancel)),
        )

    def edit(self, text: str) -> None:
        self.text, self.problem = text, None

    def accept(self) -> None:
        self.problem = self.validate(self.text)
        if self.problem:
            self.say(self.problem)
        else:
            finish(self, partial(self.on_submit, self.text))


class CallLine(Dialog):
    """A command line over `rect`. `complete` returns whole lines; calls are added to `history`."""

    outside_click_closes = True

    def __init__(
        self,
        rect: Callable[[], pygame.Rect],
        history: list[str],
        complete: Callable[[str], list[str]],
        submit: Callable[[str], object],
    ) -> None:
        self.rect, self.history, self.complete, self.submit = rect, history, complete, submit
        self.taken = 0
        self.edit("")

    def dock(self) -> pygame.Rect:
        return self.rect()

    def edit(self, text: str) -> None:
        self.text = self.typed = text
        self.recalled = len(self.history)
        self.offers = self.complete(text) if text.strip() else []
        self.offered: int | None = None

    def build(self) -> Node:
        first = (self.offered or 0) // MOST_COMPLETIONS * MOST_COMPLETIONS
        shown = list(enumerate(self.offers))[first : first + MOST_COMPLETIONS]
        offers = [
            Button(
                line, partial(self.take, line), selected=i == self.offered, style=CAPTION, weight=0
            )
            for i, line in shown
        ]
        more = len(self.offers) - len(shown)
        hint = "Call a bet, or several joined with and. Tab completes, Up recalls, Esc closes."
        above = [
            self.understood(),
            *offers,
            Text(f"{more} more", quiet=True, weight=0) if more else None,
        ]
        return Column(
            Row(*above, gap=8, grow=True) if any(above) else None,
            # A clicked offer takes the focus; a new key hands it back to the line.
            Entry(
                "Call",
                self.text,
                self.edit,
                self.call,
                hint=hint,
                labelled=False,
                focus=True,
                key=f"call {self.taken}",
            ),
            gap=8,
        )

    def understood(self) -> Node | None:
        """What to show over the line about the text so far."""
        return None

    def stays_open_after(self, line: str) -> bool:
        """Whether to wait for another line once this one is entered."""
        return False

    def take(self, line: str) -> None:
        self.taken += 1
        self.edit(line)

    def call(self, line: str) -> None:
        if self.stays_open_after(line):
            self.edit("")
        else:
            self.close()
        if line := line.strip():
            if self.history[-1:] != [line]:
                self.history.append(line)
            self.submit(line)

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_TAB:
            self.cycle(-1 if held(event, pygame.KMOD_SHIFT) else 1)
        elif event.key in (pygame.K_UP, pygame.K_DOWN):
            by = -1 if event.key == pygame.K_UP else 1
            self.recalled = max(0, min(len(self.history), self.recalled + by))
            self.text = [*self.history, self.typed][self.recalled]
            self.offers, self.offered = [], None
        else:
            return False
        return True

    def cycle(self, by: int) -> None:
        self.offers = self.offers or self.complete(self.text)
        if len(self.offers) == 1:
            self.edit(self.offers[0])
        elif self.offers:
            start = min(by, 0) if self.offered is None else self.offered + by
            self.offered = start % len(self.offers)
            self.text = self.offers[self.offered]
