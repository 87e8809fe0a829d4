"""A dealer's work with chips and words: stacks, cutting out, the calls and booking."""

from collections import Counter
from collections.abc import Sequence

from game.engine import commands as c
from game.engine import kinds
from game.engine.bets import HARD_WAYS
from game.engine.chips import Chips, cut_out
from game.engine.events import Rolled
from game.engine.hand import is_pair, throws_of
from game.engine.refusal import Refusal
from game.engine.shapes import Line
from game.engine.words import chips_named, dollars, listed, sentence
from game.session.coach import why
from game.session.coach.drills.picker import Picker
from game.session.coach.drills.question import (
    Question,
    after,
    puck_words,
    roll_words,
)
from game.session.coach.drills.scope import SIZES
from game.session.coach.drills.sums import some_payout
from game.session.view import View
from game.session.wording import stickman
from game.session.wording.stickman import Outcome

# By the size of the action: each colour that a stack may hold, with the fewest and the most.
_STACKS = {
    "red": {25: (0, 1), 5: (2, 9), 1: (0, 4)},
    "green": {100: (0, 1), 25: (2, 7), 5: (0, 4), 1: (0, 3)},
    "black": {500: (0, 1), 100: (2, 7), 25: (0, 3), 5: (0, 4)},
}
_MOST_CHIPS_CUT = 14
_ALIKE_CALLS = (
    (5, ("horn high yo", "horn high aces", "horn high twelve", "horn high ace deuce", "world")),
    (6, ("three-way craps", "hi-lo-yo", "hi-lo", "C and E", "hop the sevens")),
    (4, ("horn", "hi-lo", "C and E", "on the hard ways", "each on the hard ways")),
)


def read_stack(table: View, chips: Chips) -> Question:
    """Ask what a stack is worth."""
    piles = chips.piles()
    working = [f"{count} × {dollars(kind)} = {dollars(count * kind)}" for kind, count in piles]
    return Question(
        "A player sets down a stack.",
        "How much is in it?",
        chips.value,
        (f"{listed(working)}.", f"In all, {dollars(chips.value)}."),
        table,
        rule="Read it a colour at a time, from the largest chips at the bottom.",
        stack=chips,
    )


def some_stack(picker: Picker) -> Question:
    counts = {kind: picker.chance.randint(*n) for kind, n in _STACKS[picker.scope.size].items()}
    return read_stack(picker.table({}), Chips.of(counts))


def some_cut(picker: Picker) -> Question:
    asked = some_payout(picker)
    chips = cut_out(asked.answer).piles()
    if sum(count for _, count in chips) > _MOST_CHIPS_CUT:
        raise Refusal("That is too many chips to cut out.")
    fewest = f"In the fewest chips: {listed(chips_named(n, kind) for kind, n in chips)}."
    ask = f"{asked.ask} Cut it out."
    return asked._replace(ask=ask, form="chips", working=(*asked.working, fewest))


def _outcome(roll: Rolled) -> Outcome:
    if roll.line:
        return Outcome.WINNER if roll.line > 0 else Outcome.LOSER
    return Outcome.POINT_SET if roll.point_set else Outcome.NOTHING


def some_call(picker: Picker) -> Question:
    """Ask for the stickman's call, among calls for other results of the same number."""
    picker.sometimes_come_out(2)
    table, throw = picker.table({}), picker.throw()
    if picker.point and len(throw) == 2 and picker.chance.randrange(2):
        throw = picker.one_of(throws_of(picker.one_of((picker.point, 7)), "total"))
    rolled = after(table, c.Roll(throw))
    outcome, total = _outcome(rolled.state.recent[-1]), sum(throw)
    plain = not isinstance(picker.rules.edition.line, Line)
    right = stickman.call(throw, point=picker.point, outcome=outcome, plain=plain)
    wrong = [
        stickman.call(throw, point=None if craps else total, outcome=each, plain=plain)
        for each in Outcome
        if each is not outcome
        for craps in [each is Outcome.LOSER and total != 7]
    ]
    if not plain and total in HARD_WAYS and outcome is not Outcome.POINT_SET:
        twin = throws_of(total, "easy" if is_pair(throw) else "hard")[0]
        wrong.append(stickman.call(twin, point=picker.point, outcome=outcome))
    choices, number = picker.shuffled(right, wrong)
    told = why.explain(rolled)
    return Question(
        f"{puck_words(table)}{roll_words(throw)}",
        "What does the stickman call?",
        number,
        (f"{told.happened}.",) if told else (),
        table,
        throw,
        rule="The call gives the number, hard or easy, and then what it does to the line.",
        form="choice",
        choices=choices,
    )


def _set_up(table: View, call: str) -> tuple[str, Sequence[str]]:
    """Return where the engine puts the chips for a call, and the ids of its bets."""
    heard = table.preview(call)
    shares: Counter[str] = Counter()
    for name, stake in heard.changes.items():
        parts = table.bet(name).parts or (name,)
        for part in parts:
            shares[table.bet(part).title] += stake // len(parts)
    by_stake = {stake: [n for n in shares if shares[n] == stake] for stake in shares.values()}
    words = "; ".join(
        f"{dollars(stake)}{' each' * (len(names) > 1)} on {listed(names)}"
        for stake, names in by_stake.items()
    )
    return words.replace(", place", ",").replace("and place", "and"), list(heard.changes)


def _alike_calls(picker: Picker) -> list[str]:
    # Both are called as one sum that the dealer must share out.
    if picker.bet(lambda bet: bet.kind is kinds.PLACE or bet.parts).parts:
        parts, names = picker.one_of(_ALIKE_CALLS)
        amount = dollars(parts * picker.units(small=True))
        return [f"{amount} {name}" for name in names]
    units = picker.stake(picker.rules.bets[kinds.PLACE.on(5)], small=True) // kinds.PLACE.unit
    covers = (
        c.Cover(name, count)
        for name in ("across", "inside", "outside")
        for count in (units, units + SIZES[picker.scope.size] // SIZES["red"])
    )
    table = picker.table({})
    return [f"{dollars(sum(after(table, e).layout.stakes.values()))} {e.name}" for e in covers]


def some_booking(picker: Picker) -> Question:
    """Ask where the chips go for a bet that is called in table talk."""
    table = picker.table({})
    heard = {call: _set_up(table, call) for call in _alike_calls(picker)}
    heard = {call: each for call, each in heard.items() if each[0]}
    wanted = [
        call for call in heard if all(picker.scope.allows(table.bet(n)) for n in heard[call][1])
    ]
    call = picker.one_of(wanted)
    right, names = heard[call]
    choices, number = picker.shuffled(right, [words for words, _ in heard.values()])
    return Question(
        puck_words(table).strip(),
        "How do you set it up?",
        number,
        tuple(
            f'"{sentence(said)}" is {words}.'
            for said, (words, _) in sorted(heard.items(), key=lambda each: each[0] != call)
            if words in choices
        ),
        table,
        bet=names[0],
        rule="Repeat the bet aloud, and then set it up. It is booked once you have said it.",
        form="choice",
        choices=choices,
        call=call,
    )
