"""A profile of a million rolls against one of a hundred thousand.

A few thousand rolls of a five-bet layout are really played. Their rows are then repeated, with
new numbers, and the running totals multiplied to match. The two profiles are timed in turn, and
judged on median CPU time, since the wait for a disk varies with whatever else is using it.
Usage: big_profile.py [ROLLS]
"""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from functools import reduce
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

from game.session.opening import Options, open_session  # noqa: E402
from game.session.records.ledger import Ledger  # noqa: E402
from game.session.records.tally import BetTotals  # noqa: E402
from game.session.saving import database, rows  # noqa: E402
from game.session.saving.store import Store  # noqa: E402

PLAYED, REPEATS = 2500, 31
MOST_RATIO, MOST_MEMORY_RATIO, MOST_BYTES = 1.2, 1.1, 300
LAYOUT = {"pass": 10, "odds pass": 20, "place 5": 10, "place 6": 12, "place 8": 12}
# With no point there can be no odds, so the field is the fifth bet.
COME_OUT = {"field": 5}
PAGES = ("stats all", "stats all real", "dice", "history", "history hand 5")
STATUS = Path("/proc/self/status")  # Memory is measured on Linux alone.


def play(session):
    """One roll, with five bets up."""
    for bet, stake in (LAYOUT if session.view.hand.point else LAYOUT | COME_OUT).items():
        if not session.view.layout.stake(bet) and not session.view.why_closed(bet):
            session.handle(f"bet {stake} on {bet}")
    return session.handle("roll")


def lengthen(path, wanted):
    with closing(database.open_to_write(path)) as db:
        store = Store(db)
        ledger = store.part("ledger", Ledger)
        copies = -(-wanted // ledger.rolls)
        db.create_function("checksum", 3, rows.checksum)
        with database.transaction(db):
            for copy in range(1, copies):
                for table, own, other in (
                    ("rolls", ledger.rolls, (2, ledger.hands)),
                    ("hands", ledger.hands, (1, ledger.rolls)),
                ):
                    db.execute(
                        f"INSERT INTO {table} SELECT number + :own, json_set(json, '$[0]', "
                        "number + :own, :link, json_extract(json, :link) + :other), 0 "
                        f"FROM {table} WHERE number <= {own}",
                        {"own": own * copy, "link": f"$[{other[0]}]", "other": other[1] * copy},
                    )
            for table in ("rolls", "hands"):
                db.execute(f"UPDATE {table} SET crc = checksum(?, number, json)", (table,))
        last = ledger.hands * copies
        tally = ledger.all_time.every
        tally = replace(
            tally,
            bets={
                name: reduce(BetTotals.plus, [line] * copies) for name, line in tally.bets.items()
            },
            throws={faces: count * copies for faces, count in tally.throws.items()},
            sources={source: count * copies for source, count in tally.sources.items()},
            hands=tally.hands * copies,
        )
        ledger = ledger._replace(
            all_time=ledger.all_time._replace(every=tally),
            rolls=ledger.rolls * copies,
            hand=store.history("hands", range(last, last + 1), type(ledger.hand))[last],
        )
        store.put_part("ledger", ledger)
        store.commit()
    return ledger.rolls


def build(folder, sizes):
    first = Options(data_dir=folder / "played", seed=1, bankroll=100_000)
    with closing(open_session(first)) as session:
        while not play(session).roll.dice_pass or session.view.state.rolls < PLAYED:
            pass
    for size in sizes:
        options = Options(data_dir=folder / str(size), seed=1)
        shutil.copytree(first.folder, options.folder)
        path = options.profiles.named("Player").game
        rolls = lengthen(path, size)
        open_session(options).close()  # The backup catches up, as it would have during play.
        yield options, rolls, path.stat().st_size / rolls


def timed(times, name, work, *args):
    cpu, wall = time.process_time(), time.perf_counter()
    result = work(*args)
    times.setdefault(name, []).append((time.process_time() - cpu, time.perf_counter() - wall))
    return result


def visit(options, times):
    with closing(timed(times, "resume", open_session, options)) as session:
        for _ in range(5):
            play(session)
            assert timed(times, "a command", session.handle, "roll").ok
        for page in PAGES:
            assert timed(times, page, session.handle, page).ok


def peak_memory(options):
    """Of a new process that makes one visit, in bytes."""
    command = [sys.executable, __file__, "--visit", str(options.folder)]
    return int(subprocess.run(command, capture_output=True, check=True).stdout)


def main(most):
    missed = []
    with tempfile.TemporaryDirectory() as name:
        profiles = list(build(Path(name), (most // 10, most)))
        times = [{}, {}]
        for _ in range(REPEATS):
            for (options, _, _), each in zip(profiles, times, strict=True):
                visit(options, each)
        exporting = {}
        with closing(open_session(profiles[0][0])) as session:
            assert timed(exporting, "export", session.handle, "export").ok
        memory = [peak_memory(options) for options, _, _ in profiles] if STATUS.exists() else None
    print(f"{'rolls':16}" + "".join(f"{rolls:>20,}" for _, rolls, _ in profiles))
    print(f"{'export, CPU s':16}" + f"{exporting['export'][0][0]:>20.1f}")
    print(f"{'bytes a roll':16}" + "".join(f"{size:>20.0f}" for _, _, size in profiles))
    if max(size for _, _, size in profiles) >= MOST_BYTES:
        missed.append("bytes a roll")
    print("median ms, CPU (wall), and the ratio of the CPU times")
    for task in times[0]:
        small, big = ([1000 * median(c) for c in zip(*each[task], strict=True)] for each in times)
        cells = "".join(f"{f'{cpu:.2f} ({wall:.2f})':>20}" for cpu, wall in (small, big))
        print(f"{task:16}{cells}{big[0] / small[0]:8.2f}")
        if big[0] > MOST_RATIO * small[0]:
            missed.append(task)
    if memory:
        print(f"{'peak memory, MB':16}" + "".join(f"{each / 2**20:>20.1f}" for each in memory))
        if memory[1] > MOST_MEMORY_RATIO * memory[0]:
            missed.append("memory")
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--visit"]:
        visit(Options(data_dir=Path(sys.argv[2]), seed=1), {})
        print(1024 * int(STATUS.read_text().split("VmHWM:")[1].split()[0]))
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
