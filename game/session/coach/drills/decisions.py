"""Questions on decisions: what is open, what a roll does, what is cheaper and what to say."""

from contextlib import suppress
from fractions import Fraction

from game.analysis.odds import odds_for
from game.analysis.what_if import nets
from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.bets import Opens
from game.engine.hand import Throw
from game.engine.refusal import Refusal
from game.engine.stakes import unit
from game.engine.state import Layout
from game.engine.words import dollars, sentence
from game.session.coach import why
from game.session.coach.drills.picker import Picker
from game.session.coach.drills.question import (
    Question,
    after,
    puck_words,
    roll_words,
    stakes_words,
)
from game.session.view import View
from game.session.wording.describe import how_it_wins
from game.session.wording.figures import money, percent

_YES_OR_NO = ("Yes", "No")
_CLEAR_GAP = Fraction(1, 200)  # Between two edges.
_OPENS = {
    Opens.PUCK_OFF: "is made while the puck is off",
    Opens.PUCK_ON: "is made while there is a point",
    Opens.BEHIND_FLAT: "go behind a flat bet that has its number",
}


def _when_open(table: View, name: str) -> str:
    bet = table.bet(name)
    when = _OPENS.get(bet.opens, "can be made at any time")
    if bet.kind is kinds.LINE and table.rules.can_put(bet):
        when = "can be made at any time at this house"
    return table.why_closed(name) or f"{sentence(bet.title)} {when}."


def some_opening(picker: Picker) -> Question:
    """Ask which bet cannot be made now or, with few bets taught, about one of them."""
    picker.sometimes_come_out(2)
    line = picker.rules.bets[ids.PASS]
    table = picker.table(
        {line.id: picker.stake(line, small=True)} if picker.chance.randrange(3) else {}
    )
    plain = (Opens.ANY_TIME, *_OPENS)
    bets = [
        b for b in picker.allowed if b.opens in plain and not picker.rules.front(b.id).travelled
    ]
    picker.chance.shuffle(bets)
    bets = list({(bet.kind, bet.wrong): bet for bet in bets}.values())
    standing = f"You have {stakes_words(table)}." if table.layout.stakes else "You have no bets."
    situation = f"{puck_words(table)}{standing}"
    closed = [bet for bet in bets if table.why_closed(bet.id)]
    others = [sentence(bet.title) for bet in bets if bet not in closed]
    if closed and len(others) > 1:
        choices, number = picker.shuffled(sentence(closed[0].title), others)
        return Question(
            situation,
            "Which of these can you not bet now?",
            number,
            ("The others are open.",),
            table,
            rule=_when_open(table, closed[0].id),
            form="choice",
            choices=choices,
        )
    bet = picker.one_of(bets)
    if table.layout.stake(bet.id):
        ask, refused = f"Can you take your {bet.title} bet back now?", table.why_contract(bet.id)
        rule = refused or "It can come down until it has a point."
    else:
        ask, refused = f"Can you bet {bet.title} now?", table.why_closed(bet.id)
        rule = _when_open(table, bet.id)
    working = (puck_words(table).strip() or "This game has no point.",)
    return Question(
        situation,
        ask,
        2 if refused else 1,
        working,
        table,
        rule=rule,
        form="choice",
        choices=_YES_OR_NO,
    )


def decides(table: View, name: str, throw: Throw) -> Question:
    """Ask what a throw does to one bet."""
    rolled, bet = after(table, c.Roll(throw)), table.bet(name)
    reason = next(each for each in why.reasons(rolled) if each.bet == name)
    numbered = reason.result == "moved" or (
        bet.kind is kinds.LINE and rolled.state.recent[-1].point_set
    )
    choices = ["It wins", "It loses", "Nothing: no money moves"]
    if table.rules.edition.numbers and bet.opens in (Opens.PUCK_OFF, Opens.PUCK_ON):
        choices[2:] = [f"The {sum(throw)} becomes its number", "Nothing changes"]
    number = {"won": 1, "lost": 2}.get(reason.result, 3 if numbered else len(choices))
    return Question(
        f"{puck_words(table)}{stakes_words(table)}. {roll_words(throw)}",
        f"What happens to the {bet.title}{'' if bet.flat else ' bet'}?".replace("bet bet", "bet"),
        number,
        (reason.words,),
        table,
        throw,
        name,
        rule=how_it_wins(bet, table.hand.point),
        form="choice",
        choices=tuple(choices),
    )


