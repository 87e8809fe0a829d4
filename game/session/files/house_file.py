"""Reads and writes a house as TOML. Reading also accepts an unquoted `True` or `$5`."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from game.engine import house_keys as keys
from game.engine.house import HOUSES, RESERVED_NAMES, VEGAS, House
from game.engine.notation.spelling import visible
from game.engine.refusal import Refusal
from game.engine.words import listed, quoted

LONGEST_NAME = 60

_LONGEST_VALUE = 2000  # With its comments. Some TOML takes quadratic time to read.
_ABOUT = ("base", "name", "summary")
_HEADING = re.compile(r"\[[\w .-]*\]")


def _value(text: str) -> object:
    import tomllib  # Slow to import, and most games start without a house file.

    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (tomllib.TOMLDecodeError, RecursionError):
        return re.sub("#.*", "", text).strip().strip("\"'“”‘’")


def _unfinished(text: str) -> bool:
    if text.startswith(('"""', "'''")):
        return text.count(text[:3]) == 1
    return text.startswith("[") and "]" not in re.sub("#.*", "", text)


def _entries(text: str) -> Iterator[tuple[str, object]]:
    lines = enumerate(map(visible, text.split("\n")), start=1)
    for number, line in lines:
        uncommented = line.partition("#")[0].strip()
        if not uncommented or _HEADING.fullmatch(uncommented):
            continue
        if "=" not in uncommented:
            raise Refusal(f"Line {number} has no key and value. Write it like this: minimum = 10.")
        key, value = (part.strip() for part in line.split("=", 1))
        key = key.strip("\"'").lower()
        while _unfinished(value):
            if (more := next(lines, None)) is None or len(value) > _LONGEST_VALUE:
                raise Refusal(f"The value of {quoted(key)} on line {number} is never closed.")
            value += f"\n{more[1]}"
        if not value or value.startswith("#") or len(value) > _LONGEST_VALUE:
            raise Refusal(f"Line {number} needs a short value for {quoted(key)}, after the =.")
        yield key if key in _ABOUT else keys.key_named(key), _value(value)


def one_line(name: object, longest: int = LONGEST_NAME) -> str:
    """Return a name as one short line, without control characters."""
    line = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(name))
    return " ".join(line.split())[:longest].strip()


def reserved_house(name: str) -> House | None:
    """Return the built-in house of this name, if no house of the player's may share the name."""
    house = keys.built_in(name)
    return house if house and house.name in RESERVED_NAMES else None


def read_house(text: str, name: str) -> House:
    """Parse a house file or raise a `Refusal`. `name` is used if the file gives none."""
    given: dict[str, object] = {}
    for key, value in _entries(text):
        if given.setdefault(key, value) != value:
            raise Refusal(f"The key {key} is given twice. Keep one.")
    if not given:
        raise Refusal('It has no keys. Start with base = "vegas", then the keys that differ.')
    base_name = given.pop("base", VEGAS.name)
    base = keys.built_in(str(base_name))
    if base is None:
        raise Refusal(f"The key base takes {listed(HOUSES, 'or')}, not {quoted(base_name)}.")
    name = one_line(given.pop("name", "")) or one_line(name) or "custom"
    summary = one_line(given.pop("summary", ""), 2 * LONGEST_NAME) or f"Based on {base.name}"
    house = keys.with_keys(base, given)
    if (namesake := reserved_house(name)) and keys.differing(house, namesake):
        name = f"custom {name}"
    return replace(house, name=name, summary=summary)


def house_toml(house: House, name: str | None = None) -> str:
    """Return the text of a house file: the closest built-in house and the keys that differ."""
    base = keys.closest_built_in(house)
    entries: dict[str, object] = {"name": name} if name else {}
    entries["base"] = base.name
    for key in keys.differing(house, base):
        value = getattr(house, key)
        in_order = keys.HOUSE_KEYS[key].words.index
        entries[key] = sorted(value, key=in_order) if isinstance(value, frozenset) else value
    # For these values JSON is TOML too.
    return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in entries.items())
