"""Change: a popover at the rack that breaks a chip, colors up or rebuys in one click."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Surface

from game.engine import commands as c
from game.engine.words import chips_named, dollars, sentence
from game.window import gui, stacks
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.screens.calls.cashier import MakeChange, Rebuy
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import icon
from game.window.theme.parts import above, beside, px

_LADDER = (1, 5, 25, 100, 500, 1000)  # The chips that a dealer changes between.
_BREAKS = sorted([(2, 1), (10, 5), *((large, small) for small, large in pairwise(_LADDER))])


def _picture(change: c.Change, unit: float) -> Surface:
    """The chips given and the chips got, with an arrow between."""

    def pile(kind: int, count: int) -> Surface:
        image = stacks.pile(kind, min(count, 5), px(50, unit)).image
        return above(
            image.subsurface(image.get_bounding_rect(96)),
            text.line(f"×{count}", v.CAPTION.scaled(unit)),
        )

    got = pile(change.to, change.count * change.kind // change.to)
    return beside(
        pile(change.kind, change.count), icon("chevron-right", px(20, unit), v.MUTED), got
    )


class ChangeChips(gui.Dialog):
    title = "Change"
    size = (680, 0)
    about_table = outside_click_closes = True
    sides = ("above",)

    def __init__(self, context: Context) -> None:
        self.context = context

    def anchor(self) -> Rect:
        return self.context.table.chrome.button_or_rack("change")

    def build(self) -> gui.Node:
        view = self.context.view
        piles, broke = view.player.piles, view.player.rack < view.rules.house.minimum
        breaks = [c.Change(1, kind, to) for kind, to in _BREAKS if piles.count(kind)]
        ups = [c.Change(to // kind, kind, to) for kind, to in pairwise(_LADDER)]
        ups = [change for change in ups if piles.count(change.kind) >= change.count]
        color_up = partial(finish, self, partial(self.context.table.call, c.ColorUp()))
        return gui.Column(
            gui.Text(f"Your rack has {dollars(view.player.rack)}.") if broke else None,
            *self._section("Break a chip", breaks),
            *self._section("Color up", ups),
            gui.Row(
                gui.Button(
                    "Color up all",
                    color_up,
                    "c",
                    enabled=not view.why_not(c.ColorUp()),
                    style=v.CHOICE,
                ),
                gui.Button(
                    "Other change",
                    partial(self._ask, MakeChange),
                    "o",
                    enabled=bool(piles),
                    style=v.CHOICE,
                ),
                gui.Button(
                    "Rebuy",
                    partial(self._ask, Rebuy),
                    "r",
                    primary=broke,
                    focus=broke,
                    style=v.CHOICE,
                ),
                gap=8,
            ),
            gap=10,
        )

    def _section(self, title: str, changes: list[c.Change]) -> list[gui.Node]:
        buttons = (
            gui.Button(
                f"{sentence(chips_named(each.count, each.kind))} for "
                f"{chips_named(each.count * each.kind // each.to, each.to)}",
                partial(finish, self, partial(self.context.table.call, each)),
                picture=partial(_picture, each),
                icon_only=True,
            )
            for each in changes
        )
        grid = gui.Grid(*buttons, columns=4, cell_width=146, gap=8)
        return [gui.Label(title), grid] if changes else []

    def _ask(self, other: type[MakeChange | Rebuy]) -> None:
        self.close()
        self.open(other(self.context))
