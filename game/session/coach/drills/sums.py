"""Questions on a player's sums: payouts, proper stakes, odds, a roll's net and presses."""

from fractions import Fraction

from game.analysis.chain import throws
from game.analysis.what_if import nets
from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.bets import true_odds
from game.engine.hand import Throw
from game.engine.payouts import is_paid_up_front
from game.engine.refusal import Refusal
from game.engine.shapes import Tracked
from game.engine.stakes import Stakes, odds_of, pressed, unit
from game.engine.state import PressSize
from game.engine.words import dollars, figure, listed, signed, to_one
from game.session.coach import why
from game.session.coach.drills.keys import key_for
from game.session.coach.drills.picker import Picker
from game.session.coach.drills.question import (
    Question,
    after,
    key_then,
    puck_words,
    roll_words,
    stakes_words,
    wins,
)
from game.session.view import View
from game.session.wording.describe import how_it_wins
from game.session.wording.figures import money

_CALLS: dict[PressSize, str] = {"full": "press it", "half": "half press", "unit": "up one unit"}


def pays(table: View, name: str, throw: Throw) -> Question:
    """Ask what a bet wins on a throw."""
    bet, win = table.bet(name), wins(table, throw).get(name)
    if not win:
        raise Refusal("That throw does not win it.")
    puck = puck_words(table) if bet.flat or bet.kind in (kinds.LINE, kinds.SIDE) else ""
    if isinstance(bet.shape, Tracked):
        puck += f"{bet.shape.so_far(table.hand)} "
    fee = ", its commission paid" if win.up_front else ", paid as a buy" if win.as_buy else ""
    ask = "What do the odds win?" if bet.flat else "What does it win?"
    if (bet.commissioned or win.as_buy) and not win.up_front:
        ask = "What does it win, after commission?"
    elif bet.parts:
        ask = "What does it win, with the bet still up?"
    key = key_for(table.rules.house, bet, win, throw)
    return Question(
        f"{puck}{stakes_words(table, name)}{fee}. {roll_words(throw)}",
        ask,
        win.paid,
        tuple(why.arithmetic(table.rules, bet, win, throw)),
        table,
        throw,
        name,
        rule=how_it_wins(bet, table.hand.point),
        key=key.words if key else "",
    )


def proper(table: View, name: str, amount: int) -> Question:
    """Ask for the smallest proper stake from an amount up."""
    bet, stakes = table.bet(name), table.stakes(name)
    total, step = stakes.round_up(amount), dollars(stakes.multiple)
    if bet.pays is None:
        reason = f"It is {len(bet.parts)} equal parts"
    elif stakes.multiple != bet.pays.denominator:
        reason = "Its commission is paid up front and must come out in whole dollars"
    else:
        reason = f"It pays {to_one(bet.pays)}"
    puck = puck_words(table) if bet.flat else ""
    return Question(
        f"{puck}You want at least {dollars(amount)} on {bet.title}.",
        "What is the smallest stake that is paid with no rounding?",
        total,
        (f"From {dollars(amount)} up: {total // stakes.multiple} × {step} = {dollars(total)}.",),
        table,
        bet=name,
        rule=f"{reason}, so it takes multiples of {step}.",
    )


def most_odds(table: View, flat: str) -> Question:
    """Ask for the most odds allowed behind a flat bet."""
    name, house = ids.odds_id(flat), table.rules.house
    bet, stakes = table.bet(name), table.stakes(name)
    number = bet.number or 0
    fixed = house.lay_odds if bet.wrong and house.lay_odds != "match" else None
    times = fixed or house.odds_multiple(number)
    base = stakes.flat * times
    aim = "lay" if fixed else "lay enough to win" if bet.wrong else "take"
    working = [f"{figure(times)} × {dollars(stakes.flat)} = {money(Fraction(base))}."]
    if not fixed:
        taken = odds_of(table.rules.bet(ids.odds_id(ids.PASS), number), stakes.flat, times)
        if taken != base:
            working.append(f"The dealer makes that {dollars(taken)}, so that it pays evenly.")
        if bet.wrong:
            laid, odds = taken * true_odds(number), to_one(true_odds(number))
            working.append(f"Laying {odds}, it takes {money(laid)} to win {dollars(taken)}.")
    if stakes.largest != stakes.limit:
        step, most = dollars(stakes.multiple), dollars(stakes.largest)
        working.append(f"In multiples of {step}, the most is {most}.")
    evenly = ", to be paid with no rounding" * (stakes.largest != stakes.limit)
    rule = f"On the {number} you may {aim} {figure(times)} times your {table.bet(flat).title} bet."
    limit = f"lays odds up to {fixed}x" if fixed else f"has {house.odds}x odds"
    return Question(
        f"This table {limit}. {puck_words(table)}{stakes_words(table, flat)}.",
        f"What is the most that you may {'lay' if bet.wrong else 'take'} in odds{evenly}?",
        stakes.largest,
        tuple(working),
        table,
        bet=name,
        rule=rule,
    )


