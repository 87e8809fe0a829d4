"""Random houses, and random commands of which a good share are legal."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import strategies as st

from game.engine import commands as c
from game.engine.chips import KINDS, Chips
from game.engine.house import VEGAS
from game.engine.house_keys import HOUSE_KEYS
from game.engine.key_values import OddsKey
from game.engine.notation import parse
from game.engine.notation.names import bet_names, target_names
from game.engine.refusal import Refusal
from game.engine.targets import COVERS, RESTING_GROUPS, resting_groups


def _values(key):
    if key.kind == "switch":
        return st.booleans()
    if key.kind == "set":
        return st.frozensets(st.sampled_from(key.words))
    if key.kind == "choice":
        return st.sampled_from(key.words)
    numbers = st.sampled_from(key.numbers[:25]) | st.sampled_from(key.numbers[:1000])
    if key.kind == "pays":
        return st.one_of(st.tuples(*[numbers] * length) for length in key.lengths)
    if isinstance(key, OddsKey):
        rung = st.sampled_from(("1", "1.5", "2", "2.5", "3", "5", "10", "99.5"))
        return numbers | (rung | st.tuples(rung, rung, rung).map("-".join)).map(key.read)
    return st.one_of(numbers, *map(st.just, key.words))


@st.composite
def houses(draw):
    keys = {name: draw(_values(key)) for name, key in HOUSE_KEYS.items()}
    keys["maximum"] += keys["minimum"] + draw(st.sampled_from((-1, 100, 5000)))
    return replace(VEGAS, name="random", **keys)


_AMOUNTS = (
    "$5",
    "12",
    "a quarter",
    "thirty dollars",
    "$44",
    "27",
    "two units",
    "a hundred and six",
)
_BETS = (
    *("the line", "six and eight", "the four", "no ten", "hard six and eight", "the field", "yo"),
    *("the hardways", "three-way craps", "come", "dont come", "the point", "5-4 hopping"),
)
_CALLS = (
    *("{0} on {1}", "{1} for {0} each", "{0} inside", "across for {0}", "{0} odds", "triple odds"),
    *("press {1}", "press it to {0}", "power press", "go up {0}", "take {0} off {1}", "parlay it"),
    *("take down {1}", "take it down", "take me down", "I'm off", "everything off", "back on"),
    *("{1} working", "no action", "same bet", "{0} for the dealers", "make {1} look like {0}"),
)


def any_talk(random):
    """One or two things that a player might say, not all of which make sense."""
    pick = random.choice
    calls = [pick(_CALLS).format(pick(_AMOUNTS), pick(_BETS)) for _ in range(pick((1, 1, 2)))]
    return " and ".join(calls)


def any_command(random, state, seat=0):
    rules, pick = state.rules, random.choice
    standing = list(state.players[seat].layout.stakes)
    flats = [bet.flat for bet in rules.bets.values() if bet.flat]
    likely = [name for name in ("pass", "dontpass", "come", "dontcome") if name in rules.bets]
    likely += [f"odds {name}" for name in standing if name in flats]
    bet = pick(pick((likely, likely, bet_names(rules), list(rules.bets), list(rules.bets)[:40])))
    mine = pick(standing or likely)
    target = pick((mine, mine, rules.bets[mine].group, pick(target_names(rules))))
    amount = pick((1, 2, 5, 6, 10, 20, 30, 120, rules.house.minimum, random.randint(1, 700)))
    chips = Chips.of({pick(KINDS): random.randint(1, 4), pick(KINDS[:4]): random.randint(1, 4)})
    size, number = pick(("full", "half", "unit")), pick((4, 5, 6, 8, 9, 10))
    yes, few = pick((True, False)), random.randint(1, 4)
    roll = c.Roll(tuple(random.randint(1, 6) for _ in range(rules.edition.dice)))
    if random.random() < 0.2:
        with suppress(Refusal):
            way = pick(("", "", "hard", "easy"))
            return parse(pick((f"roll {way} {sum(roll.throw)}", *[any_talk(random)] * 4)), rules)
    return pick(
        (
            *[roll] * 10,
            *[c.AddTo(bet, amount)] * 10,
            *[c.AddTo(bet, chips.value, chips)] * 2,
            *[c.Undo(), c.Redo(), c.Play()] * 2,
            *[c.TakeOdds(pick(("single", "double", "max")), pick((None, pick(flats or [None]))))]
            * 2,
            c.SetTo(bet, amount),
            c.SetTo(mine, pick((0, amount))),
            c.Down(target),
            c.Shift(mine, bet),
            c.SwitchOdds(yes),
            c.Working(yes, pick((None, *RESTING_GROUPS))),
            c.Working(False, pick((None, *resting_groups(rules))), never=True),
            c.CallOff(target, yes),
            c.CallOn(target),
            c.Press(pick((target, None)), size),
            c.Regress(target),
            c.Parlay(mine),
            c.Always(target, pick((size, size, None))),
            c.Cover(pick(list(COVERS)), few, yes),
            c.Cover(pick(list(COVERS)), pick((22, 32, 12, 20)) * few, yes, by_total=True),
            c.Move(pick((None, number)), pick((None, 4, 6, 9))),
            c.LayAcross(pick((few, 24))),
            c.Hardways(amount, pick((None, 4, 6, 8, 10))),
            c.Change(few, pick(KINDS), pick(KINDS)),
            c.Rebuy(amount),
            c.Again(),
            pick((c.Unbet(), c.ColorUp(), c.Watch(), c.Stop())),
        )
    )
