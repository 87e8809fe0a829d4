"""The full house editor. Its controls follow from the table of house keys."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.house import EXTRA_BETS, KEYS, VEGAS
from game.engine.house_keys import HOUSE_KEYS, Key
from game.engine.key_values import OddsKey
from game.engine.words import dollars, sentence
from game.window import gui
from game.window.gui.amount import ladder
from game.window.screens.house_draft import HouseDraft
from game.window.theme.values import NOTE

_GROUPED = {
    "Limits": ("minimum", "maximum", "odds", "lay_odds", "prop_maximum", "side_maximum"),
    "Commission": (
        "commission",
        "lay_commission",
        "commission_rounding",
        "commission_min",
        "auto_buy_from",
    ),
    "Standing bets": ("winners_stay", "comeout_works"),
    "Side bets": ("extra_bets", "side_bets", "ats_after_any_seven"),
    "Pay tables": ("field_2", "field_12", *(key for key in KEYS if key.endswith("_pays"))),
}
TABS = _GROUPED | {
    "Dealing": tuple(key for key in KEYS if not any(key in keys for keys in _GROUPED.values()))
}
USUAL_ODDS = (1, 2, "2-2-2.5", "2.5", "1-2-3", 3, "3-4-5", 5, 10, 20, 100)
_WORDS = {"lose": "Place to lose", "over-under": "Over and under 7", "as_buy": "As on a buy"}


def worded(word: str) -> str:
    """Return one of a key's words as a label."""
    return _WORDS.get(word) or sentence(word.replace("dont", "don't").replace("_", " "))


def _number(key: Key, value: int | str, change: Callable[[object], None]) -> gui.Amount:
    """Return the control for a numeric key. A word such as match is the step below its least."""
    least = key.numbers[0]

    def meant(number: int) -> int | str:
        return number if number >= least else key.words[0]

    def show(number: int) -> str:
        if key.money:
            return dollars(number)
        if number < least:
            return sentence(key.words[0])
        return f"{number:,}×" if key.words else f"{number:,} to 1"

    stops = ladder(least - len(key.words), key.numbers[-1])
    number = value if isinstance(value, int) else least - 1
    return gui.Amount(key.label, number, lambda n: change(meant(n)), stops, show)


class HouseEditor(gui.Screen):
    """Every house key, on tabs. `behind` is the short form that opened it, if one did."""

    def __init__(self, draft: HouseDraft, behind: gui.Dialog | None = None) -> None:
        self.draft, self.behind = draft, behind
        self.title = "Edit house" if draft.in_place else "New house"
        self.tab, self.typed_odds = next(iter(TABS)), ""

    def build(self) -> gui.Node:
        extras = self.draft.values["extra_bets"]
        unused = [f"{name}_pays" for name in EXTRA_BETS if name not in extras]
        cards = [gui.Card(*self.controls(name)) for name in TABS[self.tab] if name not in unused]
        pairs = (cards[start : start + 2] for start in range(0, len(cards), 2))
        for card in cards:
            card.min_width = 640
        return gui.Column(
            self.draft.name_entry(),
            gui.Tabs("Rules", list(TABS), self.tab, self.setter("tab")),
            gui.Form(*(gui.Row(*pair) for pair in pairs), key=self.tab),
            self.draft.problem_text(),
            gui.Buttons(gui.Button("Save", self.save, primary=True, icon="save")),
        )

    def controls(self, name: str) -> Iterator[gui.Node]:
        key, value = HOUSE_KEYS[name], self.draft.values[name]
        change = partial(self.draft.change, name)
        if key.kind in ("set", "pays"):
            yield from (gui.Heading(key.label), gui.Text(key.explanation, style=NOTE))
            yield from self.parts(name)
            return
        if isinstance(key, OddsKey):
            yield from self.odds(key, value)
        elif len(key.numbers) == 2:
            yield gui.Choice(key.label, key.numbers, value, change)
        elif key.kind == "number":
            yield _number(key, value, change)
        elif key.kind == "choice":
            yield gui.Choice(key.label, key.words, value, change, worded)
        else:
            yield gui.Toggle(key.label, value, change)
        yield gui.Text(key.explanation, style=NOTE, hint=True)

    def odds(self, key: Key, value: int | str) -> Iterator[gui.Node]:
        def choose(odds: int | str) -> None:
            self.typed_odds = ""
            self.draft.change("odds", odds)

        def typed(text: str) -> None:
            # Text that is no value is kept as it is, so that saving says what is wrong with it.
            self.typed_odds = text
            self.draft.change("odds", key.read(text) or text or VEGAS.odds)

        options = list(dict.fromkeys((*USUAL_ODDS, value)))
        yield gui.Choice(key.label, options, value, choose, "{}×".format)
        yield gui.Entry("Other odds", self.typed_odds, typed, hint="6, or 2-3-4", limit=16)

    def parts(self, name: str) -> Iterator[gui.Node]:
        """Yield a key's controls. Each label names the key, since headings are not spoken."""
        key, value = HOUSE_KEYS[name], self.draft.values[name]
        for word in key.words:
            label = f"{key.label}: {worded(word).lower()}"
            yield gui.Toggle(label, word in value, partial(self.draft.flip, name, word))
        if not key.prizes:
            return
        title = key.label.removesuffix(" pay table")

        def pay(place: int, prize: int) -> None:
            self.draft.change(name, (*value[:place], prize, *value[place + 1 :]))

        def lengthen(longer: bool) -> None:
            self.draft.change(name, (max(value[0] // 4, 1), *value) if longer else value[1:])

        if key.optional_prizes:
            is_long = len(value) == len(key.prizes)
            yield gui.Toggle(f"{title} pays from {key.prizes[0]}", is_long, lengthen)
        for place, prize in enumerate(key.prizes[-len(value) :]):
            stops = ladder(key.numbers[0], key.numbers[-1], *getattr(VEGAS, name), *value)
            change = partial(pay, place)
            yield gui.Amount(f"{title}: {prize}", value[place], change, stops, "{:,} to 1".format)

    def save(self) -> None:
        self.draft.save(self, self.finish)

    def finish(self) -> None:
        self.close()
        if self.behind:
            self.behind.close()

    def cancel(self) -> None:
        if self.behind:
            self.behind.refresh()
            self.close()
        else:
            self.draft.leave(self)
