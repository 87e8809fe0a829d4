"""Settings. Each applies at once, and is kept with the profile."""

from functools import partial
from typing import NamedTuple

from game.engine.words import dollars, sentence
from game.session.settings import SETTINGS, Settings
from game.session.wording import stickman
from game.window import gui
from game.window.audio import Effect
from game.window.context import Context
from game.window.gui.amount import ladder
from game.window.screens import swatches
from game.window.screens.keys import KeyMover
from game.window.screens.mates import CLOCK_WORDS
from game.window.screens.pictures import ornament
from game.window.theme import values as v
from game.window.theme.icons import Icon, icon


class Tab(NamedTuple):
    icon: Icon
    groups: dict[str, tuple[str, ...]]  # The settings under each heading.


TABS = {
    "Table": Tab("table", {"": ("felt", "dice", "pace")}),
    "Sound": Tab(
        "sound",
        {"The table": ("noise", "effects", "voice", "room"), "Read aloud": ("speech", "brief")},
    ),
    "Advice": Tab(
        "bulb", {"While you play": ("offers", "advice"), "Your limits": ("stop_loss", "win_goal")}
    ),
    "Dealer": Tab(
        "hand",
        {"Your chips": ("break_chips", "off_and_on"), "The dice": ("right_click_rolls", "clock")},
    ),
    "Screen": Tab(
        "display",
        {
            "Seeing": ("window", "text_size", "reduced_motion"),
            "Playing by keyboard": ("cursor_speed", "turbo"),
        },
    ),
    "Keys": Tab("keyboard", {"": ("keys",)}),
}
_LABELS = {
    "pace": "How fast a roll plays",
    "offers": "The dealer makes offers",
    "advice": "Tips from the coach",
    "stop_loss": "Tell me when I am down",
    "win_goal": "Tell me when I am up",
    "break_chips": "Make change for me",
    "clock": "Time to bet, with table mates",
    "turbo": "Speed with Shift held",
}
_NOTES = {
    "speech": "Reads out the focus and every result. Automatic is on while a screen reader runs.",
    "brief": "A roll is only its number and your net. F6 reads the rest.",
    "offers": "Take odds, press a winner, or go back up on a hard way.",
    "advice": "One quiet line when there is a cheaper way to bet.",
    "stop_loss": "Your stop-loss. Step it, or type it.",
    "win_goal": "Your win goal. Neither limit stops the game.",
    "break_chips": "The dealer breaks a chip when a bet needs ones that you lack.",
    "off_and_on": "A winning come bet stays up and is paid, when a new one would replace it.",
    "right_click_rolls": "A right-click on bare felt throws the dice.",
    "reduced_motion": "Dice and chips arrive without moving.",
    "cursor_speed": "The arrow keys glide the cursor over the felt.",
}
_WORDS = {"auto": "Automatic", "house": "At Classic tables"}
_PACES = {"dealer": "As in a casino", "brisk": "Quicker", "instant": "No waiting"}
_SLIDERS = {
    **dict.fromkeys(("effects", "voice", "room"), (5, "%")),
    "cursor_speed": (25, "%"),
    "turbo": (1, "x"),
}
_LEAST_LIMIT_STOP = 25
_LARGEST_TEXT_WITH_SUMMARY = 125
_SAMPLE_CALL = stickman.call((5, 6), point=None, outcome=stickman.Outcome.WINNER)


def label_of(name: str) -> str:
    """Return a setting's label on this screen."""
    # What follows a comma or a bracket tells a typist the unit, which the control shows.
    return _LABELS.get(name) or SETTINGS[name].label.partition(",")[0].partition(" (")[0]


def _summary(tab: str, now: Settings) -> tuple[Icon, str, str]:
    """Return an icon, a headline and a sentence on how a tab is set."""
    if tab == "Sound":
        if now.noise:
            return "sound", "Sound is on", "Dice, chips, the stickman's calls and the room."
        return "mute", "Sound is off", "Speech has a switch of its own."
    if tab == "Advice":
        headline = "The coach is on" if now.advice else "The coach is quiet"
        if now.stop_loss:
            return "bulb", headline, f"You are told when you are down {dollars(now.stop_loss)}."
        return "bulb", headline, "You have set no limit on a session's loss."
    if tab == "Dealer":
        headline = "The dealer makes change" if now.break_chips else "You make the change"
        return "chips", headline, "Limits and payouts belong to each table."
    motion = "Dice and chips do not move." if now.reduced_motion else "Dice and chips move."
    return "text", f"Text at {now.text_size}%", motion


