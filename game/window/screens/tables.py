"""The table picker: any house with any edition."""

from functools import partial
from typing import NamedTuple

from game.engine import commands as c
from game.engine.editions import EDITIONS
from game.engine.house import VEGAS, House, keys_in_use
from game.engine.house_keys import HOUSE_KEYS, differences
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import sentence
from game.session.session import Reply
from game.session.wording.describe import how_it_wins
from game.window import gui
from game.window.context import Context
from game.window.screens.house_editor import HouseEditor
from game.window.theme.values import LOSS, MUTED, WIN

_EDITIONS = tuple(EDITIONS.values())


class HouseRow(NamedTuple):
    """One house in the list."""

    name: str
    house: House | None  # None for a file that cannot be read.
    saved: bool = False
    fault: str = ""


def _apart(house: House) -> gui.Table:
    if house.name == VEGAS.name:
        lines = [HOUSE_KEYS[key].say(getattr(house, key)) for key in keys_in_use(house)]
    else:
        lines = differences(house)
        lines.append(f"{'otherwise' if lines else 'it plays'} as {VEGAS.title}")
    return gui.Table((), [[sentence(line)] for line in lines], "l")


class Tables(gui.Dialog):
    title = "Tables"
    size = (1800, 1000)

    def __init__(self, context: Context) -> None:
        self.context, self.houses = context, context.options.houses
        self.edition = _EDITIONS.index(self.now.edition)
        self.large = context.settings.text_size > 110  # No room for the lists.
        self.news: gui.Text | None = None
        self.reload(self.now.chosen_house)

    @property
    def now(self) -> Rules:
        return self.context.table.live.view.rules

    def reload(self, chosen: House) -> None:
        """Read the houses from disk, and select `chosen`."""
        found = self.houses.available()
        self.lines = [
            HouseRow(name, house, self.houses.is_saved(name)) for name, house in found.items()
        ]
        if (here := self.now.chosen_house) not in found.values():
            self.lines.append(HouseRow(here.name, here))
        self.lines += (HouseRow(name, None, True, why) for name, why in self.houses.unreadable())
        self.row = next((n for n, line in enumerate(self.lines) if line.house == chosen), 0)

    def build(self) -> gui.Node:
        line, now = self.lines[self.row], self.now

        def marked(name: str, here: bool) -> str:
            return f"{name} (here)" if here else name

        houses = [
            (marked(house.title, house == now.chosen_house), house.summary)
            if house
            else (name, "Cannot be read")
            for name, house, *_ in self.lines
        ]
        editions = [(marked(each.title, each == now.edition), each.summary) for each in _EDITIONS]
        lists = (
            self.picker("House", houses, "row", 2),
            self.picker("Edition", editions, "edition", 4),
        )
        page = gui.Page("This table", self.about(line))
        parts = (*lists, page) if self.large else (gui.Row(gui.Column(*lists, weight=1.9), page),)
        why = self.why_not()
        return gui.Column(
            *parts,
            self.news or (gui.Text(why, LOSS) if why else self.warning()),
            gui.Buttons(
                gui.Button("Sit down", self.sit, primary=True, dim=bool(why)),
                gui.Button("New house…", partial(self.edit, False), enabled=bool(line.house)),
                gui.Button(
                    "Edit…", partial(self.edit, True), enabled=line.saved and not line.fault
                ),
                gui.Button("Delete…", self.confirm_delete, enabled=line.saved),
                gui.Button("Close", self.close),
            ),
        )

    def picker(self, label: str, rows: list[tuple[str, str]], name: str, weight: int) -> gui.Node:
        def select(index: int) -> None:
            setattr(self, name, index)
            self.news = None

        if self.large:
            index = getattr(self, name)
            return gui.Choice(label, range(len(rows)), index, select, lambda n: rows[n][0])
        header = label, "What sets it apart"
        return gui.Listing(label, rows, getattr(self, name), select, header=header, weight=weight)

    def about(self, line: HouseRow) -> list[gui.Block]:
        if line.house is None:
            mend = "This file cannot be read. Put it right in a text editor, or delete it."
            return [gui.Heading(line.name), mend]
        rules = Rules(line.house, _EDITIONS[self.edition])
        return [
            *([f"{line.house.summary}. {rules.edition.summary}."] if self.large else []),
            gui.Heading(rules.title),
            f"Pass is the main bet. {how_it_wins(rules.bet('pass'))}",
            gui.Heading("The house"),
            _apart(rules.house),
        ]

    def chosen(self) -> Rules | None:
        house = self.lines[self.row].house
        return Rules(house, _EDITIONS[self.edition]) if house else None

    def why_not(self) -> str | None:
        if (rules := self.chosen()) is None:
            return self.lines[self.row].fault
        return self.context.table.live.view.why_not_move(rules)

    def warning(self) -> gui.Text | None:
        if self.large and not self.context.table.live.view.layout.wagers:
            return None
        if self.chosen() == self.now:
            return gui.Text(
                f"You are at {self.now.title}. Any edition plays under any house.", MUTED
            )
        return gui.Text("Your rack goes with you, and any bets come down into it.", MUTED)

    def sit(self) -> None:
        rules, now = self.chosen(), self.now
        if (why := self.why_not()) or rules is None:
            self.news = None
            self.say(why or "")
            return
        commands: list[c.Command] = []
        if rules.chosen_house != now.chosen_house:
            commands.append(c.UseHouse(rules.chosen_house.name))
        if rules.edition != now.edition:
            commands.append(c.UseEdition(rules.edition.name))
        self.close()
        if self.context.table.visiting:
            self.context.table.dismiss()
        self.move(commands)

    def move(self, commands: list[c.Command]) -> None:
        """Send the commands that change tables, in turn. Only the first can be refused."""

        def heard(reply: Reply) -> None:
            if reply.ok:
                self.move(commands[1:])
            else:
                self.reload(self.now.chosen_house)
                self.news = gui.Text(reply.say, LOSS)
                self.context.dialogs.open(self)

        if commands:
            self.context.table.call(commands[0], heard, quiet=len(commands) > 1)

    def edit(self, in_place: bool) -> None:
        if house := self.lines[self.row].house:
            taken = [line.name for line in self.lines if line.saved]
            self.open(HouseEditor(self.houses, house, in_place, taken, self.saved))

    def saved(self, house: House, where: str) -> None:
        self.reload(house)
        self.news = gui.Text(f"Saved in {where}. Sit down to play there.", WIN)

    def confirm_delete(self) -> None:
        name = self.lines[self.row].name
        words = f"The file of the house {name} is deleted for good."
        delete = partial(self.delete, name)
        self.open(gui.Confirm("Delete this house?", words, delete, "Delete", "Keep", danger=True))

    def delete(self, name: str) -> None:
        try:
            self.houses.delete(name)
            self.news = gui.Text(f"Deleted {name}.", WIN)
        except Refusal as refusal:
            self.news = gui.Text(refusal.reason, LOSS)
        self.reload(self.now.chosen_house)


def open_screen(context: Context) -> None:
    context.dialogs.open(Tables(context))