def some_decision(picker: Picker) -> Question:
    picker.sometimes_come_out(2)
    bet = picker.bet(lambda bet: bet.kind is not kinds.SIDE)
    table = picker.table(picker.stakes(bet, small=True))
    deciding = list(nets(picker.rules, table.hand, bet.id, table.layout.stake(bet.id)))
    throw = picker.one_of(deciding) if picker.chance.randrange(3) else picker.throw()
    return decides(table, bet.id, throw)


def cheaper(table: View, first: str, second: str) -> Question:
    """Ask which of two bets has the smaller house edge."""
    edges = {name: odds_for(table.rules, name).edge for name in (first, second)}
    if abs(edges[first] - edges[second]) < _CLEAR_GAP:
        raise Refusal("They cost much the same.")
    titles = {name: sentence(table.bet(name).title) for name in edges}
    return Question(
        f"{titles[first]}, or {table.bet(second).title}.",
        "Which costs less for each dollar that you bet?",
        1 if edges[first] < edges[second] else 2,
        tuple(
            f"{titles[name]}: {percent(edge)}, or {money(100 * edge)} of each $100 on average."
            for name, edge in edges.items()
        ),
        table,
        rule="The smaller the house edge, the less a bet costs, however large its payout.",
        form="choice",
        choices=tuple(titles.values()),
    )


def some_comparison(picker: Picker) -> Question:
    bets = [picker.bet(lambda bet: not picker.rules.front(bet.id).travelled) for _ in range(2)]
    stakes = picker.stakes(bets[0], small=True) | picker.stakes(bets[1], small=True)
    return cheaper(picker.table(stakes), bets[0].id, bets[1].id)


def some_phrase(picker: Picker) -> Question:
    """Ask which phrase gets a wish carried out. The engine hears each, to see that they differ."""
    bet = picker.bet(lambda bet: bet.kind in (kinds.PLACE, kinds.BUY, kinds.HARD))
    table = picker.table(picker.stakes(bet))
    wishes: dict[c.Command, tuple[str, str]] = {
        c.Press(bet.id): ("double it", "To press a bet is to double it."),
        c.Press(bet.id, "unit"): (
            f"add {dollars(unit(bet))} to it",
            "A unit is the smallest usual step.",
        ),
        c.Down(bet.id): ("have the chips back", "Down means that the chips come back to you."),
        c.CallOff(bet.id): (
            "leave the chips there, but neither win nor lose for now",
            "A bet that is off stays where it is, and no roll decides it.",
        ),
        c.Regress(bet.id): ("keep it up, as small as it can be", "The rest comes back to you."),
    }
    if picker.scope.for_learners:
        del wishes[c.Press(bet.id, "unit")], wishes[c.Regress(bet.id)]
    by_result: dict[Layout, tuple[c.Command, str]] = {}
    for command in wishes:
        with suppress(Refusal):
            if phrase := table.how_to_say(command):
                by_result.setdefault(
                    after(table, command).layout, (command, f'"{sentence(phrase)}"')
                )
    by_result.pop(table.layout, None)
    heard = dict(by_result.values())
    command = picker.one_of(list(heard))
    choices, number = picker.shuffled(heard[command], list(heard.values()))
    wish, rule = wishes[command]
    return Question(
        f"You have {stakes_words(table)}, and want to {wish}.",
        "What do you tell the dealer?",
        number,
        tuple(
            f"{said} is to {wishes[each][0]}." for each, said in heard.items() if said in choices
        ),
        table,
        bet=bet.id,
        rule=rule,
        form="choice",
        choices=choices,
    )
