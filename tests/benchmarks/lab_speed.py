"""The lab's rolls a second against crapssim's, on one core in one run, and its peak memory.

Every shipped strategy and those in `strategies/` play the default run at a $15 table, with a short
bankroll and an ample one. Both sides are timed by CPU time. Ours is a whole `craps sim` process,
start-up included. crapssim's is its play alone, the mean of just before and just after ours.
A shared machine's speed swings, so each race is run three times and the middle one counts.

A run whose sessions end early throws few rolls, but starts up all the same, and plays on those that
went broke to find `bankroll_95`. The strategies in `strategies/ending-early/` can miss the floor
for that reason. They must finish in the time that it gives a run in which every roll is thrown.

Name strategies as arguments to time only those.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = (ROOT / "assets" / "strategies", Path(__file__).resolve().parent / "strategies")
ENDING_EARLY = FOLDERS[1] / "ending-early"
SESSIONS, ROLLS, MINIMUM, BANKROLLS = 10_000, 200, 15, (1_000, 5_000)
THEIR_SESSIONS, RIVAL = 8, "ThreePointMolly"
TRIES = 3
SLOWEST, MEDIAN, MOST_MEGABYTES, FIRST_FIGURES_SECONDS = 60, 300, 300, 1
# 100,000 sessions with $100,000 at a $5 table, each against its own twin in crapssim.
LONG_RUNS, LONG_TARGET = {"three-point-molly": RIVAL, "iron-cross": "IronCross"}, 450


class Measured(NamedTuple):
    name: str
    times: float  # As fast as crapssim.
    megabytes: float
    thrown: float  # The share of the run's rolls.


def play_crapssim(name: str) -> float:
    import crapssim
    from crapssim.strategy import examples

    rolls, start = 0, time.process_time()
    for seed in range(THEIR_SESSIONS):
        table = crapssim.Table(seed=seed)
        table.add_player(100_000, strategy=getattr(examples, name)(5))
        table.run(max_rolls=ROLLS, verbose=False)
        rolls += table.dice.n_rolls
    return rolls / (time.process_time() - start)


def our_run(file: Path, options: str) -> tuple[float, float, int]:
    """Rolls a second, the peak memory in megabytes, and the rolls thrown."""
    sizes = f"{options} --rolls {ROLLS} --seed 1 --workers 1 --json".split()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", "sim", str(file), *sizes, "--data-dir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as process:
            assert process.stdout is not None
            (result,) = json.load(process.stdout)
            _, _, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return result["rolls"] / (usage.ru_utime + usage.ru_stime), megabytes, result["rolls"]


def seconds_to_first_figures(file: Path) -> float:
    """The CPU time of a fresh process until a run's first partial report."""
    code = (
        "import sys, pathlib, time; from game.analysis import lab, strategy\n"
        "text = pathlib.Path(sys.argv[1]).read_text('utf-8')\n"
        "experiment = lab.Experiment((strategy.read_strategy(text),))\n"
        "lab.run(experiment, partial=lambda _: sys.exit(print(time.process_time())))"
    )
    command = [sys.executable, "-c", code, str(file)]
    tries = (float(subprocess.check_output(command, cwd=ROOT)) for _ in range(TRIES))
    return statistics.median(tries)


class Race:
    """Times crapssim in another process, since a child's peak memory starts from its parent's."""

    def __init__(self, elsewhere: ProcessPoolExecutor) -> None:
        self._elsewhere = elsewhere
        self._latest: tuple[str, float] = "", 0

    def _theirs(self, rival: str) -> float:
        self._latest = rival, self._elsewhere.submit(play_crapssim, rival).result()
        return self._latest[1]

    def _once(self, file: Path, options: str, rival: str) -> tuple[float, float, float, int]:
        """Our rolls a second, crapssim's, our peak memory, and our rolls."""
        before = self._latest[1] if self._latest[0] == rival else self._theirs(rival)
        ours, megabytes, rolls = our_run(file, options)
        return ours, (before + self._theirs(rival)) / 2, megabytes, rolls

    def run(self, file: Path, sessions: int, bankroll: int, minimum: int, rival: str) -> Measured:
        options = f"--sessions {sessions} --bankroll {bankroll} --rule minimum={minimum}"
        tries = [self._once(file, options, rival) for _ in range(TRIES)]
        tries.sort(key=lambda each: each[0] / each[1])
        ours, theirs, megabytes, rolls = tries[TRIES // 2]
        name = f"{file.stem} with ${bankroll:,}"
        speeds = f"{rolls / ours:5.2f} s, {ours:>10,.0f} rolls a second, crapssim {theirs:,.0f}"
        print(f"{name:42} {speeds}: {ours / theirs:4.0f} times, {megabytes:3.0f} MB", flush=True)
        return Measured(name, ours / theirs, megabytes, rolls / (sessions * ROLLS))


def main(names: list[str]) -> bool:
    files = [file for folder in FOLDERS for file in sorted(folder.glob("*.txt"))]
    files = [file for file in files if file.stem in names or not names]
    our_run(files[0], "--sessions 1")  # An installed game has its bytecode ready.
    with ProcessPoolExecutor(1) as elsewhere:
        race = Race(elsewhere)
        usual = {
            race.run(file, SESSIONS, bankroll, MINIMUM, RIVAL): file
            for file in files
            for bankroll in BANKROLLS
        }
        long = [
            race.run(file, 100_000, 100_000, 5, LONG_RUNS[file.stem])
            for file in files
            if file.stem in LONG_RUNS
        ]
        early = [
            race.run(file, SESSIONS, BANKROLLS[0], MINIMUM, RIVAL)
            for file in sorted(ENDING_EARLY.glob("*.txt"))
            if file.stem in names or not names
        ]
    ranked = sorted(usual, key=lambda each: each.times)
    median = statistics.median(each.times for each in usual)
    megabytes = max(each.megabytes for each in (*usual, *long, *early))
    first = max(map(seconds_to_first_figures, {usual[each] for each in ranked[:6]}))
    print(f"Slowest: {ranked[0].name}, {ranked[0].times:.0f} times (target {SLOWEST})")
    print(f"Median: {median:.0f} times (target {MEDIAN})")
    print(f"Long runs: {[round(each.times) for each in long]} times (target {LONG_TARGET})")
    for name, times, _, thrown in early:
        allowed = f"{SLOWEST * thrown / times:.0%} of a full run's time at the floor (target 100%)"
        print(f"{name} throws {thrown:.0%} of its rolls: {times:.0f} times, in {allowed}")
    print(f"First figures of the slowest: {first:.2f} s (target {FIRST_FIGURES_SECONDS})")
    print(f"Memory: {megabytes:.0f} MB (limit {MOST_MEGABYTES})")
    return (
        ranked[0].times >= SLOWEST
        and median >= MEDIAN
        and all(each.times >= LONG_TARGET for each in long)
        and all(each.times >= SLOWEST * each.thrown for each in early)
        and first <= FIRST_FIGURES_SECONDS
        and megabytes < MOST_MEGABYTES
    )


if __name__ == "__main__":
    if not hasattr(os, "wait4"):
        print("Not measured: this system does not report a child process's time and memory.")
        sys.exit()
    with tempfile.TemporaryDirectory() as bytecode:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        met = main(sys.argv[1:])
    sys.exit(0 if met else "A target was missed.")
