"""A house that is being made or changed, shared by the short form and the full editor."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from game.engine.house import KEYS, House
from game.engine.house_keys import with_keys
from game.engine.refusal import Refusal
from game.session.files.house_file import LONGEST_NAME, one_line
from game.session.files.houses import Houses
from game.session.files.text import safe_name
from game.window import gui
from game.window.theme.values import LOSS

_NEW_NAME = "My casino"


class HouseDraft:
    """The name and keys so far. Nothing is checked until it is saved."""

    def __init__(
        self,
        houses: Houses,
        house: House,
        in_place: bool,
        taken: list[str],
        on_saved: Callable[[House, str], object],
    ) -> None:
        """Change `house` if `in_place`, or else start a new house from it."""
        self._houses, self._start, self._on_saved = houses, house, on_saved
        self._taken = {name.casefold() for name in taken}
        if in_place:
            self._taken.discard(house.name.casefold())
        names = (f"{_NEW_NAME} {number}" if number > 1 else _NEW_NAME for number in count(1))
        unused = next(name for name in names if name.casefold() not in self._taken)
        self.in_place, self.problem = in_place, ""
        self._typed_name = house.name if in_place else ""
        self._default_name = self._typed_name or unused
        self.values: dict[str, Any] = {key: getattr(house, key) for key in KEYS}

    @property
    def name(self) -> str:
        return one_line(self._typed_name) or self._default_name

    def name_entry(self) -> gui.Entry:
        hint = self._default_name
        return gui.Entry("Name", self._typed_name, self._rename, hint=hint, limit=LONGEST_NAME)

    def problem_text(self) -> gui.Text | None:
        return gui.Text(self.problem, LOSS, icon="warning") if self.problem else None

    def _rename(self, name: str) -> None:
        self._typed_name, self.problem = name, ""

    def change(self, key: str, value: object) -> None:
        self.values[key], self.problem = value, ""

    def flip(self, key: str, member: str, _: object = None) -> None:
        """Add a member to a key that is a set, or take it out."""
        self.change(key, self.values[key] ^ {member})

    def save(
        self, screen: gui.Dialog, then: Callable[[], object], may_replace: bool = False
    ) -> None:
        """Save the house and call `then`, or else set `problem`. Asks before replacing another."""
        try:
            house = with_keys(self._start, self.values)
            if not may_replace and self.name.casefold() in self._taken:
                words = f"There is a house called {self.name} already."
                yes = partial(self.save, screen, then, may_replace=True)
                screen.open(gui.Confirm("Replace it?", words, yes, "Replace", "Back", danger=True))
                return
            house = self._houses.save(self.name, house)
        except Refusal as refusal:
            self.problem = refusal.reason
            return
        file = self._houses.folder / f"{safe_name(house.name)}.toml"
        self._on_saved(house, str(file if file.exists() else file.parent))
        then()

    def leave(self, screen: gui.Dialog) -> None:
        """Close a screen, asking first if that would lose changes."""
        if all(value == getattr(self._start, key) for key, value in self.values.items()):
            screen.close()
        else:
            words = "Your changes to this house are not saved."
            screen.open(
                gui.Confirm("Discard?", words, screen.close, "Discard", "Back", danger=True)
            )
