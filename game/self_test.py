"""`craps --self-test`: shows that this copy of the game has all its parts, and that they work."""

import importlib
import os
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.analysis import lab
from game.engine.words import counted
from game.session.coach.course import LESSONS
from game.session.files.strategies import Strategies
from game.session.lesson_session import LessonSession, Next, ShowMe
from game.session.opening import Options, open_session
from game.session.queue import CommandQueue

Check = Callable[[Path], Iterable[str]]  # Given a folder of its own, says what it found sound.


class _Fault(Exception):
    """A check found something wrong."""


def _saving(folder: Path) -> Iterator[str]:
    for lines in (["bet 10 on pass", "roll 2 2", "bet 10 on odds pass"], ["roll 1 3"]):
        with closing(CommandQueue(open_session(Options(data_dir=folder)))) as queue:
            for line in lines:
                queue.ask(line)
    if (net := queue.view.player.net) != 10 + 20:  # Even money, and 2 to 1 on the odds.
        raise _Fault(f"a hand worth $30 paid ${net}")
    yield "Saving: a hand was saved, resumed and paid"


def _strategies(folder: Path) -> Iterator[str]:
    entries = Strategies(folder).entries()
    if not entries:
        raise _Fault("none was found")
    for entry in entries:
        if entry.problem:
            raise _Fault(f"{entry.name}: {entry.problem}")
    yield f"Strategies: {len(entries)} read"


def _lessons(folder: Path) -> Iterator[str]:
    with closing(open_session(Options(data_dir=folder, no_save=True))) as live:
        for lesson in LESSONS:
            session = LessonSession(lesson, live.view)
            while (step := session.view.lesson_step) and not step.finished:
                if not (reply := session.handle(ShowMe() if step.waits else Next())).ok:
                    raise _Fault(f"{lesson.title}, step {step.number}: {reply.say}")
    yield f"Lessons: {len(LESSONS)} played through"


def _lab(folder: Path) -> Iterator[str]:
    strategies = tuple(map(Strategies(folder).load, ("pass-line", "iron-cross")))
    experiment = lab.Experiment(strategies, sessions=50, rolls=20)
    if lab.as_json(lab.run(experiment, workers=2)) != lab.as_json(lab.run(experiment, workers=1)):
        raise _Fault("two workers and one gave different answers")
    yield "Lab: two workers agree with one"


def _speech(folder: Path) -> Iterator[str]:
    try:
        voices = importlib.import_module("prism").Context().backends_count
    except (ImportError, OSError) as error:  # The game is made to run without it.
        yield f"Speech: not available on this system ({error})"
    else:
        yield f"Speech: loaded, with {counted(voices, 'back end')}"


def _window(folder: Path) -> Iterable[str]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.window import self_test

    return self_test.run()


CHECKS: dict[str, Check] = {
    "Saving": _saving,
    "Strategies": _strategies,
    "Lessons": _lessons,
    "Lab": _lab,
    "Speech": _speech,
    "Window": _window,
}


def run() -> bool:
    """Run every check, even after one fails."""
    failed = 0
    for name, check in CHECKS.items():
        try:
            with TemporaryDirectory(prefix="hardway-", ignore_cleanup_errors=True) as folder:
                for line in check(Path(folder)):
                    print(f"ok      {line}", flush=True)
        except Exception as error:
            failed += 1
            why = error if isinstance(error, _Fault) else traceback.format_exception_only(error)[-1]
            print(f"FAILED  {name}: {str(why).strip()}", flush=True)
    if failed:
        print(f"{counted(failed, 'check')} failed. Install Hardway again.", file=sys.stderr)
    else:
        print("Self-test passed.")
    return not failed
