"""Payouts as they are asked of a dealer at the table."""

from dataclasses import replace

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.hand import Throw
from game.engine.payouts import COMMISSION, is_paid_up_front, payout
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.stakes import unit
from game.engine.targets import COVERS, SPREADS
from game.engine.words import counted, dollars, listed, sentence, to_one
from game.session.coach import why
from game.session.coach.drills.keys import full_odds_key, key_for, split_key
from game.session.coach.drills.picker import Picker
from game.session.coach.drills.question import (
    Question,
    after,
    key_then,
    puck_words,
    roll_words,
    set_table,
    stakes_words,
    wins,
)
from game.session.coach.drills.sums import pays, pressable_winner
from game.session.view import View

_THREE_WAYS = ("three-way craps", "hi-lo-yo")
_SPREADS = (*_THREE_WAYS, *(ids.hops_id(total) for total in (5, 6, 7, 8, 9)))


def _each_winner(table: View, throw: Throw) -> tuple[list[str], list[str]]:
    """Return the arithmetic for every winner, and their keys if each has one."""
    working, keys = [], []
    for name, win in wins(table, throw).items():
        bet = table.bet(name)
        title = f"{sentence(bet.title)}. " * (len(table.layout.stakes) > 1)
        working.append(title + " ".join(why.arithmetic(table.rules, bet, win, throw)))
        if key := key_for(table.rules.house, bet, win, throw):
            keys.append(title + key.words)
    return working, keys if len(keys) == len(working) else []


def centre(rules: Rules, calls: dict[str, int], throw: Throw, down: bool) -> Question:
    """Ask what one player's centre bets pay. `calls` has whole amounts, by bet or spread."""
    table = set_table(rules, None, {})
    for name, amount in calls.items():
        table = after(table, c.AddTo(name, amount))
    last, staked = after(table, c.Roll(throw)).player.last, sum(table.layout.stakes.values())
    if last.net <= 0 or staked != sum(calls.values()):
        raise Refusal("There is nothing to pay.")
    working, keys = _each_winner(table, throw)
    won = [each.paid for each in last.decided if each.ratio > 0]
    lost = sum(won) - last.net
    if lost or len(won) > 1:
        less = f" − {dollars(lost)} to keep the losers up" if lost else ""
        working.append(f"{' + '.join(map(dollars, won))}{less} = {dollars(last.net)}.")
    (name, whole), *others = calls.items()
    key = "\n".join(keys)
    if name in _THREE_WAYS and not others:
        split = split_key(rules.house, SPREADS[name], whole, throw)
        key = split.words if split else ""
    elif lost:
        key = key_then(key, f"Less {dollars(lost)} of losers: {dollars(last.net)}.")
    elif len(won) > 1:
        key = key_then(key, f"Together: {dollars(last.net)}.")
    total = last.net + staked * down
    if down:
        working.append(f"{dollars(last.net)} + the {dollars(staked)} bet = {dollars(total)}.")
        key = key_then(key, f"Down adds the bet: {dollars(total)}.")
    named = (
        f"{dollars(amount)} {rules.bets[name].title if name in rules.bets else name}"
        + (f" ({dollars(amount // len(SPREADS[name]))} each)" if name in SPREADS else "")
        for name, amount in calls.items()
    )
    return Question(
        f"One player has {listed(named)}. {roll_words(throw)}",
        "Pay it and down: how much in all?" if down else "Pay it and still up: how much?",
        total,
        tuple(working),
        table,
        throw,
        next(iter(wins(table, throw))),
        rule="Still up is the win less every losing part. Down adds the whole bet to that.",
        key=key,
    )


def some_centre(picker: Picker) -> Question:
    props = {bet.id: bet for bet in picker.allowed if bet.kind is kinds.PROPS}
    splits = [name for name, bet in props.items() if bet.parts]
    spreads = [name for name in _SPREADS if props.keys() >= set(SPREADS[name])]
    calls = {}
    for _ in range(picker.chance.choice((1, 1, 2, 2, 3))):
        name = picker.one_of(
            picker.one_of([each for each in (splits, splits, spreads, [*props]) if each])
        )
        calls[name] = (
            picker.stake(props[name], small=True)
            if name in props
            else picker.units(small=True) * len(SPREADS[name])
        )
    first = next(iter(calls))
    aim = picker.one_of(SPREADS.get(first, (first,)))
    throw = picker.winning_throw(picker.table({aim: picker.stake(props[aim])}), aim)
    return centre(picker.rules, calls, throw, down=not picker.chance.randrange(3))


