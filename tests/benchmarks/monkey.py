"""100,000 random clicks, drags, keys, resizes and losses of focus, in ten saved games."""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from game.session.opening import Options
from tests.window.monkey import Monkey
from tests.window.player import Player

GAMES, MOVES = 10, 10_000


def main():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    during = rolls = 0
    seeds = [int(word) for word in sys.argv[1:]] or range(1, GAMES + 1)
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            player = Player(
                Options(seed=seed, data_dir=Path(folder)), (1280, 720), {}, threaded=True
            )
            with closing(player.app):
                monkey = Monkey(player, seed)
                monkey.run(MOVES)
                during, rolls = during + monkey.during_animations, rolls + player.view.state.rolls
    print(
        f"{len(seeds) * MOVES:,} moves, {during:,} of them during animations, {rolls:,} rolls: "
        "no crash, no chip stuck in hand, and the felt equal to the game at every check."
    )


if __name__ == "__main__":
    main()
