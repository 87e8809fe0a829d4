"""Kill text mode at random moments of play: nothing answered is lost, and nothing is half applied.

One profile is played throughout, beside a twin in memory that is given the same seed and lines.
After each kill the saved game must equal the twin at the last line answered, or at the next.
Usage: kills.py [KILLS]
"""

import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

from game.session.opening import Options, open_session  # noqa: E402
from game.session.records.ledger import Ledger  # noqa: E402
from game.session.records.rolls import RollRecord  # noqa: E402
from game.session.saving import database, rows  # noqa: E402
from game.session.saving.save import read_game  # noqa: E402
from game.session.saving.store import Store  # noqa: E402

SEED = 4
LINES = (
    *["roll"] * 8, "roll 3 3", "bet 10 on pass", "bet 10 on come", "odds max", "across 2",
    "bet 5 on field", "hardways 2", "press place 6", "off place 8 once", "down place", "undo",
    "rebuy 200", "color up", "option felt blue", "option felt red",
)  # fmt: skip


def play_until_killed(folder, lines, chance, start_up):
    """Returns the number of lines answered, and how long the first took if it was waited for."""
    script, answers = folder / "lines", folder / "answers"
    script.write_text("\n".join(lines) + "\n")
    command = [sys.executable, "-m", "game", "text", "--json", f"--seed={SEED}"]
    with script.open() as stdin, answers.open("w") as stdout:
        began = time.monotonic()
        game = subprocess.Popen(
            [*command, f"--data-dir={folder}"], cwd=ROOT, stdin=stdin, stdout=stdout
        )
    if start_up and chance.random() < 0.1:  # While it recovers from the kill before.
        time.sleep(start_up * chance.uniform(0.8, 1))
    else:
        while not answers.stat().st_size and game.poll() is None:
            time.sleep(0.002)
        start_up = time.monotonic() - began
        time.sleep(chance.uniform(0, 0.25))
    if game.poll() is not None:
        sys.exit(f"The game ended by itself, with status {game.returncode}.")
    game.kill()
    game.wait()
    return answers.read_bytes().count(b"\n"), start_up


def saved(folder):
    # Reading leaves the log as it is, for the next game to recover from.
    path = Options(data_dir=folder).profiles.named("Player").game
    with closing(database.open_to_read(path)) as db:
        if db.execute("PRAGMA integrity_check").fetchone() != ("ok",) or not rows.all_pass(db):
            sys.exit("The saved game is damaged.")
        store = Store(db)
        game, ledger = read_game(store), store.part("ledger", Ledger)
        (count,) = db.execute("SELECT count(*) FROM rolls").fetchone()
        last = (
            store.history("rolls", range(count, count + 1), RollRecord)[count]._replace(time=0)
            if count
            else None
        )
    return game.state, game.preferences.settings, ledger.all_time.every, count, last


def held(twin):
    view = twin.view
    tally = twin.handle("stats all").page.data.tally
    rolls = twin.handle("history").page.data.rolls
    last = rolls[0]._replace(time=0) if rolls else None
    return view.state, view.settings, tally, view.state.rolls, last


def main(kills):
    chance, seen, start_up = random.Random(SEED), Counter(), 0
    twin = open_session(Options(seed=SEED, no_save=True))
    with tempfile.TemporaryDirectory() as name:
        for kill in range(1, kills + 1):
            lines = chance.choices(LINES, k=20_000)
            answered, start_up = play_until_killed(Path(name), lines, chance, start_up)
            for line in lines[:answered]:
                twin.handle(line)
            found = saved(Path(name))
            if found != held(twin):
                twin.handle(lines[answered])
                seen["between a save and its answer"] += 1
                if found != held(twin):
                    sys.exit(f"Kill {kill}: the saved game is not the one that was answered.")
            seen["before any answer"] += not answered
            seen["commands"] += answered
    print(f"{kills} kills over {seen.pop('commands'):,} commands, {twin.view.state.rolls:,} rolls")
    print("0 answered commands lost, 0 half applied")
    for moment, count in sorted(seen.items()):
        print(f"{count} kills came {moment}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
