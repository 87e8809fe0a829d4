"""The History tab: a page of hands, the rolls of one hand, and what one roll did to each bet."""

import re
from collections.abc import Callable
from functools import partial

from game.engine.words import signed
from game.session.records.history import PAGE_LENGTH, History, PastHand
from game.session.records.replay import replay as played_again
from game.session.records.rolls import HandRecord, RollRecord
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.screens import replay
from game.window.screens.reading import Reading, blocks

Look = Callable[[str, str, Callable[[Page], object]], None]


def _hand_cells(hand: HandRecord) -> tuple[str, ...]:
    note = "entered or seeded" if hand.unreal_rolls else "" if hand.finished else "unfinished"
    return f"{hand.number:,}", f"{hand.rolls:,}", f"{hand.points:,}", signed(hand.net), note


def _roll_cells(number: int, roll: RollRecord | None) -> tuple[str, ...]:
    if roll is None:
        return f"{number:,}", "damaged", "", ""
    faces = f" ({'-'.join(map(str, roll.faces))})" * (len(roll.faces) > 1)
    dice = f"{sum(roll.throw)}{faces}" + f", {roll.source}" * (roll.source != "real")
    return f"{roll.number:,}", dice, str(roll.before.point or "off"), signed(roll.net)


class HistoryTab:
    """The History tab. It fetches one page of hands at a time, so long histories stay quick."""

    def __init__(self, context: Context, dialog: gui.Dialog, look: Look) -> None:
        self.context, self.dialog, self.look = context, dialog, look
        self.hands: History | None = None
        self.past: PastHand | None = None
        self.detail: Page | None = None
        self.page, self.hand, self.roll = 1, 0, 0  # The last two are rows of their lists.
        self.wanted_hand: int | None = None  # By number: damaged hands have no row.

    def turn_to(self, figures: History | PastHand) -> None:
        if isinstance(figures, History):
            self.page = figures.page
        else:
            skipped, self.hand = divmod(figures.hands - figures.hand.number, PAGE_LENGTH)
            self.page, self.wanted_hand = skipped + 1, figures.hand.number
            chosen = figures.rolls[figures.chosen].number if figures.rolls else 0
            self.roll = max(0, chosen - figures.hand.first_roll)

    def load(self) -> None:
        self.look("history", f"page {self.page}", self._take_hands)

    def _take_hands(self, page: Page) -> None:
        if isinstance(page.data, History) and page.data.page == self.page:
            self.hands = page.data
            numbers = [hand.number for hand in self.hands.hands]
            if self.wanted_hand in numbers:
                self.hand = numbers.index(self.wanted_hand)
            self.wanted_hand = None
            if self.hands.hands:
                self._choose(self.hand, self.roll)

    def _choose(self, hand: int, roll: int = 0) -> None:
        if self.hands:
            self.hand = min(hand, len(self.hands.hands) - 1)
            numbers = self.hands.hands[self.hand].roll_numbers
            self.roll = min(roll, len(numbers) - 1)
            self.look("history", f"roll {numbers[self.roll]}", self._take_roll)

    def _take_roll(self, page: Page) -> None:
        self.detail = page
        if isinstance(page.data, PastHand):
            self.past = page.data
        elif self.hands and self.hands.hands:  # The roll is lost, but the rest of its hand is not.
            self.look("history", f"hand {self.hands.hands[self.hand].number}", self._take_past)

    def _take_past(self, page: Page) -> None:
        if isinstance(page.data, PastHand):
            self.past = page.data

    def build(self) -> gui.Node:
        hands, past, detail = self.hands, self.past, self.detail
        if hands and not hands.hands and (hands.rolls or hands.pages > 1):
            lost = gui.Page("History", ["The hands on this page are damaged."])
            return gui.Column(lost, self._buttons(hands))
        if not (hands and past and detail):
            return gui.Page("History", ["No rolls yet." if hands and not hands.hands else "…"])
        of_hands = gui.Listing(
            "Hands", [*map(_hand_cells, hands.hands)], self.hand, self._choose,
            header=("Hand", "Rolls", "Points", "Net", "Note"),
            weight=1.3,
        )  # fmt: skip
        found = {roll.number: roll for roll in past.rolls}
        rolls = [_roll_cells(number, found.get(number)) for number in past.hand.roll_numbers]
        of_rolls = gui.Listing(
            "Rolls", rolls, self.roll, partial(self._choose, self.hand),
            header=("Roll", "Dice", "Point", "Net"),
        )  # fmt: skip
        did = gui.Page(detail.title, [gui.Heading(detail.title), *blocks(detail)])
        return gui.Column(gui.Row(of_hands, of_rolls, did), self._buttons(hands))

    def _buttons(self, hands: History) -> gui.Node:
        turns = {"Newest": 1, "Newer": self.page - 1, "Older": self.page + 1, "Oldest": hands.pages}
        return gui.Row(
            *(gui.Button(name, partial(self._turn, to), weight=0) for name, to in turns.items()),
            gui.Text(f"Page {hands.page:,} of {hands.pages:,}"),
            gui.Button("Go to…", self._ask_where, weight=0),
            gui.Button("Replay on the felt", self._replay, primary=True, weight=0),
        )

    def _turn(self, page: int) -> None:
        if self.hands and 1 <= page <= self.hands.pages:
            self.page, self.hand, self.roll = page, 0, 0
            self.load()
        else:
            self.dialog.say(f"There are no {'newer' if page < 1 else 'older'} hands.")

    def _ask_where(self) -> None:
        label = "Which hand or roll? For example: hand 12, or roll 100."

        def problem(text: str) -> str | None:
            known = re.fullmatch(r"(hand|roll)? *[0-9][0-9,]{0,15}", text.strip().lower())
            return None if known else "Give a hand's number, or the word roll and its number."

        self.dialog.open(gui.Ask("Go to", label, self._go_to, validate=problem, ok="Go"))

    def _go_to(self, text: str) -> None:
        def arrive(page: Page) -> None:
            if isinstance(page.data, PastHand):
                self.turn_to(page.data)
                self.load()
            else:
                self.dialog.open(Reading(page))

        self.look("history", f"hand {text}" if text.strip()[0].isdigit() else text, arrive)

    def _replay(self) -> None:
        if (past := self.past) and not (past.rules and past.rolls):
            self.dialog.open(gui.Notice("Replay", "This hand is too damaged to replay."))
        elif past:
            rolls = played_again(past, self.context.table.live.view)
            back = partial(self.context.dialogs.open, self.dialog)
            title = f"Hand {past.hand.number:,}"
            replay.start(self.context, title, rolls, len(past.rolls), past.chosen, back)
