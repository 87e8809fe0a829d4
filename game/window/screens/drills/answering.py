"""The controls for each way of answering: a number pad, choices, the bank, and stacks in order."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import count

import pygame

from game.engine.chips import NO_CHIPS, Chips
from game.engine.words import chips_named, dollars, listed, sentence
from game.session.coach.drills.answers import in_order
from game.session.coach.drills.question import Question
from game.window import gui
from game.window.audio import Effect
from game.window.context import Context
from game.window.screens.drills import chips_view
from game.window.theme import values as v

_COMPACT_FROM = 130
_LONGEST = 20
_MOST_CHIPS = 30
_SERIALS = count()


def is_compact(context: Context) -> bool:
    """Whether the text is so large that the controls must be packed closer."""
    return context.settings.text_size >= _COMPACT_FROM


class Answer(ABC):
    """One question's answer as it is being given. `submit` takes it as it would be typed."""

    hint = ""  # How to answer, for the screen.
    keys = ""  # How to answer, for a listener.
    done = ""  # The letters of the stacks worked so far.
    cut: Chips = NO_CHIPS

    def __init__(self, context: Context, question: Question, submit: Callable[[str], None]) -> None:
        self.context, self.question, self.submit = context, question, submit
        self.serial = next(_SERIALS)  # In its controls' keys, so that they take the focus anew.

    @abstractmethod
    def build(self, compact: bool) -> gui.Node: ...

    @property
    @abstractmethod
    def given(self) -> str:
        """The answer so far in words, or nothing."""

    def on_key(self, event: pygame.Event) -> bool:
        return False

    def on_letter(self, letter: str) -> None:  # noqa: B027
        """Take a click on the stack with this letter."""

    def enter(self) -> None:  # noqa: B027
        """Hand in the answer, if it is one that waits for Enter."""


class Typed(Answer):
    hint = "Type the dollars and press Enter, or use the number pad."
    keys = "Type the dollars, then Enter."
    typed = ""

    @property
    def given(self) -> str:
        digits = self.typed.removeprefix("-")
        is_amount = digits.isascii() and digits.isdigit()
        return f"{'−' * (digits != self.typed)}${digits}" if is_amount else self.typed

    def build(self, compact: bool) -> gui.Node:
        def key(label: str, press: Callable[[], object]) -> gui.Node:
            style = v.MONEY if len(label) == 1 else None
            tall = 0 if compact else 68
            return gui.Button(label, press, centred=True, style=style, min_height=tall)

        digits = [key(digit, partial(self.add, digit)) for digit in "1234567890"]
        sign = key("−", self.turn_sign) if self.question.form == "net" else None
        erase = gui.Button("Erase", self.erase, centred=True, icon="undo", icon_only=True)
        style = v.SMALL_FIGURE if compact else v.FIGURE
        shown = gui.Text(
            self.given or "$",
            None if self.typed else v.DISABLED,
            style=style,
            align="c",
            one_line=True,
        )
        field = gui.Card(
            shown,
            label="Your answer",
            tone="well",
            padding=(16, 4 if compact else 14),
            justify="centre",
            focus=True,
            key=f"answer {self.serial}",
        )
        send = gui.Button("Answer", self.enter, "enter", primary=True)
        if compact:
            keys = gui.Grid(*digits, sign, erase, columns=6, cell_width=56, gap=6, grow=False)
            return gui.Column(gui.Row(field, send, gap=6), keys, gap=6)
        pad = *digits[:9], sign or gui.Spacer(grow=False), digits[9], erase
        send.min_height = 68
        return gui.Column(
            field, gui.Grid(*pad, columns=3, cell_width=80, gap=8, grow=False), send, gap=8
        )

    def add(self, letter: str) -> None:
        self.typed = (self.typed + letter)[:_LONGEST]
        self._echo()

    def erase(self) -> None:
        self.typed = self.typed[:-1]
        self._echo()

    def turn_sign(self) -> None:
        self.typed = self.typed[1:] if self.typed.startswith("-") else f"-{self.typed}"
        self._echo()

    def _echo(self) -> None:
        if self.context.dialogs.focused() != "Your answer":
            self.context.dialogs.tell(self.given or "Empty")

    def on_key(self, event: pygame.Event) -> bool:
        letter = getattr(event, "unicode", "")
        if event.key == pygame.K_BACKSPACE:
            self.erase()
        elif letter and letter.isprintable() and (letter != " " or self.typed[-1:].isalpha()):
            self.add(letter)
        else:
            return False
        return True

    def enter(self) -> None:
        self.submit(self.typed)


