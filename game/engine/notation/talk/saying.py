"""How to say a command to a dealer."""

from collections.abc import Iterator
from contextlib import suppress

from game.engine import commands as c
from game.engine import kinds
from game.engine.apply import apply
from game.engine.notation.spelling import NUMBER_WORDS
from game.engine.notation.verbs import parse
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.targets import AND, COVERS, members
from game.engine.words import counted, dollars, listed

_IN_WORDS = {str(number): word for word, number in NUMBER_WORDS.items()}
_CALLED = {"eleven": "yo", "ce": "C and E", "horn high 11": "horn high yo"}


def how_to_say(state: State, command: c.Command) -> str | None:
    """A phrase that makes the same move as the command here and now, or None if there is none."""
    for phrase in _phrases(state, command):
        with suppress(Refusal):
            heard = parse(phrase, state.rules)
            if heard == command or _same_move(state, heard, command):
                return phrase
    return None


def _same_move(state: State, first: c.Command, second: c.Command) -> bool:
    one, other = apply(state, first), apply(state, second)
    if isinstance(one, Refusal) or isinstance(other, Refusal):
        return False
    return one.state.player.layout == other.state.player.layout != state.player.layout


def _name(target: str, rules: Rules) -> str:
    """A target in a player's words: "six" for place 6, "hard eight", "place bets"."""
    if AND in target:
        return listed(_name(each, rules) for each in target.split(AND))
    bet = rules.bets.get(target)
    if bet is None and target in kinds.KINDS:
        return kinds.KINDS[target].plural.removeprefix("the ")
    if bet and bet.kind is kinds.PLACE and bet.number in COVERS["across"]:
        return _IN_WORDS[str(bet.number)]
    title = _CALLED.get(target, bet.title if bet else target)
    return " ".join(_IN_WORDS.get(word, word) for word in title.split())


def _new_bet(name: str, amount: int, rules: Rules) -> Iterator[str]:
    bet, money, called = rules.bets.get(name), dollars(amount), _name(name, rules)
    if bet and bet.flat:
        front = rules.front(name)
        lay = "lay " if bet.wrong else ""
        yield f"{lay}{money} odds on {'my' if front.travelled else 'the'} {_name(front.id, rules)}"
    elif bet and bet.kind in (kinds.BUY, kinds.LAY):
        yield f"{bet.kind.name} the {_IN_WORDS[str(bet.number)]} for {money}"
    elif bet and bet.kind is kinds.LOSE:
        yield f"place the {_IN_WORDS[str(bet.number)]} to lose for {money}"
    elif bet is None or bet.kind in (kinds.PROPS, kinds.HARD):
        yield f"{money} {called}"
    yield f"{money} on the {called}"
    yield f"{money} on {name}"


def _phrases(state: State, command: c.Command) -> Iterator[str]:
    """Phrases for a command, the most natural first. The caller checks each."""
    rules, layout = state.rules, state.player.layout

    def mine(target: str | None) -> str:
        return f"my {_name(target, rules)}" if target else "it"

    match command:
        case c.AddTo(name, amount):
            if total := layout.stake(name) and layout.stake(name) + amount:
                yield f"press {mine(name)} to {dollars(total)}"
            yield from _new_bet(name, amount, rules)
        case c.SetTo(name, 0) | c.Down(name):
            yield f"take down {mine(name)}"
        case c.SetTo(name, amount):
            if not layout.stake(name):
                yield from _new_bet(name, amount, rules)
            yield f"make {mine(name)} look like {dollars(amount)}"
        case c.Press(target, size):
            forms = {"full": "press {}", "half": "half press {}", "unit": "press {} one unit"}
            yield forms[size].format(mine(target))
        case c.TakeOdds(size, flat):
            yield f"{size} odds"
            yield f"{size} odds on {mine(flat) if flat else 'everything'}"
        case c.Cover(name):
            outcome = apply(state, command)
            if not isinstance(outcome, Refusal):
                spared = kinds.PLACE.on(state.hand.point or 0) if command.except_point else None
                covered = (each for each in members(rules, None, name) if each != spared)
                total = sum(map(outcome.state.player.layout.stake, covered))
                yield f"{dollars(total)} {name}"
                yield f"{dollars(total)} {name} except the point"
                yield f"{dollars(total)} {name} and take down my four and ten"
        case c.Hardways(amount, None):
            yield f"{dollars(amount)} each on the hard ways"
        case c.LayAcross(units):
            yield f"lay across {counted(units, 'unit')}"
        case c.CallOff(target, once):
            yield f"turn {mine(target)} off" + " for one roll" * once
        case c.CallOn(target):
            yield f"turn {mine(target)} back on"
        case c.SwitchOdds(on):
            yield f"my odds are {'on' if on else 'off'}"
        case c.Working(on, group, never) if on or never:
            which = mine(group) if group else "my bets"
            yield f"{which} are {'working' if on else 'off'} on the come-out"
        case c.Regress(target):
            yield f"drop {mine(target)} to the minimum"
        case c.Parlay(name):
            yield f"parlay {mine(name)}"
        case c.Move(number, to) if to:
            yield f"move my {_IN_WORDS.get(str(number), 'point')} to the {_IN_WORDS.get(str(to))}"
        case c.Again(target):
            yield f"put {mine(target)} back up"
        case c.Unbet():
            yield "take me down"
        case c.ColorUp():
            yield "color me up"
        case c.Rebuy(amount):
            yield f"buy in for {dollars(amount)}"
