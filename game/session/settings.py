"""The player's settings. `option NAME VALUE` changes one, in the window and in text mode."""

import re
from dataclasses import field, fields, replace
from typing import Any, NamedTuple

from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.engine.state import MOST_MONEY, Habits
from game.engine.words import listed, suggestion

_SWITCH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
_OTHER_NAMES = {"card_style": "dice"}
_VOLUME = range(101)
_MONEY = range(MOST_MONEY + 1)


class Setting(NamedTuple):
    """A setting's label and the values that it takes."""

    label: str
    values: tuple[str, ...] | range | re.Pattern[str]
    example: str = ""


def _setting(default: Any, label: str, values: Any = ("on", "off"), example: str = "") -> Any:
    return field(default=default, metadata={"setting": Setting(label, values, example)})


@frozen
class Settings:
    """The value of every setting."""

    pace: str = _setting("dealer", "Pace", ("dealer", "brisk", "instant"))
    clock: str = _setting("on", "Clock, with table mates", ("on", "slow", "slowest", "off"))
    offers: bool = _setting(True, "Offers after a roll")
    advice: bool = _setting(True, "Advice from the coach")
    break_chips: bool = _setting(True, "The dealer breaks chips")
    off_and_on: bool = _setting(False, "Pay come bets off and on")
    right_click_rolls: str = _setting("house", "Right-click to roll", ("house", "on", "off"))
    stop_loss: int = _setting(0, "Stop-loss (0 for none)", _MONEY)
    win_goal: int = _setting(0, "Win goal (0 for none)", _MONEY)
    felt: str = _setting("green", "Felt", ("green", "blue", "red", "purple", "black", "contrast"))
    dice: str = _setting("dark", "Dice and cards", ("dark", "light"))
    text_size: int = _setting(100, "Text size, percent", range(100, 201))
    reduced_motion: bool = _setting(False, "Reduced motion")
    noise: bool = _setting(True, "Sound")
    effects: int = _setting(80, "Dice and chips volume", _VOLUME)
    voice: int = _setting(70, "Stickman volume", _VOLUME)
    room: int = _setting(30, "Room volume", _VOLUME)
    speech: str = _setting("auto", "Speech", ("auto", "on", "off"))
    cursor_speed: int = _setting(100, "Cursor speed, percent", range(25, 301))
    turbo: int = _setting(4, "Turbo cursor, times as fast", range(2, 9))
    keys: str = _setting(
        "standard", "Keys", re.compile(r"standard|[a-z_0-9]+=[^,]+(,[a-z_0-9]+=[^,]+)*"),
        "standard, or pairs such as roll=r,undo=ctrl+z",
    )  # fmt: skip
    window: str = _setting(
        "auto", "Window size", re.compile(r"auto|full|[1-9]\d{2,3}x[1-9]\d{2,3}"),
        "auto, full, or a size such as 1600x900",
    )  # fmt: skip
    brief: bool = _setting(False, "Brief speech")

    @property
    def habits(self) -> Habits:
        """The settings that the engine needs to know."""
        return Habits(self.break_chips, self.off_and_on)

    def shown(self, name: str) -> str:
        """Return a setting's value as the player would type it."""
        value = getattr(self, name)
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

    def changed(self, name: str, text: str) -> "Settings":
        """Return a copy with one setting read from typed text. Raises a `Refusal` if it is bad."""
        setting, text = SETTINGS[name], text.strip().lower()
        value: object = None
        if isinstance(getattr(self, name), bool):
            value = _SWITCH.get(text)
        elif isinstance(setting.values, range):
            number = re.fullmatch(r"\$?([0-9]{1,12})(\.00?)?%?", text.replace(",", ""))
            value = int(number[1]) if number else 0 if text in ("off", "none") else -1
            value = value if value in setting.values else None
        elif isinstance(setting.values, re.Pattern):
            value = text if setting.values.fullmatch(text) else None
        elif text in setting.values:
            value = text
        if value is None:
            raise Refusal(f"Option {name} takes {choices(name)}.")
        return replace(self, **{name: value})  # type: ignore[arg-type]


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Settings)}


def choices(name: str) -> str:
    """Return the values that a setting takes, in words."""
    values = SETTINGS[name].values
    if isinstance(values, range):
        return f"a whole number from {values[0]:,} to {values[-1]:,}"
    return SETTINGS[name].example if isinstance(values, re.Pattern) else listed(values, "or")


def setting_named(word: str) -> str:
    """Return the name of the setting that a typed word means, or raise a `Refusal`."""
    name = word.lower().replace("-", "_")
    name = _OTHER_NAMES.get(name, name)
    if name not in SETTINGS:
        meant = suggestion(name, SETTINGS, "Check its spelling.")
        raise Refusal(f"There is no option {word}. {meant} Type option for a list.")
    return name
