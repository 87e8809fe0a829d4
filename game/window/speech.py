"""Speech through the player's screen reader or the system's voice.

Everything that can be slow, from importing prismatoid to each word, happens on a worker thread.
"""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.window.voices import Voice, find_voice

NO_VOICE = "There is no voice to speak with. Start a screen reader" + (
    ", or install speech-dispatcher and espeak-ng." if sys.platform == "linux" else "."
)
LOST_VOICE = "The voice stopped answering. Speech will go on when it is back."
# Most readers cannot say when they have finished, so a result is given as long as a slow voice
# would take. Figures are spelled out: "$275" is six words.
LETTER_SECONDS, FIGURE_SECONDS, BREATH_SECONDS = 0.09, 0.55, 0.5
REST_SECONDS = 0.4  # how long the cursor must stay for its words to queue behind a result
LONGEST_BACKLOG = 30.0  # seconds; or the guess would drift ever further behind a quick voice
POLL_SECONDS = 0.05
SEARCH_SECONDS = 3.0  # between searches for a screen reader, while there is none
MOST_WAITING = 20


def speaking_seconds(text: str) -> float:
    """Seconds that a slow voice needs for `text`."""
    figures = sum(letter.isdigit() or letter in "$%" for letter in text)
    return BREATH_SECONDS + LETTER_SECONDS * (len(text) - figures) + FIGURE_SECONDS * figures


