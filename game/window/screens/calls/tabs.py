"""Each tab of calls. One that this table has no bets for yields nothing."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.bets import HARD_WAYS
from game.engine.state import MOST_MONEY, Call, PressSize
from game.engine.targets import COVERS, HOP_SPREADS, RESTING_GROUPS, SPREADS
from game.engine.words import counted, dollars, listed, sentence
from game.session.offers import cover_units
from game.session.remembered import CallAmounts
from game.session.view import View
from game.window import gui
from game.window.gui.amount import ladder
from game.window.keys import FOCUS_KEYS, Keymap
from game.window.screens.calls.choices import CallChoices
from game.window.theme.values import MUTED


class Offer(NamedTuple):
    label: str
    command: c.Command
    key: str = ""  # No two share one, so a key works from any tab.
    about: str = ""  # For a call that moves no money.
    numbers: tuple[int, ...] = ()  # The boxes that it bets on, for its picture.
    intention: str = ""  # What the same action is called among the table's keys.


Items = Iterator[Offer | gui.Node]
_TAKE_ORDERS = (kinds.PLACE, kinds.BUY, kinds.LAY, kinds.BIG, kinds.HARD)
_SIZES: tuple[tuple[PressSize, str, str], ...] = (
    ("full", "Press", "p"),
    ("half", "Half press", "h"),
    ("unit", "Press one unit", "u"),
)
_PRESS_INTENTIONS = {"full": "press", "half": "half_press", "unit": "unit_press"}
CALL_LETTERS = frozenset("abcdefghijlmnoprstuwxyz")  # Every `Offer.key`, whatever the edition.


def shown_key(offer: Offer, keymap: Keymap) -> str:
    """Return the table's key for a call, unless that key means another call here."""
    at_table = keymap.keys.get(offer.intention, "")
    if at_table and not (at_table in CALL_LETTERS | FOCUS_KEYS or at_table.isdecimal()):
        return at_table
    return "delete" if offer.intention == "take_down" else offer.key


def _setter(choices: CallChoices, name: str) -> Callable[[object], None]:
    return partial(setattr, choices, name)


def _dollars(choices: CallChoices, name: str, label: str, least: int = 1) -> gui.Amount:
    setattr(choices, name, max(least, getattr(choices, name)))
    stops = ladder(least, MOST_MONEY)
    return gui.Amount(label, getattr(choices, name), _setter(choices, name), stops, dollars)


def _which(view: View, choices: CallChoices, name: str, targets: Sequence[Any]) -> gui.Choice:
    def show(target: str | None) -> str:
        if target is None:
            return "What just won"
        if target in view.rules.bets:
            stake = view.layout.stake(target)
            return sentence(view.bet(target).title) + f", {dollars(stake)}" * bool(stake)
        return sentence(target) if target in COVERS else f"All {kinds.KINDS[target].plural}"

    if getattr(choices, name) not in targets:
        setattr(choices, name, targets[0])
    return gui.Choice("Which bets", targets, getattr(choices, name), _setter(choices, name), show)


def _resting(among: Collection[kinds.Kind]) -> list[str]:
    """Return the names of those kinds that can be called off."""
    return [name for name in RESTING_GROUPS if kinds.KINDS[name] in among]


def numbers(view: View, choices: CallChoices) -> Items:
    can_place, can_lay = kinds.PLACE in view.rules.kinds, kinds.LAY in view.rules.kinds
    if not (can_place or can_lay):
        return
    step, least, most = cover_units(view, (kinds.PLACE if can_place else kinds.LAY).name)
    choices.units = max(choices.units, least)
    yield gui.Amount(
        "Each number",
        choices.units,
        _setter(choices, "units"),
        ladder(least, max(choices.units, most)),
        lambda units: f"{counted(units, 'unit')}, {dollars(units * step)}",
    )
    if can_place:
        yield gui.Toggle("Except the point", choices.except_point, _setter(choices, "except_point"))
        for name, covered in COVERS.items():
            label = f"{sentence(name)}: {' '.join(map(str, covered))}"
            cover = c.Cover(name, choices.units, choices.except_point)
            left_out = view.hand.point if choices.except_point else None
            boxes = tuple(number for number in covered if number != left_out)
            yield Offer(label, cover, name[0], "Up already", boxes)
    if can_lay:
        yield Offer("Lay across", c.LayAcross(choices.units), "l")
    if can_place:
        yield Offer("Move the point's bet", c.Move(), "m")
        yield Offer("Take the point's bet down", c.Down("point"))


def presses(view: View, choices: CallChoices) -> Items:
    standing = view.layout.stakes
    won = [d.bet for d in view.player.last.decided if d.ratio > 0]
    up = {view.bet(name).kind for name in standing}
    groups = _resting(up)
    just_won = [None] if set(won) & set(standing) or not standing else []
    covers = list(COVERS) if kinds.PLACE in up else []
    yield _which(view, choices, "pressing", [*just_won, *covers, *groups, *standing])
    target = choices.pressing
    for size, label, key in _SIZES:
        yield Offer(label, c.Press(target, size), key, intention=_PRESS_INTENTIONS[size])
    # Only a press can be said of all the winners at once, so these name the first.
    one = target or next((name for name in won if name in standing), ids.PASS)
    which = "" if target else f" {view.bet(one).title}"
    yield Offer(f"Regress{which}", c.Regress(one), "r", "At the smallest stake already")
    yield Offer(f"Take down{which}", c.Down(one), "d", intention="take_down")
    for place, name in enumerate(sorted(won, key=lambda name: name != target)):
        yield Offer(f"Parlay {view.bet(name).title}", c.Parlay(name), "" if place else "y")
    if not won:
        yield Offer("Parlay", c.Parlay(target if target in standing else ids.PASS), "y")


