"""The requests that the grammar's patterns stand for. Each function takes one match's slots."""

from dataclasses import replace

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.notation.names import bet_named, target_named
from game.engine.notation.talk.bets import COME_BETS, DONT_COME_BETS, HARD_WAYS, Names
from game.engine.notation.talk.patterns import Found
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.stakes import unit
from game.engine.talk import requests as r
from game.engine.targets import AND, COVERS, POINT, SEE_TABLE, members
from game.engine.words import dollars, listed, sentence

Requests = list[r.Request]

MY_BETS = (kinds.PLACE, kinds.BUY, kinds.HARD)
_BROKEN_INTO = {2: 1, 5: 1, 10: 5, 25: 5, 100: 25, 500: 100, 1000: 100}


class Ambiguous(Refusal):
    """The words fit, but could mean either of two things. No other reading may be taken."""

    def __init__(self, *readings: object, advice: str = "Say which.") -> None:
        super().__init__(f"That could be {', or '.join(map(str, readings))}. {advice}")


class NoAmount(Refusal):
    """Bets were named without an amount. No other reading may be taken."""


def _bet_ids(said: Found, rules: Rules) -> list[str]:
    """The bets named. The verbs place, buy and lay say what a bare number is."""
    verb = said.get("verb")
    names: list[str] = []
    for name in said["bets"]:
        if name == HARD_WAYS:
            names += members(rules, None, kinds.HARD.name)
        elif name == POINT:
            names.append(name)
        else:
            name = name.removesuffix(" bets")
            names.append(bet_named(f"{verb} {name}" if verb and name.isdecimal() else name, rules))
    if verb in (kinds.BUY.name, kinds.LAY.name):
        bets = [rules.bets.get(name) for name in names if name != POINT]
        if not all(bet and bet.family == verb for bet in bets):
            raise Refusal(f"Name a number to {verb}, such as the four.")
    if len(set(names)) < len(names):
        raise Refusal("That names a bet twice. Say each once.")
    return names