def flat_and_odds(table: View, flat: str, throw: Throw) -> Question:
    """Ask what a flat bet and its odds win together."""
    name, won = ids.odds_id(flat), wins(table, throw)
    if not won.keys() >= {flat, name}:
        raise Refusal("They do not both win.")
    odds, stake, house = table.bet(name), won[flat].stake, table.rules.house
    total = won[flat].paid + won[name].paid
    full = full_odds_key(house, table.bet(flat), odds.number or 0, stake, won[name].stake)
    key = key_for(house, odds, won[name], throw)
    in_two_steps = f"Odds first. {key.words}\nWith the flat bet: {dollars(total)}." if key else ""
    return Question(
        f"{puck_words(table)}{stakes_words(table, flat)} with {dollars(won[name].stake)} odds. "
        + roll_words(throw),
        "What do flat and odds win together?",
        total,
        (
            f"The odds. {' '.join(why.arithmetic(table.rules, odds, won[name], throw))}",
            f"With {dollars(won[flat].paid)} for the flat bet: {dollars(total)}.",
        ),
        table,
        throw,
        name,
        rule="The flat bet wins even money, and the odds win at true odds.",
        key=full.words if full else in_two_steps,
    )


def some_flat_and_odds(picker: Picker) -> Question:
    table, name, throw = picker.winner(picker.bet(lambda bet: bet.flat))
    return flat_and_odds(table, ids.flat_id(name), throw)


def off_and_on(table: View, flat: str, throw: Throw) -> Question:
    """Ask what is paid when a come bet wins as an equal one would move to its number."""
    new = dollars(table.layout.stake(ids.COME))
    paid = flat_and_odds(table, flat, throw)
    return paid._replace(
        situation=paid.situation.replace(" odds. ", f" odds, and {new} more in the come. "),
        ask="Off and on: for how much?",
        working=(*paid.working, f"No bet moves, and the {new} in the come stays the player's."),
        rule="An equal come bet would replace the winner, so only the win is paid.",
    )


def some_off_and_on(picker: Picker) -> Question:
    bet = picker.bet(lambda b: b.flat and picker.rules.front(b.id).origin == ids.COME)
    stakes, flat = picker.stakes(bet), ids.flat_id(bet.id)
    table = picker.table(stakes | {ids.COME: stakes[flat]})
    return off_and_on(table, flat, picker.winning_throw(table, flat))


def commission_up_front(table: View, name: str) -> Question:
    """Ask what a buy or lay bet costs to put up, where commission is paid first."""
    bet, wager = table.bet(name), table.layout.wager(name)
    assert wager and bet.pays
    gross, total = payout(table.rules.house, bet, wager.stake, bet.pays).gross, wager.stake
    total += wager.commission
    base = (
        f"the {dollars(gross)} that it wins at {to_one(bet.pays)}"
        if bet.wrong
        else dollars(wager.stake)
    )
    return Question(
        f"A player wants {stakes_words(table, name)}. Commission is paid up front.",
        "How much do you collect in all?",
        total,
        (
            f"Commission on {base} is {dollars(wager.commission)}.",
            f"{dollars(wager.stake)} + {dollars(wager.commission)} = {dollars(total)}.",
        ),
        table,
        bet=name,
        rule=f"Commission is {100 * COMMISSION}% of a buy bet, or of what a lay bet would win.",
    )


def some_commission(picker: Picker) -> Question:
    bet, own, lead = picker.bet(lambda bet: bet.commissioned), picker.rules, ""
    was_up_front = is_paid_up_front(own.house, bet)
    if not picker.chance.randrange(3):
        # A dealer has to know both ways, so the house's own rule is sometimes turned round.
        house = replace(own.chosen_house, lay_commission="as_buy")
        house = replace(house, commission="on_win" if was_up_front else "up_front")
        picker.rules = replace(own, chosen_house=house)
    table, name, throw = picker.winner(bet)
    up_front = is_paid_up_front(table.rules.house, bet)
    if up_front != was_up_front:
        lead = f"Unlike yours, this house takes commission {'first' if up_front else 'on a win'}. "
    asked = commission_up_front(table, name) if up_front else pays(table, name, throw)
    return asked._replace(situation=lead + asked.situation)


