"""What lessons and drills share at the text prompt: asking, leaving and saving progress."""

from collections.abc import Callable

from game.engine.commands import Command
from game.session.queue import CommandQueue

Ask = Callable[[str], str | None]
Say = Callable[[str], None]

_LEAVING = ("leave", "quit", "q", "exit", "stop", "done")


def ask_or_leave(ask: Ask, prompt: str) -> str | None:
    """The player's answer, or None when they want to leave."""
    line = ask(prompt)
    return None if line is None or line.strip().lower() in _LEAVING else line.strip()


def keep(live: CommandQueue, command: Command, say: Say) -> None:
    """Send a command to the player's own game, and say only a failure to save it."""
    if notice := live.ask(command).notice:
        say(notice)
