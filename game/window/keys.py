"""The table's actions and their keys, which players can change."""

import sys
from collections.abc import Collection
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

import pygame


class Intention(NamedTuple):
    """Something that a key can do: its name, its standard key and a line of help."""

    label: str
    key: str
    about: str


INTENTIONS = {
    "roll": Intention("Roll", "space", "Throws the dice, or finishes a throw that is showing."),
    "take_odds": Intention("Take odds", "t", "Backs a line or come bet at true odds."),
    "bet_info": Intention("Bet info", "b", "All about a bet, and what you can do with it."),
    "odds": Intention("Odds on/off", "o", "Calls all your odds off, or on again."),
    "working": Intention("Working", "w", "Makes your bets work on the come-out, or rest."),
    "press": Intention("Press", "p", "Doubles the bet under the cursor, or the last winner."),
    "half_press": Intention("Half press", "shift+p", "Adds half to that bet."),
    "unit_press": Intention("Add a unit", "g", "Adds one unit to the bet under the cursor."),
    "take_down": Intention("Take down", "x", "Takes down the bet under the cursor."),
    "jump": Intention("Jump", "j", "Shows a key on each main spot. Type it to go there."),
    "amount": Intention("Type an amount", "0", "Digits and Enter set the bet under the cursor."),
    "next_bet": Intention("Next bet", "]", "Moves to the next of your own bets."),
    "previous_bet": Intention("Previous bet", "[", "Moves to the bet before."),
    "next_area": Intention("Next area", "page down", "The line, the numbers, the props, the rack."),
    "previous_area": Intention("Previous area", "page up", "The same, backwards."),
    "real_dice": Intention("Real dice", "r", "A pad for entering the throws of your own dice."),
    "calls": Intention("Calls", "k", "Across, inside, press, move, off and every other call."),
    "call_line": Intention("Type", "/", "Type any call, or a bet's name to jump to its spot."),
    "again": Intention("Again", "a", "Puts back what the last roll or the seven-out took."),
    "bets_off": Intention(
        "Bets on/off", "shift+o", "Calls your place, buy, lay and hard bets off."
    ),
    "quick_bets": Intention("Quick bets", "v", "Inside, across, hard ways and your own layouts."),
    "change": Intention("Change", "z", "Breaks a chip, colors up, or buys more play money."),
    "more": Intention("More", ".", "Every other command, with its key."),
    "clear": Intention("Clear", "c", "Takes down every bet that can come down."),
    "undo": Intention("Undo", "u", "Takes back your last bet or call since the roll."),
    "redo": Intention("Redo", "shift+u", "Makes again what you undid."),
    "list": Intention("List bets", "l", "Every bet that you have up."),
    "why": Intention("Why?", "y", "Explains the last roll, bet by bet."),
    "follow": Intention("Do it", "f", "Does what the coach advises."),
    "stats": Intention("Stats", "s", "Your results, your history and a check on the dice."),
    "coach": Intention("Learn", "f8", "Lessons, drills, the edge of each bet and What if."),
    "edges": Intention("Edges on the felt", "e", "Marks every spot from best bet to worst."),
    "what_if": Intention("What if", "i", "Shows what each total would win or lose."),
    "whole_table": Intention(
        "Whole table", "shift+w", "Leaves the starter felt: every bet and button, from now on."
    ),
    "lab": Intention("Lab", "f9", "Practise a strategy, test it, or seat table mates."),
    "help": Intention("Help", "h", "How to play, every bet, table talk and these keys."),
    "noise": Intention("Sound", "n", "All sound on or off."),
    "quit": Intention("Quit", "q", "Leaves the table."),
    "menu": Intention("Home", "f10", "Lessons, tables, settings, profiles and more."),
    "tables": Intention("Tables", "f7", "Choose another house or edition."),
    "speech": Intention("Speech", "f2", "Speech on or off."),
    "read_rack": Intention("Read the rack", "f3", "Says what money and chips you have."),
    "read_point": Intention("Read the point", "f4", "Says where the puck is."),
    "read_bets": Intention("Read the bets", "f5", "Says what bets you have up."),
    "read_result": Intention("Read the last roll", "f6", "Says the last result again."),
    "full_screen": Intention("Full screen", "f11", "Full screen on or off."),
}
MAC = sys.platform == "darwin"
MAC_FULL_SCREEN = "cmd+ctrl+f"  # macOS keeps F11 for showing the desktop.
READ_OUTS = ("read_rack", "read_point", "read_bets", "read_result")
# These work too, unless the player has given the key to something else.
_SECOND_KEYS = {
    "alt+return": "full_screen",
    MAC_FULL_SCREEN: "full_screen",
    "f1": "help",
    "shift+f5": "read_bets",  # In the lab, F5 is New dice.
    "end": "next_bet",  # Many layouts have no bracket keys.
    "home": "previous_bet",
}
# For a player who had already moved something else to the standard key.
_STAND_INS = {"jump": "shift+j", "amount": "shift+a", "real_dice": "shift+r"}
# In a dialog these move the focus, whatever they do at the table.
FOCUS_KEYS = frozenset({"home", "end", "page up", "page down"})
SIGNS = frozenset("+-/")

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
FIXED = frozenset(
    {*ARROWS, *"12345678+-", "tab", "return", "escape", "delete", "backspace"}
)  # These steer the cursor and the chips, and stay where they are.
_MODIFIERS = (
    ("cmd", pygame.KMOD_GUI),
    ("ctrl", pygame.KMOD_CTRL),
    ("alt", pygame.KMOD_ALT),
    ("shift", pygame.KMOD_SHIFT),
)
_SAME_AS = {"enter": "return", "=": "+", "[+]": "+", "[-]": "-", "[/]": "/", "[=]": "+"}
_SHORT = {"return": "Enter", "escape": "Esc"}


