"""Runs one frame of the window: input, the passing of time, and drawing."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Vector2

from game.session.coach import lessons
from game.session.opening import Obstacle, Options, open_session, wait_notice
from game.session.queue import CommandQueue
from game.session.records.recap import WAITING
from game.session.session import Session
from game.session.settings import Settings
from game.window.chrome import lay_out
from game.window.display import Display
from game.window.errors import ErrorReporter
from game.window.input.layouts import KeyNormaliser
from game.window.play.dealing import Dealing
from game.window.play.guide import Guide, Source
from game.window.waiting import run_with_notice
from game.window.wiring import LayoutInputs, Wiring
from game.window.work_ahead import Job, WorkAhead

RESIZE_REST = 0.15  # Seconds without a change of size, after which the size is saved.


def _open_showing_wait(options: Options, display: Display | None) -> Session:
    """Open the session, with a notice in the window if that will take a while."""
    if display and (notice := wait_notice(options)):
        return run_with_notice(display, notice, partial(open_session, options))
    return open_session(options)


class App(Wiring):
    """The whole window. The loop only calls `frame`, so tests can send events of their own."""

    def __init__(
        self,
        options: Options,
        make_queue: Callable[[Session], Source] = CommandQueue,
        timer: Callable[[], float] = perf_counter,
    ) -> None:
        """Raises a `Refusal` for a wrong option. With a false `timer`, a run repeats exactly."""
        obstacle = None
        # The window's size is in the saved game, so it opens first only if there will be a wait.
        early = Display("auto") if wait_notice(options) else None
        try:
            session = _open_showing_wait(options, early)
        except Obstacle as found:  # An unsaved table is shown behind the question.
            obstacle, session = found, open_session(replace(options, no_save=True))
        super().__init__(early or Display(session.view.settings.window), make_queue)
        self.errors = ErrorReporter(self.dialogs, self.display, self._recover, self.quit)
        self.running = True
        self._keys = KeyNormaliser()
        self._ahead = WorkAhead(timer)
        self._resized_at: float | None = None
        self._open_profile(options, session)
        if obstacle:
            self.screens.obstacle(obstacle)

    def welcome(self) -> None:
        """Start a new player at Home, unless the command line chose a table or an unsaved game."""
        options, view = self.context.options, self.table.view
        chosen = options.house or options.edition or options.rules or options.bankroll
        if chosen or self.dialogs.top or options.no_save or view.layout.wagers:
            return
        if lessons.should_offer(view):
            self._follow_changes()  # So that speech is on, if it is wanted.
            self.prompts.invitation = None
            animates, self.dialogs.animates = self.dialogs.animates, False
            self.screens.home(welcoming=True)
            self.dialogs.animates = animates

    def _open_profile(self, options: Options, session: Session) -> None:
        """Put a saved game on the table, and greet its player."""
        session.exporter.in_background = True
        self._build_for(options, session)
        self.table.on_change = self._on_table_change
        self._on_table_change()
        self._applied_settings: Settings | None = None
        self._guide_needs_frame = False
        self._ahead.cancel()
        self._drawing_ahead: Dealing | None = None  # The roll that the work ahead is for.
        self._prepared = False
        if self.table.view.state.rolls:
            recap = f" {WAITING}, in Stats." * self.table.view.recap_waiting
            self.table.say(f"Welcome back. Every chip is where you left it.{recap}")
        elif words := lessons.offer_to_resume(self.table.view):
            self.prompts.invite(words, "Go on with it", partial(self.screens.lesson, ""))
        elif lessons.should_offer(self.table.view):
            self.prompts.invite(lessons.OFFER, "Teach me", partial(self.screens.lesson, "1"))

    @property
    def needs_frame(self) -> bool:
        """Whether the next frame may differ from this one without any input."""
        if self.errors.showing:
            return False
        moving = self.keyboard.active or self.mouse.holds_dice or any(self.controller.glide)
        preparing = self._ahead.needs_frame or not self._prepared or self.prompts.is_studying
        pending = self._resized_at is not None or preparing or self.table.shown.is_changing
        animating = self.scene.needs_frame or self._guide_needs_frame or not self.table.at_rest
        return bool(moving or pending or animating or self.dialogs.needs_frame)

    def switch_profile(self, options: Options) -> None:
        """Play another saved game. If that raises a `Refusal`, this one goes on."""
        self.canvas.invalidate()  # A notice may be painted over the table.
        session = _open_showing_wait(options, self.display)
        self.table.close()
        self._open_profile(options, session)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """Close the saved game, the sound and the window, even if closing one of them fails."""
        with ExitStack() as closing:
            for part in (self.display, self.audio, self.speech, self.table):
                closing.callback(part.close)
            self.dialogs.close_all()

    def frame(self, events: Sequence[pygame.Event], seconds: float) -> None:
        """Run one frame. An unforeseen error is logged and shown."""
        if self.errors.showing:
            keys = [each for event in events for each in self._translate(event)]
            self.errors.run_dialog(keys, seconds)
        else:
            step = partial(self.step, events, seconds)
            self.errors.guard(step, events, self.context.options.folder)

    def _recover(self) -> None:
        """Go back to a plain table, leaving out whatever may have caused an error."""
        self.dialogs.close_all()
        self.gestures.forget()
        self._router.let_go()
        self.table.recover()
        self.cursor.point((-1, -1))
        self.state.shows_edges = self.state.shows_what_if = self.state.shows_pad = False

    def step(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """Run one frame, and let any error through."""
        self._ahead.start_frame()
        self.state.clock += seconds
        self.table.update(seconds)
        events = list(events)
        if events or not self.table.rolling:  # During a roll, once before drawing is enough.
            self._follow_changes()
        for event in events:
            for each in self._translate(event):
                self._handle(self.display.in_pixels(each))
            if event.type != pygame.MOUSEMOTION:
                self._follow_changes()
        # Files that are dropped together come as one event each.
        if dropped := [Path(event.file) for event in events if event.type == pygame.DROPFILE]:
            self._router.let_go()
            self.screens.dropped(dropped)
        self._pass_time(seconds)
        self._follow_changes()
        self._draw()
        self._keys.follow_caret(self.display.in_points(self.dialogs.caret_rect))
        if self.running:
            self.announcer.update(self.state.clock)
        self._plan_ahead()
        self._ahead.finish_frame()

    def _translate(self, event: pygame.Event) -> list[pygame.Event]:
        """Turn a controller's event into keys, and any layout's keys into the standard ones."""
        in_dialog = self.controller.in_dialog = self.dialogs.top is not None
        in_field = self.dialogs.caret_rect is not None
        return self.controller.translate(event) or self._keys.translate(event, in_dialog, in_field)

    def _handle(self, event: pygame.Event) -> None:
        """Deal with an event of the window itself, and pass any other to the router."""
        self.display.observe(event)
        if event.type == pygame.QUIT:
            self.dialogs.before_quitting(self.quit)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.canvas.invalidate()
            if self.dialogs.top:
                self.dialogs.top.refresh()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.state.in_front = event.type == pygame.WINDOWFOCUSGAINED
            if not self.state.in_front:
                self._router.let_go()
        else:
            self._router.handle(event)

    def _pass_time(self, seconds: float) -> None:
        table = self.table
        self.dialogs.update(seconds)
        self.scene.update(seconds)
        self.prompts.update()
        self._guide_needs_frame = False
        if self.dialogs.top:
            return
        self.keyboard.update(seconds)
        if stick := Vector2(self.controller.glide):
            self.keyboard.push_stick(stick, seconds)
        self.casino_clock.update(seconds, self.state.in_front, self.mouse.holds_dice)
        if table.ready and not table.has_waiting:
            if table.view.following and type(table.guide) is Guide:
                self.screens.resume_strategy()
            self._guide_needs_frame = table.guide.update(seconds)

    def _plan_ahead(self) -> None:
        """Choose the work ahead: a roll's later frames during one, and set-up between rolls."""
        table, ahead = self.table, self._ahead
        roll = table.dealing if table.rolling else None
        if roll is not self._drawing_ahead:
            self._drawing_ahead = roll
            ahead.cancel()
            if table.shown.coming:
                ahead.add(self.scene.draw_result_ahead(), urgent=True)
                ahead.add(self.scene.draw_rest_ahead())
        if table.at_rest and not self._prepared:
            self._prepared = True
            ahead.cancel()
            ahead.add(self._prepare())

    def _prepare(self) -> Job:
        """Do slow set-up, a little at each step."""
        self.controller.start()
        if self.table.lacks_dice:
            self.table.lay_dice()
        while self.table.prepare_throw():
            yield
        yield from self.scene.warm_up()

    def _follow_changes(self) -> None:
        """Bring the parts up to date with the settings, the window's size and the game."""
        table = self.table
        self.dialogs.speaks = self.speech.on
        if table.settings is not self._applied_settings:
            self._apply_settings(table.settings, self._applied_settings)
        self._follow_layout()
        if self._resized_at is not None and self.state.clock - self._resized_at > RESIZE_REST:
            self._resized_at = None
            table.set_option("window", self.display.setting, quiet=True)
        if table.rolling or table.lacks_dice:
            self._prepared = False
        if table.live.view.state.rolls:
            self.prompts.withdraw_invitation()
        self.cursor.panels = self.scene.prompts.panels
        self.gestures.release_missing_chips()
        self.gestures.follow_buy_in()
        self.prompts.ask_guide()

    def _on_table_change(self) -> None:
        """Drop all that is open, held or half typed for the old felt, and lay out the new one."""
        self.dialogs.on_table_change()
        self.gestures.forget()
        self._router.let_go()
        self.prompts.forget()
        self._follow_layout()

    def _follow_layout(self) -> None:
        if (inputs := self._layout_inputs()) != self._laid_out:
            self._lay_out(inputs)
        self.cursor.follow(self.chrome, self.table.shown.view, self.scene.prompts.answers)

    def _lay_out(self, inputs: LayoutInputs) -> None:
        self.table.finish()
        if inputs.size != self._laid_out.size:
            self._resized_at = self.state.clock
        if inputs.rules != self._laid_out.rules:
            self.gestures.selected = self.gestures.usual_chip()
        self._laid_out, self.chrome = inputs, lay_out(*inputs)
        self.dialogs.resize(inputs.size, inputs.text_scale)
        self._ahead.cancel()
        self._prepared = False

    def _apply_settings(self, settings: Settings, before: Settings | None) -> None:
        self._applied_settings = settings
        self.audio.set_levels(settings.noise, settings.effects, settings.voice, settings.room)
        self.dialogs.resize(self.chrome.size, settings.text_size / 100)
        self.dialogs.animates = not settings.reduced_motion
        if before is None or settings.speech != before.speech:
            self.speech.set_mode(settings.speech)
        if before is None or settings.window != before.window:
            self.display.apply(settings.window)
        if before and settings.dice != before.dice:
            self.table.lay_dice()

    def _draw(self) -> None:
        surface, dialogs = self.display.surface, self.dialogs
        if pygame.mouse.get_visible() == self.cursor.by_keys:
            pygame.mouse.set_visible(not self.cursor.by_keys)
        if dialogs.hides_table:
            dirty = [surface.get_rect()] if dialogs.needs_redraw else []
            if dirty:
                dialogs.draw(surface)
            self.display.show(dirty)
            return
        backdrop = self.scene.backdrop(resizing=self._resized_at is not None)
        pieces = [*self.scene.pieces(in_dialog=dialogs.top is not None), *dialogs.pieces()]
        if dialogs.needs_redraw or (dialogs.top and self.canvas.differs(backdrop, pieces)):
            self.canvas.invalidate()
            dirty = self.canvas.paint(surface, backdrop, pieces)
            dialogs.draw(surface)
        else:
            dirty = self.canvas.paint(surface, backdrop, pieces)
        self.display.show(dirty)