class SettingsScreen(gui.Screen):
    title = "Settings"

    def __init__(self, context: Context) -> None:
        self.context, self.tab = context, next(iter(TABS))
        # What is shown runs ahead of what is saved, so that a held key never loses a step.
        self.shown = self.heard = context.settings
        self.problem = context.speech.problem
        self.mover = KeyMover(partial(self.change, "keys"))

    def subtitle(self) -> str:
        return "Changes apply at once"

    def actions(self) -> list[gui.Node]:
        return [gui.Button("Done", self.close, primary=True, icon="check")]

    def build(self) -> gui.Node:
        roomy = self.shown.text_size <= _LARGEST_TEXT_WITH_SUMMARY
        tabs = gui.Tabs(
            "Settings",
            list(TABS),
            self.tab,
            self.setter("tab"),
            icon=lambda tab: TABS[tab].icon if roomy else None,
        )
        if self.tab == "Keys":
            return gui.Column(tabs, *self.mover.nodes(self.shown.keys))
        if self.tab == "Table":
            return gui.Column(tabs, *self.table_tab())
        silent = "" if self.context.audio.available else "No sound device was found."
        problems = filter(None, (silent, self.problem) if self.tab == "Sound" else ())
        groups = (self.group(*each) for each in TABS[self.tab].groups.items())
        warnings = (gui.Text(words, v.LOSS, icon="warning") for words in problems)
        controls = gui.Column(*warnings, *groups, weight=2, min_width=560, grow=True)
        beside = self.summary() if roomy else None
        return gui.Column(tabs, gui.Row(beside, controls, gap=24), gap=24)

    def summary(self) -> gui.Card:
        """Return a card that says how the open tab is set."""
        mark, headline, more = _summary(self.tab, self.shown)
        return gui.Card(
            ornament(lambda unit: icon(mark, round(190 * unit), v.BRASS_LIGHT, 1.1), 200, 230),
            gui.Text(headline, style=v.TITLE, align="c", quiet=True),
            gui.Text(more, style=v.LEAD, align="c", quiet=True),
            cloth=v.BAIZE,
            justify="centre",
            padding=48,
            grow=True,
        )

    def table_tab(self) -> list[gui.Node]:
        rules = self.context.view.rules
        felts = swatches.felts(self.shown, partial(self.change, "felt"))
        dice = swatches.dice(rules, self.shown, partial(self.change, "dice"))
        pace = gui.Card(self.control("pace"), min_width=520, justify="centre", weight=2)
        return [
            swatches.preview(rules, self.shown),
            gui.Grid(*felts, columns=len(felts), cell_width=200, grow=False),
            gui.Row(*dice, pace, grow=False),
        ]

    def group(self, heading: str, names: tuple[str, ...]) -> gui.Node:
        nodes: list[gui.Node] = []
        for name in names:
            note = gui.Text(_NOTES[name], style=v.NOTE, hint=True) if name in _NOTES else None
            nodes.append(gui.Column(self.control(name), note, gap=6))
        if "stop_loss" in names:
            nodes = [gui.Grid(*nodes, columns=2, cell_width=420, gap=56)]
        return gui.Card(gui.Heading(heading), *nodes, gap=20, padding=(32, 24), grow=True)

    def control(self, name: str) -> gui.Node:
        value, values, label = getattr(self.shown, name), SETTINGS[name].values, label_of(name)
        change = partial(self.change, name)
        if isinstance(value, bool):
            return gui.Toggle(label, value, lambda on: change("on" if on else "off"))
        if isinstance(values, tuple):
            show = CLOCK_WORDS if name == "clock" else _WORDS
            return gui.Segments(
                label,
                values,
                value,
                change,
                lambda each: show.get(each, sentence(each)),
                detail=lambda each: _PACES.get(each, ""),
            )
        if not isinstance(values, range):
            display = self.context.display
            return gui.Toggle(
                "Full screen", value == "full", lambda _: change(display.toggled_setting)
            )
        if name in _SLIDERS:
            return gui.Stepper(label, value, change, values[0], values[-1], *_SLIDERS[name])
        if name == "text_size":  # Not a slider, which would move under the pointer as it grew.
            return gui.Amount(label, value, change, values[::25], "{}%".format)
        stops = [0, *ladder(_LEAST_LIMIT_STOP, values[-1])]
        return gui.Amount(
            label, value, change, stops, lambda n: dollars(n) if n else "Never", style=v.FIGURE
        )

    def change(self, name: str, value: object) -> None:
        self.shown = self.shown.changed(name, str(value))
        self.context.table.set_option(name, value, quiet=True)

    def update(self, dt: float) -> None:
        context = self.context
        if context.table.live.waiting:
            return
        if (context.settings, context.speech.problem) != (self.shown, self.problem):
            self.shown, self.problem = context.settings, context.speech.problem
            self.refresh()
        self.sample(self.heard, self.shown)
        self.heard = self.shown

    def sample(self, before: Settings, now: Settings) -> None:
        """Play a sample of the volume that changed. The room's sound is always playing."""
        if now.voice != before.voice:
            self.context.audio.speak(_SAMPLE_CALL)
        elif (now.effects, now.noise) != (before.effects, before.noise):
            self.context.audio.play(Effect.CHIP_CUT)


def open_screen(context: Context) -> None:
    context.dialogs.open(SettingsScreen(context))