def roll_result(table: View, throw: Throw) -> Question:
    """Ask what a throw wins or loses over all the bets on a table."""
    rolled = after(table, c.Roll(throw))
    reasons, net = why.reasons(rolled), rolled.player.last.net
    working = [
        f"{each.title}, {signed(each.net) if each.net else 'nothing'}. {each.brief}."
        for each in reasons
    ]
    if len(moved := [signed(each.net) for each in reasons if each.net]) > 1:
        working.append(f"Together, {listed(moved)} make {signed(net)}.")
    fees = ", counting commission" * any(wager.commission for wager in table.layout.wagers)
    return Question(
        f"{puck_words(table)}{stakes_words(table)}. {roll_words(throw)}",
        f"What do you win or lose in all{fees}? Give a loss with a minus.",
        net,
        tuple(working),
        table,
        throw,
        rule="Add up the wins, and take away the stakes that are lost.",
        form="net",
    )


def press(table: View, name: str, throw: Throw, size: PressSize) -> Question:
    """Ask for the change left when a winning bet is pressed."""
    won, bet, stake = pays(table, name, throw), table.bet(name), table.layout.stake(name)
    total = pressed(bet, stake, size)
    added, change = total - stake, won.answer - (total - stake)
    if change < 0 or table.stakes(name).accepted(total) != total:
        raise Refusal("The win does not pay for that press.")
    rule = {
        "full": "A press doubles the bet",
        "half": f"A half press adds half, in whole units of {dollars(unit(bet))} and at least one",
        "unit": f"A unit is {dollars(unit(bet))}",
    }[size]
    return won._replace(
        call=_CALLS[size],
        ask="How much change is left from the win?",
        answer=change,
        key=key_then(won.key, f"Less the {dollars(added)} press: {dollars(change)}."),
        rule=f"{rule}, and comes out of the win." if size == "full" else f"{rule}.",
        working=(
            *won.working,
            f"{dollars(added)} more makes it {dollars(total)}.",
            f"{dollars(won.answer)} less {dollars(added)} leaves {dollars(change)}.",
        ),
    )


def some_payout(picker: Picker) -> Question:
    # Even money is no test, unless there is little else.
    even_money = kinds.LINE, kinds.COME, kinds.BIG
    few = all(bet.kind in even_money for bet in picker.allowed)
    if few:
        picker.sometimes_come_out(3)
    bet = picker.bet(lambda bet: few or bet.kind not in even_money, tracked=True)
    return pays(*picker.winner(bet))


def some_stake(picker: Picker) -> Question:
    house, learner = picker.rules.house, picker.scope.for_learners
    # Lessons give the steps of place bets alone.
    bet = picker.bet(
        lambda bet: Stakes(house, bet).multiple > 1 and (bet.kind is kinds.PLACE or not learner)
    )
    *flat, (_, stake) = picker.stakes(bet).items()
    table = picker.table(dict(flat))
    stakes = table.stakes(bet.id)
    amount = stake - picker.chance.randrange(1, stakes.multiple)
    if amount < 1 or stake > stakes.limit or stakes.round_up(amount) != stake:
        raise Refusal("That is outside the limits.")
    return proper(table, bet.id, amount)


def some_odds(picker: Picker) -> Question:
    # Lessons teach neither the limit on laid odds nor the rounding behind an uneven bet.
    learner = picker.scope.for_learners
    flat = picker.rules.front(picker.bet(lambda bet: bet.flat and not (learner and bet.wrong)).id)
    stake = picker.stake(flat) + (0 if learner else picker.chance.choice((0, 0, 0, 1, 2)))
    return most_odds(picker.table({flat.id: stake}), flat.id)


def some_roll(picker: Picker) -> Question:
    picker.sometimes_come_out(4)
    stakes: dict[str, int] = {}
    for _ in range(picker.chance.randint(2, 3)):
        stakes |= picker.stakes(picker.bet(), small=True)
    table = picker.table(stakes)
    results = [nets(picker.rules, table.hand, *each) for each in table.layout.stakes.items()]
    every = list(throws(picker.rules.edition.dice))
    # A throw that decides more of the bets is a better question, but a 7 decides them all.
    weights = [1 if sum(t) == 7 else sum(t in each for each in results) ** 3 for t in every]
    return roll_result(table, picker.chance.choices(every, weights if any(weights) else None)[0])


def pressable_winner(picker: Picker) -> tuple[View, str, Throw]:
    """Pick a winning bet whose press needs no commission in advance."""
    house, pressable = picker.rules.house, (kinds.PLACE, kinds.HARD, kinds.BUY)
    return picker.winner(
        picker.bet(lambda bet: bet.kind in pressable and not is_paid_up_front(house, bet))
    )


def some_press(picker: Picker) -> Question:
    size: PressSize = picker.chance.choice(("full", "full", "half", "unit"))
    return press(*pressable_winner(picker), "full" if picker.scope.for_learners else size)
