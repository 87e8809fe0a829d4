"""The lab's second panel: one session roll by roll, with the reason for every move."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.analysis.strategy.explaining import value_words
from game.analysis.tracing import Step, Trace, words
from game.engine.words import counted, dollars, sentence
from game.window import gui
from game.window.context import Context
from game.window.felt.miniature import Miniature
from game.window.screens import pictures
from game.window.screens.lab import plots
from game.window.screens.lab.analysis import Analysis
from game.window.screens.lab.details import named_samples
from game.window.theme import parts, text
from game.window.theme import values as v
from game.window.theme.icons import Icon

PLAY_SECONDS = 0.9  # For each roll.
RANDOM, OWN = "Random", "My rolls"
_MEND_FIRST = "Mend the mistake to see what each line does."
_MOST_COUNTERS = 3
_MOST_AREAS = 12  # With more bets than this, printing them all would leave no room to read any.


def headline(step: Step) -> str:
    if not (roll := step.rolled):
        return "The first bets"
    if roll.dice_pass and roll.total == 7:
        return "Seven out"
    note = ", the point" if roll.point_set else ", point made" if roll.point_made else ""
    return f"Rolled {roll.total}{note}"


def results_words(step: Step) -> str:
    if not step.rolled:
        return "Before the dice are thrown"
    return words.roll_words(step).partition(". ")[2] or "No bet is decided."


def results_summary(step: Step) -> str:
    """Return what the roll decided, in one short line."""
    decided, off = len(step.results), len(step.bets_off)
    if decided + off < 2:
        return results_words(step)
    counts = (decided, "decided"), (off, "off")
    return ", ".join(f"{counted(count, 'bet')} {how}" for count, how in counts if count) + "."


def moves_words(step: Step) -> str:
    up = sum(change for change in step.changes.values() if change > 0)
    down = up - sum(step.changes.values())
    moves = (up, "goes up"), (down, "comes down")
    return ", ".join(f"{dollars(amount)} {way}" for amount, way in moves if amount)


def reasons(step: Step) -> list[str]:
    """Return a sentence for each line that fired or was refused."""
    return [*(each.words for each in step.fired), *map(words.refusal_words, step.refusals)]


def _reason(line: int, sentence: str, tone: parts.Tone, sign: Icon) -> gui.Node:
    ink = v.INFO if tone == "info" else v.WARNING if sign == "warning" else v.MUTED
    return gui.Card(
        gui.Row(
            gui.Label(f"Line {line}" if line else "End", ink, weight=0, min_width=74),
            gui.Text(sentence, v.TEXT, style=v.NOTE, bold=tone == "info", min_width=120),
            gui.Text("", ink, icon=sign, style=v.NOTE, weight=0),
            gap=8,
        ),
        tone=tone,
        padding=(14, 6),
    )


def _tile(label: str, value: str, colour: v.Colour = v.TEXT) -> gui.Node:
    return gui.Card(
        gui.Text(label, style=v.NOTE, align="c", one_line=True, size=0.92),
        gui.Figure(value, style=v.SMALL_FIGURE.sized(32), colour=colour, align="c"),
        tone="card",
        padding=(4, 6),
        gap=0,
        min_width=max(76, 10 * min(len(label), 13)),
    )


class StepsPanel:
    def __init__(
        self,
        context: Context,
        analysis: Analysis,
        dialog: gui.Dialog,
        choose_dice: Callable[[bool], object],
    ) -> None:
        self.context, self.analysis, self.state = context, analysis, analysis.state
        self.dialog, self.choose_dice = dialog, choose_dice
        self.playing, self.rested, self._is_unsaid = False, 0.0, False
        self._areas: tuple[Trace | None, tuple[str, ...]] = None, ()

    def build(self, wide: bool = False) -> gui.Node:
        """Return the panel as a column, or in two if it is `wide` and low."""
        trace, state = self.analysis.trace, self.state
        dice = [
            gui.Button(
                label,
                partial(self.choose_dice, label == OWN),
                selected=(label == OWN) == state.uses_recording,
                weight=0,
            )
            for label in (RANDOM, OWN)
        ]
        heading = f"Roll {state.roll:,}" if state.roll and trace else "See why"
        head = gui.Row(
            gui.Heading(heading, min_width=120), gui.Label("Dice", weight=0), *dice, gap=8
        )
        buttons = self.buttons(takes_focus=not wide)
        if not trace:
            waiting = _MEND_FIRST * bool(state.draft.mistake)
            body = [gui.Text(waiting, v.MUTED), gui.Spacer(), buttons]
        elif wide:
            felt, roll, why, counters, timeline = self.step_nodes(trace, least_height=130)
            buttons.min_width = 560
            right = gui.Column(why, counters, gap=6, weight=1.7)
            body = [gui.Row(gui.Column(felt, roll, gap=6), right), gui.Row(timeline, buttons)]
        else:
            body = [*self.step_nodes(trace, least_height=215), buttons]
        return gui.Card(head, *body, padding=(20, 8 if wide else 16), gap=6 if wide else 10)

    def step_nodes(self, trace: Trace, least_height: int) -> list[gui.Node]:
        step = trace.steps[self.state.roll]
        felt = Miniature.of(
            step.state.rules,
            step.point,
            step.stakes,
            {bet: abs(change) for bet, change in step.changes.items()},
        )._replace(areas=self.areas(trace))
        paint = partial(self.paint_felt, felt)
        counters = list(step.counters.items())
        tiles = [_tile(name, value_words(n), v.PINK) for name, n in counters[:_MOST_COUNTERS]]
        if len(tiles) < 2:
            tiles.append(_tile("shooter rolls", str(step.shooter_rolls)))
        tiles += [_tile("rack", dollars(step.rack)), _tile("profit", text.net(step.profit))]
        return [
            gui.Picture("Felt", paint, felt.words, least_height, framed=False, version=felt),
            self.roll_row(step),
            gui.Card(
                gui.Row(
                    gui.Label("Why it did that", weight=0),
                    gui.Text(moves_words(step), v.INFO, style=v.CAPTION, align="r", min_width=100),
                    min_height=30,
                ),
                gui.Form(*self.reason_rows(step), gap=4, key="reasons"),
                label="Why it did that",
                tone="clear",
                padding=0,
                gap=6,
                weight=2.4,
            ),
            gui.Card(gui.Row(*tiles, gap=6), label="Counters", tone="clear", padding=0),
            gui.Picture(
                "Timeline",
                partial(plots.timeline, trace, step.number),
                f"{self.step_words(step)} Left and Right step, with Shift by shooter.",
                86,
                framed=False,
                grow=False,
                version=(id(trace), trace.strategy, step.number, step.profit),
                on_point=lambda across, _: self.scrub(across),
                on_step=self.step_by,
            ),
        ]

    def areas(self, trace: Trace) -> tuple[str, ...]:
        """Return the bets that the session makes, so that the felt keeps still while stepping."""
        if self._areas[0] is not trace:
            bets = trace.steps[0].state.rules.bets
            made = {bet for step in trace.steps for bet in step.stakes}
            few = len({bets[bet].family for bet in made}) <= _MOST_AREAS
            self._areas = trace, tuple(sorted(made)) * few
        return self._areas[1]

    def paint_felt(self, felt: Miniature, surface: Surface, unit: float) -> None:
        surface.blit(felt.picture(surface.size, unit, self.context.settings.felt))

    def session_words(self) -> str:
        """Return which of the run's sessions is being stepped through."""
        report, session = self.analysis.report, self.state.session
        words = f"Session {session + 1:,}"
        if report and self.analysis.is_final and report.results[0].sessions > 1:
            for name, sample in named_samples(report.results[0]).items():
                if sample.session == session:
                    return f"{words}, the {name} of the run"
        return words

    def roll_row(self, step: Step) -> gui.Node:
        def draw(unit: float) -> Surface:
            assert roll
            return pictures.dice(roll.faces, roll.total, parts.px(52, unit), self.context.view)

        roll = step.rolled
        is_random_start = not (roll or self.state.uses_recording)
        summary = self.session_words() if is_random_start else results_summary(step)
        return gui.Row(
            pictures.ornament(draw, 112, 56) if roll else None,
            gui.Column(
                gui.Heading(headline(step), size=0.86, one_line=True),
                gui.Text(summary, style=v.NOTE, quiet=True, one_line=True),
                gap=0,
                min_width=160,
            ),
            gui.Figure(text.net(step.net), style=v.SMALL_FIGURE, align="r", quiet=True, weight=0)
            if step.results
            else None,
            gap=12,
        )

    def reason_rows(self, step: Step) -> list[gui.Node]:
        if self.state.draft.mistake:  # The line numbers are those of an earlier text.
            return [gui.Text(_MEND_FIRST, v.MUTED, style=v.NOTE)]
        rows = [
            _reason(line, why, "info", "arrow-right")
            if acts
            else _reason(line, why, "card", "check")
            for line, why, acts in step.fired
        ]
        rows += [
            _reason(each.line, words.WAITING, "card", "clock")
            if words.is_waiting(each)
            else _reason(each.line, f"Refused. {each.reason}", "card", "warning")
            for each in step.refusals
        ]
        notes = ["No line fired: the bets stay as they are."] * (not rows)
        notes += [words.counters_words(step)] * (len(step.counters) > _MOST_COUNTERS)
        notes += [results_words(step)] * (results_words(step) != results_summary(step))
        notes += self.ending_words(step)
        return [*rows, *(gui.Text(note, style=v.NOTE) for note in notes)]

    def ending_words(self, step: Step) -> list[str]:
        trace = self.analysis.trace
        if not trace or step is not trace.steps[-1]:
            return []
        if not trace.is_whole:
            return ["Stepping stops here. The results count every roll."]
        if step.stakes:
            return ["That was the last roll. Bets still up count at face value."]
        return [f"The session is over{f': it {step.ending.words}' if step.ending else ''}."]

    def step_words(self, step: Step) -> str:
        roll = f"Roll {step.number:,}: {words.roll_words(step)}" if step.number else "Start."
        why = [_MEND_FIRST] if self.state.draft.mistake else reasons(step)
        return " ".join([roll, *why, *self.ending_words(step)])

    def buttons(self, takes_focus: bool) -> gui.Node:
        def small(label: str, act: Callable[[], object], key: str, icon: Icon) -> gui.Button:
            return gui.Button(label, act, icon=icon, stacked=True, weight=0, key=key)

        playing: tuple[str, Icon] = ("Pause", "pause") if self.playing else ("Play", "play")
        return gui.Row(
            small("Back", partial(self.step_by, -1), "back", "previous"),
            gui.Button(
                "Next roll",
                partial(self.step_by, 1),
                "space",
                primary=True,
                focus=takes_focus,
                style=v.HEADING.sized(28),
                min_width=215,
            ),
            small("Next shooter", partial(self.step_by, 1, True), "shooter", "skip"),
            small(playing[0], self.play, "play", playing[1]),
            gap=8,
        )

    def go(self, roll: int) -> None:
        if trace := self.analysis.trace:
            self.state.roll = max(0, min(roll, len(trace.steps) - 1))
            self.dialog.refresh()

    def announce(self) -> None:
        trace, host = self.analysis.trace, self.dialog.host
        if trace and host:
            host.announce(sentence(self.step_words(trace.steps[self.state.roll])))

    def step_by(self, by: int, shooter: bool = False) -> None:
        trace, roll, self.playing = self.analysis.trace, self.state.roll, False
        if trace and shooter:
            self.go(trace.next_shooter(roll) if by > 0 else trace.previous_shooter(roll))
        else:
            self.go(roll + by)
        self._is_unsaid = True

    def scrub(self, across: float) -> None:
        if trace := self.analysis.trace:
            share = (across - plots.TIMELINE_INSET) / (1 - 2 * plots.TIMELINE_INSET)
            self.playing = False
            self.go(round(share * (len(trace.steps) - 1)))

    def at_end(self) -> bool:
        return not self.analysis.trace or self.state.roll == len(self.analysis.trace.steps) - 1

    def play(self) -> None:
        self.playing, self.rested = not self.playing, PLAY_SECONDS / 2
        if self.playing and self.at_end():
            self.go(0)

    def update(self, seconds: float) -> None:
        if self._is_unsaid:  # Any sooner, and a change in the focused control would cut it short.
            self._is_unsaid = False
            self.announce()
        self.rested += seconds
        speaks = self.dialog.host is not None and self.dialog.host.speaks
        if self.playing and self.rested >= PLAY_SECONDS * (6 if speaks else 1):
            self.go(self.state.roll + 1)
            self.playing, self.rested = not self.at_end(), 0
            self._is_unsaid = True
