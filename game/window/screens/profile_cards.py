"""A profile as a card: its initial on a chip, its money and its table."""

from functools import partial
from zlib import crc32

from pygame import Surface

from game.engine.state import State
from game.engine.words import counted, dollars
from game.window import gui
from game.window.gui.stock import Action
from game.window.screens.pictures import lettered_chip
from game.window.screens.table_card import cloth_of
from game.window.theme import shapes
from game.window.theme import values as v

_CLAYS = (196, 34, 48), (38, 106, 216), (126, 62, 196), (214, 104, 24)
_LARGE_SUM = 10_000_000


def _art(letter: str, clay: v.Colour | None, cloth: v.Colour, height: int) -> gui.Picture:
    def paint(surface: Surface, unit: float) -> None:
        surface.blit(shapes.cloth(surface.size, 0, cloth))
        chip = lettered_chip(letter, surface.height * 3 // 4, clay)
        surface.blit(chip, chip.get_rect(center=surface.get_rect().center))

    return gui.Picture("", paint, height=height, version=(letter, clay, cloth), grow=False)


def _facts(state: State | None) -> list[gui.Node]:
    if state is None:
        return [gui.Text("Open it to see its game.", style=v.NOTE)]
    money = state.player.rack + state.player.layout.total
    return [
        gui.Figure(dollars(money), style=v.FIGURE if money < _LARGE_SUM else v.SMALL_FIGURE),
        gui.Text(f"{state.rules.title}\n{counted(state.rolls, 'roll')} played", style=v.NOTE),
    ]


def profile_card(
    name: str,
    state: State | None,
    playing: bool,
    art_height: int,
    play: Action,
    rename: Action,
    delete: Action,
) -> gui.Card:
    """Return a profile's card. `state` is None for a game that could not be read."""
    clay = _CLAYS[crc32(name.encode()) % len(_CLAYS)]
    small = partial(gui.Button, icon_only=True, quiet=True, weight=0)
    return gui.Card(
        gui.Heading(name, one_line=True),
        *_facts(state),
        gui.Row(
            gui.Badge("Playing now", v.WIN) if playing else gui.Text("Play", icon="play", weight=0),
            gui.Spacer(grow=False),
            small(f"Rename {name}", rename, icon="edit"),
            small(f"Delete {name}", delete, icon="trash"),
            gap=4,
        ),
        art=_art(name[0].upper(), clay, cloth_of(state.rules) if state else v.CONTROL, art_height),
        label=name,
        on_press=play,
        selected=playing,
        focus=playing,
        tone="card",
        justify="spread",
    )


def new_profile_card(art_height: int, on_press: Action) -> gui.Card:
    """Return the card that starts another profile."""
    return gui.Card(
        gui.Heading("Add a player"),
        gui.Text("For a friend, or for a fresh start of your own.", style=v.NOTE),
        art=_art("+", None, v.CONTROL, art_height),
        label="Add a player",
        on_press=on_press,
    )
