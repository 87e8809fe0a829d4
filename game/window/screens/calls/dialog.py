"""The Calls dialog."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import groupby

import pygame

from game.engine.words import dollars
from game.session.preview import Preview, preview
from game.window import gui
from game.window.audio import Effect
from game.window.context import Context
from game.window.felt.miniature import Miniature
from game.window.gui.stock import finish
from game.window.keys import chord
from game.window.screens import page_leads
from game.window.screens.calls.cards import call_card
from game.window.screens.calls.cashier import MakeChange, RealDice, Rebuy
from game.window.screens.calls.choices import CallChoices
from game.window.screens.calls.tabs import TABS, Offer, shown_key

_NAMES = tuple(TABS)


def _amounts(items: list[Offer | gui.Node]) -> list[gui.Amount]:
    return [item for item in items if isinstance(item, gui.Amount)]


def _sections(nodes: list[gui.Node]) -> Iterator[gui.Node]:
    """Yield each run of cards as a grid, and each run of controls on a panel."""
    for are_cards, group in groupby(nodes, lambda node: isinstance(node, gui.Card)):
        run = list(group)
        if are_cards:
            yield gui.Grid(*run, columns=3, cell_width=290, gap=12)
        else:
            controls = gui.Grid(*run, columns=min(2, len(run)), cell_width=440, gap=24)
            yield gui.Card(controls, tone="well", padding=(20, 14))


class Calls(gui.Dialog):
    title = "Calls"
    size = (1680, 880)
    about_table = outside_click_closes = True

    def __init__(self, context: Context) -> None:
        self.context, self.choices = context, CallChoices.read(context.table.live.view)
        self.kept, self.typings, self.typed_on = self.choices.amounts(), 0, ""
        self.previews: dict[str, Preview] = {}  # Of this tab's calls, by label.
        self.pointer, self.pictured = context.cursor.pos, ""
        self.focus: str | None = None
        if (spot := context.cursor.spot) and context.view.layout.stake(spot):
            self.choices.pressing = self.choices.moving = self.choices.ordering = (
                self.choices.resting
            ) = spot

    def tabs(self) -> dict[str, list[Offer | gui.Node]]:
        tabs = {name: list(tab(self.context.view, self.choices)) for name, tab in TABS.items()}
        return {name: items for name, items in tabs.items() if items}

    def build(self) -> gui.Node:
        tabs = self.tabs()
        name = self.tab(tabs)
        for amount in _amounts(tabs[name])[:1]:  # A control with a new key takes the focus.
            amount.key, amount.focus = f"amount {self.typings}", self.typed_on == name
        self.previews = {}
        items = [self.card(item) if isinstance(item, Offer) else item for item in tabs[name]]
        if name == "Table":
            items += (
                call_card(f"{other.title}…", other.about, partial(self.ask, other))
                for other in (MakeChange, Rebuy, RealDice)
            )
        strip = gui.Tabs("Kind of call", list(tabs), name, self.turn)
        calls = gui.Form(*_sections(items), key=name, weight=1.8)
        has_room = self.context.settings.text_size <= page_leads.LARGEST_TEXT_WITH_PICTURES
        return gui.Column(strip, gui.Row(calls, self.felt(), gap=24) if has_room else calls)

    def felt(self) -> gui.Card:
        """Return a picture of the bets as the call under the pointer or focus would leave them."""
        view, cloth = self.context.view, self.context.settings.felt
        outcomes = {n: dict(p.stakes) for n, p in self.previews.items() if p.stakes is not None}
        now, after = view.layout.stakes, outcomes.get(self.pictured, view.layout.stakes)
        changed = [name for name in {**now, **after} if now.get(name) != after.get(name)]
        felt = Miniature.of(view.rules, view.hand.point, after, lit=changed)

        def paint(surface: pygame.Surface, unit: float) -> None:
            surface.blit(felt.picture(surface.size, unit, cloth))

        title = "On the table after this call" if changed else "On the table now"
        return gui.Card(
            gui.Figure(dollars(sum(after.values())), title, quiet=True),
            art=gui.Picture("Your bets", paint, felt.words, version=(felt, cloth)),
            tone="card",
        )

    def update(self, dt: float) -> None:
        """Picture the call that the pointer or the focus has moved to."""
        dialogs, at, wanted = self.context.dialogs, self.context.cursor.pos, self.pictured
        if dialogs.focused() != self.focus:
            self.focus = dialogs.focused()
            wanted = self.focus if self.focus in self.previews else ""
        elif at != self.pointer:
            wanted = next((n for n in self.previews if dialogs.rect_of(n).collidepoint(at)), "")
        self.pointer = at
        if wanted != self.pictured:
            self.pictured = wanted
            self.refresh()

    def tab(self, tabs: Collection[str]) -> str:
        name = _NAMES[self.choices.tab % len(_NAMES)]
        return name if name in tabs else next(iter(tabs))

    def turn(self, name: str) -> None:
        self.choices.tab, self.typed_on = _NAMES.index(name), ""

    def card(self, offer: Offer) -> gui.Card:
        view, make = self.context.view, partial(self.make, offer)
        words, refused, _ = self.previews[offer.label] = preview(view, offer.command)
        boxes = offer.numbers and (view.rules.edition.numbers, offer.numbers)
        key = shown_key(offer, self.context.keymap)
        return call_card(offer.label, words or offer.about, make, key, refused, boxes or None)

    def make(self, offer: Offer) -> None:
        words, refused, _ = preview(self.context.view, offer.command)
        if refused:
            self.say(words)
            self.context.audio.play(Effect.REFUSED)
        else:
            finish(self, partial(self.context.table.call, offer.command))

    def ask(self, other: type[MakeChange | Rebuy | RealDice]) -> None:
        self.close()
        self.open(other(self.context))

    def on_key(self, event: pygame.Event) -> bool:
        """Make the call that has this key, from any tab. A refusal shows its tab and reason."""
        key = "" if getattr(event, "controller", False) else chord(event)
        if key.isdecimal():
            self.aim_digits()
        keymap = self.context.keymap
        is_letter = len(key) == 1 and key.isalpha()
        if not (is_letter or keymap.intention(key) or key == "delete"):
            return False
        tabs = self.tabs()
        if key == "delete" and _amounts(tabs[self.tab(tabs)]):
            return False  # There it may be meant for the amount.
        for name, items in tabs.items():
            for offer in items:
                if isinstance(offer, Offer) and key in (offer.key, shown_key(offer, keymap)):
                    self.turn(name)
                    self.make(offer)
                    return True
        return False

    def aim_digits(self) -> None:
        """Focus this tab's amount, or else the first tab's, so that typed digits go there."""
        tabs = self.tabs()
        focus = self.host.focused() if self.host else None
        name = next((each for each in (self.tab(tabs), *tabs) if _amounts(tabs[each])), None)
        if name and focus not in [amount.label for amount in _amounts(tabs[name])]:
            self.turn(name)
            self.typings, self.typed_on = self.typings + 1, name
            self.refresh()

    def on_close(self) -> None:
        if self.choices.amounts() != self.kept:
            self.context.table.call_live(self.choices.remember())
