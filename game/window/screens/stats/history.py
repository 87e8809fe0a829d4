"""The History tab: a page of hands as strips of dice, and what the chosen roll did to each bet."""

import re
from collections.abc import Callable
from functools import partial

from game.engine.words import counted
from game.session.records.history import PAGE_LENGTH, History, PastHand, remarks
from game.session.records.replay import replay as played_again
from game.session.records.rolls import HandRecord, RollRecord
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.screens import replay
from game.window.screens.reading import Reading, blocks
from game.window.screens.stats.dice_strip import HEIGHT, DiceStrip
from game.window.screens.stats.result import fitted
from game.window.screens.why import WIDTH, WhyCard
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import Icon

Fetch = Callable[[str, str, Callable[[Page], object]], None]


def _name(hand: HandRecord) -> str:
    return f"Hand {hand.number:,}"


def _summary(hand: HandRecord) -> str:
    return f"{counted(hand.rolls, 'roll')}, {counted(hand.points, 'point')}"


def _roll_words(number: int, roll: RollRecord | None) -> str:
    if not roll:
        return f"Roll {number:,} is lost."
    return f"Roll {number:,}: {sum(roll.throw)}, net {text.net(roll.net)}."


class HistoryTab:
    """Fetches one page of hands at a time, so long histories stay quick."""

    def __init__(self, context: Context, dialog: gui.Dialog, fetch: Fetch) -> None:
        self.context, self.dialog, self.fetch = context, dialog, fetch
        self.hands: History | None = None
        self.past: PastHand | None = None
        self.detail: Page | None = None
        self.page, self.roll = 1, 0  # The chosen roll's number, or 0 for the page's newest hand.
        self._strips: dict[HandRecord, DiceStrip] = {}
        self._why = WhyCard()

    def turn_to(self, figures: History | PastHand) -> None:
        """Choose the page and the roll that the next `load` shows."""
        if isinstance(figures, History):
            self.page, self.roll = figures.page, 0
        else:
            self.page = (figures.hands - figures.hand.number) // PAGE_LENGTH + 1
            rolls = figures.rolls
            self.roll = rolls[figures.chosen].number if rolls else figures.hand.first_roll

    def load(self) -> None:
        self.fetch("history", f"page {self.page}", self._take_hands)

    def step_hand(self, by: int) -> bool:
        """Choose the hand above or below, if the list has the focus and there is one."""
        hands, focused = list(self._strips), self.context.dialogs.focused()
        places = [place + by for place, hand in enumerate(hands) if _name(hand) == focused]
        if moves := bool(places) and 0 <= places[0] < len(hands):
            self._choose(hands[places[0]].first_roll)
        return moves

    def _take_hands(self, page: Page) -> None:
        if isinstance(found := page.data, History) and found.page == self.page:
            self.hands, view = found, self.context.table.live.view
            self._strips = {
                hand: DiceStrip(hand.roll_numbers, {roll.number: roll for roll in rolls}, view)
                for hand, rolls in zip(found.hands, found.rolls_of_hands, strict=True)
            }
            if found.hands:
                self._choose(self.roll or found.hands[0].first_roll)

    def _choose(self, roll: int) -> None:
        self.roll = roll
        self.fetch("history", f"roll {roll}", self._take_roll)

    def _step(self, hand: HandRecord, by: int) -> None:
        if self.roll not in hand.roll_numbers:
            self._choose(hand.first_roll)
        elif self.roll + by in hand.roll_numbers:
            self._choose(self.roll + by)

    def _take_roll(self, page: Page) -> None:
        self.detail, self.past = page, page.data if isinstance(page.data, PastHand) else None

    def build(self) -> gui.Node:
        if not self.hands:
            return gui.Spacer()
        if not self.hands.hands:
            lost = self.hands.rolls or self.hands.pages > 1
            words = "The hands on this page are damaged." if lost else "No rolls yet."
            return gui.Card(gui.Text(words, style=v.HEADING, align="c"), label="History")
        rows = gui.Form(*map(self._row, self._strips), gap=6, key="hands", min_height=300)
        again = gui.Button("Replay on the felt", self._replay, "enter", primary=True, min_height=64)
        side = gui.Column(self._roll_card(), again, min_width=WIDTH)
        return gui.Row(gui.Column(rows, weight=2.7, min_width=760), side, gap=24)

    def _row(self, hand: HandRecord) -> gui.Node:
        strip, net = self._strips[hand], text.net(hand.net)
        strip.chosen = self.roll if self.roll in hand.roll_numbers else None
        said = _roll_words(self.roll, strip.rolls.get(self.roll)) if strip.chosen else ""
        about = f"{', '.join(filter(None, (_summary(hand), remarks(hand))))}, net {net}."
        dice = gui.Picture(
            _name(hand),
            strip.paint,
            said if strip.chosen and self.roll > hand.first_roll else f"{about} {said}".strip(),
            HEIGHT,
            framed=False,
            version=(hand, strip.chosen),
            on_point=lambda across, _: self._choose(strip.roll_at(across)),
            on_step=partial(self._step, hand),
            key="chosen" if strip.chosen else "",  # The focus goes with the choice.
            grow=False,
            min_width=330,
        )
        name = gui.Column(
            gui.Text(_name(hand), style=v.STRONG, quiet=True),
            gui.Text(_summary(hand), style=v.NOTE.sized(19), quiet=True),
            gap=0,
            justify="centre",
            weight=0,
            min_width=176,
        )
        result = gui.Text(
            net, style=fitted(v.MONEY, net, 8), align="r", quiet=True, weight=0, min_width=104
        )
        return gui.Card(gui.Row(name, dice, result), selected=bool(strip.chosen), padding=(18, 7))

    def _roll_card(self) -> gui.Node:
        """Return Why for the chosen roll, or its record in words if it cannot be played again."""
        detail, past = self.detail, self.past
        if not detail:
            return gui.Spacer()
        if not (past and past.rules and past.rolls):
            return gui.Page(detail.title, [gui.Heading(detail.title), *blocks(detail)])
        alone = past._replace(rolls=(past.rolls[past.chosen],))
        _, reply = next(played_again(alone, self.context.table.live.view))
        notes = [gui.Text(past.roll_note, style=v.NOTE, quiet=True)]
        return self._why.build(reply.view, detail.title, notes)

    def paging(self) -> list[gui.Node]:
        """Return the controls that turn the pages, for the row of tabs."""
        if not (hands := self.hands):
            return []
        turns: dict[str, tuple[int, Icon]] = {
            "Newest": (1, "previous"),
            "Newer": (self.page - 1, "chevron-left"),
            "Older": (self.page + 1, "chevron-right"),
            "Oldest": (hands.pages, "next"),
        }
        buttons = (
            gui.Button(name, partial(self._turn, page), icon=icon, icon_only=True)
            for name, (page, icon) in turns.items()
        )
        go_to = gui.Button("Go to…", self._ask_where, "g", icon="search")
        place = gui.Text(f"Page {hands.page:,} of {hands.pages:,}", v.MUTED, align="r")
        return [place, gui.Buttons(*buttons, go_to, gap=8, weight=0)]

    def _turn(self, page: int) -> None:
        if self.hands and 1 <= page <= self.hands.pages:
            self.page, self.roll = page, 0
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

        self.fetch("history", f"hand {text}" if text.strip()[0].isdigit() else text, arrive)

    def _replay(self) -> None:
        def play(page: Page) -> None:
            if isinstance(past := page.data, PastHand):
                replay.past_hand(self.context, _name(past.hand), past, self.dialog)
            else:
                self.dialog.open(gui.Notice("Replay", replay.DAMAGED))

        focused = self.context.dialogs.focused()
        hands = [each for each in self._strips if _name(each) == focused]
        hands += [each for each in self._strips if self.roll in each.roll_numbers]
        if hands and self.past and self.detail and self.roll in hands[0].roll_numbers:
            play(self.detail)
        elif hands:  # Tab has reached another hand, or the chosen roll is lost.
            self.fetch("history", f"hand {hands[0].number}", play)
