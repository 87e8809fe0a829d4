"""Asks for the order in which a dealer takes, pays and moves several players' bets."""

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.bets import HARD_WAYS, HORN, Bet
from game.engine.hand import Throw, throws_of
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import dollars, listed
from game.session.coach import why
from game.session.coach.drills.picker import Picker
from game.session.coach.drills.question import (
    LETTERS,
    Job,
    Question,
    SeatedBet,
    after,
    puck_words,
    roll_words,
    set_table,
)

# No two are side by side, so that their stacks have room in a number's box.
_POSITIONS = ((1, 3, 6), (2, 4, 7), (1, 4, 8), (2, 5, 7), (3, 6, 8), (1, 6, 8))
_RULE = (
    "Losers (any order), line, field, don't comes and lays, come, place, centre.\n"
    "The line and the don'ts go from base to stick; come and place from stick to base. "
    "Odds come before their flat bet."
)
_COME_OUT_ONE_IN = 3
_JOBS: dict[why.Result, Job] = {"lost": "Take", "won": "Pay", "moved": "Move"}


def _rank(rules: Rules, bet: Bet, position: int) -> tuple[int, ...]:
    """Return the place in the order of work of a bet that wins or moves. A loser's is (0,)."""
    front = rules.front(bet.id)
    if front.kind is kinds.LINE:
        return 1, -position, bet is front
    if front.kind is kinds.FIELD:
        return (2,)
    if front.kind in (kinds.HARD, kinds.PROPS):
        return (6,)
    if front.wrong:
        return 3, -position, bet is front
    if front.kind is kinds.COME:
        return 4, position, bet is front
    return 5, position


def _step_words(stack: SeatedBet, total: int) -> str:
    job = {"Pay": f"pay {dollars(stack.win)}", "Move": f"move to the {total}"}.get(stack.job)
    return f"{stack.letter}: {job or 'take'}, {stack.title}, position {stack.position}."


def work_roll(
    rules: Rules, point: int | None, players: dict[int, dict[str, int]], throw: Throw
) -> Question:
    """Ask for the order of a roll's work. `players` has each position's stakes."""
    found, resting = [], []
    for position, stakes in players.items():
        for reason in why.reasons(after(set_table(rules, point, stakes), c.Roll(throw))):
            bet, job = rules.bets[reason.bet], _JOBS.get(reason.result, "")
            if reason.result == "off":
                resting.append(bet.title)
            rank = (0,) if job == "Take" else _rank(rules, bet, position)
            win = max(reason.net, 0)
            found.append(SeatedBet("", position, bet.id, bet.title, reason.stake, job, win, rank))
    if len(found) > len(LETTERS):
        raise Refusal("That is too many stacks.")
    found.sort(key=lambda each: (each.position, rules.order[each.bet]))
    table = set_table(rules, point, {})
    asked = Question(
        f"{puck_words(table)}{roll_words(throw)}",
        "Take, pay and move in order. Some bets may stay.",
        0,
        (),
        table,
        throw,
        rule=_RULE,
        form="order",
        seated=tuple(e._replace(letter=letter) for letter, e in zip(LETTERS, found, strict=False)),
    )
    working = [_step_words(each, sum(throw)) for each in asked.jobs]
    if resting:
        working.append(f"Off on the come-out, so left alone: {listed(dict.fromkeys(resting))}.")
    return asked._replace(working=tuple(working))


def _bets_by_area(picker: Picker, total: int, wrong: bool) -> list[list[Bet]]:
    """Return what a right or a wrong bettor may have up, in lists that each give one bet at most.

    They are on two numbers at most, so that those boxes can be drawn wide.
    """
    rules, numbers = picker.rules, picker.rules.edition.numbers
    other = numbers[numbers.index(picker.point) - 1] if picker.point else picker.one_of(numbers)
    boxes = [total, total, other] if total in numbers else [other]
    line, come = (ids.DONT_PASS, ids.DONT_COME) if wrong else (ids.PASS, ids.COME)
    travelled = [ids.travelled_id(come, number) for number in boxes if number != picker.point]
    box = kinds.LAY if wrong else kinds.PLACE if kinds.PLACE in rules.kinds else kinds.BUY
    on_numbers = [box.on(number) for number in boxes]
    # No come odds on a come-out: they are handed back, and that has no agreed place in the order.
    comes = (
        [come, come, *travelled, *map(ids.odds_id, travelled[:1])] if picker.point else travelled
    )
    hard = kinds.HARD.on(total if total in HARD_WAYS else picker.one_of(tuple(HARD_WAYS)))
    areas = (
        [[line], comes + on_numbers]
        if wrong
        else [
            [line, ids.odds_id(line)] if picker.point else [line],
            comes,
            on_numbers,
            [kinds.FIELD.name, "horn" if total in HORN else hard],
        ]
    )
    found = ([rules.bet(n, picker.point) for n in area if n in rules.bets] for area in areas)
    return [area for area in found if area]


def some_roll_to_work(picker: Picker) -> Question:
    """Ask about three players with up to two bets each. About one in four plays the don'ts."""
    if kinds.FIELD not in picker.rules.kinds or not picker.point:
        raise Refusal("This game has too few bets.")
    picker.sometimes_come_out(_COME_OUT_ONE_IN)
    total = picker.one_of((picker.point or 7, 7, sum(picker.throw()), sum(picker.throw())))
    players: dict[int, dict[str, int]] = {}
    for position in picker.one_of(_POSITIONS):
        areas = _bets_by_area(picker, total, wrong=not picker.chance.randrange(4))
        players[position] = {}
        for area in picker.chance.sample(areas, min(2, len(areas))):
            players[position] |= picker.stakes(picker.one_of(area), small=True)
    asked = work_roll(picker.rules, picker.point, players, picker.one_of(throws_of(total, "total")))
    if len({each.rank for each in asked.jobs}) < 2 or len(asked.jobs) < 3:
        raise Refusal("There is too little to put in order.")
    return asked
