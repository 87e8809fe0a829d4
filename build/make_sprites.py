"""Draw everything in assets/sprites/. Run it with a Python that has pygame-ce."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from art import discs, flame, icon, textures

from game.window.art import CHIP_COLOURS, SPRITES, TURNS


def sheet(draw: Callable[[int], pygame.Surface]) -> pygame.Surface:
    """A chip's turns, side by side."""
    turns = [draw(turn) for turn in range(TURNS)]
    width, height = turns[0].size
    strip = pygame.Surface((width * TURNS, height), pygame.SRCALPHA)
    strip.fblits([(image, (turn * width, 0)) for turn, image in enumerate(turns)])
    return strip


def main() -> None:
    pygame.font.init()
    sprites = {
        "felt": textures.felt(),
        "wood": textures.wood(),
        "leather": textures.leather(),
        "pyramids": textures.pyramids(),
        "puck-on": discs.puck(on=True),
        "puck-off": discs.puck(on=False),
        "emblem": discs.emblem(),
        "mate-inlay": discs.mate_inlay(),
        "flame": flame.flame(),
        "icon": icon.icon(),
    }
    for value in CHIP_COLOURS:
        sprites[f"chip-{value}"] = sheet(partial(discs.chip, value))
    for name, image in sprites.items():
        pygame.image.save(image, SPRITES / f"{name}.png")
    (SPRITES / "icon.ico").write_bytes(icon.ico(sprites["icon"]))
    (SPRITES / "icon.icns").write_bytes(icon.icns(sprites["icon"]))


if __name__ == "__main__":
    main()
