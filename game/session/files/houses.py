"""The houses to choose from: built in, saved in the player's folder, or in any file."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.engine import commands as c
from game.engine.house import HOUSES, RESERVED_NAMES, House
from game.engine.house_keys import built_in, edition_named, key_named, with_keys
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import listed, quoted
from game.session.files.house_file import (
    LONGEST_NAME,
    house_toml,
    one_line,
    read_house,
    reserved_house,
)
from game.session.files.text import (
    delete_file,
    read_text,
    safe_name,
    typed_path,
    unquoted,
    write_text,
)

LARGEST_FILE = 64 * 1024


def _name_key(name: str) -> str:
    return unicodedata.normalize("NFC", one_line(name, 2 * LONGEST_NAME)).casefold()


def _read(path: Path) -> House:
    text = read_text(path, LARGEST_FILE)
    try:
        return read_house(text, path.stem)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal.reason}") from None


def _key_and_value(rule: str) -> tuple[str, str]:
    key, equals, value = rule.partition("=")
    if not equals:
        raise Refusal(f"A rule is KEY=VALUE, such as minimum=10, not {quoted(rule)}.")
    return key_named(key), value


class Houses:
    """Finds, saves and deletes houses. A method raises a `Refusal` for what it cannot do."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def table(
        self,
        current: Rules,
        house: str | None = None,
        edition: str | None = None,
        rules: Iterable[str] = (),
    ) -> Rules:
        """Return the current rules with the named parts replaced. Each of `rules` is KEY=VALUE."""
        chosen = current.chosen_house if house is None else self.load(house)
        game = current.edition if edition is None else edition_named(edition)
        return Rules(with_keys(chosen, dict(map(_key_and_value, rules))), game)

    def changed(self, rules: Rules, command: c.UseHouse | c.UseEdition | c.UseRule) -> Rules:
        """Return the rules that a `house`, `edition` or `rule` command asks for."""
        if isinstance(command, c.UseHouse):
            return self.table(rules, house=command.name)
        if isinstance(command, c.UseEdition):
            return self.table(rules, edition=command.name)
        return self.table(rules, rules=[command.rule])

    def load(self, name_or_file: str) -> House:
        """Return a house by its built-in name, its saved name or its file's path."""
        if house := reserved_house(name_or_file):
            return house
        bare = unquoted(name_or_file)
        if saved := self._file_of(name_or_file) or self._file_of(bare):
            return _read(saved)
        path = typed_path(name_or_file)
        house = built_in(name_or_file)
        with suppress(OSError):
            if path.suffix or path.parent != Path() or (path.is_file() if house else path.exists()):
                return _read(path)
        if house:
            return house
        names = listed([*self.available(), "a house file"], "or")
        raise Refusal(f"There is no house {quoted(name_or_file)}. Choose {names}.")

    def available(self) -> dict[str, House]:
        """Return the built-in houses, then the saved ones that can be read, by name."""
        saved = [each for each in self._saved().values() if isinstance(each, House)]
        saved.sort(key=lambda house: _name_key(house.name))
        own = {house.name: house for house in saved if house.name not in RESERVED_NAMES}
        hidden = {_name_key(name) for name in own}.difference(RESERVED_NAMES)
        return {name: house for name, house in HOUSES.items() if name not in hidden} | own

    def unreadable(self) -> list[tuple[str, str]]:
        """Return each saved file that cannot be read: its name for `delete`, and its fault."""
        saved = self._saved().items()
        return [(path.stem, each.reason) for path, each in saved if isinstance(each, Refusal)]

    def save(self, name: str, house: House) -> House:
        """Save a house, replacing any of that name. Return it as it will load."""
        name = one_line(name, LONGEST_NAME + 2)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal(f"Give the house a name of 1 to {LONGEST_NAME} characters.")
        if reserved_house(name):
            raise Refusal(f"The house {name} is built in. Give yours another name.")
        path = self._file_of(name) or self.folder / f"{safe_name(name)}.toml"
        text = house_toml(house, None if path.stem == name else name)
        saved = read_house(text, path.stem)
        write_text(path, text)
        return saved

    def delete(self, name: str) -> None:
        path = self._file_of(name)
        if reserved_house(name) or (built_in(name) and path is None):
            raise Refusal(f"The house {name} is built in. Only your own can be deleted.")
        if path is None:
            raise Refusal(f"There is no saved house {quoted(name)}.")
        delete_file(path)

    def _saved(self) -> dict[Path, House | Refusal]:
        try:
            paths = sorted(path for path in self.folder.iterdir() if path.suffix.lower() == ".toml")
        except OSError:
            return {}
        saved: dict[Path, House | Refusal] = {}
        for path in paths:
            try:
                saved[path] = _read(path)
            except Refusal as refusal:
                saved[path] = refusal
        return saved

    def _file_of(self, name: str) -> Path | None:
        """Return a saved house's file. An unreadable one is matched by its file name."""
        for path, house in self._saved().items():
            if isinstance(house, House):
                if _name_key(house.name) == _name_key(name):
                    return path
            elif path.stem == safe_name(name) or _name_key(path.stem) == _name_key(name):
                return path
        return None
