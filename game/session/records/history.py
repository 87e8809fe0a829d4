"""`history`: the hands, the rolls of a hand, and what one roll did to each bet."""

import re
from datetime import datetime
from typing import NamedTuple

from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.shapes import NoPoint
from game.engine.words import counted, dollars, sentence, signed
from game.session.records.book import Book, left_out
from game.session.records.rolls import HandRecord, RollBet, RollRecord
from game.session.wording.page import Block, Heading, Hint, Page, Table

PAGE_LENGTH = 10

_TOPIC = re.compile(r"(page|hand|roll)? ?#?([0-9]{1,18})?")
_USAGE = "Type history, history page 2, history hand 12 or history roll 100."
_DID = {
    "stood": "stayed up",
    "off": "was off",
    "returned": "was off and came back",
    "moved": "moved to its number",
}


class History(NamedTuple):
    """The figures of `history` and `history page N`."""

    page: int
    pages: int
    hands: tuple[HandRecord, ...]  # The newest first.
    rolls: tuple[RollRecord, ...]  # The latest, on the first page.
    rolls_of_hands: tuple[tuple[RollRecord, ...], ...] = ()  # For each of `hands`, less any lost.


class PastHand(NamedTuple):
    """The figures of `history hand N` and `history roll N`: all that `replay` needs."""

    hand: HandRecord
    rules: Rules | None  # None if they are lost to damage.
    rolls: tuple[RollRecord, ...]  # Without any that are lost.
    hands: int  # In the whole history.
    chosen: int = 0  # The place in `rolls` of the roll asked for.

    @property
    def roll_note(self) -> str:
        """The bankroll after the chosen roll, where and when it was, and if it was not random."""
        record = self.rolls[self.chosen]
        source = "" if record.source == "real" else f" This roll was {record.source}."
        where = sentence(_where_and_when(self, record))
        return f"Bankroll {dollars(record.bankroll)}. {where}.{source}"


