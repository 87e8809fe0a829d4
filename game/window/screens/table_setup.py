"""Set up my table: the few things that a player can read off a placard and a felt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Surface

from game.engine import ids, kinds
from game.engine.house import EXTRA_BETS, TRADE_NAMES, VEGAS
from game.engine.house_keys import HOUSE_KEYS
from game.engine.rules import Rules
from game.engine.stakes import Stakes
from game.engine.state import MOST_MONEY
from game.engine.words import dollars
from game.window import gui
from game.window.felt.miniature import Miniature
from game.window.gui.amount import ladder
from game.window.screens.house_draft import HouseDraft
from game.window.screens.house_editor import HouseEditor, worded
from game.window.screens.table_card import costs, placard
from game.window.theme import values as v

_ODDS = (2, "3-4-5", 5, 10, 20, 100)
_MINIMUMS = (1, 2, 3, 5, 10, 15, 20, 25, 50, *ladder(100, MOST_MONEY))
_FIELD = {2: "Double", 3: "Triple"}
_ABOUT = {"lose": "A 7 before a number", "over-under": "One roll"}
_POINT = 8


def _smallest_bets(rules: Rules) -> Miniature:
    """Return a felt with the least on the pass line and the 6, and full odds."""
    house, place, odds = rules.house, kinds.PLACE.on(6), ids.odds_id(ids.PASS)
    stakes = {
        ids.PASS: house.minimum,
        odds: Stakes(house, rules.bet(odds, _POINT), house.minimum).largest,
        place: Stakes(house, rules.bets[place]).smallest,
    }
    return Miniature.of(rules, _POINT, stakes)


class TableSetup(gui.Screen):
    """Asks the questions, shows the table that they make, and saves it."""

    title = "Set up my table"

    def __init__(self, draft: HouseDraft, sit: Callable[[], object], one_column: bool) -> None:
        self.draft, self.sit, self.one_column = draft, sit, one_column

    def subtitle(self) -> str:
        return "Copy what the sign and the felt say"

    def build(self) -> gui.Node:
        sign, felt, result = self.sign(), self.felt(), self.result()
        return gui.Column(
            gui.Form(sign, felt, result)
            if self.one_column
            else gui.Row(gui.Form(sign, felt, weight=2.2), gui.Form(result), gap=24),
            self.draft.problem_text(),
            gui.Buttons(
                gui.Button("All the rules…", self.edit, icon="list"),
                gui.Button("Save and sit down", self.save, primary=True, icon="dice"),
            ),
        )

    def sign(self) -> gui.Card:
        values, change = self.draft.values, self.draft.change

        def limit(key: str, stops: list[int]) -> gui.Amount:
            label, set_it = key.title(), partial(change, key)
            return gui.Amount(
                label, values[key], set_it, stops, dollars, style=v.TITLE, min_width=340
            )

        least = limit("minimum", list(_MINIMUMS))
        least.focus = True
        odds = list(dict.fromkeys((*_ODDS, values["odds"])))
        return gui.Card(
            gui.Heading("On the sign"),
            gui.Row(least, limit("maximum", list(ladder(1, MOST_MONEY))), gap=64),
            gui.Segments(
                "Odds", odds, values["odds"], partial(change, "odds"), "{}×".format, style=v.MONEY
            ),
            gap=24,
        )

    def felt(self) -> gui.Card:
        values, change = self.draft.values, self.draft.change
        field = gui.Segments(
            "In the field, the 12 pays",
            list(dict.fromkeys((*_FIELD, values["field_12"]))),
            values["field_12"],
            partial(change, "field_12"),
            lambda pays: _FIELD.get(pays, f"{pays} to 1"),
            style=v.STRONG,
        )
        usual = values["side_bets"]
        ticks = [
            _tick("Fire, Small, Tall, All", "", usual, partial(change, "side_bets", not usual))
        ]
        for name in EXTRA_BETS:
            about = _ABOUT.get(name) or f"Also: {TRADE_NAMES[name]}"
            flip = partial(self.draft.flip, "extra_bets", name)
            ticks.append(_tick(worded(name), about, name in values["extra_bets"], flip))
        return gui.Card(
            gui.Heading("On the felt"),
            field,
            gui.Label("Tick the side bets that you see"),
            gui.Grid(*ticks, columns=4, cell_width=240, gap=12),
            gap=20,
            grow=True,
        )

    def result(self) -> gui.Card:
        values = self.draft.values.copy()
        values["name"] = self.draft.name
        values["odds"] = HOUSE_KEYS["odds"].read(str(values["odds"])) or VEGAS.odds
        rules = Rules(replace(VEGAS, **values))
        felt = _smallest_bets(rules)

        def paint(surface: Surface, unit: float) -> None:
            surface.blit(felt.picture(surface.size, unit))

        return gui.Card(
            self.draft.name_entry(),
            gui.Card(
                placard(rules),
                *costs(rules),
                gui.Label("The smallest bets, with full odds"),
                gui.Picture("", paint, felt.words, 190, framed=False, version=felt),
                label="Your table",
                tone="clear",
                padding=0,
                gap=10,
            ),
            gap=12,
            grow=True,
        )

    def edit(self) -> None:
        self.open(HouseEditor(self.draft, behind=self))

    def save(self) -> None:
        self.draft.save(self, self.finish)

    def finish(self) -> None:
        self.close()
        self.sit()

    def cancel(self) -> None:
        self.draft.leave(self)


def _tick(name: str, about: str, ticked: bool, flip: Callable[[], object]) -> gui.Card:
    return gui.Card(
        gui.Text(
            name,
            style=v.STRONG.sized(21),
            icon="check" if ticked else "plus",
            icon_colour=v.WIN if ticked else v.MUTED,
            quiet=True,
        ),
        gui.Text(about or "The usual four", style=v.NOTE.sized(19)),
        label=name,
        on_press=flip,
        selected=ticked,
        tone="card",
        padding=(14, 16),
        gap=0,
    )
