"""Speaks new prompts, and names whatever the cursor has moved to."""

from game.window.gui import Dialogs
from game.window.input.cursor import Cursor, Target
from game.window.keys import key_label
from game.window.play.guide import Prompt
from game.window.play.prompts import Prompts
from game.window.play.table import Table
from game.window.scene.captions import About
from game.window.speech import Speech

REST = 0.25  # Seconds that a gliding cursor must stay on something for it to be named.


def spoken(prompt: Prompt) -> str:
    choices = (f"{key_label(each.key)}: {each.label}." for each in prompt.choices if each.label)
    lead = [f"{prompt.lead.rstrip(':')}."] if prompt.lead else []
    return " ".join([*lead, prompt.aloud or prompt.text, *choices])


class Announcer:
    def __init__(
        self, table: Table, prompts: Prompts, cursor: Cursor, dialogs: Dialogs, speech: Speech
    ) -> None:
        self._table, self._prompts, self._cursor = table, prompts, cursor
        self._dialogs, self._speech = dialogs, speech
        self._asked = ["", ""]
        self._named: Target | None = None
        self._on: tuple[Target | None, float] = None, 0
        self._greeted = self._away = False
        self._problem: str | None = None

    def update(self, clock: float, about: About | None) -> None:
        """Speak what is new in this frame. `about` describes what is under the cursor."""
        if self._speech.problem != self._problem:
            self._problem = self._speech.problem
            if self._problem:
                self._table.say(self._problem)
        if not self._speech.on:
            self._greeted, self._asked = False, ["", ""]
            return
        if not self._greeted:
            self._greeted = True
            keys = self._table.keymap.label
            self._speech.tell(
                f"Hardway craps. Tab moves and Enter bets. {keys('roll')} rolls. "
                f"{keys('read_rack')} reads the rack, {keys('read_point')} the point, "
                f"{keys('read_bets')} your bets and {keys('read_result')} the last roll. "
                f"{keys('help')} is help."
            )
        if self._dialogs.top:
            self._away |= self._dialogs.covers_table
        elif (
            self._table.ready and not self._table.has_waiting
        ):  # An answer comes before a question.
            if self._away:
                self._away = False
                self.repeat_prompts()
                self._speech.tell("Back at the table.")
            self._speak_prompts()
            self._name_target(clock, about)

    def repeat_prompts(self) -> None:
        self._asked = ["", ""]

    def _speak_prompts(self) -> None:
        asked = [
            spoken(each) if each else ""
            for each in (self._prompts.from_guide, self._prompts.current)
        ]
        for words, before in zip(asked, self._asked, strict=True):
            if words and words != before:
                self._speech.tell(words)
        self._asked = asked

    def _name_target(self, clock: float, about: About | None) -> None:
        target = self._cursor.target
        if target != self._on[0]:
            self._on = target, clock
        if target == self._named or not (self._cursor.jumped or clock - self._on[1] >= REST):
            return
        self._named = target
        if target and target.kind == "answer":
            labels = [each.label for each in self._prompts.choices() if each.key == target.name]
            self._speech.focus(f"{' '.join(labels[:1])}, button.")
        elif target and about:
            title, sentences = about
            if target.kind == "button":
                title = f"{title}, button, {self._table.keymap.label(target.name)}"
            self._speech.focus(" ".join((f"{title}.", *sentences)))
