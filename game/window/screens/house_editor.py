"""The house editor. Its controls follow from the table of house keys."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from game.engine.house import KEYS, VEGAS, House
from game.engine.house_keys import HOUSE_KEYS, Key, with_keys
from game.engine.refusal import Refusal
from game.engine.words import dollars, sentence
from game.session.files.house_file import LONGEST_NAME, one_line
from game.session.files.houses import Houses
from game.session.files.text import safe_name
from game.window import gui
from game.window.gui.amount import ladder
from game.window.gui.stock import finish
from game.window.theme.values import LOSS, MUTED

TABS = {
    "Limits and odds": ("number",),
    "Dealing": ("choice", "switch"),
    "Standing bets": ("set",),
    "Pay tables": ("pays",),
}
_NEW_NAME = "My casino"


def _worded(word: str) -> str:
    return sentence(word.replace("dont", "don't").replace("_", " "))


def _number(key: Key, value: int | str, change: Callable[[object], None]) -> gui.Amount:
    """Return the control for a numeric key. A word such as 3-4-5 is the step below its least."""
    least = key.numbers[0]

    def meant(number: int) -> int | str:
        return number if number >= least else key.words[0]

    def show(number: int) -> str:
        if key.money:
            return dollars(number)
        if number < least:
            return sentence(key.words[0])
        return f"{number:,}x" if key.words else f"{number:,} to 1"

    stops = ladder(least - len(key.words), key.numbers[-1])
    number = value if isinstance(value, int) else least - 1
    return gui.Amount(key.label, number, lambda n: change(meant(n)), stops, show)


class HouseEditor(gui.Dialog):
    size = (1300, 1000)

    def __init__(
        self,
        houses: Houses,
        house: House,
        in_place: bool,
        taken: list[str],
        saved: Callable[[House, str], object],
    ) -> None:
        """Edit `house` if `in_place`, or else start a new house from it."""
        self.houses, self.house, self.saved = houses, house, saved
        self.title = "Edit house" if in_place else "New house"
        self.taken = {name.casefold() for name in taken}
        if in_place:
            self.taken.discard(house.name.casefold())
        names = (f"{_NEW_NAME} {number}" if number > 1 else _NEW_NAME for number in count(1))
        unused = next(name for name in names if name.casefold() not in self.taken)
        self.name = house.name if in_place else ""
        self.default = self.name or unused
        self.values: dict[str, Any] = {key: getattr(house, key) for key in KEYS}
        self.tab, self.problem = next(iter(TABS)), ""

    def build(self) -> gui.Node:
        keys = (name for name, key in HOUSE_KEYS.items() if key.kind in TABS[self.tab])
        return gui.Column(
            gui.Entry("Name", self.name, self.rename, hint=self.default, limit=LONGEST_NAME),
            gui.Tabs("Rules", list(TABS), self.tab, self.setter("tab")),
            gui.Form(*(node for name in keys for node in self.controls(name)), key=self.tab),
            gui.Text(self.problem, LOSS) if self.problem else None,
            gui.Buttons(
                gui.Button("Save", self.save, primary=True), gui.Button("Cancel", self.cancel)
            ),
        )

    def controls(self, name: str) -> Iterator[gui.Node]:
        key, value, change = HOUSE_KEYS[name], self.values[name], partial(self.change, name)
        note = gui.Text(key.explanation, MUTED, size=0.9)
        if key.kind in ("set", "pays"):
            yield from (gui.Heading(key.label), note, *self.parts(name))
        elif key.kind == "number":
            yield from (_number(key, value, change), note)
        elif key.kind == "choice":
            yield from (gui.Choice(key.label, key.words, value, change, _worded), note)
        else:
            yield from (gui.Toggle(key.label, value, change), note)

    def parts(self, name: str) -> Iterator[gui.Node]:
        """Return a key's controls. Each label names the key, since headings are not spoken."""
        key, value = HOUSE_KEYS[name], self.values[name]

        def flip(word: str, _: bool) -> None:
            self.change(name, value ^ {word})

        def pay(place: int, prize: int) -> None:
            self.change(name, (*value[:place], prize, *value[place + 1 :]))

        for word in key.words:
            label = f"{key.label}: {_worded(word).lower()}"
            yield gui.Toggle(label, word in value, partial(flip, word))
        for place, prize in enumerate(key.prizes[-len(value) :]):
            stops = ladder(key.numbers[0], key.numbers[-1], *getattr(VEGAS, name), *value)
            label = f"{key.label.removesuffix(' pay table')}: {prize}"
            yield gui.Amount(label, value[place], partial(pay, place), stops, "{:,} to 1".format)

    def rename(self, name: str) -> None:
        self.name, self.problem = name, ""

    def change(self, name: str, value: object) -> None:
        self.values[name], self.problem = value, ""

    def save(self, may_replace: bool = False) -> None:
        name = one_line(self.name) or self.default
        try:
            house = with_keys(self.house, self.values)
            if not may_replace and name.casefold() in self.taken:
                words = f"There is a house called {name} already."
                yes = partial(self.save, may_replace=True)
                self.open(gui.Confirm("Replace it?", words, yes, "Replace", "Back", danger=True))
                return
            house = self.houses.save(name, house)
        except Refusal as refusal:
            self.problem = refusal.reason
            return
        file = self.houses.folder / f"{safe_name(house.name)}.toml"
        finish(self, partial(self.saved, house, str(file if file.exists() else file.parent)))

    def cancel(self) -> None:
        if all(value == getattr(self.house, key) for key, value in self.values.items()):
            self.close()
        else:
            words = "Your changes to this house are not saved."
            self.open(gui.Confirm("Discard?", words, self.close, "Discard", "Back", danger=True))
