"""The command queue: the only way from a front end to the game."""

import threading
from queue import Empty, SimpleQueue

from game.analysis.recording import Recording
from game.engine.commands import Command
from game.session.session import Reply, Session
from game.session.view import LinePreview


class CommandQueue:
    """Passes commands to a session. Every command gets exactly one reply, in order.

    The session runs on a thread of its own, so a slow disk never holds up a frame. With
    `threaded=False`, `put` does the work itself, so that a test repeats exactly.
    """

    def __init__(self, session: Session, *, threaded: bool = True) -> None:
        self.view = session.view  # As of the last reply taken.
        self.waiting = 0  # Commands whose replies have not been taken.
        self.threaded = threaded
        self._session = session
        self._commands: SimpleQueue[Command | str | None] = SimpleQueue()
        self._replies: SimpleQueue[Reply | Exception] = SimpleQueue()
        self._closed = False
        if threaded:
            self._worker = threading.Thread(target=self._work, name="session", daemon=True)
            self._worker.start()

    def put(self, command: Command | str) -> None:
        """Queue a command, or a line as the player typed it."""
        self.waiting += 1
        if self.threaded:
            self._commands.put(command)
        else:
            self._handle(command)

    def poll(self, wait: float = 0) -> Reply | None:
        """Return the next reply, if it is ready within `wait` seconds."""
        if not self.waiting:
            return None
        try:
            return self._take(self._replies.get(timeout=wait))
        except Empty:
            return None

    def ask(self, command: Command | str) -> Reply:
        """Queue a command and wait for its reply."""
        self.put(command)
        while True:
            reply = self._take(self._replies.get())
            if not self.waiting:
                return reply

    def preview(self, line: str) -> LinePreview:
        """Return what a typed line would do, as of the last reply taken. It changes nothing."""
        return self._session.preview(self.view, line)

    def own_rolls(self) -> Recording:
        """Return the history's rolls, or raise a `Refusal`. It is slow, and safe on any thread."""
        return self._session.own_rolls()

    def close(self) -> None:
        """Finish the queued commands, then close the session."""
        if self.threaded:
            self._commands.put(None)
            self._worker.join()
        elif not self._closed:
            self._closed = True
            self._session.close()

    def _take(self, reply: Reply | Exception) -> Reply:
        self.waiting -= 1
        if isinstance(reply, Exception):
            raise reply
        self.view = reply.view
        return reply

    def _work(self) -> None:
        while (command := self._commands.get()) is not None:
            self._handle(command)
        self._session.close()

    def _handle(self, command: Command | str) -> None:
        try:
            self._replies.put(self._session.handle(command))
        except Exception as error:  # The front end reports it; the game is as it was.
            self._replies.put(error)
