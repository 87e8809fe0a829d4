"""Take the manual's pictures from the real window's frames, into docs/pictures/.

Usage: .venv/bin/python build/make_pictures.py

The animation needs Pillow, which is no part of the game: .venv/bin/pip install pillow
"""

import importlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame  # noqa: E402

from game.session.opening import Options  # noqa: E402
from game.window.app import App  # noqa: E402
from game.window.display import start_video  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"
SIZE, FILM_SIZE, FILM_RATE = "1920x1080", "1280x720", 20


def rest(app: App) -> None:
    while True:
        app.step(pygame.event.get(), 0.1)
        if not app.needs_frame:
            return
        time.sleep(0.001)


def say(app: App, *lines: str) -> None:
    for line in lines:
        app.typed_calls.submit(line)
        rest(app)


def save(app: App, name: str) -> None:
    rest(app)
    pygame.image.save(app.display.surface, PICTURES / f"{name}.jpg")


def table(app: App) -> None:
    say(app, "bet 1 on fire", "bet 2 on all", "bet 15 on pass", "roll 4 5", "roll 2 2", "roll 3 6")
    say(app, "roll 5 6", "roll 2 4", "odds max", "bet 10 on come", "roll 1 4", "odds double come 5")
    say(app, "bet 30 on place 8", "bet 25 on place 9", "bet 25 on place 10", "bet 5 on hard 8")
    say(app, "bet 10 on come", "roll 4 4")
    app.cursor.point(app.chrome.felt.spots["place 8"].anchor)
    save(app, "table")


def a_hand(app: App) -> Iterator[None]:
    """A frame for each step."""
    for line, pause in (
        ("bet 10 on pass", 0.6),
        ("roll 2 4", 0.9),
        ("odds max", 0.3),
        ("bet 30 on place 8", 0.5),
        ("roll 3 5", 0.8),
        ("press place 8", 0.6),
        ("roll 3 3", 1.6),
    ):
        app.typed_calls.submit(line)
        while not app.table.at_rest:
            yield
        yield from (None for _ in range(round(pause * FILM_RATE)))


def film(app: App) -> None:
    image = importlib.import_module("PIL.Image")
    frames = []
    for _ in a_hand(app):
        app.step(pygame.event.get(), 1.25 / FILM_RATE)
        screen = app.display.surface
        frames.append(image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")))
    # One palette and no dither, so that the felt is the same in every frame and costs nothing.
    palette = frames[len(frames) // 2].quantize(255, image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *others = (frame.quantize(palette=palette, dither=image.Dither.NONE) for frame in frames)
    first.save(
        PICTURES / "hand.gif",
        save_all=True,
        append_images=others,
        duration=1000 // FILM_RATE,
        loop=0,
    )


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    start_video()
    for picture, size in ((table, SIZE), (film, FILM_SIZE)):
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(App(Options(data_dir=Path(folder)))) as app,
        ):
            app.prompts.withdraw_invitation()
            for name, value in (("window", size), ("advice", "off")):
                app.table.set_option(name, value, quiet=True)
            rest(app)
            picture(app)


if __name__ == "__main__":
    main()
