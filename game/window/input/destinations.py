"""Where the keyboard's long moves lead: the Tab order, the areas and the jump codes."""

from game.engine import ids, kinds
from game.session.view import View
from game.window.felt import Felt, Spot

AREAS = ("line", "numbers", "props", "rack")
_LINE_KINDS = (kinds.LINE, kinds.COME, kinds.FIELD, kinds.BIG)
_NUMBER_KINDS = (kinds.PLACE, kinds.BUY, kinds.LAY)
_LETTERS = {"p": ids.PASS, "d": ids.DONT_PASS, "c": ids.COME, "n": ids.DONT_COME}
PREFIXES = {"h": kinds.HARD, "b": kinds.BUY, "l": kinds.LAY}  # Each is followed by a number.


def tab_rank(view: View, spot: Spot) -> tuple[int, ...]:
    """Sort key: bets by their kind, then spots that are no single bet, then the drawer's."""
    rules = view.rules
    if spot.in_drawer or spot.id not in rules.bets:
        return (2 if spot.in_drawer else 1,)
    bet = rules.front(spot.id)
    kind = kinds.LAY if bet.travelled else bet.kind  # Come numbers follow the lay bets.
    return 0, kind.tab_rank, bet.travelled, rules.order[spot.id]


def is_closed(view: View, name: str) -> bool:
    """Return whether a spot has no bet on it and cannot take one now."""
    return name in view.rules.bets and not view.layout.stake(name) and bool(view.why_closed(name))


def area_of(view: View, name: str) -> str:
    """Return which of `AREAS` a spot is in."""
    if name not in view.rules.bets:
        return "props"
    bet = view.rules.front(name)
    if bet.travelled or bet.kind in _NUMBER_KINDS:
        return "numbers"
    return "line" if bet.kind in _LINE_KINDS else "props"


def jump_codes(view: View, felt: Felt) -> dict[str, str]:
    """Return the spots of this table by the keys that jump to them. No code begins another."""
    rules, stake = view.rules, view.layout.stake
    line = ids.DONT_PASS if stake(ids.DONT_PASS) and not stake(ids.PASS) else ids.PASS
    codes = _LETTERS | {"o": ids.odds_id(line)}
    codes |= dict(zip("f", (bet.id for bet in rules.of_kind(kinds.FIELD)), strict=False))
    codes |= {str(face): ids.face_id(face) for face in range(1, 7) if rules.edition.dice == 1}
    for number in rules.edition.numbers:
        codes |= {f"{key}{number}": kind.on(number) for key, kind in PREFIXES.items()}
        backing = [kind.on(number) for kind in (kinds.PLACE, kinds.BUY)]
        if offered := [name for name in backing if name in rules.bets]:
            codes[str(number)] = next(filter(stake, offered), offered[0])
    return {code: name for code, name in codes.items() if name in felt.spots}