def bet(said: Found, rules: Rules) -> Requests:
    """An amount, or a number of units, on each of some bets."""
    names = _bet_ids(said, rules)
    if "count" in said:
        if not set(names) <= rules.bets.keys():
            raise Refusal("Say that bet in dollars, not in units.")
        return [c.AddTo(name, said["count"] * unit(rules.bets[name])) for name in names]
    amount = said["amount"]
    if said["bets"] == (HARD_WAYS,) and amount % len(names) == 0 and "each" not in said:
        called, share = dollars(amount), dollars(amount // len(names))
        raise Ambiguous(
            f"{called} on each",
            f"{share} on each",
            advice=f'Say "{called} each on the hard ways" or "{called} total on the hard ways".',
        )
    on_point = r.OnPoint(amount, said.get("verb") or kinds.PLACE.name)
    return [on_point if name == POINT else c.AddTo(name, amount) for name in names]


def bet_with_verb_apart(said: Found, rules: Rules) -> Requests:
    """A bet called as "$20 buy the point", "$25 buy on the ten" or "$25 4 and 10 buy"."""
    return bet({"bets": (POINT,), **said, "verb": said["number_verb"]}, rules)


def bet_and_unsized_odds(said: Found, rules: Rules) -> Requests:
    """Refuse "$10 come with odds", and say how to ask for each."""
    raise _no_odds_yet(bet(said, rules)[-1], rules)


def _no_odds_yet(new_bet: r.Request, rules: Rules) -> NoAmount:
    """The refusal of odds that were asked for along with a bet."""
    if kinds.ODDS not in rules.kinds:
        return NoAmount(f"{rules.edition.title} has no odds bets.")
    if isinstance(new_bet, c.AddTo):
        flat = rules.bets.get(new_bet.bet)
        if flat and flat.kind in (kinds.LINE, kinds.COME):
            advice = f'Say "{dollars(new_bet.amount)} {flat.title}" now, and "max odds" when'
            return NoAmount(f"Odds wait until a bet has its number. {advice} it has one.")
    return NoAmount('Only a line or come bet takes odds. Name it: "max odds on the line".')


def odds_with(before: r.Request, request: r.Request, rules: Rules) -> r.Request:
    """Return a request that follows "with".

    Odds after a new bet belong to that bet, unless they name some other.
    """
    is_new_bet = isinstance(before, c.AddTo | r.OnPoint | r.CoverNumbers)
    if not (is_new_bet and isinstance(request, r.Odds)) or request.number or request.every:
        return request
    flat = rules.bets.get(before.bet) if isinstance(before, c.AddTo) else None
    if request.flats and not (flat and flat.origin in request.flats):
        return request
    if flat and ids.odds_id(flat.id) in rules.bets:
        return replace(request, flats=(flat.origin,), number=flat.number)
    raise _no_odds_yet(before, rules)


def shared_bet(said: Found, rules: Rules) -> Requests:
    """A total, in equal shares on some bets."""
    amount, (first, *others) = said["amount"], _bet_ids(said, rules)
    count = 1 + len(others)
    if not others and (first == POINT or (first in rules.bets and not rules.bets[first].parts)):
        called = dollars(amount)
        advice = f'Say "{called} on" the bet to add it, or "go to {called} on" the bet.'
        raise Ambiguous(f"{called} more", f"{called} in all", advice=advice)
    if amount % count:
        raise Refusal(
            f"{dollars(amount)} does not split into {count} equal bets. Say the amount on each."
        )
    return bet(said | {"amount": amount // count, "each": True}, rules)


def no_amount(said: Found, rules: Rules) -> Requests:
    """Ask how much, for bets that were named alone."""
    names = _bet_ids(said, rules)
    if any(name in rules.bets and rules.bets[name].travelled for name in names):
        raise Refusal("Say an amount with that bet.")
    names = [f"the {name}" if name == POINT else name for name in names]
    titles = listed(rules.bets[name].title if name in rules.bets else name for name in names)
    raise NoAmount(f"How much on {titles}? Say the amount, then the bet.")


def cover(said: Found, rules: Rules) -> Requests:
    """A total, units or an amount on each, across, inside, outside or in the center."""
    name, with_point = said["cover"], said.get("point")
    if said.get("verb") in (kinds.BUY.name, kinds.LAY.name):
        raise Refusal(f"{sentence(name)} by its total is for place bets. Name the numbers instead.")
    if "count" in said:
        return [r.CoverNumbers(name, said["count"], False, with_point)]
    if "each" in said:
        return [c.AddTo(each, said["amount"]) for each in members(rules, None, name)]
    return [r.CoverNumbers(name, said["amount"], True, with_point)]


def odds(said: Found, rules: Rules) -> Requests:
    """Odds by amount or multiple, on a bet that is named, numbered or left to be understood."""
    flats: Names = said.get("flat", ())
    if said.get("side") == "lay":
        flats = tuple(flat for flat in flats or (ids.DONT_PASS, ids.DONT_COME) if "dont" in flat)
        if not flats:
            raise Refusal("Odds are laid only on a don't bet. On pass or come they are taken.")
    number, every = said.get("number"), "every" in said
    if "amount" not in said:
        times = said.get("count") or said["multiple"]
        return [r.Odds("times" if times > 0 else "max", max(times, 0), flats, number, every)]
    if len(flats) == 1 and (flats[0] in (ids.PASS, ids.DONT_PASS)) != bool(number):
        flat = ids.travelled_id(flats[0], number) if number else flats[0]
        return [c.AddTo(bet_named(ids.odds_id(flat), rules), said["amount"])]
    return [r.Odds("dollars", said["amount"], flats, number, every)]


def _of_kinds(rules: Rules, wanted: tuple[kinds.Kind, ...]) -> str:
    if not (names := [kind.name for kind in wanted if kind in rules.kinds]):
        raise Refusal(f"This table has no {listed((k.plural for k in wanted), 'or')}. {SEE_TABLE}")
    return AND.join(names)


def _targets(said: Found, rules: Rules) -> list[str]:
    """The targets named, or none. "My bets" and "everything" are the place, buy and hard ways."""
    if "mine" in said or "every" in said:
        return [_of_kinds(rules, MY_BETS)]
    targets = []
    for name in said.get("targets", ()):
        if name in (COME_BETS, DONT_COME_BETS):
            box = bet_named(name, rules)
            targets.append(AND.join(bet.id for bet in rules.bets.values() if bet.origin == box))
        else:
            targets.append(target_named(name, rules))
    return targets


def resize(change: r.Change, said: Found, rules: Rules, sign: int = 1) -> Requests:
    """A change to each bet named, or else to the one that just won."""
    amount = sign * (said.get("amount") or said.get("money") or said.get("count") or 0)
    change = said.get("size", change)
    requests = [_resize(target, change, amount, rules) for target in _targets(said, rules)]
    return requests or [r.Resize(None, change, amount)]


def _resize(target: str, change: r.Change, amount: int, rules: Rules) -> r.Request:
    """The ordinary command where there is one."""
    if change == "to" and target in COVERS:
        return r.CoverNumbers(target, amount)
    if AND not in target:
        if change == "full" or change == "half":
            return c.Press(target, change)
        if (change, amount) == ("units", 1):
            return c.Press(target, "unit")
        if change == "regress":
            return c.Regress(target)
    if target in rules.bets and change in ("to", "parlay"):
        return c.SetTo(target, amount) if change == "to" else c.Parlay(target)
    return r.Resize(target, change, amount)


def double(said: Found, rules: Rules) -> Requests:
    """A full press, but "double odds" is a size of odds."""
    names = [name for each in _targets(said, rules) for name in members(rules, 6, each)]
    if any(rules.bets[name].flat for name in names):
        raise Refusal("To double odds that stand, say press and name them.")
    return resize("full", said, rules)


def double_my_odds(_said: Found, _rules: Rules) -> Requests:
    """Refuse what could be a size of odds or a press."""
    raise Ambiguous("odds of twice the flat bet", "a press of the odds that you have")


def odds_without_size(_said: Found, _rules: Rules) -> Requests:
    """Ask how much, for odds that were named alone."""
    raise NoAmount("How much in odds? Put an amount, or max, before the word odds.")


def down(said: Found, rules: Rules) -> Requests:
    """Take down the bets named, or else the one that just won."""
    targets = _targets(said, rules)
    return [c.Down(AND.join(targets)) if targets else r.Resize(None, "down")]


def down_or_off(said: Found, rules: Rules) -> Requests:
    """Refuse "take it off", which dealers hear both ways."""
    _targets(said, rules)
    raise Ambiguous("down, back to your rack", "off, staying on the table without action")


def _resting(said: Found, rules: Rules) -> str:
    if "every" in said:
        return _of_kinds(rules, tuple(kind for kind in kinds.KINDS.values() if kind.can_rest))
    return AND.join(_targets(said, rules)) or _of_kinds(rules, MY_BETS)


def off(said: Found, rules: Rules) -> Requests:
    """Call bets off, until further notice or for one roll."""
    target = _resting(said, rules)
    if target == kinds.ODDS.name and "once" not in said:
        return [c.SwitchOdds(False)]
    return [c.CallOff(target, "once" in said)]


def on(said: Found, rules: Rules) -> Requests:
    """Call on the bets named, or else whatever is off."""
    if "targets" not in said:
        return [r.BackOn()]
    target = _resting(said, rules)
    return [r.Work(target) if target == kinds.ODDS.name else c.CallOn(target)]


def working(said: Found, rules: Rules) -> Requests:
    """Have the bets named, or else all of them, work."""
    return [r.Work(_resting(said, rules) if "targets" in said else None, "comeout" in said)]


def off_on_comeout(said: Found, rules: Rules) -> Requests:
    """Rest whole kinds of bet on every come-out."""
    if "targets" not in said:
        return [c.Working(False, never=True)]
    names = _targets(said, rules)
    if not all(name in kinds.KINDS and kinds.KINDS[name].can_rest for name in names):
        raise Refusal("The come-out is called for a whole kind of bet, such as your place bets.")
    return [c.Working(False, name, never=True) for name in names]


def again(said: Found, rules: Rules) -> Requests:
    """Put back the bets named, or all that the last roll took."""
    return [c.Again(AND.join(_targets(said, rules)) if "targets" in said else None)]


def no_action(said: Found, rules: Rules) -> Requests:
    """Take down a don't come bet that has moved."""
    if "number" not in said:
        return [r.NoAction()]
    return [c.Down(bet_named(ids.travelled_id(ids.DONT_COME, said["number"]), rules))]


def info(said: Found, rules: Rules) -> Requests:
    """The page on one bet."""
    names = _bet_ids(said, rules)
    if len(names) > 1 or names[0] not in rules.bets:
        raise Refusal("Ask about one bet at a time.")
    return [c.Look("info", names[0])]


def change(said: Found, _rules: Rules) -> Requests:
    """Break one chip into the smaller ones that a dealer would give."""
    kind = said["amount"]
    if kind not in _BROKEN_INTO:
        chips = listed(map(dollars, _BROKEN_INTO), "or")
        raise Refusal(f"The dealer changes one chip at a time: {chips}.")
    return [c.Change(1, kind, _BROKEN_INTO[kind])]


def bonus(_said: Found, rules: Rules) -> Requests:
    """Refuse "the bonus", which is several bets, and name those that this table has."""
    if not (names := [name for name in ("small", "tall", "all", "fire") if name in rules.bets]):
        raise Refusal(f"This table has no small, tall, all or fire bet. {SEE_TABLE}")
    raise Refusal(f"Which bonus bet: {listed(names, 'or')}? Say the amount, then its name.")


def two_way(_said: Found, _rules: Rules) -> Requests:
    """Refuse a bet that is shared with the dealers, whose share would be a guess."""
    raise Refusal("That is kind, but the dealers here take no tips. Say just your own share.")
