"""`craps sim`: the strategy lab in a terminal.

What only some options need is imported late, since start-up is much of a short run.
"""

import argparse
import gc
import json
import os
import random
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

from game.analysis import lab
from game.analysis.lab import experiment as sizes
from game.analysis.lab.sessions import rare_garbage_collection
from game.console.sim_warnings import json_with_warnings, print_warnings
from game.console.streams import say
from game.engine.notation import whole_number
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import quoted
from game.session.files.strategies import Strategies
from game.session.files.text import typed_path
from game.session.saving.options import Options

_LENGTHS = ("rolls", "shooters", "hours", "dice")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("strategies", metavar="STRATEGY", nargs="*", help="a strategy's name, or a file")
    add("--sessions", metavar="N", help=f"how many to play, {sizes.SESSIONS:,} unless given")
    add("--rolls", metavar="N", help=f"the length of a session, {sizes.ROLLS} unless given")
    add("--shooters", metavar="N", help="the length of a session in shooters")
    add("--hours", metavar="H", help="the length of a session in hours, such as 1.5")
    add("--pace", metavar="N", help=f"rolls an hour, {sizes.PACE} unless given")
    add("--dice", metavar="FILE", help="play each strategy once over the rolls in a file")
    add("--stop-loss", metavar="N", help="dollars lost at which every strategy stops")
    add("--goal", metavar="N", help="dollars won at which every strategy stops")
    add(
        "--vary",
        metavar="NAME=A,B,C",
        action="append",
        help="try each value of the bankroll, stop-loss, goal, unit, a house key or a setting",
    )
    add("--workers", metavar="N", help="how many processes to use, every core unless given")
    add("--json", action="store_true", help="print a list with one object for each strategy")
    add("--csv", metavar="FILE", help="also write the figures to a file, for a spreadsheet")
    add("--charts", action="store_true", help="also print the spread and the fan, as tables")
    add("--trace", action="store_true", help="print the first session roll by roll, with reasons")
    add("--list", action="store_true", help="name the strategies, and play none")


def run(args: argparse.Namespace, options: Options) -> int:
    library = Strategies(options.folder)
    if args.list:
        for entry in library.entries():
            say(f"{entry.name:22} {entry.problem or entry.title}")
        return 0
    _check_combination(args)
    workers, csv_path = _number(args, "workers", sizes.MOST_WORKERS), _csv_path(args.csv)
    rules = options.table(Rules())
    experiment = lab.Experiment(
        tuple(map(library.load, args.strategies)),
        rules,
        _number(args, "sessions", sizes.MOST_SESSIONS) or sizes.SESSIONS,
        _number(args, "rolls", sizes.MOST_ROLLS) or sizes.ROLLS,
        options.bankroll or BANKROLL,
        random.randrange(1_000_000) if options.seed is None else options.seed,
        _number(args, "stop_loss", MOST_MONEY),
        _number(args, "goal", MOST_MONEY),
        shooters=_number(args, "shooters", sizes.MOST_SHOOTERS),
        hours=_hours(args.hours),
        pace=_number(args, "pace", sizes.MOST_PACE) or sizes.PACE,
        recording=None if args.dice is None else _recording(args.dice, rules),
    )
    if args.trace:
        from game.console.sim_trace import print_traces

        print_traces(experiment, args.json)
        return 0
    report: lab.Report | lab.Curve
    with _progress() as progress, rare_garbage_collection():
        if args.vary:
            variation = lab.read_variation(experiment, args.vary[0])
            report = lab.run_variation(variation, workers, progress)
        else:
            report = lab.run(experiment, workers, progress)
        gc.freeze()  # Or the next collection scans the lab's cache for nothing.
    try:
        if args.json:
            print(json.dumps(json_with_warnings(report)))
            return 0
        from game.console.sim_text import print_curve, print_report

        print_warnings(report)
        if isinstance(report, lab.Curve):
            print_curve(report, args.charts)
        else:
            print_report(report, args.charts)
        return 0
    finally:  # The file is written even if the reader of the table has gone.
        if csv_path:
            _write(csv_path, lab.as_csv(report))


def _check_combination(args: argparse.Namespace) -> None:
    if not args.strategies:
        raise Refusal("Name a strategy or a file: craps sim pass-line. For names, add --list.")
    if len(given := [f"--{name}" for name in _LENGTHS if getattr(args, name) is not None]) > 1:
        raise Refusal(f"{given[0]} and {given[1]} both set the length of a session. Give one.")
    if args.dice is not None and args.sessions not in (None, "1"):
        raise Refusal("The rolls in a file are played once. Leave out --sessions.")
    if args.trace and (
        others := [name for name in ("vary", "csv", "charts") if getattr(args, name)]
    ):
        raise Refusal(f"--trace shows one session, so it cannot go with --{others[0]}. Give one.")
    if args.vary and len(args.vary) > 1:
        raise Refusal("Vary one thing at a time: give --vary once.")


def _recording(typed: str, rules: Rules) -> lab.Recording:
    from game.session.files.rolls import load_rolls

    return load_rolls(typed_path(typed), rules.edition.dice)


def _hours(typed: str | None) -> Fraction | None:
    if typed is None:
        return None
    if not re.fullmatch(r"[0-9]{0,7}\.?[0-9]{1,6}", typed.strip()) or not Fraction(typed):
        raise Refusal(f"--hours takes a number above zero, such as 2 or 1.5, not {quoted(typed)}.")
    return Fraction(typed)


def _number(args: argparse.Namespace, name: str, most: int) -> int | None:
    if (typed := getattr(args, name)) is None:
        return None
    number = whole_number(typed)
    if not number or number > most:
        option = f"--{name.replace('_', '-')}"
        raise Refusal(f"{option} takes a whole number from 1 to {most:,}, not {quoted(typed)}.")
    return number


def _csv_path(typed: str | None) -> Path | None:
    """The file that `--csv` names, checked before the run so that no result is lost."""
    if typed is None:
        return None
    path = Path(os.path.expanduser(typed))  # noqa: PTH111
    try:
        fit = path.parent.is_dir() and not path.is_dir()
    except OSError:
        fit = False
    if not fit:
        raise Refusal(f"--csv takes a file in a folder that exists, not {quoted(typed)}.")
    return path


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """Gives a function that shows the percentage done, on a terminal only."""
    shown = ""

    def show(done: int, total: int) -> None:
        nonlocal shown
        words = f"Playing: {100 * done // total}%"
        if words != shown and sys.stderr.isatty():
            shown = words
            print(words, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
