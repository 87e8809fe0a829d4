"""Take the manual's pictures from the window's own frames, into docs/pictures/.

Usage: .venv/bin/python build/make_pictures.py [--sheet FILE [--text PERCENT]]

`--sheet` instead puts every screen on one picture, to check that they look like one game.
The animation needs Pillow, which is no part of the game: .venv/bin/pip install pillow
"""

import argparse
import importlib
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame  # noqa: E402

from game.session.dice import Dice  # noqa: E402
from game.session.opening import Options  # noqa: E402
from game.session.queue import CommandQueue  # noqa: E402
from game.window.app import App  # noqa: E402
from game.window.display import start_video  # noqa: E402
from game.window.screens.lab.screen import Lab  # noqa: E402
from game.window.screens.plan.screen import PlanScreen  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"
SIZE, FILM_SIZE, FILM_RATE = "1366x768", "1152x648", 20
IN_THE_MANUAL = ("lesson", "recap", "plan", "lab", "school")
LAB_SEED, LAB_ROLL = 4, 12
LONGEST_WAIT = 300  # Seconds, for figures that are worked out in the background.
SHEET_COLUMNS = 4


@contextmanager
def window(seed: int, **settings: object) -> Iterator[App]:
    with tempfile.TemporaryDirectory() as folder:
        options = Options(data_dir=Path(folder), seed=seed)
        with closing(App(options, partial(CommandQueue, threaded=False), count().__next__)) as app:
            app.prompts.withdraw_invitation()
            for name, value in {"window": SIZE, "advice": "off", **settings}.items():
                app.table.set_option(name, value, quiet=True)
            rest(app)
            yield app


def seed_for(*totals: int) -> int:
    """Return the first seed whose dice roll these totals."""
    dice = ((seed, Dice(seed)) for seed in count())
    return next(seed for seed, each in dice if all(sum(each.throw(2)) == n for n in totals))


def rest(app: App) -> None:
    for _ in range(400):
        app.step(pygame.event.get(), 0.2)
        if not app.needs_frame:
            return


def say(app: App, *lines: str) -> None:
    for line in lines:
        app.typed_calls.submit(line)
        rest(app)


def wait_until(app: App, is_done: Callable[[], object]) -> None:
    until = time.monotonic() + LONGEST_WAIT
    while not is_done():
        if time.monotonic() > until:
            raise SystemExit("A screen's figures never arrived.")
        time.sleep(0.5)
        app.step(pygame.event.get(), 0.5)


def finish_figures(app: App) -> None:
    """Wait for the figures of the plan or the lab, if either is open."""
    screen = app.dialogs.top
    if isinstance(screen, PlanScreen):
        wait_until(app, lambda: screen.is_ready)
    elif isinstance(screen, Lab):
        screen.state.seed, work = LAB_SEED, screen.analysis
        work.follow()
        wait_until(app, lambda: work.is_traced and work.curve_run and work.curve_run.report)
        screen.steps.go(LAB_ROLL)


def table() -> pygame.Surface:
    with window(seed_for(9, 9, 6, 5, 8), window="1920x1080", clock="off") as app:
        say(app, "mate add pass-odds", "mate add dont-pass-odds", "5 fire", "15 on the line")
        say(app, "roll", "roll", "roll", "odds max", "15 come", "roll", "odds max")
        say(app, "18 on the eight", "25 on the 4", "15 on the 9", "5 hard six", "roll")
        return app.display.surface.copy()


def screens(text_size: int = 100) -> Iterator[tuple[str, pygame.Surface]]:
    """Yield each screen's name and picture, after a session that gives them something to show."""
    with window(4, pace="instant", offers="off") as app:
        for roll in range(70):
            bets = ["set 10 on pass", "odds double", "center 2", *["2 any seven"] * (roll % 3 == 0)]
            for line in (*bets, "roll"):
                app.table.call(line)
            app.step(pygame.event.get(), 1)
        app.table.set_option("text_size", text_size, quiet=True)
        go = app.screens
        openers: dict[str, Callable[[], object]] = {
            "table": lambda: None,
            "bet info": partial(go.bet_info, "place 6"),
            "why": partial(app.actions.do, "why"),
            "bet's help": partial(go.help, "place 6"),
            "edges": partial(app.table.call, "edges"),
        }
        names = "home quick_bets change more calls tables settings profiles mates help stats recap"
        names += " coach drills school plan lab drill"
        openers |= {name: getattr(go, name) for name in names.split()}
        openers["lesson"] = partial(go.lesson, "odds")
        for name, opener in openers.items():
            opener()
            finish_figures(app)
            rest(app)
            yield name, app.display.surface.copy()
            app.dialogs.close_all()


def sheet(pictures: list[pygame.Surface]) -> pygame.Surface:
    width, height = pictures[0].size
    rows = -(-len(pictures) // SHEET_COLUMNS)
    whole = pygame.Surface((SHEET_COLUMNS * width, rows * height))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, SHEET_COLUMNS)
        whole.blit(picture, (column * width, row * height))
    return whole


def a_hand(app: App) -> Iterator[None]:
    """Play a hand, yielding once for each frame."""
    for line, pause in (
        ("15 on the line", 0.4),
        ("roll", 0.5),
        ("max odds", 0.3),
        ("30 on the eight", 0.4),
        ("roll", 1.0),
        ("press it", 0.5),
        ("roll", 1.2),
    ):
        app.typed_calls.submit(line)
        yield
        while not app.table.at_rest:
            yield
        yield from (None for _ in range(round(pause * FILM_RATE)))


def film() -> None:
    image, frames = importlib.import_module("PIL.Image"), []
    with window(seed_for(6, 8, 6), window=FILM_SIZE) as app:
        for _ in a_hand(app):
            app.step(pygame.event.get(), 1.4 / FILM_RATE)
            screen = app.display.surface
            frames.append(image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")))
    # One palette and no dither, so that the felt is the same in every frame and costs nothing.
    samples = frames[:: len(frames) // 12]
    width, height = frames[0].size
    strip = image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * height))
    # Median cut shades the felt smoothly, and maximum coverage keeps the chips' rare colours.
    small, palette = strip.reduce(2), image.new("P", (1, 1))
    halves = (image.Quantize.MEDIANCUT, image.Quantize.MAXCOVERAGE)
    palette.putpalette([n for how in halves for n in small.quantize(127, how).getpalette()])
    first, *others = (frame.quantize(palette=palette, dither=image.Dither.NONE) for frame in frames)
    first.save(
        PICTURES / "hand.gif",
        save_all=True,
        append_images=others,
        duration=1000 // FILM_RATE,
        loop=0,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE")
    parser.add_argument("--text", type=int, default=100, metavar="PERCENT")
    asked = parser.parse_args()
    start_video()
    if asked.sheet:
        pygame.image.save(sheet([picture for _, picture in screens(asked.text)]), asked.sheet)
        return
    pygame.image.save(table(), PICTURES / "table.jpg")
    for name, picture in screens():
        if name in IN_THE_MANUAL:
            pygame.image.save(picture, PICTURES / f"{name}.jpg")
    film()


if __name__ == "__main__":
    main()