class Scheduler:
    """Decides when a voice says each line: results in order, and a focus never over one."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._told_at = 0.0
        self._told_until = 0.0  # a result may be sounding until then
        self._busy_until = 0.0  # and anything at all until then

    def _telling(self, now: float) -> bool:
        """Whether a result may still be sounding."""
        speaking = self.voice.speaking() if self._told_until else False
        if speaking is None:
            return now < self._told_until
        # A voice takes a moment to start.
        if not speaking and now >= self._told_at + BREATH_SECONDS:
            self._told_until = 0.0
        return bool(self._told_until)

    def _say(self, text: str, now: float, interrupt: bool) -> None:
        ahead = 0.0 if interrupt else min(max(0.0, self._busy_until - now), LONGEST_BACKLOG)
        self._busy_until = now + ahead + speaking_seconds(text)
        self.voice.say(text, interrupt)

    def tell(self, text: str, now: float) -> bool:
        """Say a result. False if it must wait for the one before."""
        telling = self._telling(now)
        if telling and not self.voice.queues:
            return False
        self._say(text, now, interrupt=not telling)
        self._told_at, self._told_until = now, self._busy_until
        return True

    def focus(self, text: str, since: float, now: float) -> bool:
        """Say what has had the focus `since` then. False if it must wait for a result."""
        telling = self._telling(now)
        can_queue = self.voice.queues and now >= since + REST_SECONDS
        if telling and (self.voice.speaking() is not None or not can_queue):
            return False
        self._say(text, now, interrupt=not telling)
        return True

    def follow(self, text: str, now: float) -> bool:
        """Say this after whatever is sounding. False if it must wait for that to end."""
        if not self.voice.queues and self.voice.speaking():
            return False
        self._say(text, now, interrupt=False)
        return True

    def hush(self) -> None:
        """Stop the voice."""
        self._told_at = self._told_until = self._busy_until = 0.0
        self.voice.stop()


class _Waiting(NamedTuple):
    """A line that has yet to be said."""

    text: str
    since: float
    follows: bool = False  # whether it cuts nothing short


class Speech:
    """The game's speech, off until `set_mode`. Only `close` ever waits for the voice."""

    def __init__(self, find: Callable[[bool], Voice | None] = find_voice) -> None:
        self._find = find
        self._changed = threading.Condition()
        self._worker: threading.Thread | None = None
        self._mode = "off"
        self._seeking = self._found = self._hushed = self._closed = False
        self._problem: str | None = None
        self._results: list[_Waiting] = []
        self._focus: _Waiting | None = None
        # Only the worker touches these.
        self._scheduler: Scheduler | None = None
        self._has_reader = False
        self._search_at = 0.0

    @property
    def on(self) -> bool:
        """True from the moment that speech is asked for, unless no voice then turns up."""
        return self._found or (self._mode == "on" and self._seeking)

    @property
    def problem(self) -> str | None:
        """Why speech that was asked for is silent. It appears a moment after `set_mode`."""
        return self._problem

    def set_mode(self, mode: str) -> None:
        """Set speech to "on", "off" or "auto", which is on while a screen reader runs."""
        with self._changed:
            if self._closed or (mode == self._mode and not self._problem):
                return
            self._mode, self._seeking = mode, mode != "off"
            self._found, self._problem = False, None
            if mode == "off":
                self.hush()
            elif self._worker is None:
                self._worker = threading.Thread(target=self._work, name="speech", daemon=True)
                self._worker.start()
            self._changed.notify()

    def tell(self, text: str) -> None:
        """Say a result, prompt or refusal. It cuts a focus short, and waits for other results."""
        with self._changed:
            if words := self._sayable(text):
                self._results = [*self._results, _Waiting(words, time.monotonic())][-MOST_WAITING:]
                self._focus = None
                self._changed.notify()

    def focus(self, text: str) -> None:
        """Say what the cursor is on. Empty text withdraws a focus that is still waiting."""
        with self._changed:
            words = self._sayable(text)
            self._focus = _Waiting(words, time.monotonic()) if words else None
            self._changed.notify()

    def follow(self, text: str) -> None:
        """Say what has turned up since the last focus, without cutting that short."""
        with self._changed:
            if words := self._sayable(text):
                ahead = self._focus or _Waiting("", time.monotonic(), follows=True)
                self._focus = ahead._replace(text=f"{ahead.text}\n{words}".strip())
                self._changed.notify()

    def hush(self) -> None:
        """Stop talking, and forget whatever was waiting."""
        with self._changed:
            self._results, self._focus, self._hushed = [], None, True
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self.set_mode("off")
            self._closed = True
            self._changed.notify()
        if self._worker:
            self._worker.join(0.5)

    def _sayable(self, text: str) -> str:
        if not (self._found or self._seeking):
            return ""
        return "".join(c if c.isprintable() or c == "\n" else " " for c in text).strip()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(self._has_work, self._seconds_to_search())
                mode, seeking, closed = self._mode, self._seeking, self._closed
                hushed, self._hushed = self._hushed, False
            if hushed and self._scheduler:
                self._scheduler.hush()
            if closed:
                return
            if seeking:
                self._connect(mode, NO_VOICE if mode == "on" else None)
            elif self._seconds_to_search() == 0:
                self._search_again(mode)
            elif not self._speak_next():
                # A reader that restarted needs a new connection. The line is tried once more.
                self._connect(mode, LOST_VOICE)
                if not self._speak_next():
                    self._use(mode, None, False, LOST_VOICE)

    def _has_work(self) -> bool:
        return bool(self._closed or self._hushed or self._seeking or self._results or self._focus)

    def _seconds_to_search(self) -> float | None:
        """How long until the next search for a screen reader; None if none is needed."""
        if self._mode == "off" or self._has_reader:
            return None
        return max(0, self._search_at - time.monotonic())

    def _try_find(self, reader_only: bool) -> Voice | None:
        with suppress(Exception):  # native back ends fail in many ways, and none may stop the game
            return self._find(reader_only)
        return None

    def _connect(self, mode: str, problem: str | None) -> None:
        """Connect to a screen reader or, if speech is "on", to any voice."""
        reader = self._try_find(True)
        voice = reader or (self._try_find(False) if mode == "on" else None)
        self._use(mode, voice, reader is not None, problem)

    def _search_again(self, mode: str) -> None:
        """Change to a screen reader that has started, or to any voice if there was none."""
        if self._scheduler is None:
            self._connect(mode, self._problem)
        elif reader := self._try_find(True):
            self._scheduler.hush()
            self._use(mode, reader, True, None)
        self._search_at = time.monotonic() + SEARCH_SECONDS

    def _use(self, mode: str, voice: Voice | None, is_reader: bool, problem: str | None) -> None:
        """Speak through `voice` from now on or, with none, report `problem`."""
        self._scheduler, self._has_reader = Scheduler(voice) if voice else None, is_reader
        self._search_at = time.monotonic() + SEARCH_SECONDS
        with self._changed:
            if mode == self._mode != "off":
                self._found, self._seeking = voice is not None, False
                self._problem = None if voice else problem
                if not voice:
                    self._results, self._focus = [], None

    def _speak_next(self) -> bool:
        """Say the next line, or wait a moment if it is not its turn. False if the voice failed."""
        with self._changed:
            is_result = bool(self._results)
            line = self._results[0] if is_result else self._focus
            if self._hushed or not (self._scheduler and line):
                return True
        try:
            if is_result:
                said = self._scheduler.tell(line.text, time.monotonic())
            elif line.follows:
                said = self._scheduler.follow(line.text, time.monotonic())
            else:
                said = self._scheduler.focus(line.text, line.since, time.monotonic())
        except Exception:
            return False
        with self._changed:
            if not said:
                self._changed.wait(POLL_SECONDS)
            elif self._results and self._results[0] is line:
                del self._results[0]
            elif self._focus is line:
                self._focus = None
        return True