def key_name(event: pygame.Event) -> str:
    """The name of a normalised key event without its modifiers, such as "u" or "return"."""
    typed: str = getattr(event, "unicode", "")
    if typed in SIGNS or (typed.isascii() and typed.isdecimal()):
        return typed
    name = pygame.key.name(event.key)
    return _SAME_AS.get(name, name)


def is_shortcut(event: pygame.Event) -> bool:
    """Whether Ctrl or Cmd is down. Ctrl with Alt is AltGr on Windows, and types."""
    mods = getattr(event, "mod", 0)
    return bool(mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mods & pygame.KMOD_ALT)


def chord(event: pygame.Event) -> str:
    """The key with its modifiers, such as "shift+u". Signs and digits have none."""
    name, mods = key_name(event), getattr(event, "mod", 0)
    if len(name) == 1 and not name.isalpha():
        return name
    return "+".join([*(word for word, mask in _MODIFIERS if mods & mask), name])


def wheel_notches(event: pygame.Event) -> int:
    """How far the wheel or the fingers moved up, even where the system scrolls "naturally"."""
    return int(-event.y if getattr(event, "flipped", False) else event.y)


def key_label(key: str) -> str:
    """A chord as the player reads it, such as "Shift+U"."""
    parts = key.split("+") if len(key) > 1 else [key]
    return "+".join(_SHORT.get(part, part.title()) for part in parts)


class Keymap(NamedTuple):
    """The player's keys."""

    keys: dict[str, str]  # By intention. One whose key was taken has none.

    def intention(self, key: str) -> str | None:
        """The name of what this chord does, if anything."""
        return next((name for name, own in self.keys.items() if own == key), _SECOND_KEYS.get(key))

    def label(self, intention: str) -> str:
        """The key for `intention` as the player reads it, or "" if it has none."""
        key = self.keys.get(intention, "")
        if MAC and key == "f11" and self.intention(MAC_FULL_SCREEN) == intention:
            return "Ctrl+Cmd+F"
        return key_label(key)

    def spare(self, wanted: str) -> list[str]:
        """The `wanted` letters for a guide, with unused ones for any that the player has taken."""
        taken = {
            key
            for name, key in self.keys.items()
            if key not in wanted or key != INTENTIONS[name].key
        }
        free = [each for each in dict.fromkeys(wanted + ascii_lowercase) if each not in taken]
        return [*free, *wanted][: len(wanted)]

    def without(self, keys: Collection[str]) -> "Keymap":
        return Keymap({name: key for name, key in self.keys.items() if key not in keys})

    def moved(self, intention: str, key: str) -> str:
        """The `keys` setting with this key moved. Whatever had it gets the old one."""
        old = self.keys.get(intention, "")
        keys = {name: old if own == key else own for name, own in self.keys.items()}
        changed = (keys | {intention: key}).items()
        pairs = [f"{name}={own}" for name, own in changed if own and own != INTENTIONS[name].key]
        return ",".join(pairs) or "standard"


def can_be_moved_to(key: str) -> bool:
    """Whether the player may give this chord to an intention."""
    last = key.rsplit("+", 1)[-1] or "+"
    return last not in FIXED and "," not in key and "=" not in key


@lru_cache(maxsize=4)
def keymap(setting: str) -> Keymap:
    """Parse the `keys` setting: "standard", or pairs such as "undo=z,roll=r"."""
    pairs = (pair.partition("=") for pair in setting.split(","))
    moved = {name: key for name, _, key in pairs if name in INTENTIONS and can_be_moved_to(key)}
    usual = {name: each.key for name, each in INTENTIONS.items() if each.key not in moved.values()}
    keys = usual | moved
    stand_ins = {name: key for name, key in _STAND_INS.items() if key not in keys.values()}
    return Keymap(stand_ins | keys)
