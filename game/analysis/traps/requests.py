"""Lists what a command asks of the dealer, whether it was typed or is table talk."""

from game.engine.commands import Command
from game.engine.talk.requests import Request, Talk


def requests_in(command: Command) -> tuple[Request | Command, ...]:
    """Return the calls in a line of table talk, or else the command itself."""
    return command.requests if isinstance(command, Talk) else (command,)
