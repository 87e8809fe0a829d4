"""The buttons of the top bar and the rail: what each shows, and its picture."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import kinds
from game.engine.words import dollars, sentence
from game.session import layouts
from game.session.view import View
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome, intention_of
from game.window.keys import INTENTIONS, Keymap
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.buttons import ButtonFace, State, button, main_glow
from game.window.theme.icons import Icon
from game.window.theme.parts import above, focus_ring, px
from game.window.theme.popovers import tooltip

ICONS: dict[str, Icon] = {
    "undo": "undo", "again": "again", "clear": "clear", "quick_bets": "bolt", "more": "more",
    "change": "change", "stats": "stats", "help": "help", "menu": "home", "quit": "leave",
    "take_odds": "chips", "bet_info": "info", "why": "bulb", "whole_table": "eye",
}  # fmt: skip


class Legend(NamedTuple):
    label: str
    icon: Icon | None
    key: str
    ready: bool = True  # One that is not is dimmed, and says why when pressed.


def roll_word(view: View) -> str:
    return "Deal" if view.rules.edition.cards else "Roll"


def _switch(name: str, on: bool) -> tuple[str, Icon]:
    return f"{name} {'on' if on else 'off'}", "toggle-on" if on else "toggle-off"


def legends(
    chrome: Chrome, view: View, keys: Keymap, noise: bool, rolling: bool
) -> dict[str, Legend]:
    """Return what each button shows now. During a roll, those that will act after it stay lit."""
    layout, player = view.layout, view.player
    changing: dict[str, tuple[str, Icon | None]] = {
        "roll": ("Skip" if rolling else roll_word(view), None),
        "noise": (
            "Noise" if view.rules.house.classic_controls else "Sound",
            "sound" if noise else "mute",
        ),
        "odds": _switch("Odds:", not layout.odds_off),
        "bets_off": _switch("Bets", not layouts.called_off(view)),
    }
    if layouts.resting(view) and not layouts.called_off(view):
        changing["bets_off"] = "Resting", "pause"
    if player.rack < view.rules.house.minimum:
        changing["change"] = "Rebuy", "wallet"
    ready = {
        "roll": rolling or view.is_time_to_roll,
        "take_odds": rolling or bool(view.flats_open_to_odds()),
        "odds": kinds.ODDS in view.rules.kinds,
        "again": rolling or bool(layouts.to_put_back(view)),
        "bets_off": layouts.switch_bets(view) is not None,
        "undo": bool(player.undo) and not rolling,
        "clear": bool(layout.wagers),
    }
    found = {}
    for name in chrome.buttons:
        does = intention_of(name)
        label, icon = changing.get(does, (INTENTIONS[does].label, ICONS.get(does)))
        found[name] = Legend(label, icon, keys.label(does), ready.get(does, True))
    return found


def table_name(view: View, guide_title: str, visiting: bool) -> tuple[str, str]:
    """Return the table's name and the line under it."""
    house = view.rules.house
    if guide_title:
        return guide_title, "Your own game is waiting" if visiting else "With your own chips"
    marks = ["seeded"] if view.seed is not None else []
    marks += ["not saved"] if view.unsaved or not view.profile else []
    limits = dollars(house.minimum) + ("" if marks else f" to {dollars(house.maximum)}")
    name = sentence(" ".join(house.title.split()))
    return view.rules.edition.title, " · ".join([name + " rules" * (not marks), limits, *marks])


@lru_cache(maxsize=4)
def _name(words: tuple[str, str], unit: float, room: int) -> Surface:
    title, under = words
    style, small = v.HEADING.sized(25 * unit), v.CAPTION.sized(19 * unit).inked(v.MUTED)
    if text.width(title, style) > room:
        style = style.scaled(0.8)
    # The house's name gives way, so that a warning after it is always seen.
    house, dot, rest = under.partition(" · ")
    kept = text.words_of(text.shortened(house, small, room - text.width(dot + rest, small)))
    lines = text.line(title, style, room), text.line(kept + dot + rest, small, room)
    return above(*lines, gap=-px(2, unit), align="r")


def _face(chrome: Chrome, name: str, legend: Legend) -> tuple[ButtonFace, float]:
    """Return a button's face and the unit to draw it at."""
    if name == "roll":
        style = v.TITLE.sized(52)
        return ButtonFace(
            legend.label.upper(), None, legend.key, "main", True, style=style
        ), chrome.unit
    if name == "tables":  # Its words are drawn over it.
        return ButtonFace(kind="quiet"), chrome.unit
    if chrome.buttons[name].top < chrome.top.bottom:
        return ButtonFace(icon=legend.icon), chrome.bar_unit * 0.93
    if not chrome.large_text:
        return ButtonFace(legend.label, legend.icon, stacked=True), chrome.unit
    style, room = (
        v.CAPTION.scaled(chrome.bar_unit / chrome.unit),
        chrome.buttons[name].w / chrome.unit,
    )
    longest = max(text.width(word, style) for word in legend.label.split())
    return ButtonFace(
        legend.label, stacked=True, style=style.scaled(min(1, (room - 20) / longest))
    ), chrome.unit


def buttons(
    chrome: Chrome,
    legends: dict[str, Legend],
    name_lines: tuple[str, str],
    under: str | None,
    pressed: str | None,
    by_keys: bool,
) -> list[Piece]:
    unit, roll, plate = chrome.unit, chrome.buttons["roll"], chrome.buttons["tables"]
    glow = centred(main_glow(roll.size, unit), roll.move(0, px(3, unit)).center)
    pieces = [glow] if legends["roll"].ready else []
    for name, rect in chrome.buttons.items():
        if name == "why":  # The last roll's plate stands for it.
            continue
        state: State = "pressed" if name == pressed else "hover" if name == under else "rest"
        face, scale = _face(chrome, name, legends[name])
        image = button(face, rect.size, scale, state if legends[name].ready else "disabled")
        pieces.append(Piece(image, rect.topleft))
    words = _name(name_lines, chrome.bar_unit, plate.w - px(20, unit))
    pieces.append(centred(words, (plate.right - px(12, unit) - words.width / 2, plate.centery)))
    if under and by_keys:
        rect = chrome.buttons[under]
        pieces.append(centred(focus_ring(rect.size, unit), rect.center))
    return pieces


def icon_name(chrome: Chrome, legends: dict[str, Legend], under: str | None) -> list[Piece]:
    """Return the name and key of the top bar's button that is under the cursor."""
    if not under or chrome.buttons[under].top >= chrome.top.bottom:
        return []
    legend, screen = legends[under], Rect((0, 0), chrome.size).inflate(-px(16, chrome.unit), 0)
    return [
        Piece(*tooltip(legend.label, chrome.buttons[under], screen, chrome.text_unit, legend.key))
    ]
