"""`recap`: a session's result as cost and luck, its best moment, costliest habit and grade."""

from fractions import Fraction
from typing import Literal, NamedTuple

from game.analysis.odds import table_odds
from game.engine import kinds
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import counted, dollars, listed, signed
from game.session.records.book import Book, left_out
from game.session.records.costs import BetCost, Outcome, outcome
from game.session.records.curve import Curve, curve
from game.session.records.grade import LIMITS, Grade, grade_of, is_odds
from game.session.records.graph import graph_of
from game.session.records.scope import words_of
from game.session.records.tally import Tally
from game.session.view import View
from game.session.wording.figures import money, percent
from game.session.wording.page import Block, Heading, Hint, Page, Table

WAITING = "Your last session has a recap"
NO_ROLLS = "Nothing to recap yet. Make a bet and roll, then come back."
NO_GRADE = "No grade until a bet is decided."
NO_HABIT = "No costly habit. Every bet was among this table's cheapest."
GRADES_SHOWN = 5
_USAGE = "Type recap for this session, or recap last for the one before."
_LESSONS = {kinds.PLACE: "place", kinds.BIG: "place", kinds.BUY: "buy", kinds.LAY: "buy"}
_LESSONS |= {kinds.SIDE: "side", kinds.LOSE: "buy", kinds.LINE: "place", kinds.COME: "place"}


class Moment(NamedTuple):
    """The rolls most worth seeing again."""

    net: int
    words: str
    first_roll: int  # As numbered in the history.
    rolls: int
    command: str  # What to type to read them.


class Practice(NamedTuple):
    what: Literal["lesson", "drill"]
    topic: str


class Habit(NamedTuple):
    """The avoidable bet that cost most."""

    bet: BetCost
    cost: str  # With cents, if it is small.
    arithmetic: str
    remedy: str
    practice: Practice


class Recap(NamedTuple):
    """The figures of the `recap` page."""

    is_past: bool  # It is of the session before this one.
    has_last_roll: bool  # The table's last roll is this session's.
    played: str  # "115 rolls, 13 shooters".
    outcome: Outcome
    curve: Curve
    grade: Grade | None
    choices: tuple[tuple[str, bool], ...]  # The most staked bets, and whether each is cheap.
    moment: Moment | None
    habit: Habit | None
    grades: tuple[Grade, ...]  # The latest, ending with this one.
    best_yet: bool


def _moment(tally: Tally) -> Moment | None:
    hand = tally.best_hand
    if hand.net > 0:
        shooter, rolls = hand.hand - tally.latest.hand + tally.hands, counted(hand.rolls, "roll")
        did = f"made {counted(hand.points, 'point')} in" if hand.points else "won it in"
        words = f"Shooter {shooter:,} {did} {rolls}."
        return Moment(hand.net, words, hand.first_roll, hand.rolls, f"history hand {hand.hand}")
    if best := tally.best:
        words = f"Roll {best.roll - tally.opening.roll:,} was your best."
        return Moment(best.amount, words, best.roll, 1, f"history roll {best.roll}")
    return None


def _least_edge(rules: Rules) -> Fraction:
    return min(odds.edge for odds in table_odds(rules).values() if odds.edge > 0)


def _cheap_edge(rules: Rules) -> Fraction:
    """Return the highest edge that is no habit: that of an A, unless the table has no such bet."""
    return max(LIMITS["A"], _least_edge(rules))


def _arithmetic(row: BetCost) -> str:
    bets, (each, spare) = (
        counted(row.totals.made, "bet"),
        divmod(row.totals.staked, row.totals.made),
    )
    staked = f"{dollars(row.totals.staked)} in {bets}" if spare else f"{bets} × {dollars(each)}"
    return f"{staked} × {percent(row.edge, 1)} house edge"


def _habit(tally: Tally, rows: list[BetCost], rules: Rules) -> Habit | None:
    cheap = _cheap_edge(rules)
    if not (row := next((each for each in rows if each.edge > cheap), None)):
        return None
    exact, bet = -row.totals.expected, rules.bets.get(row.bets[0])
    cost = dollars(row.cost) if exact >= 2 else money(exact)
    if bet and (proper := table_odds(rules)[bet.id].edge) <= cheap:
        remedy = f"With a well chosen stake it is {percent(proper, 1)}."
        return Habit(row, cost, _arithmetic(row), remedy, Practice("drill", "proper"))
    now = grade_of(tally.bets)
    without = grade_of({name: line for name, line in tally.bets.items() if name not in row.bets})
    remedy = f"Other bets here cost as little as {percent(_least_edge(rules), 1)}."
    if now and without and without.letter < now.letter:
        remedy = (
            f"Drop it and your grade is {'an' if without.letter == 'A' else 'a'} {without.letter}."
        )
    lesson = _LESSONS.get(bet.kind, "props") if bet else "props"
    return Habit(row, cost, _arithmetic(row), remedy, Practice("lesson", lesson))


