"""The lab's screen: three panels side by side, or on tabs where they would not fit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.analysis import lab
from game.analysis.lab.supervising import SPARE
from game.analysis.strategy import Strategy, strategy_text
from game.engine import commands as c
from game.engine.refusal import Refusal
from game.engine.words import counted, dollars
from game.session.files.rolls import load_rolls, read_rolls
from game.session.files.strategies import Entry
from game.session.queue import CommandQueue
from game.window import gui
from game.window.context import Context
from game.window.gui.controls import SIDEWAYS
from game.window.gui.entries import pasted, shortcut
from game.window.gui.view import COMMAND, held
from game.window.screens import practice
from game.window.screens.lab import details
from game.window.screens.lab.analysis import Analysis
from game.window.screens.lab.compare import REDRAW_SECONDS, Compare
from game.window.screens.lab.draft import STARTER, Draft
from game.window.screens.lab.editor_panel import EditorPanel
from game.window.screens.lab.keeping import Keeper
from game.window.screens.lab.library import Library
from game.window.screens.lab.opening import NotOpened, Opened, Reading, read_file
from game.window.screens.lab.results_panel import ResultsPanel
from game.window.screens.lab.sessions import Sessions
from game.window.screens.lab.state import NEW_DICE_ALOUD, LabState
from game.window.screens.lab.steps_panel import StepsPanel
from game.window.theme.values import CAPTION

PAUSE = 0.5  # Seconds without typing before the text is checked: half a word is no mistake.
WRITE, STEP = "Strategy", "See why"
TABS = WRITE, STEP, "Results"
_LEAST_WIDTH = 1800  # For three panels, in pixels at 1920x1080.
_ROLL_FILES = (".txt", ".csv", ".tsv")


class Lab(gui.Screen):
    title = "Strategy lab"

    def __init__(self, context: Context, state: LabState) -> None:
        self.context, self.state, self.tab = context, state, WRITE
        self.analysis = Analysis(state, self.say)
        self.keeper = Keeper(state, self, self.check)
        self.editor = EditorPanel(self.analysis, self.keeper, self.edited, self.open_library)
        self.steps = StepsPanel(context, self.analysis, self, self.choose_dice)
        buttons = (
            gui.Button("Bet by bet", partial(self.show, details.BETS), "d", style=CAPTION),
            gui.Button("Best and worst", self.offer_sessions, style=CAPTION),
            gui.Button("Export", self.export, "e", style=CAPTION),
        )
        self.results = ResultsPanel(self.analysis, self, self.set_sessions, buttons)
        self.check_in: float | None = None
        self.since_drawn = 0.0
        SPARE.want(True)
        self.analysis.follow()

    @property
    def has_tabs(self) -> bool:
        return self.context.dialogs.design_width < _LEAST_WIDTH

    def subtitle(self) -> str:
        asked, table = self.analysis.experiment, f"{dollars(self.state.rules.house.minimum)} table"
        return f"{table}  ·  {dollars(asked.bankroll)} bankroll" if asked else table

    def actions(self) -> list[gui.Node]:
        short = self.has_tabs
        return [
            gui.Button("New dice", self.run_again, "f5", icon="again", icon_only=short),
            gui.Button("Compare", self.compare, "c", icon="compare", icon_only=short),
            gui.Button("Try it at the table", self.offer_uses, icon="dice", icon_only=short),
        ]

    def build(self) -> gui.Node:
        self.has_header = not self.has_tabs
        if not self.has_tabs:
            return gui.Row(self.editor.build(), self.steps.build(), self.results.build())
        # Large text leaves little height, so the tabs take the title's place.
        header = gui.Row(
            gui.Button("Leave", self.cancel, "esc", icon="arrow-left", icon_only=True, weight=0),
            gui.Tabs("Lab", TABS, self.tab, self.turn, focus=not self.editor.focus_requests),
            gui.Buttons(*self.actions(), gap=8, weight=0),
            gap=8,
        )
        if self.tab == WRITE:
            return gui.Column(header, self.editor.build(), gap=8)
        panel = self.steps if self.tab == STEP else self.results
        return gui.Column(header, panel.build(wide=True), gap=8)

    def turn(self, tab: str) -> None:
        self.tab, self.editor.focus_requests = tab, 0

    def on_key(self, event: pygame.Event) -> bool:
        typing = self.context.dialogs.caret_rect is not None
        key, shifted = event.key, held(event, pygame.KMOD_SHIFT)
        commands: dict[int, Callable[[], object]] = {
            pygame.K_s: self.keeper.save_as_file if shifted else self.keeper.save,
            pygame.K_o: self.choose_file,
            pygame.K_n: partial(self.take, Draft(STARTER)),
            **({} if self.has_tabs else {pygame.K_TAB: self.compare}),
        }
        letters: dict[int, Callable[[], object]] = {
            pygame.K_b: partial(self.steps.step_by, -1, shifted),
            pygame.K_n: partial(self.steps.step_by, 1, True),
            pygame.K_p: self.steps.play,
            pygame.K_t: partial(self.show, details.FIGURES),
        }
        if key in commands and shortcut(event, key):
            commands[key]()
        elif key == pygame.K_F8 and not typing:
            self.go_to_warning()
        elif typing or held(event, COMMAND):
            return False
        elif key in SIDEWAYS and shifted:
            self.steps.step_by(SIDEWAYS[key], shooter=True)
        elif key in letters:
            letters[key]()
        else:
            return False
        return True

    def go_to_warning(self) -> None:
        draft, self.tab = self.state.draft, WRITE
        lines = [draft.mistake.line] if draft.mistake else [t.line for t in self.analysis.traps]
        if lines:
            draft.document.move(draft.document.end_of_line(lines[0]))
        self.editor.take_focus()

    def edited(self) -> None:
        self.check_in, self.steps.playing = PAUSE, False

    def check(self) -> None:
        """Read the draft as it stands, keep it safe, and work out what it does."""
        self.check_in = None
        self.state.draft.check()
        self.state.keep_draft()
        self.analysis.follow()
        self.refresh()

    def update(self, dt: float) -> None:
        if self.check_in is not None:
            self.check_in -= dt
            if self.check_in <= 0:
                self.check()
        else:
            self.analysis.follow()
        self.steps.update(dt)
        self.since_drawn += dt
        run = self.analysis.run
        if self.analysis.poll() or (run and run.running and self.since_drawn > REDRAW_SECONDS):
            self.since_drawn = 0
            self.refresh()

    def on_close(self) -> None:
        self.state.draft.check()
        self.state.keep_draft()
        self.analysis.pause()
        SPARE.want(False)

    def asks_before_leaving(self, leave: Callable[[], object]) -> bool:
        if at_risk := not self.state.keep_draft():
            self.keeper.before_losing(leave)
        return at_risk

    def open_library(self) -> None:
        others = (
            ("New", partial(self.take, Draft(STARTER))),
            ("New from the felt", self.from_felt),
            ("Open a file", self.choose_file),
        )
        self.state.reload()
        self.open(Library(self.state, self.state.draft.name, self.open_entry, others))

    def open_entry(self, entry: Entry) -> None:
        if entry.problem and not entry.source:
            self.open(NotOpened(entry.problem))
        else:  # Saving the draft first may change this very entry.
            self.keeper.before_losing(
                lambda: self.put(Draft.of(self.state.entry(entry.name) or entry))
            )

    def from_felt(self) -> None:
        try:
            self.take(Draft(strategy_text(self.context.view.state), saved=False))
        except Refusal as refusal:
            self.open(gui.Notice("No bets yet", refusal.reason))

    def choose_file(self) -> None:
        self.open(gui.FileChooser("Open a file", self.state.files_folder, [".txt"], self.open_file))

    def open_file(self, path: Path, as_rolls: bool = False) -> None:
        self.state.files_folder = path.parent
        read = load_rolls if as_rolls else read_file
        self.read(path.name, partial(read, path, self.state.rules.edition.dice))

    def read(self, what: str, work: Callable[[], Opened]) -> None:
        self.open(Reading(what, work, self.take))

    def take(self, opened: Opened) -> None:
        """Use a strategy or rolls that have been read."""
        if isinstance(opened, Draft):
            self.keeper.before_losing(partial(self.put, opened))
        else:
            self.state.recording, self.tab = opened, STEP
            self.use_dice(recorded=True)
            self.say(f"{counted(len(opened), 'roll')} from {opened.name}.")

    def put(self, draft: Draft) -> None:
        self.state.draft, self.state.session, self.state.roll, self.tab = draft, 0, 0, WRITE
        if draft.text == STARTER:
            draft.document.move(len(STARTER))
            self.editor.take_focus()
        self.analysis.clear()
        self.check()

    def choose_dice(self, recorded: bool) -> None:
        state, live = self.state, self.context.table.live
        if not recorded:
            # Random again is another of the run's sessions.
            self.use_dice(False, 0 if state.uses_recording else state.session + 1)
            self.say(f"Session {state.session + 1:,}.")
            return
        on_choose = partial(self.open_file, as_rolls=True)
        chooser = gui.FileChooser("Open your rolls", state.files_folder, _ROLL_FILES, on_choose)
        items = [
            gui.Button("A file of rolls", partial(self.open, chooser), "f", note="or drop one"),
            gui.Button("Paste rolls", self.paste_rolls, "p"),
            gui.Button("Type rolls", self.type_rolls, "t", note="to try a run of numbers"),
        ]
        if isinstance(live, CommandQueue):
            history = partial(self.read, "Your history", live.own_rolls)
            items.append(gui.Button("Your history in this game", history, "h"))
        if state.recording and not state.uses_recording:
            items.insert(0, gui.Button(state.recording.name, partial(self.use_dice, True)))
        self.open(gui.Menu("My rolls", items))

    def paste_rolls(self) -> None:
        name, dice = "Your clipboard", self.state.rules.edition.dice
        self.read(name, partial(read_rolls, pasted(), name, dice))

    def type_rolls(self) -> None:
        def read(typed: str) -> lab.Recording:
            return read_rolls(typed, "Your typed rolls", self.state.rules.edition.dice)

        def problem(typed: str) -> str | None:
            try:
                read(typed)
            except Refusal as refusal:
                return refusal.reason
            return None

        def use(typed: str) -> None:
            self.state.typed_rolls = typed
            self.take(read(typed))

        question = "Totals such as 6 8 8 5 7, or faces such as 3-3 5-3 4-4"
        self.open(gui.Ask("Type rolls", question, use, self.state.typed_rolls, problem, "Play"))

    def use_dice(self, recorded: bool, session: int = 0) -> None:
        self.state.uses_recording, self.state.session, self.state.roll = recorded, session, 0
        self.check()

    def set_sessions(self) -> None:
        self.open(Sessions(self.state, self.check))

    def run_again(self) -> None:
        self.state.new_dice()
        self.say(NEW_DICE_ALOUD)
        self.check()

    def sound_strategy(self) -> Strategy | None:
        """Return the draft's strategy, or say what is wrong with it."""
        self.check()
        if mistake := self.state.draft.mistake:
            self.open(gui.Notice("Mend this first", mistake.reason))
        return self.state.draft.strategy

    def finished_report(self) -> lab.Report | None:
        if self.sound_strategy() and not self.analysis.is_final:
            self.open(gui.Notice("Not ready", self.analysis.problem or "The run is not over yet."))
        return self.analysis.report if self.context.dialogs.top is self else None

    def show(self, tab: str) -> None:
        if report := self.finished_report():
            self.open(details.Details(self.context, report, tab))

    def export(self) -> None:
        if report := self.finished_report():
            details.export_report(self.context, report)

    def offer_sessions(self) -> None:
        if report := self.finished_report():
            self.open(details.Samples(self.context, report, self.step_through))

    def step_through(self, sample: lab.Sample) -> None:
        self.tab = STEP
        self.use_dice(self.state.uses_recording, sample.session)
        self.say(f"Session {sample.session + 1:,}. Space steps through it.")

    def compare(self) -> None:
        if strategy := self.sound_strategy():
            self.analysis.pause()
            self.open(Compare(self.context, self.state, strategy))

    def offer_uses(self) -> None:
        if strategy := self.sound_strategy():
            practise = partial(practice.start, self.context, strategy)
            autoplay = partial(practice.autoplay, self.context, strategy)
            uses = (
                gui.Button("Practise", practise, "p", note="you make its bets"),
                gui.Button("Let it play", autoplay, "l", note="it bets from your rack"),
                gui.Button("Seat as a table mate", self.seat, "s", note="with its own rack"),
                gui.Button("Table mates", self.see_mates, "m", note="who is seated"),
            )
            self.open(gui.Menu(strategy.title, uses))

    def seat(self) -> None:
        """Seat the strategy. A mate plays from the library, so it is saved there first."""
        context, entry = self.context, self.state.saved_entry()
        if not entry:
            self.keeper.save(self.seat)
            return
        context.dialogs.close_all()
        context.table.at_own_table(partial(context.table.call, c.AddMate(entry.name)))

    def see_mates(self) -> None:
        self.close()
        self.context.screens.mates()
