"""Joins a terminal to the game: commands go to the queue, and the answers are printed."""

from game.console import shortcuts
from game.console.terminal import Terminal, uninterrupted
from game.engine import commands as c
from game.session.queue import CommandQueue
from game.session.session import Reply
from game.session.view import View


class TableLink:
    def __init__(self, queue: CommandQueue, terminal: Terminal) -> None:
        self.queue, self.terminal = queue, terminal
        self.say, self.ask = terminal.say, terminal.ask
        self._tips: set[str] = set()

    @property
    def view(self) -> View:
        return self.queue.view

    def call(self, said: str | c.Command) -> Reply:
        """Carry out a command or a typed line, and print its answer."""
        with uninterrupted():
            reply = (
                shortcuts.ask(self.queue, said) if isinstance(said, str) else self.queue.ask(said)
            )
            self.say(reply.say)
            self.say(reply.notice or "")
        return reply

    def confirm(self, question: str) -> bool | None:
        """Ask until the answer is yes or no. Returns None if the player backs out."""
        while typed := (self.ask(f"{question} y or n: ") or "").lower():
            if typed == shortcuts.LEAVE:
                break
            if typed in (*shortcuts.YES, *shortcuts.NO):
                return typed in shortcuts.YES
            self.say("Type y or n, or press Enter to go back.")
        return None

    def tip(self, words: str) -> None:
        """Print a tip the first time only: a listener cannot skim what they have heard before."""
        if words not in self._tips:
            self._tips.add(words)
            self.say(words)
