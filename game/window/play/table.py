"""Sends the player's commands to the session in order, and shows each reply."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine import commands as c
from game.session.session import Reply
from game.session.view import LinePreview, View
from game.window.audio import Audio
from game.window.chrome import Chrome
from game.window.dice import Fling
from game.window.play.guide import Guide, Source
from game.window.play.shown import Drop, Shown
from game.window.play.stage import Stage
from game.window.speech import Speech

Intent = Callable[[], object]
Listener = Callable[[Reply], object]

SAME_FRAME = 0.006  # Seconds that a frame will wait for a reply, to save showing it a frame late.


class _Request(NamedTuple):
    """A command that has been sent, and how to show its reply."""

    command: c.Command | str
    drop: Drop | None = None
    then: Listener | None = None
    fling: Fling | None = None
    quiet: bool = False
    real_dice: bool = False


class _WaitingIntent(NamedTuple):
    """Something that the player asked for, waiting until the table is ready."""

    intent: Intent
    under_dialog: bool  # Whether it may be done while one is open.
    any_table: bool  # Whether it still holds after a change of table.


class Table(Stage):
    """The window's link to the game. Input during a roll waits until the roll has been shown.

    If a dialog opens meanwhile, the input waits for that too, so that nothing changes under it.
    A change of table, which is other rules or another game on the felt, drops the waiting input.
    """

    def __init__(
        self, queue: Source, chrome: Callable[[], Chrome], audio: Audio, speech: Speech
    ) -> None:
        super().__init__(queue, chrome, audio, speech)
        self._source = queue
        self.on_page: Listener = lambda _: None
        self.on_quit: Intent = lambda: None
        self.on_change: Intent = lambda: None  # Called as soon as the table has changed.
        self.in_dialog: Callable[[], bool] = lambda: False
        self._requests: dict[Source, deque[_Request]] = {queue: deque()}
        self.last_reply: Reply | None = None
        self.before_reply = self.shown.view  # The game that the last call was made on.
        self._reply_wait = 0.0
        self._intents: deque[_WaitingIntent] = deque()
        self._running: list[_WaitingIntent] | None = None

    @property
    def view(self) -> View:
        """The game itself, which may be ahead of what is shown."""
        return self._source.view

    @property
    def visiting(self) -> bool:
        return self._source is not self.live

    @property
    def rolling(self) -> bool:
        waiting = (request.command for request in self._requests[self._source])
        return self._showing_roll or any(isinstance(command, c.Roll) for command in waiting)

    @property
    def ready(self) -> bool:
        return not (self._source.waiting or self._showing_roll)

    @property
    def has_waiting(self) -> bool:
        return self._next_intent() is not None

    @property
    def at_rest(self) -> bool:
        return self.ready and not (self.dealing or self.has_waiting or self.live.waiting)

    def preview(self, line: str) -> LinePreview:
        """Return what a typed line would do to the game on the felt."""
        return self._source.preview(line)

    def when_ready(self, intent: Intent, *, any_table: bool = False) -> None:
        """Run `intent` now, or as soon as earlier requests have been answered and shown.

        If one of those changes the table, it is dropped, unless it is meant for `any_table`.
        """
        if self._running is not None:
            self._running.append(_WaitingIntent(intent, True, any_table))
        else:
            self._intents.append(_WaitingIntent(intent, self.in_dialog(), any_table))
            self._work()

    def call(
        self,
        command: c.Command | str,
        then: Listener | None = None,
        *,
        drop: Drop | None = None,
        fling: Fling | None = None,
        quiet: bool = False,
        real_dice: bool = False,
    ) -> None:
        """Send a command. `then` gets the reply once shown; `quiet` keeps it off the screen.

        With `real_dice`, as for any typed line, a roll that names its dice is not thrown again.
        A typed line outlasts a change of table, since it is read only when its turn comes.
        """
        typed = isinstance(command, str)
        request = _Request(command, drop, then, fling, quiet, real_dice or typed)
        self.when_ready(lambda: self._put(self._source, request), any_table=typed)

    def call_live(self, command: c.Command | str, then: Listener | None = None) -> None:
        """Send a command to the player's own game, at once and quietly, as for a setting."""
        self._put(self.live, _Request(command, then=then, quiet=True))
        self._work()

    def set_option(self, name: str, value: object, quiet: bool = False) -> None:
        """Change one of the player's settings. With `quiet`, only a refusal is reported."""

        def tell(reply: Reply) -> None:
            if not (quiet and reply.ok):
                self.say(reply.say, refused=not reply.ok)

        self.call_live(c.Option(name, str(value)), tell)

    def finish(self) -> None:
        """Skip to the end of the current animation."""
        self._skip = self.rolling and not self._showing_roll
        self._end_dealing()

    def guide_with(self, guide: Guide, source: Source | None = None) -> None:
        """Start a guide. With a `source`, the felt shows that game while the live one waits."""
        self.when_ready(partial(self._change_guide, guide, source or self.live), any_table=True)

    def dismiss(self, then: Intent | None = None) -> None:
        """End any guide. `then` is run at the player's own table."""
        self.guide_with(Guide())
        if then:
            self.when_ready(then, any_table=True)

    def at_own_table(self, intent: Intent) -> None:
        """Run `intent` in the player's own game, first leaving any lesson, rehearsal or replay."""
        # Asked when its turn comes, since the start of a visit may be waiting ahead of it.
        self.when_ready(lambda: self.dismiss(intent) if self.visiting else intent(), any_table=True)

    def update(self, seconds: float) -> None:
        self._play_on(seconds, hurry=self.has_waiting)
        self._work()

    def recover(self) -> None:
        """After an unforeseen error: stop whatever was under way, and show the game as it is."""
        self.dealing, self.drops, self._showing_roll = None, [], False
        self._intents.clear()
        self._change_guide(Guide(), self.live)
        self.shown = Shown(self.view)
        self.when_ready(self._stop_automatic_play)

    def close(self) -> None:
        for source in self._requests:
            source.close()

    def _stop_automatic_play(self) -> None:
        # Each `Stop` ends one of them. One more would take the player out of the game.
        for running in (self.view.autorolling, self.view.following):
            if running:
                self.call(c.Stop())

    def _change_guide(self, guide: Guide, source: Source) -> None:
        self._end_dealing()
        left, self.guide = self.guide, guide
        if source is not self._source:
            if self.visiting:
                del self._requests[self._source]
                self._source.close()
            self._source, self.shown, self.last_result = source, Shown(source.view), ""
            self._requests.setdefault(source, deque())
            self._table_changed()
        left.leave()

    def _table_changed(self) -> None:
        self._intents = deque(queued for queued in self._intents if queued.any_table)
        self.drops = []
        self.on_change()

    def _put(self, source: Source, request: _Request) -> None:
        self._requests[source].append(request)
        source.put(request.command)
        # A throw loses nothing by starting a frame later.
        self._reply_wait = (
            0 if isinstance(request.command, c.Roll) and not self.instant else SAME_FRAME
        )

    def _next_intent(self) -> _WaitingIntent | None:
        held = bool(self._intents) and self.in_dialog()
        return next((queued for queued in self._intents if queued.under_dialog or not held), None)

    def _work(self) -> None:
        """Take replies and act on intents, for as long as neither has to wait."""
        if self._running is not None:
            return
        while True:
            self._running = []
            try:
                if waiting := [source for source in self._requests if source.waiting]:
                    if not self._take_reply(waiting[0]):
                        return
                elif self.ready and (queued := self._next_intent()):
                    self._intents.remove(queued)
                    queued.intent()
                else:
                    return
            finally:
                # What an intent asks for comes before whatever the player asked for after it.
                self._intents.extendleft(reversed(self._running))
                self._running = None

    def _take_reply(self, source: Source) -> bool:
        requests, wait, self._reply_wait = self._requests[source], self._reply_wait, 0
        try:
            reply = source.poll(wait)
        except Exception:
            self._clear_drop(requests.popleft().drop)
            raise
        if reply is not None:
            self._show_reply(source, reply, requests.popleft())
        return reply is not None

    def _show_reply(self, source: Source, reply: Reply, request: _Request) -> None:
        self._clear_drop(request.drop)
        here, self.last_reply = source is self._source, reply
        if here and reply.roll:
            thrown = not (reply.roll.entered and request.real_dice)
            dealt = partial(self._dealt, reply, request)
            self._show_roll(reply, reply.roll, request.fling, thrown, dealt)
            return
        if here and not self._showing_roll:
            self.before_reply = self.shown.view
            self._show_call(reply, request.drop, request.quiet)
            if reply.view.rules != self.before_reply.rules:
                self._table_changed()
        if reply.notice:
            self.shown.news = self.shown.news._replace(notice=reply.notice)
            self._speech.tell(reply.notice)
        if here:
            self.guide.hear(reply)
        if request.then:
            request.then(reply)
        elif reply.page:
            self.on_page(reply)
        elif isinstance(reply.command, c.Quit):
            self.on_quit()

    def _dealt(self, reply: Reply, request: _Request) -> None:
        self.shown.catch_up(self.view)
        self.guide.hear(reply)
        if request.then:
            request.then(reply)
