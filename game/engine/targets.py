"""The names that stand for several bets at once: groups, spreads and covers."""

from game.engine.bets import THROWS, hop_id, rolling
from game.engine.editions import BOX_NUMBERS, GROUPS
from game.engine.examples import fitted
from game.engine.hand import is_pair
from game.engine.house import COMEOUT_KINDS
from game.engine.kinds import KINDS, ODDS
from game.engine.refusal import Refusal
from game.engine.rules import Rules

POINT = "point"
NO_POINT = "There is no point yet. Name the number instead."
AND = " + "  # Joins targets, so that one call takes them all.
SEE_TABLE = "Type table for the bets that are open."
RESTING_GROUPS = (*(name for name in COMEOUT_KINDS if name in KINDS), ODDS.name)

COVERS = {
    "across": BOX_NUMBERS,
    "inside": (5, 6, 8, 9),
    "outside": (4, 5, 9, 10),
    "center": (6, 8),
}


def _spreads() -> dict[str, tuple[str, ...]]:
    throws = {f"hop {n}": sorted(rolling(n)) for n in range(4, 11)} | {"hop": list(THROWS)}
    spreads = {}
    for name, hops in throws.items():
        spreads[name] = hops
        spreads[name.replace("hop", "hop easy")] = [t for t in hops if not is_pair(t)]
        spreads[name.replace("hop", "hop hard")] = [t for t in hops if is_pair(t)]
    del spreads["hop"]
    ids = {name: tuple(hop_id(*t) for t in hops) for name, hops in spreads.items() if hops}
    hard_hops = tuple(hop_id(face, face) for face in range(2, 6))
    return ids | {
        "buffalo": (*hard_hops, "seven"),
        "three-way craps": ("aces", "ace-deuce", "boxcars"),
        "hi-lo-yo": ("aces", "eleven", "boxcars"),
        "buffalo yo": (*hard_hops, "eleven"),
    }


SPREADS = _spreads()
HOP_SPREADS = tuple(name for name in SPREADS if name.startswith("hop"))


def resting_groups(rules: Rules) -> list[str]:
    """The kinds of bet at this table that can be off."""
    names = [kind.name for kind in rules.kinds if kind.can_rest]
    return sorted(names, key=lambda name: name == ODDS.name)


def offered(rules: Rules, bet: str) -> str:
    """Return a bet's id if this table offers it, or else raise a `Refusal`."""
    if bet not in rules.bets:
        groups = rules.edition.groups
        bought = bet.startswith("place") and "place" not in groups and "buy" in groups
        instead = fitted("bet 20 on buy 4", rules) if bought else ""
        advice = f"Numbers are bought here: {instead}." if instead else SEE_TABLE
        raise Refusal(f"This table has no {bet} bet. {advice}")
    return bet


def members(rules: Rules, point: int | None, target: str) -> tuple[str, ...]:
    """The bets that a name stands for. A word that is both a bet and a group is the bet."""
    if target in rules.bets:
        return (target,)
    if AND in target:
        return tuple(bet for each in target.split(AND) for bet in members(rules, point, each))
    if target == POINT:
        if point is None:
            raise Refusal(NO_POINT)
        return (offered(rules, f"place {point}"),)
    if target in COVERS:
        return tuple(offered(rules, f"place {n}") for n in COVERS[target])
    if target in SPREADS:
        return tuple(offered(rules, bet) for bet in SPREADS[target])
    group = tuple(bet.id for bet in rules.bets.values() if bet.group == target)
    return group if group and target in GROUPS else (offered(rules, target),)
