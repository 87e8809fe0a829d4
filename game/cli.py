"""The `craps` command: the window, or a subcommand in the terminal."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, NoReturn

from game import __version__
from game.console import streams
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.notation import whole_number
from game.engine.refusal import Refusal
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import dollars, listed, sentence
from game.loading import lasting_objects
from game.session.saving.options import Options

FAILED, WRONG_OPTION, INTERRUPTED = 1, 2, 130


class Subcommand(NamedTuple):
    summary: str
    add_arguments: Callable[[argparse.ArgumentParser], None]
    run: Callable[[argparse.Namespace, Options], int]
    plays: bool = False  # It takes the options that name a player and a saved game.


def _subcommand(name: str, summary: str, plays: bool = False) -> Subcommand:
    """The subcommand in a module of `game.console`, which is imported only once it is chosen."""

    @cache
    def module() -> ModuleType:
        with lasting_objects():
            return import_module(f"game.console.{name}")

    return Subcommand(
        summary,
        lambda parser: module().add_arguments(parser),
        lambda args, options: module().run(args, options),
        plays,
    )


SUBCOMMANDS = {
    "text": _subcommand("text", "the same game in a terminal", plays=True),
    "odds": _subcommand("odds", "every bet's exact edge"),
    "sim": _subcommand("sim", "the strategy lab"),
    "plan": _subcommand("plan", "how far your money goes on a trip"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `craps` command, and return its exit status."""
    if getattr(sys, "frozen", False):  # Elsewhere it does nothing, and the import takes time.
        import multiprocessing

        from game.launcher import exit_with_launcher

        multiprocessing.freeze_support()  # A worker never returns from this.
        exit_with_launcher()
    streams.prepare()
    options = Options()
    try:
        with streams.checked_output():
            subcommand, args = _read(list(sys.argv[1:] if argv is None else argv))
            options = _options(args)
            status = subcommand.run(args, options) if subcommand else _window(args, options)
    except SystemExit as done:  # How argparse ends --help and --version.
        return done.code if isinstance(done.code, int) else 0
    except Refusal as refusal:
        streams.complain(" ".join(refusal.reason.split()))
        return WRONG_OPTION
    except KeyboardInterrupt:
        return INTERRUPTED
    except streams.OutputFailed as failure:
        if failure.reader_left:
            return 0
        streams.complain(f"The output cannot be written: {failure}.")
        return FAILED
    except Exception as error:
        from game.session.crash import report

        streams.complain(report(error, options.folder))
        return FAILED
    return status


def _window(args: argparse.Namespace, options: Options) -> int:
    if args.self_test:
        from game import self_test

        return 0 if self_test.run() else FAILED
    with lasting_objects():
        from game.window.loop import run
    return run(options)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if missing := re.fullmatch(r"argument (\S+): expected one argument", message):
            action = self._option_string_actions[missing[1].split("/")[-1]]
            raise Refusal(f"{missing[1]} needs a value: {action.help}.")
        raise Refusal(f"{sentence(message.removeprefix('argument '))}. See {self.prog} --help.")

    def stray(self, words: list[str]) -> NoReturn:
        word, bare = words[0], self.prog == "craps"
        if bare and (late := [each for each in words if each in SUBCOMMANDS]):
            raise Refusal(f"Options follow the subcommand: craps {late[0]} [OPTIONS].")
        known = [*self._option_string_actions, *(SUBCOMMANDS if bare else ())]
        # Every option starts with dashes, which would make any two look alike.
        by_name = {each.lstrip("-"): each for each in known}
        near = get_close_matches(word.split("=")[0].lower().lstrip("-"), by_name, n=1)
        advice = f"Did you mean {by_name[near[0]]}?" if near else f"See {self.prog} --help."
        raise Refusal(f"{word[:60]!r} is not an option of {self.prog}. {advice}")


def _read(argv: list[str]) -> tuple[Subcommand | None, argparse.Namespace]:
    subcommand = SUBCOMMANDS.get(argv[0]) if argv else None
    if subcommand:
        about = f"{sentence(subcommand.summary)}."
        parser = _Parser(f"craps {argv.pop(0)}", description=about, allow_abbrev=False)
        subcommand.add_arguments(parser)
    else:
        others = [f"  craps {name:6}{each.summary}" for name, each in SUBCOMMANDS.items()]
        about = "\n".join(["Hardway, a craps table. With no subcommand, the window.\n", *others])
        parser = _Parser(
            "craps",
            description=about,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--self-test", action="store_true", help="check this copy of the game")
    _add_options(parser, plays=subcommand is None or subcommand.plays)
    args, strays = parser.parse_known_intermixed_args(argv)
    if strays:
        parser.stray(strays)
    return subcommand, args


def _add_options(parser: argparse.ArgumentParser, plays: bool) -> None:
    add = parser.add_argument
    add("--version", action="version", version=f"Hardway {__version__}")
    add("--house", metavar="NAME|FILE", help=listed([*HOUSES, "a house file"], "or"))
    add("--edition", metavar="NAME", help=listed(EDITIONS, "or"))
    add("--rule", metavar="KEY=VALUE", action="append", help="a house key, such as minimum=10")
    add("--bankroll", metavar="N", help=f"a new player's money, {dollars(BANKROLL)} unless given")
    add("--seed", metavar="N", help="a whole number, for repeatable dice")
    add("--data-dir", metavar="DIR", help="the folder for saved games and houses")
    parser.set_defaults(profile=None, no_save=not plays)
    if plays:
        add("--profile", metavar="NAME", help="the name of a saved game")
        add("--no-save", action="store_true", help="read and write no saved game")


def _options(args: argparse.Namespace) -> Options:
    for name in ("house", "edition", "profile", "data_dir"):
        if (value := getattr(args, name)) is not None and not value.strip():
            raise Refusal(f"--{name.replace('_', '-')} is empty. Give a name, or leave it out.")
    return Options(
        house=args.house,
        edition=args.edition,
        rules=tuple(args.rule or ()),
        bankroll=None if args.bankroll is None else _bankroll(args.bankroll),
        seed=None if args.seed is None else _seed(args.seed),
        profile=args.profile,
        # Unlike `Path.expanduser`, this leaves an unknown "~name" as it is.
        data_dir=Path(os.path.expanduser(args.data_dir)) if args.data_dir else None,  # noqa: PTH111
        no_save=args.no_save,
    )


def _bankroll(typed: str) -> int:
    amount = whole_number(typed)
    if not amount or amount > MOST_MONEY:
        most = dollars(MOST_MONEY)
        raise Refusal(f"--bankroll takes whole dollars from $1 to {most}, not {typed[:40]!r}.")
    return amount


def _seed(typed: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,100}", typed.strip()):
        raise Refusal(f"--seed takes a whole number, such as 7, not {typed[:40]!r}.")
    return int(typed)
