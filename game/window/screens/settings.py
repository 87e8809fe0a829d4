"""Settings. Each applies at once, and is kept with the profile."""

from functools import lru_cache, partial

from pygame import Rect, Surface

from game.engine.rules import Rules
from game.engine.words import dollars, sentence
from game.session.settings import SETTINGS, Settings
from game.session.wording import stickman
from game.window import felt, gui
from game.window.audio import Effect
from game.window.chrome import DESIGN, TABLE_HEIGHT
from game.window.context import Context
from game.window.dice import face_icon
from game.window.gui.amount import ladder
from game.window.screens.keys import KeyMover
from game.window.theme.values import LOSS, MUTED

TABS = {
    "Table": ("felt", "dice", "pace"),
    "Sound": ("noise", "effects", "voice", "room", "speech", "brief"),
    "Prompts": ("offers", "advice", "stop_loss", "win_goal"),
    "Dealer": ("break_chips", "off_and_on", "right_click_rolls", "clock"),
    "Screen": ("window", "text_size", "reduced_motion", "cursor_speed", "turbo"),
    "Keys": ("keys",),
}
_NOTES = {
    "speech": "Reads out the focus and every result. Automatic is on while a screen reader runs.",
    "brief": "A roll is only its number and your net. F6 reads the rest.",
    "offers": "Take odds, press a winner, or go back up on a hard way.",
    "advice": "A quiet line on the far rail when there is a cheaper way to bet.",
    "win_goal": "A quiet notice when this session has lost or won that much. Step it, or type it.",
    "break_chips": "When a bet needs chips that your rack lacks. Off leaves making change to you.",
    "off_and_on": "A winning come bet stays up and is paid, when a new one would replace it.",
    "right_click_rolls": "A right-click on bare felt throws the dice.",
    "clock": "With table mates, the time that you get to bet before the dice go.",
    "text_size": "Round the table and in dialogs.",
    "reduced_motion": "Dice and chips arrive without moving.",
    "turbo": "The arrow keys glide the cursor, and Shift is the turbo.",
}
_WORDS = {"contrast": "High contrast", "auto": "Automatic", "house": "Only under Classic rules"}
_SLIDERS = {
    **dict.fromkeys(("effects", "voice", "room"), (5, "%")),
    "cursor_speed": (25, "%"),
    "turbo": (1, "x"),
}
_LEAST_LIMIT_STOP = 25
_SAMPLE_CALL = stickman.call((5, 6), point=None, outcome=stickman.Outcome.WINNER)


@lru_cache(maxsize=6)
def _small_felt(rules: Rules, cloth: str, size: tuple[int, int]) -> Surface:
    unit = min(size[0] / DESIGN[0], size[1] / TABLE_HEIGHT)
    area = Rect(0, 0, DESIGN[0] * unit, TABLE_HEIGHT * unit)
    return felt.paint(felt.lay_out(rules, area, unit), cloth)


class SettingsDialog(gui.Dialog):
    title = "Settings"
    size = (1200, 880)

    def __init__(self, context: Context) -> None:
        self.context, self.tab = context, next(iter(TABS))
        # What is shown runs ahead of what is saved, so that a held key never loses a step.
        self.shown = self.heard = context.settings
        self.problem = context.speech.problem
        self.mover = KeyMover(partial(self.change, "keys"))

    def build(self) -> gui.Node:
        if self.tab == "Keys":
            nodes = self.mover.nodes(self.shown.keys)
        else:
            nodes = [node for name in TABS[self.tab] for node in self.setting(name)]
        if self.tab == "Table":
            alt = f"{sentence(self.shown.felt)} felt, {self.shown.dice} dice."
            nodes.append(gui.Picture("Preview", self.preview, alt, height=200))
        if self.tab == "Sound" and not self.context.audio.available:
            nodes.append(gui.Text("No sound device was found, so the table is silent.", LOSS))
        if self.tab == "Sound" and self.problem:
            nodes.append(gui.Text(self.problem, LOSS))
        reset = gui.Button("Reset to the standard keys", self.mover.reset)
        return gui.Column(
            gui.Tabs("Settings", list(TABS), self.tab, self.setter("tab")),
            *nodes,
            gui.Buttons(
                reset if self.tab == "Keys" else None, gui.Button("Done", self.close, primary=True)
            ),
        )

    def setting(self, name: str) -> list[gui.Node]:
        note = [gui.Text(_NOTES[name], MUTED, size=0.9, hint=True)] if name in _NOTES else []
        return [self.control(name), *note]

    def control(self, name: str) -> gui.Node:
        value, values = getattr(self.shown, name), SETTINGS[name].values
        # What follows a comma or a bracket tells a typist the unit, which the control shows.
        label = SETTINGS[name].label.partition(",")[0].partition(" (")[0]
        change = partial(self.change, name)
        if isinstance(value, bool):
            return gui.Toggle(label, value, lambda on: change("on" if on else "off"))
        if isinstance(values, tuple):
            return gui.Choice(label, values, value, change, lambda v: _WORDS.get(v, sentence(v)))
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
        return gui.Amount(label, value, change, stops, lambda n: dollars(n) if n else "None")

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

    def preview(self, surface: Surface, unit: float) -> None:
        rules, side = self.context.view.rules, round(72 * unit)
        room = surface.get_rect().inflate(-side * 3 // 2, 0).move_to(left=0)
        table = _small_felt(rules, self.shown.felt, room.size)
        surface.blit(table, table.get_rect(center=room.center))
        for face, way in ((5, -0.6), (2, 0.6))[: rules.edition.dice]:
            icon = face_icon(face, side, dark=self.shown.dice == "dark", cards=rules.edition.cards)
            centre = room.right + side * 0.7, room.centery + way * side
            surface.blit(icon, icon.get_rect(center=centre))


def open_screen(context: Context) -> None:
    context.dialogs.open(SettingsDialog(context))