def moves(view: View, choices: CallChoices) -> Items:
    if kinds.PLACE not in view.rules.kinds:
        return
    held = [n for n in view.rules.edition.numbers if view.layout.stake(kinds.PLACE.on(n))]
    if not held:
        yield gui.Text("You have no place bet to move.", MUTED)
        return
    yield _which(view, choices, "moving", [kinds.PLACE.on(n) for n in held])
    for to in view.rules.edition.numbers:
        if to != (number := view.bet(choices.moving).number):
            yield Offer(f"To the {to}", c.Move(number, to), numbers=(to,))


def orders(view: View, choices: CallChoices) -> Items:
    bets = view.rules.bets
    groups = [kind.name for kind in view.rules.kinds if kind in _TAKE_ORDERS]
    ordered = dict(view.layout.orders)
    singles = [n for n in bets if view.layout.stake(n) or n in ordered] or [ids.PASS] * (not groups)
    yield _which(view, choices, "ordering", [*groups, *singles])
    for size, label, _ in _SIZES:
        about = "After every win"
        yield Offer(f"Always {label.lower()}", c.Always(choices.ordering, size), about=about)
    yield Offer("Always collect", c.Always(choices.ordering, None), about="Ends the order")
    for size, label, _ in _SIZES:
        if titles := [bets[name].title for name in ordered if ordered[name] == size]:
            yield gui.Text(f"Standing order to {label.lower()}: {listed(titles)}.", MUTED)


def odds(view: View, _: CallChoices) -> Items:
    if kinds.ODDS not in view.rules.kinds:
        return
    yield Offer("Single odds on all", c.TakeOdds("single"), "s", "Up already")
    yield Offer("Double odds on all", c.TakeOdds("double"), "b", "Up already")
    yield Offer("Max odds on all", c.TakeOdds("max"), "x", "Up already")
    off = view.layout.odds_off
    now = f"They are {'off' if off else 'on'} now"
    yield Offer(f"Odds {'on' if off else 'off'}", c.SwitchOdds(off), "z", now, intention="odds")


def off_and_on(view: View, choices: CallChoices) -> Items:
    groups = _resting(view.rules.kinds)
    if not groups:
        return
    wagers = [wager for wager in view.layout.wagers if view.bet(wager.bet).rests_as]
    up = _resting({view.bet(wager.bet).kind for wager in wagers})
    yield _which(view, choices, "resting", [*(up or groups[:1]), *(wager.bet for wager in wagers)])
    off = [view.bet(wager.bet).title for wager in wagers if wager.call is not Call.ON]
    meant = [w for w in wagers if choices.resting in (w.bet, view.bet(w.bet).kind.name)]
    are_off = any(wager.call is not Call.ON for wager in meant)
    to_off, to_on = ("", "bets_off") if are_off else ("bets_off", "")
    yield Offer("Off", c.CallOff(choices.resting), "f", "Until you call on", intention=to_off)
    yield Offer("Off for one roll", c.CallOff(choices.resting, once=True), "e")
    off_now = f"Off now: {listed(off)}" if off else ""
    yield Offer("On", c.CallOn(choices.resting), "n", off_now, intention=to_on)
    for each in (None, *groups):
        on = view.layout.working >= set([each] if each else groups)
        bets = sentence(kinds.KINDS[each].plural) if each else "All bets"
        label = f"{bets} {'back to the house rule' if on else 'working'}"
        yield Offer(label, c.Working(not on, each), about="On the come-out")
    never = view.layout.never_working >= set(groups)
    label = "Stop resting all bets" if never else "Rest all bets"
    yield Offer(label, c.Working(False, never=not never), about="On every come-out")


def props(view: View, choices: CallChoices) -> Items:
    if kinds.HARD not in view.rules.kinds:
        return
    yield _dollars(choices, "each", "Each bet")
    yield Offer("Hard ways", c.Hardways(choices.each), "w")
    hops = HOP_SPREADS
    choices.spread %= len(hops)
    for name, key in (("buffalo", ""), ("buffalo yo", ""), (hops[choices.spread], "j")):
        if key:
            choose = _setter(choices, "spread")
            yield gui.Choice(
                "Hop spread", range(len(hops)), choices.spread, choose, lambda n: sentence(hops[n])
            )
        yield Offer(sentence(name), c.AddTo(name, choices.each * len(SPREADS[name])), key)
    choices.high = choices.high if choices.high in HARD_WAYS else CallAmounts().high
    yield _dollars(choices, "total", "Hard ways high, in all", least=5)
    yield gui.Choice("High on", HARD_WAYS, choices.high, _setter(choices, "high"), "Hard {}".format)
    yield Offer(f"Hard ways high {choices.high}", c.Hardways(choices.total, choices.high))


def table(view: View, _: CallChoices) -> Items:
    yield Offer("Again", c.Again(), "g", intention="again")
    yield Offer("Take everything down", c.Unbet(), intention="clear")
    yield Offer("Autoroll", c.Autoroll(), "t", "Until no bet is left, or you press a key")
    if view.player.presence == "playing":
        yield Offer("Stop", c.Stop(), about="Watch once your bets are settled")
    yield Offer("Watch", c.Watch(), about="See the dice without betting")
    if view.player.presence != "playing":
        yield Offer("Rejoin", c.Play(), about="Back in the game")
    yield Offer("Color up", c.ColorUp(), about="Small chips for large")


TABS: dict[str, Callable[[View, CallChoices], Items]] = {
    "Numbers": numbers,
    "Press": presses,
    "Move": moves,
    "Orders": orders,
    "Odds": odds,
    "Off and on": off_and_on,
    "Props": props,
    "Table": table,
}
