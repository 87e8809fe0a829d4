"""Quick bets: a strip along the near rail that puts up several bets in one click."""

from functools import partial
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.refusal import Refusal
from game.engine.words import dollars
from game.session import layouts
from game.session.layouts import LONGEST_NAME, MOST_LAYOUTS, PutUp
from game.session.remembered import SavedLayout
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import Action, finish
from game.window.keys import chord
from game.window.scene.prompts_layer import TREMBLE
from game.window.screens.calls.cards import KEY_WIDTH, key_picture
from game.window.screens.calls.choices import CallChoices
from game.window.stacks import short_dollars
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import Icon
from game.window.theme.parts import px, ring_reach

_GAP, _BETWEEN_GROUPS, _CARD_PADDING = 4, 16, (7, 4)
_TITLE = v.SMALL_LABEL.inked(v.TEXT)
_HEIGHTS = {1: 76, 2: 130}  # By the number of rows.
_ONE_ROW_UP_TO = 1.25  # The text size above which the strip takes two rows.


class _Key(NamedTuple):
    """One button of the strip. Its `label` is spoken, and its `words` and `icon` are shown."""

    label: str
    words: str
    on_press: Action
    icon: Icon | None = None
    hotkey: str = ""
    dim: bool = False

    @property
    def width(self) -> int:
        icon = ((38 if self.words else 28) if self.icon else 0) + KEY_WIDTH * bool(self.hotkey)
        return max(50, text.width(self.words, v.CHOICE) + icon + 2 * _CARD_PADDING[0] + 4)

    def node(self, width: int = 0) -> gui.Node:
        ink = v.DISABLED if self.dim else v.TEXT
        words = gui.Text(self.words, ink, style=v.CHOICE, align="c", icon=self.icon, quiet=True)
        return gui.Card(
            gui.Row(words, key_picture(self.hotkey), gap=0) if self.hotkey else words,
            label=self.label,
            on_press=self.on_press,
            hotkey=self.hotkey,
            tone="floating",
            padding=_CARD_PADDING,
            min_width=width or self.width,
            weight=0,
            key=self.label.replace("Without", "With"),
        )


class _Group(NamedTuple):
    title: str
    keys: list[_Key]

    @property
    def width(self) -> int:
        title = text.width(self.title, _TITLE) + 4
        return max(title, sum(key.width + _GAP + 1 for key in self.keys) - _GAP)

    def node(self) -> gui.Node:
        keys = (key.node(self.width * (len(self.keys) == 1)) for key in self.keys)
        title = gui.Label(self.title, style=_TITLE, one_line=True)
        return gui.Column(title, gui.Row(*keys, gap=_GAP), gap=0, weight=0, min_width=self.width)


def _width(groups: list[_Group]) -> int:
    return sum(group.width + _BETWEEN_GROUPS for group in groups)


def _halves(groups: list[_Group]) -> list[list[_Group]]:
    """Return the groups in two rows, as even in width as they can be."""
    splits = ([groups[:at], groups[at:]] for at in range(len(groups)))
    return min(splits, key=lambda rows: max(map(_width, rows)))