def press_to(table: View, name: str, throw: Throw, total: int) -> Question:
    """Ask for the change, or for what the player must add, when a winner is pressed to a total."""
    won, stake = pays(table, name, throw), table.layout.stake(name)
    pressed = after(after(table, c.Roll(throw)), c.SetTo(name, total))
    if pressed.layout.stake(name) != total or total <= stake:
        raise Refusal("That is no press.")
    change = pressed.player.piles.value - table.player.piles.value
    larger, smaller = map(dollars, sorted((won.answer, total - stake), reverse=True))
    added = dollars(total - stake)
    last_step = f"Less the {added} press" if change >= 0 else f"Short of the {added} press"
    result = "change" if change >= 0 else "from the player"
    return won._replace(
        call=f"press it to {dollars(total)}",
        ask="How much change?" if change >= 0 else "How much must the player add?",
        answer=abs(change),
        key=key_then(won.key, f"{last_step}: {dollars(abs(change))}."),
        rule="The press comes out of the win, and the player gets or makes up the difference.",
        working=(
            *won.working,
            f"From {dollars(stake)} to {dollars(total)} takes {added}.",
            f"{larger} − {smaller} = {dollars(abs(change))} {result}.",
        ),
    )


def some_press_to(picker: Picker) -> Question:
    table, name, throw = pressable_winner(picker)
    bet, stake, paid = table.bet(name), table.layout.stake(name), pays(table, name, throw).answer
    step = picker.step(bet)
    covered = paid // step
    steps = picker.one_of((covered, covered + 1, picker.chance.randint(1, max(1, covered))))
    return press_to(table, name, throw, stake + steps * step)


def cover(empty: View, command: c.Cover, share_on: int | None = None) -> Question:
    """Ask for the total of a cover such as inside or, given the total, for one number's share."""
    table = after(empty, command)
    stakes, total = table.layout.stakes, sum(table.layout.stakes.values())
    by_stake = {
        stake: [table.bet(name).number for name in stakes if stakes[name] == stake]
        for stake in stakes.values()
    }
    shares = listed(f"{dollars(stake)} on {listed(numbers)}" for stake, numbers in by_stake.items())
    sums = " + ".join(f"{len(numbers)} × {dollars(stake)}" for stake, numbers in by_stake.items())
    one = sum(unit(table.bet(name)) for name in stakes)
    but = " except the point" * command.except_point
    # Houses differ on whether a plain call covers the point, so the question says.
    covers_point = empty.hand.point in COVERS[command.name]
    point_words = but or " including the point" * covers_point
    numbers, times = listed(COVERS[command.name]), f"{command.amount} × {dollars(one)}"
    key = f"One unit {command.name}{but} is {dollars(one)}: {times} = {dollars(total)}."
    asked = Question(
        puck_words(empty).strip(),
        "How much is that?",
        total,
        (f"{sentence(shares)}.", f"{sums} = {dollars(total)}."),
        empty,
        bet=next(iter(stakes)),
        rule=f"{sentence(command.name)} is {numbers}. A unit is $5, or $6 on 6 and 8.",
        key=key if one * command.amount == total else "",
        call=f"{counted(command.amount, 'unit')} {command.name}{point_words}",
    )
    if share_on is None:
        return asked
    name = kinds.PLACE.on(share_on)
    if name not in stakes:
        raise Refusal("Nothing goes on that number.")
    call = f"{dollars(total)} {command.name}{but}"
    share = f"{command.amount} × {dollars(unit(table.bet(name)))} = {dollars(stakes[name])}"
    return asked._replace(
        call=call,
        ask=f"How much goes on the {share_on}?",
        answer=stakes[name],
        bet=name,
        key=key_then(asked.key, f"So on the {share_on}: {share}."),
    )


def some_cover(picker: Picker) -> Question:
    picker.bet(lambda bet: bet.kind is kinds.PLACE)
    name = picker.one_of(("across", "across", "inside", "inside", "outside"))
    units = picker.stake(picker.rules.bets[kinds.PLACE.on(5)]) // kinds.PLACE.unit
    but = picker.point in COVERS[name] and not picker.chance.randrange(3)
    share_on = picker.one_of(COVERS[name]) if picker.chance.randrange(2) else None
    return cover(picker.table({}), c.Cover(name, units, but), share_on)
