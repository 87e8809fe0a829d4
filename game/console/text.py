"""`craps text`: the whole game in words, for a person at a terminal or a program on a pipe."""

import argparse
import sys
from contextlib import closing
from dataclasses import replace

from game.console import piped, streams
from game.console.interactive import Conversation
from game.console.terminal import Terminal
from game.engine.notation import complete, whole_number
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import dollars, listed
from game.session.opening import Obstacle, Options, WayOut, is_new_player, open_session, wait_notice
from game.session.queue import CommandQueue
from game.session.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer each line with one of JSON")
    parser.add_argument(
        "--recover",
        type=str.lower,
        choices=("backup", "afresh", "older", "unsaved"),
        help="backup or afresh after damage to the saved game; backup or older if the backup is "
        "newer than the game; unsaved to play it without writing",
    )


def run(args: argparse.Namespace, options: Options) -> int:
    options = replace(options, recover=args.recover)
    if sys.stdin.isatty() and not args.json:
        converse(Terminal(), options)
        return 0
    try:
        session = _open_or_recover(options)
    except Obstacle as obstacle:
        raise Refusal(f"{_explanation(obstacle)} {_recovery_advice(obstacle, options)}") from None
    with closing(CommandQueue(session)) as queue:
        piped.play(queue, streams.piped_lines(), args.json, options.folder)
    return 0


def _open_or_recover(options: Options) -> Session:
    """Open the session. On damage, take the way out that `--recover` named, if any."""
    if notice := wait_notice(options):
        streams.complain(notice)
    try:
        return open_session(options)
    except Obstacle as obstacle:
        named = [way for way in obstacle.ways_out if way.options.recover == options.recover]
        if options.recover not in ("backup", "afresh") or not named:
            raise
        streams.complain(obstacle.reason)
        return open_session(named[0].options)


def _recovery_advice(obstacle: Obstacle, options: Options) -> str:
    flags = [
        f"{way.label}: add --recover {way.options.recover}."
        for way in obstacle.ways_out
        if way.options.recover not in (None, options.recover)
    ]
    ways = "; ".join(way.label for way in obstacle.ways_out)
    return " ".join(flags) or f"In a terminal, craps text offers: {ways}."


def converse(terminal: Terminal, options: Options) -> None:
    if opened := _open(terminal, options):
        opened.exporter.in_background = True
        opened.strategy_list.costing = "after"
        with closing(CommandQueue(opened)) as queue:
            words = [*opened.pages, "lesson", "drill"]
            terminal.completions = lambda start: complete(start, queue.view.rules, words)
            Conversation(queue, terminal, options.folder).play()


def _open(terminal: Terminal, options: Options) -> Session | None:
    """Open the session, asking what is needed. Returns None if the player leaves."""
    while True:
        if options.bankroll is None and is_new_player(options):
            options.table(Rules())  # A wrong option is told before any question is asked.
            if (bankroll := _ask_bankroll(terminal)) is None:
                return None
            options = replace(options, bankroll=bankroll)
        try:
            return _open_or_recover(options)
        except Obstacle as obstacle:
            if (way := _ask_way_out(terminal, obstacle)) is None:
                return None
            options = way.options


def _ask_bankroll(terminal: Terminal) -> int | None:
    prompt = f"Play money to start with, or Enter for {dollars(BANKROLL)}: "
    while (typed := terminal.ask(prompt)) is not None and typed.lower() not in ("q", "quit"):
        amount = whole_number(typed) if typed else BANKROLL
        if amount and amount <= MOST_MONEY:
            return amount
        terminal.say(f"Type whole dollars from $1 to {dollars(MOST_MONEY)}.")
    return None


def _explanation(obstacle: Obstacle) -> str:
    return f"{obstacle.reason} {obstacle.advice}".rstrip()


def _ask_way_out(terminal: Terminal, obstacle: Obstacle) -> WayOut | None:
    ways = {str(number): way for number, way in enumerate(obstacle.ways_out, 1)}
    terminal.say(
        "\n".join([_explanation(obstacle), *(f"{n}: {way.label}." for n, way in ways.items())])
    )
    while typed := terminal.ask(f"Type {listed(ways, 'or')}, or Enter to leave: "):
        if typed in ways:
            return ways[typed]
    return None
