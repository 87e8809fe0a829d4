"""The Tables screen: choose a house and a game, see what it costs, and sit down."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.engine import commands as c
from game.engine.editions import EDITIONS, Edition
from game.engine.house import HOUSES, VEGAS, House, keys_in_use
from game.engine.house_keys import HOUSE_KEYS, differing
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import sentence
from game.session.session import Reply
from game.window import gui
from game.window.context import Context
from game.window.screens.house_draft import HouseDraft
from game.window.screens.house_editor import HouseEditor
from game.window.screens.table_card import cost_sentence, costs, game_name, placard, table_card
from game.window.screens.table_setup import TableSetup
from game.window.theme import values as v

_CASINOS_FIRST = ("vegas", "downtown", "strip", "high-limit")
_ON_THE_PLACARD = ("minimum", "maximum", "odds", "side_bets", "extra_bets")
_SAID_OF_VEGAS = ("field_12", "commission", "auto_buy_from", "improper_stakes")


class HouseRow(NamedTuple):
    """One house to choose from."""

    name: str
    house: House | None  # None for a file that cannot be read.
    saved: bool = False
    fault: str = ""


def _moves(now: Rules, to: Rules) -> list[c.Command]:
    """Return the commands that change one table into another."""
    commands: list[c.Command] = []
    if to.chosen_house != now.chosen_house:
        commands.append(c.UseHouse(to.chosen_house.name))
    if to.edition != now.edition:
        commands.append(c.UseEdition(to.edition.name))
    return commands


def sit_at(context: Context, rules: Rules, on_refusal: Callable[[str], object]) -> None:
    """Close every screen and move to a table. `on_refusal` is given the reason if that fails."""
    table = context.table
    if why := table.live.view.why_not_move(rules):
        on_refusal(why)
        return

    def send(left: list[c.Command]) -> None:
        def heard(reply: Reply) -> None:
            if reply.ok:
                send(left[1:])
            else:
                on_refusal(reply.say)

        if left:
            table.call(left[0], heard, quiet=len(left) > 1)

    context.dialogs.close_all()
    table.at_own_table(lambda: send(_moves(table.live.view.rules, rules)))


def _small_print(house: House) -> Iterator[gui.Node]:
    """Yield the rules that set a house apart from Vegas and are not on its placard."""
    apart = [key for key in differing(house, VEGAS) if key in keys_in_use(house)]
    keys = [key for key in apart if key not in _ON_THE_PLACARD]
    yield gui.Divider()
    yield gui.Text(house.summary, style=v.STRONG)
    yield gui.Label(f"Unlike {VEGAS.title}" if keys else "House rules")
    for key in keys or _SAID_OF_VEGAS:
        words = sentence(HOUSE_KEYS[key].say(getattr(house, key)))
        yield gui.Text(words, icon="chip", icon_colour=v.MUTED, size=0.92)


class Tables(gui.Screen):
    """Shows each table as a card. Pressing one selects it, and pressing it again sits down."""

    title = "Tables"

    def __init__(self, context: Context) -> None:
        self.context, self.houses = context, context.options.houses
        self.edition = self.now.edition
        self.news: gui.Text | None = None
        self.reload(self.now.chosen_house)

    @property
    def now(self) -> Rules:
        return self.context.table.live.view.rules

    def reload(self, chosen: House) -> None:
        """Read the houses from disk, and select `chosen`."""
        found = self.houses.available()
        rows = [
            HouseRow(name, house, house is not HOUSES.get(name)) for name, house in found.items()
        ]
        rows.sort(key=lambda row: (row.saved, row.name not in _CASINOS_FIRST))
        if (here := self.now.chosen_house) not in found.values():
            rows.append(HouseRow(here.name, here))
        rows += (HouseRow(name, None, True, why) for name, why in self.houses.unreadable())
        self.rows = rows
        self.row = next((row for row in rows if row.house == chosen), rows[0])

    def subtitle(self) -> str:
        return f"You are at {self.now.title}"

    def build(self) -> gui.Node:
        why, row = self.why_not(), self.row
        choices = gui.Form(
            gui.Label("Choose a table"),
            gui.Grid(
                *map(self.house_card, self.rows), self.setup_card(), columns=3, cell_width=350
            ),
            gui.Label("Choose a game"),
            gui.Grid(*map(self.game_card, EDITIONS.values()), columns=4, cell_width=260, gap=12),
            gap=12,
            weight=2.2,
        )
        large = self.context.settings.text_size > 125  # No room for two columns.
        if large:
            choices.children.append(self.details())
        return gui.Column(
            choices if large else gui.Row(choices, gui.Form(self.details()), gap=24),
            self.news or (gui.Text(why, v.LOSS, icon="warning") if why else self.warning()),
            gui.Buttons(
                gui.Button("Delete…", self.confirm_delete, icon="trash") if row.saved else None,
                gui.Button("Edit…" if row.saved else "Copy and edit…", self.edit, "e", icon="edit")
                if row.house
                else None,
                gui.Button("Sit down", self.sit, "s", primary=True, dim=bool(why), icon="dice"),
            ),
        )

    def house_card(self, row: HouseRow) -> gui.Card:
        press, selected = partial(self.choose_house, row), row is self.row
        if row.house is None:
            return gui.Card(
                gui.Heading(row.name, one_line=True),
                gui.Text("This file cannot be read", v.LOSS, icon="warning"),
                label=row.name,
                on_press=press,
                selected=selected,
            )
        card = table_card(Rules(row.house), press, row.house == self.now.chosen_house, selected)
        card.focus, card.key = selected, f"house {self.rows.index(row)}"
        return card

    def setup_card(self) -> gui.Card:
        return gui.Card(
            gui.Heading("Set up my table", icon="plus", icon_colour=v.BRASS),
            gui.Text("Copy the sign at the table where you will play.", style=v.NOTE),
            label="Set up my table",
            on_press=self.set_up,
            hotkey="m",
            tone="card",
            justify="centre",
        )

    def game_card(self, edition: Edition) -> gui.Card:
        return gui.Card(
            gui.Text(game_name(edition), style=v.STRONG, quiet=True),
            gui.Text(edition.summary, style=v.NOTE.sized(19)),
            label=edition.title,
            on_press=partial(self.choose_game, edition),
            selected=edition == self.edition,
            padding=(16, 10),
            gap=0,
        )

    def details(self) -> gui.Card:
        if (rules := self.chosen()) is None:
            mend = "This file cannot be read. Put it right in a text editor, or delete it."
            return gui.Card(gui.Heading(self.row.name, one_line=True), gui.Text(mend), grow=True)
        return gui.Card(
            placard(rules),
            *costs(rules),
            *_small_print(rules.house),
            label="This table",
            gap=12,
            grow=True,
        )

    def choose_house(self, row: HouseRow) -> None:
        again, self.row = row is self.row, row
        self.chose(again)

    def choose_game(self, edition: Edition) -> None:
        again, self.edition = edition == self.edition, edition
        self.chose(again)

    def chose(self, again: bool) -> None:
        self.news = None
        if again:
            self.sit()
        elif rules := self.chosen():
            self.say(f"{rules.title}. {cost_sentence(rules)} Press again to sit down.")

    def chosen(self) -> Rules | None:
        return Rules(self.row.house, self.edition) if self.row.house else None

    def why_not(self) -> str | None:
        if (rules := self.chosen()) is None:
            return self.row.fault
        return self.context.table.live.view.why_not_move(rules)

    def warning(self) -> gui.Text | None:
        if self.chosen() == self.now or not self.context.table.live.view.layout.wagers:
            return None
        return gui.Text("Your bets come down, and your rack goes with you.", v.MUTED, icon="info")

    def sit(self) -> None:
        rules = self.chosen()
        if (why := self.why_not()) or rules is None:
            self.news = None
            self.say(why or "")
        else:
            sit_at(self.context, rules, self.refused)

    def refused(self, reason: str) -> None:
        self.reload(self.now.chosen_house)
        self.news = gui.Text(reason, v.LOSS, icon="warning")
        self.context.dialogs.open(self)

    def draft(self, house: House, in_place: bool = False) -> HouseDraft:
        taken = [row.name for row in self.rows if row.saved]
        return HouseDraft(self.houses, house, in_place, taken, self.saved)

    def set_up(self) -> None:
        large = self.context.settings.text_size > 125
        self.open(TableSetup(self.draft(VEGAS), self.sit, large))

    def edit(self) -> None:
        if self.row.house:
            self.open(HouseEditor(self.draft(self.row.house, in_place=self.row.saved)))

    def saved(self, house: House, where: str) -> None:
        self.reload(house)
        self.news = gui.Text(f"Saved in {where}. Sit down to play there.", v.WIN, icon="check")

    def confirm_delete(self) -> None:
        words = f"The file of the house {self.row.name} is deleted for good."
        delete = partial(self.delete, self.row.name)
        self.open(gui.Confirm("Delete this house?", words, delete, "Delete", "Keep", danger=True))

    def delete(self, name: str) -> None:
        try:
            self.houses.delete(name)
            self.news = gui.Text(f"Deleted {name}.", v.WIN)
        except Refusal as refusal:
            self.news = gui.Text(refusal.reason, v.LOSS)
        self.reload(self.now.chosen_house)


def open_screen(context: Context) -> None:
    context.dialogs.open(Tables(context))