class Chosen(Answer):
    hint = "Click an answer, or press its number."
    keys = "Press an answer's number."
    chosen = ""

    @property
    def given(self) -> str:
        return self.chosen.removesuffix(".")

    def build(self, compact: bool) -> gui.Node:
        cards = (
            gui.Card(
                gui.Text(words, style=v.STRONG if compact else v.STRONG.sized(27)),
                label=words,
                on_press=partial(self.choose, number),
                tone="card",
                justify="centre",
                padding=(20, 8 if compact else 16),
                min_height=0 if compact else 84,
                grow=False,
                badge=gui.Badge(str(number), v.MUTED),
                focus=number == 1,
                key=f"{self.serial} {number}",
            )
            for number, words in enumerate(self.question.choices, 1)
        )
        return gui.Column(*cards, gap=6 if compact else 10)

    def choose(self, number: int) -> None:
        self.chosen = self.question.choices[number - 1]
        self.submit(str(number))

    def on_key(self, event: pygame.Event) -> bool:
        number = _number_key(event, len(self.question.choices))
        if number:
            self.choose(number)
        return bool(number)


class CutOut(Answer):
    hint = "Take chips from the bank until they make the win, then pay."
    keys = (
        f"Keys 1 to {len(chips_view.BANK)} take {listed(map(dollars, chips_view.BANK))} chips. "
        "Backspace takes one back, and Enter pays."
    )
    picked: tuple[int, ...] = ()

    @property
    def given(self) -> str:
        return dollars(self.cut.value) if self.cut else ""

    def build(self, compact: bool) -> gui.Node:
        bank = (
            gui.Button(
                dollars(kind),
                partial(self.add, kind),
                str(number),
                stacked=not compact,
                picture=None if compact else partial(chips_view.chip, kind),
                centred=True,
                min_height=0 if compact else 140,
            )
            for number, kind in enumerate(chips_view.BANK, 1)
        )
        back = gui.Button(
            "Take one back", self.take_back, icon="undo", icon_only=compact, centred=True
        )
        pay = gui.Button(
            "Pay", self.enter, "enter", primary=True, focus=True, key=f"pay {self.serial}"
        )
        pay.min_height = 0 if compact else 68
        return gui.Column(
            None if compact else gui.Label("The bank · keys 1 to 6"),
            gui.Grid(*bank, columns=3, cell_width=120, gap=8, grow=False),
            gui.Row(back, pay, gap=8),
            gap=8,
        )

    def add(self, kind: int) -> None:
        self._hold((*self.picked, kind)[:_MOST_CHIPS], Effect.CHIP_CUT)

    def take_back(self) -> None:
        self._hold(self.picked[:-1], Effect.CHIP_PICK)

    def _hold(self, picked: tuple[int, ...], sound: Effect) -> None:
        self.picked = picked
        self.cut = Chips.of({kind: picked.count(kind) for kind in picked})
        self.context.audio.play(sound)
        held = listed(chips_named(n, kind) for kind, n in self.cut.piles())
        self.context.dialogs.tell(held or "No chips")

    def on_key(self, event: pygame.Event) -> bool:
        if number := _number_key(event, len(chips_view.BANK)):
            self.add(chips_view.BANK[number - 1])
        elif event.key == pygame.K_BACKSPACE:
            self.take_back()
        return bool(number) or event.key == pygame.K_BACKSPACE

    def enter(self) -> None:
        if self.cut:
            self.submit(str(self.cut.value))


class Ordered(Answer):
    """The first stack that is out of order ends the question."""

    hint = "Click each stack in turn, or press its letter. The losers come first."
    keys = "Press each bet's letter in turn."
    last = ""

    @property
    def given(self) -> str:
        return ", ".join(self.done + self.last)

    def build(self, compact: bool) -> gui.Node:
        buttons = (
            gui.Button(
                f"{each.position} · {dollars(each.stake)} {each.title}",
                partial(self.on_letter, each.letter),
                each.letter.lower(),
                note=each.job_words if each.letter in self.done and not compact else "",
                dim=each.letter in self.done,
                focus=each.letter == "A",
                key=f"{self.serial} {each.letter}",
            )
            for each in self.question.seated
        )
        if compact:
            return gui.Grid(*buttons, columns=3, cell_width=260, gap=6, grow=False)
        return gui.Column(gui.Label("Position and bet"), *buttons, gap=6)

    def on_letter(self, letter: str) -> None:
        if letter in self.done:
            return
        if not in_order(self.question, self.done + letter):
            self.last = letter
            self.submit(self.done + letter)
            return
        self.done += letter
        if len(self.done) == len(self.question.jobs):
            self.submit(self.done)
        else:
            self.context.audio.play(Effect.CHIP_CUT)
            worked = next(each for each in self.question.jobs if each.letter == letter)
            self.context.dialogs.tell(f"{sentence(worked.title)}: {worked.job_words}")

    def on_key(self, event: pygame.Event) -> bool:
        letter = getattr(event, "unicode", "").upper()
        if used := letter in [each.letter for each in self.question.seated]:
            self.on_letter(letter)
        return used


def _number_key(event: pygame.Event, most: int) -> int | None:
    letter = getattr(event, "unicode", "")
    return int(letter) if letter in map(str, range(1, most + 1)) else None


def answer_for(context: Context, question: Question, submit: Callable[[str], None]) -> Answer:
    """Return the controls that suit a question."""
    forms: dict[str, Callable[[Context, Question, Callable[[str], None]], Answer]]
    forms = {"choice": Chosen, "chips": CutOut, "order": Ordered}
    return forms.get(question.form, Typed)(context, question, submit)
