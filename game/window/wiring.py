"""Builds the window's parts and connects them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.rules import Rules
from game.session.mates.roster import seated
from game.session.opening import Options
from game.session.session import Session
from game.window.actions import betting, opening, reading_out, steering, switches
from game.window.actions.dispatch import Dispatcher
from game.window.actions.typed_calls import TypedCalls
from game.window.announcer import Announcer
from game.window.audio import Audio
from game.window.canvas import Canvas
from game.window.chrome import Chrome, Staging, lay_out
from game.window.context import Context
from game.window.controller import Controller
from game.window.display import Display
from game.window.gui import Dialogs
from game.window.input.amount import Amount
from game.window.input.cursor import Cursor
from game.window.input.dice_pad import DicePad
from game.window.input.gestures import Gestures
from game.window.input.jump import Jump
from game.window.input.keyboard import Keyboard
from game.window.input.mouse import Mouse
from game.window.input.routing import Router
from game.window.input.sequences import Sequences
from game.window.navigation import Navigator
from game.window.play.clock import CasinoClock
from game.window.play.guide import Source
from game.window.play.prompts import Prompts
from game.window.play.staging import staging
from game.window.play.table import Table
from game.window.scene.controls_layer import ControlsLayer
from game.window.scene.felt_layer import FeltLayer
from game.window.scene.mates_layer import MatesLayer
from game.window.scene.pointer_layer import PointerLayer
from game.window.scene.prompts_layer import PromptsLayer
from game.window.scene.roll_layer import RollLayer
from game.window.scene.scene import Scene
from game.window.speech import Speech
from game.window.state import WindowState


class LayoutInputs(NamedTuple):
    """The arguments of `lay_out`. The window is laid out again when any of them changes."""

    size: tuple[int, int]
    rules: Rules
    text_scale: float
    extra_lines: int
    strip: bool
    pad: bool
    staging: Staging
    mates: bool


class Wiring(ABC):
    """Every part of the window, each handed the others that it uses."""

    def __init__(self, display: Display, make_queue: Callable[[Session], Source]) -> None:
        self.display = display
        self.audio, self.speech, self.controller = Audio(), Speech(), Controller()
        self.dialogs = Dialogs(
            self.display.surface.size, self.speech.focus, self.speech.tell, self.speech.follow
        )
        self.canvas, self.state = Canvas(), WindowState()
        self.screens: Navigator = Navigator(lambda: self.context)
        self.context: Context = Context(
            dialogs=self.dialogs,
            screens=self.screens,
            audio=self.audio,
            speech=self.speech,
            display=self.display,
            state=self.state,
            make_queue=make_queue,
            switch_profile=self.switch_profile,
            quit=self.quit,
        )

    @abstractmethod
    def switch_profile(self, options: Options) -> None: ...

    @abstractmethod
    def quit(self) -> None: ...

    def _build_for(self, options: Options, session: Session) -> None:
        """Build every part that belongs to one saved game."""
        page_names = tuple(session.pages)
        session.strategy_list.costing = "never"
        self._build_table(self.context.make_queue(session))
        self._build_actions(page_names)
        self._build_input()
        self._build_scene()
        context = self.context
        context.options, context.table, context.prompts = options, self.table, self.prompts
        context.cursor, context.gestures, context.actions = self.cursor, self.gestures, self.actions

    def _build_table(self, queue: Source) -> None:
        self.table: Table = Table(queue, lambda: self.chrome, self.audio, self.speech)
        self.table.on_page = self.screens.page
        self.table.on_quit = self.quit
        self.table.in_dialog = lambda: self.dialogs.holds_play
        self._laid_out = self._layout_inputs()
        self.chrome: Chrome = lay_out(*self._laid_out)
        self.cursor = Cursor(self.chrome, queue.view)
        self.gestures = Gestures(self.table, self.cursor, self.audio, self.speech.focus)
        self.prompts = Prompts(self.table)
        self.announcer = Announcer(
            self.table, self.prompts, self.cursor, self.gestures, self.dialogs, self.speech
        )

    def _build_actions(self, page_names: tuple[str, ...]) -> None:
        table, dialogs, state = self.table, self.dialogs, self.state
        self.typed_calls = TypedCalls(table, self.cursor, self.screens, page_names)
        cursor, gestures, say = self.cursor, self.gestures, self.speech.focus
        go_to = partial(steering.go_to, table, cursor, self.prompts)
        self.sequences = Sequences(
            Jump(table, cursor, go_to, say),
            Amount(table, cursor, gestures, state, say),
            DicePad(table, gestures, state, say),
        )
        handlers = {
            **steering.handlers(table, cursor, gestures, self.sequences, go_to),
            **betting.handlers(table, self.gestures, self.prompts, dialogs),
            **opening.handlers(table, dialogs, self.screens, self.quit),
            **reading_out.handlers(table, self.gestures, dialogs, self.announcer.repeat_prompts),
            **switches.handlers(table, state, self.speech, self.display),
            "call_line": lambda _: self.typed_calls.open_line(dialogs, state),
        }
        self.actions = Dispatcher(table, self.prompts, self.sequences.pad, handlers)
        roll = partial(self.actions.do, "roll")
        self.casino_clock = CasinoClock(table, self.speech, self.audio, roll)

    def _build_input(self) -> None:
        table, cursor, gestures, actions = self.table, self.cursor, self.gestures, self.actions
        self.mouse = Mouse(table, cursor, gestures, actions, self.audio, self.state)
        self.keyboard = Keyboard(
            table,
            cursor,
            gestures,
            actions,
            self.prompts,
            self.mouse,
            self.sequences,
            self.state,
            self.speech.focus,
        )
        self._router = Router(
            table,
            cursor,
            gestures,
            actions,
            self.dialogs,
            self.mouse,
            self.keyboard,
            self.sequences,
        )

    def _build_scene(self) -> None:
        table, cursor, gestures, prompts = self.table, self.cursor, self.gestures, self.prompts
        roll = RollLayer(table, self.mouse)
        controls = ControlsLayer(
            table, cursor, gestures, prompts, self.mouse, self.keyboard, self.state
        )
        self.scene = Scene(
            FeltLayer(table, cursor, gestures, prompts, self.mouse, self.state),
            MatesLayer(table, self.casino_clock, self.state),
            roll,
            controls,
            PromptsLayer(table, cursor, gestures, prompts, self.state, roll.covered),
            PointerLayer(table, cursor, gestures, prompts, self.mouse, self.sequences, self.state),
        )

    def _layout_inputs(self) -> LayoutInputs:
        table, (width, height) = self.table, self.display.surface.size
        return LayoutInputs(
            (max(width, 640), max(height, 400)),
            table.shown.view.rules,
            table.settings.text_size / 100,
            table.guide.lines,
            self.state.shows_what_if,
            self.state.shows_pad,
            staging(table),
            bool(seated(table.shown.view)),
        )