class QuickBets(gui.Dialog):
    title = "Quick bets"
    about_table = outside_click_closes = True
    padding = 6

    def __init__(self, context: Context) -> None:
        self.context, self.choices = context, CallChoices.read(context.table.live.view)
        self._commands: dict[str, PutUp] = {}  # By the label of its button.
        self._pointer = context.cursor.pos
        self._by_keys = context.cursor.by_keys
        # Two rows open under the mouse, where the second click of a double click must not bet.
        side = 2 * px(TREMBLE, context.table.chrome.unit)
        self._unmoved = Rect(0, 0, side, side).move_to(center=self._pointer)
        self._built_on = context.view

    def _rows(self) -> int:
        chrome = self.context.table.chrome
        return 1 if chrome.text_unit <= chrome.unit * _ONE_ROW_UP_TO else 2

    def unit(self) -> float:
        chrome = self.context.table.chrome
        return chrome.bar_unit if self._rows() == 1 else chrome.text_unit

    def dock(self) -> Rect:
        """Between the cloth and the rack. Two rows cover the rack, to leave the bets in view."""
        chrome, ring = self.context.table.chrome, ring_reach(self.unit())
        foot = chrome.bar if self._rows() == 1 else chrome.rack
        strip = chrome.bar.move_to(h=round(_HEIGHTS[self._rows()] * self.unit()))
        strip.bottom = foot.bottom
        # Half of the dice pad or of a guide's words would show above it.
        strip.unionall_ip([r for r in (chrome.pad, chrome.guide) if r and r.colliderect(strip)])
        return strip.inflate(-2 * ring, -2 * ring) if self._rows() == 1 else strip.inflate(ring, 0)

    def passes_click(self, at: tuple[int, int]) -> bool:
        chrome = self.context.table.chrome
        others = [rect for name, rect in chrome.buttons.items() if name != "quick_bets"]
        is_covered = self.dock().collidepoint(at)
        return not is_covered and any(rect.collidepoint(at) for rect in (chrome.rack, *others))

    def build(self) -> gui.Node:
        view = self._built_on = self.context.view
        offered = layouts.quick_bets(view, not self.choices.except_point)
        self._commands = {}
        sized = [self._sizes(title, commands) for title, commands in offered.items()]
        on_all, saved = self._on_all(), self._saved()
        room = self.dock().w / self.unit() - _BETWEEN_GROUPS
        # The largest sizes give way first, and then the saved layouts move into a list.
        for as_list, most in product((False, True), (4, 3, 2)):
            groups = [*(_Group(title, keys[:most]) for title, keys in sized), *on_all]
            groups += [*saved * (not as_list), self._tools(bool(saved), as_list)]
            rows = [groups] if self._rows() == 1 else _halves(groups)
            if max(map(_width, rows)) <= room:
                break
        *upper, (*nodes, tools) = ([group.node() for group in row] for row in rows)
        last = gui.Row(*nodes, gui.Spacer(grow=False), tools, gap=_BETWEEN_GROUPS)
        if not upper:
            return last
        first = gui.Row(*upper[0], gui.Spacer(grow=False), gap=_BETWEEN_GROUPS)
        return gui.Column(first, last, gap=_GAP)

    def _sizes(self, title: str, commands: list[PutUp]) -> _Group:
        keys = [
            self._key(f"{title} {dollars(each.total)}", short_dollars(each.total, 1000), each)
            for each in commands
        ]
        return _Group(title, keys)

    def _key(self, label: str, words: str, command: PutUp, hotkey: str = "") -> _Key:
        """Return a button that is dim if the dealer would refuse. Pressing it then says why."""
        self._commands[label] = command
        refused = isinstance(layouts.put_up(self.context.view, command), Refusal)
        return _Key(label, words, partial(self._put_up, label), hotkey=hotkey, dim=refused)

    def _put_up(self, label: str) -> None:
        if self._by_keys or self._under_pointer() != label or not self._is_unmoved():
            finish(self, partial(self.context.table.call, self._commands[label]))

    def _is_unmoved(self) -> bool:
        return self._unmoved.collidepoint(self.context.cursor.pos)

    def _under_pointer(self) -> str | None:
        dialogs, at = self.context.dialogs, self.context.cursor.pos
        return next((n for n in dialogs.labels() if dialogs.rect_of(n).collidepoint(at)), None)

    def _on_all(self) -> list[_Group]:
        view, found = self.context.view, []
        if view.hand.point and "Across" in layouts.quick_bets(view, True):
            word = "Without" if self.choices.except_point else "With"
            icon: Icon = "toggle-off" if self.choices.except_point else "toggle-on"
            switch = _Key(f"{word} the point", word, self._switch_point, icon)
            found.append(_Group("The point", [switch]))
        if (press := layouts.press_all(view)).stakes:
            regress = self._key("Regress all", "Regress", layouts.regress_all(view), "r")
            found.append(
                _Group("All numbers", [self._key("Press all", "Press", press, "p"), regress])
            )
        return found

    def _saved(self) -> list[_Group]:
        """Return each saved layout under its name."""
        found = []
        for name, stakes in self.context.table.live.view.remembered.layouts:
            command = PutUp(name, stakes, skips=True)
            total = short_dollars(command.total)
            found.append(_Group(name, [self._key(f"{name} · {total}", total, command)]))
        return found

    def _tools(self, has_saved: bool, as_list: bool) -> _Group:
        keys = [
            *[_Key("Bet a layout", "Bet one", self._list, hotkey="l")] * (has_saved and as_list),
            _Key("Save layout", "Save", self._save, hotkey="s"),
            *[_Key("Delete a layout", "", self._delete, "trash")] * has_saved,
            _Key("Close", "", self.close, "close"),
        ]
        return _Group("Your layouts", keys)

    def _list(self) -> None:
        table, items = self.context.table, []
        for key, (name, stakes) in enumerate(table.live.view.remembered.layouts, 1):
            command = PutUp(name, stakes, skips=True)
            put_up = partial(table.call, command)
            items.append(gui.Button(name, put_up, str(key), note=dollars(command.total)))
        self.close()
        self.open(gui.BetMenu("Bet which layout?", items))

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
        name = self.context.keymap.intention(chord(event))
        rolls = name == "roll" and not getattr(event, "controller", False)
        if rolls or name == "quick_bets":
            self.close()
        if rolls:
            self.context.actions.do("roll")
        return rolls or name == "quick_bets"

    def update(self, dt: float) -> None:
        """Show the bets of the button under the pointer, or with the focus, as ghost chips."""
        dialogs, at = self.context.dialogs, self.context.cursor.pos
        if self._built_on is not self.context.view:  # A bet that waited for the roll has gone up.
            self.refresh()
        if at != self._pointer:
            self._pointer, self._by_keys = at, False
        if not self._is_unmoved():
            self._unmoved = Rect()
        pointed_at = None if self._unmoved else self._under_pointer()
        label = dialogs.focused() if self._by_keys else pointed_at
        command = self._commands.get(label or "")
        stakes, bets = command.stakes if command else (), self.context.view.rules.bets
        self.context.state.ghosts = {name: stake for name, stake in stakes if name in bets}

    def on_close(self) -> None:
        self.context.state.ghosts = {}


def open_screen(context: Context) -> None:
    context.dialogs.open(QuickBets(context))
