"""Loads every asset and opens every screen, with no display and no sound."""

import os
import pkgutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pygame

from game.engine import commands as c
from game.engine.editions import EDITIONS
from game.engine.words import counted
from game.session.opening import Options
from game.session.wording.stickman import clips, every_call
from game.window import art, screens
from game.window.app import App
from game.window.audio import SOUNDS, Effect
from game.window.display import start_video
from game.window.theme.fonts import lettering
from game.window.theme.values import INK, Face


def run() -> list[str]:
    """Return a line for each part that works. A part that does not raises an error."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    if not start_video():
        raise RuntimeError(pygame.get_error())
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(App(Options(seed=1, data_dir=Path(folder)))) as app,
        ):
            return [*_assets(), *_tables(app), *_screens(app)]
    finally:
        pygame.quit()


def _assets() -> Iterator[str]:
    sprites = [art.texture(path.stem) for path in art.SPRITES.glob("*.png")]
    yield counted(len(sprites), "sprite")
    yield counted(len([lettering("$1,000", face, 24, INK) for face in Face]), "font")
    names = {f"voice/{clip}.ogg" for call in every_call() for clip in clips(call)}
    names |= {f"{effect.name.lower()}-0.wav" for effect in Effect}
    names |= {path.name for path in SOUNDS.glob("*.wav")}
    yield counted(len([pygame.Sound(SOUNDS / name) for name in names]), "sound")


def _play(app: App, *commands: c.Command) -> None:
    for command in commands:
        app.table.call(command)
    for _ in range(10_000):
        app.step(pygame.event.get(), 0.5)
        if app.table.at_rest:
            return
        time.sleep(0.001)
    raise RuntimeError("The table did not answer.")


def _tables(app: App) -> Iterator[str]:
    for name in reversed(EDITIONS):
        _play(app, c.UseEdition(name))
        _play(app, c.AddTo("pass", 5), c.Roll())
        while app.table.view.hand.point is not None:
            _play(app, c.Roll())
    yield f"a hand at each of {counted(len(EDITIONS), 'table')}"


def _screens(app: App) -> Iterator[str]:
    opened = []
    for found in pkgutil.iter_modules(screens.__path__):
        module = import_module(f"{screens.__name__}.{found.name}")
        if open_screen := getattr(module, "open_screen", None):
            open_screen(app.context)
            _play(app)
            if app.dialogs.top is None:
                raise RuntimeError(f"The {found.name} screen did not open.")
            app.dialogs.close_all()
            opened.append(found.name)
    if not opened:
        raise RuntimeError("No screen was found.")
    yield f"{counted(len(opened), 'screen')}: {', '.join(opened)}"