def _choices(rows: list[BetCost], habit: Habit | None, rules: Rules) -> list[tuple[str, bool]]:
    """Return three bets that shaped the grade: the most staked, and always the habit."""
    costly = [habit.bet] if habit else []
    rest = sorted((row for row in rows if row not in costly), key=lambda row: -row.totals.staked)
    cheap = _cheap_edge(rules)
    return [(row.title, row.edge <= cheap) for row in rest[: 3 - len(costly)] + costly]


def _recap(book: Book, tally: Tally, rules: Rules) -> tuple[Recap, list[str]]:
    """Return a session's recap, and any sentence on rows of history that are lost."""
    last = tally.opening.roll + tally.rolls
    is_latest, split, grade = last == book.ledger.rolls, outcome(tally, rules), grade_of(tally.bets)
    graph, earlier = graph_of(book, tally, last), book.ledger.grades
    if grade and not is_latest:  # Its own grade has already joined the list.
        earlier = earlier[:-1]
    graded = [row for row in split.by_bet if not is_odds(row.bets[0])]
    habit = _habit(tally, graded, rules)
    return Recap(
        is_past=tally is book.previous,
        has_last_roll=is_latest,
        played=f"{counted(tally.rolls, 'roll')}, {counted(tally.hands, 'shooter')}",
        outcome=split,
        curve=curve(graph, tally, split.cost),
        grade=grade,
        choices=tuple(_choices(graded, habit, rules)),
        moment=_moment(tally),
        habit=habit,
        grades=(*earlier, *filter(None, [grade]))[-GRADES_SHOWN:],
        best_yet=bool(grade and earlier and grade.letter < min(each.letter for each in earlier)),
    ), left_out(rolls=list(graph.lost_rolls))


def grade_note(grade: Grade) -> str:
    """Return a grade's figure in a few words: "Cost $1.41 per $100 bet"."""
    return f"{'Gain' if grade.share < 0 else 'Cost'} {money(100 * abs(grade.share))} per $100 bet"


def grade_reason(grade: Grade) -> str:
    """Return the rule behind a grade, in a sentence or two."""
    if grade.share < 0:
        return (
            f"At this table's payouts your bets win {percent(-grade.share, 1)} of the money "
            "staked, on average. No casino pays that well. Luck and odds bets are never graded."
        )
    return (
        f"On average your bets cost {percent(grade.share, 1)} of the money staked; an A is "
        f"{100 * LIMITS['A']}% or less. Luck and odds bets are never graded."
    )


def _cost_words(cost: int) -> str:
    return f"gains {dollars(-cost)}" if cost < 0 else dollars(cost)


def _in_words(recap: Recap) -> list[Block]:
    split, habit, moment = recap.outcome, recap.habit, recap.moment
    blocks: list[Block] = [
        f"Result {signed(split.result)}: the {split.cost_title.lower()}, {signed(-split.cost)}, "
        f"plus luck, {signed(split.luck)}.",
        f"{dollars(split.bankroll)} {split.origin}. {recap.played}.",
        f"Grade {recap.grade.letter}. {grade_reason(recap.grade)}" if recap.grade else NO_GRADE,
    ]
    if len(recap.grades) > bool(recap.grade):
        letters = listed(each.letter for each in recap.grades)
        blocks.append(f"Latest grades, the newest last: {letters}.{' Best yet.' * recap.best_yet}")
    if habit:
        lead = f"Costliest habit: {habit.bet.totals.title}. {habit.arithmetic} = {habit.cost}."
        blocks.append(Hint(f"To practise: {' '.join(habit.practice)}.", f"{lead} {habit.remedy}"))
    elif recap.grade:
        blocks.append(NO_HABIT)
    if moment:
        lead = f"Best moment: {signed(moment.net)}. {moment.words}"
        blocks.append(Hint(f"To see it again: {moment.command}.", lead))
    if split.by_bet:
        rows = tuple((row.title, _cost_words(row.cost)) for row in split.by_bet)
        blocks += (Heading("Cost by bet"), Table(("Bet", "Cost"), rows))
    return [*blocks, Heading("Bankroll"), recap.curve.words]


def page(book: Book, view: View, topic: str | None) -> Page:
    """Return the `recap` page: of this session or, before its first roll, of the last one."""
    if (words := words_of(topic)) not in ([], ["last"], ["last", "session"]):
        raise Refusal(_USAGE)
    tally = book.session.every if book.session.every.rolls and not words else book.previous
    if not tally:
        return Page("Session recap", ("There is no earlier session." if words else NO_ROLLS,))
    recap, lost = _recap(book, tally, view.rules)
    if recap.has_last_roll:
        book.mark_recapped()
    title = "Last session's recap" if recap.is_past else "Session recap"
    return Page(title, (*_in_words(recap), *lost), recap)