def page(book: Book, topic: str | None) -> Page:
    asked = _TOPIC.fullmatch(" ".join((topic or "").lower().replace(",", "").split()))
    if not asked:
        raise Refusal(_USAGE)
    ledger, kind = book.ledger, asked[1] or "page"
    if not ledger.rolls:
        return Page("History", ("No rolls yet.",), History(1, 1, (), ()))
    pages = -(-ledger.hands // PAGE_LENGTH)
    last = {"page": pages, "hand": ledger.hands, "roll": ledger.rolls}[kind]
    number = int(asked[2]) if asked[2] else 1 if kind == "page" else last
    if not 1 <= number <= last:
        there = f"They run from 1 to {last:,}." if last > 1 else f"There is only {kind} 1."
        raise Refusal(f"The history has no {kind} {number:,}. {there}")
    if kind == "page":
        return _hands(book, number, pages)
    return _hand(book, number) if kind == "hand" else _roll(book, number)


def did(bet: RollBet) -> str:
    """Return what a roll did to a bet: "won $14", "stayed up"."""
    if bet.result in _DID:
        return _DID[bet.result]
    return f"{bet.result} {dollars(abs(bet.net))}" if bet.net else bet.result


def bet_in_words(bet: RollBet, rules: Rules | None) -> str:
    """Return a bet with its stake and result: "place 6 $12 won $14"."""
    return f"{_title(bet, rules)} {dollars(bet.stake)} {did(bet)}"


def _title(bet: RollBet, rules: Rules | None) -> str:
    return rules.bets[bet.bet].title if rules and bet.bet in rules.bets else bet.bet


def _dice(record: RollRecord) -> str:
    total = f" ({sum(record.throw)})" if len(record.throw) > 1 else ""
    mark = "" if record.source == "real" else f", {record.source}"
    if not record.faces:
        return f"{'easy ' * (record.given == 'easy')}{sum(record.throw)}{mark}"
    return f"{' and '.join(map(str, record.faces))}{total}{mark}"


def has_point(rules: Rules | None) -> bool:
    """Whether a game has a point and a puck. One whose rules are lost is taken to."""
    return not (rules and isinstance(rules.edition.line, NoPoint))


def _puck(record: RollRecord, rules: Rules | None) -> str:
    return str(record.before.point or ("off" if has_point(rules) else "none"))


def _rolls(book: Book, records: tuple[RollRecord, ...]) -> Table:
    tables = {number: book.table(number) for number in {each.table for each in records}}
    rows = tuple(
        (
            f"Roll {each.number:,}",
            _dice(each),
            _puck(each, tables[each.table]),
            signed(each.net),
            "; ".join(bet_in_words(bet, tables[each.table]) for bet in each.bets) or "none",
        )
        for each in records
    )
    return Table(("Roll", "Dice", "Point", "Net", "Bets"), rows)


def remarks(hand: HandRecord) -> str:
    """Return whether a hand is unfinished or has entered or seeded rolls, or else nothing."""
    remarks = []
    if not hand.finished:
        remarks.append("unfinished")
    if hand.unreal_rolls:
        remarks.append(f"{hand.unreal_rolls:,} entered or seeded")
    return ", ".join(remarks)


def _hands(book: Book, number: int, pages: int) -> Page:
    ledger = book.ledger
    skipped = (number - 1) * PAGE_LENGTH
    asked_hands = {n: book.hand(n) for n in range(ledger.hands - skipped, 0, -1)[:PAGE_LENGTH]}
    asked_rolls = {
        n: book.roll(n) for n in range(ledger.rolls, 0, -1)[: PAGE_LENGTH * (number == 1)]
    }
    hands = tuple(filter(None, asked_hands.values()))
    rolls = tuple(filter(None, asked_rolls.values()))
    rows = tuple(
        (f"Hand {h.number:,}", f"{h.rolls:,}", f"{h.points:,}", signed(h.net), remarks(h))
        for h in hands
    )
    blocks: list[Block] = [
        f"{counted(ledger.rolls, 'roll')} in {counted(ledger.hands, 'hand')}, the newest first.",
        *left_out(
            rolls=[n for n, roll in asked_rolls.items() if not roll],
            hands=[n for n, hand in asked_hands.items() if not hand],
        ),
    ]
    if rolls:
        blocks += (Heading("Latest rolls"), _rolls(book, rolls))
    blocks += (Heading("Hands"), Table(("Hand", "Rolls", "Points made", "Net", "Note"), rows))
    older = f" For older hands: history page {number + 1}." if number < pages else ""
    blocks.append(Hint(f"For a closer look: history hand {ledger.hands - skipped}.{older}"))
    title = "History" if pages == 1 else f"History, page {number:,} of {pages:,}"
    rolls_of_hands = tuple(tuple(book.rolls(hand.roll_numbers).values()) for hand in hands)
    return Page(title, tuple(blocks), History(number, pages, hands, rolls, rolls_of_hands))


def _past_hand(book: Book, hand: HandRecord) -> PastHand:
    rolls = tuple(book.rolls(hand.roll_numbers).values())
    return PastHand(hand, book.table(rolls[0].table) if rolls else None, rolls, book.ledger.hands)


def _lost_page(kind: str, number: int, past: PastHand | None = None) -> Page:
    words = f"The record of this {kind} was damaged and is lost. It still counts in the statistics."
    return Page(f"{sentence(kind)} {number:,}", (words,), past)


def _where_and_when(past: PastHand, record: RollRecord) -> str:
    table = past.rules.title if past.rules else "a table whose rules are lost"
    return f"{table}, {datetime.fromtimestamp(record.time):%Y-%m-%d at %H:%M}"


def _hand(book: Book, number: int) -> Page:
    if not (hand := book.hand(number)):
        return _lost_page("hand", number)
    past = _past_hand(book, hand)
    if not past.rolls:
        return _lost_page("hand", number, past)
    found = {record.number for record in past.rolls}
    points = f"{counted(hand.points, 'point')} made, "
    blocks: tuple[Block, ...] = (
        f"{counted(hand.rolls, 'roll')}{'' if hand.finished else ', unfinished'}, "
        f"{points if has_point(past.rules) else ''}net {signed(hand.net)}.",
        f"{sentence(_where_and_when(past, past.rolls[0]))}.",
        *left_out(rolls=[n for n in hand.roll_numbers if n not in found]),
        _rolls(book, past.rolls),
    )
    return Page(f"Hand {number:,}", blocks, past)


def _roll(book: Book, number: int) -> Page:
    if not (record := book.roll(number)):
        return _lost_page("roll", number)
    hand = book.hand(record.hand)
    if not hand or number not in hand.roll_numbers:  # The hand is lost: show the roll alone.
        hand = HandRecord(record.hand, number, shooter=-1, rolls=1, net=record.net)
    past = _past_hand(book, hand)
    point = f"The point was {record.before.point}." if record.before.point else "The puck was off."
    rows = tuple(
        (sentence(_title(each, past.rules)), dollars(each.stake), did(each)) for each in record.bets
    )
    blocks = (
        f"Dice {_dice(record)}. {point if has_point(past.rules) else ''}".strip(),
        Table(("Bet", "Stake", "Result"), rows) if rows else "You had no bets up.",
        f"Net {signed(record.net)}, leaving a bankroll of {dollars(record.bankroll)}.",
        f"Hand {record.hand:,}, {_where_and_when(past, record)}.",
    )
    return Page(f"Roll {number:,}", blocks, past._replace(chosen=past.rolls.index(record)))
