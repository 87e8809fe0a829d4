"""Help pages on the rules of a table, an edition or a house."""

from collections import defaultdict
from collections.abc import Iterator

from game.analysis.odds import odds_for
from game.engine import ids, kinds
from game.engine.editions import EDITIONS, Edition
from game.engine.house import COMEOUT_KINDS, HOUSES, House
from game.engine.payouts import can_auto_buy
from game.engine.rules import Rules
from game.engine.state import new_game
from game.engine.words import dollars, figure, listed
from game.session.manual import wagers
from game.session.view import View
from game.session.wording.describe import how_it_wins, what_it_pays
from game.session.wording.figures import percent
from game.session.wording.page import Block, Heading, Page, Table

# Where published descriptions of an edition are silent, and this game had to decide.
_OWN_CHOICES = {
    "new-york": "Published descriptions say nothing of this edition's other bets. Keeping the "
    "field, hard ways, props and side bets as in bank craps is this game's own choice.",
    "high-point": "Published descriptions leave ties open. That a tie with the point loses is "
    "this game's own choice.",
}
_IMPROPER = {
    "accept": "A stake that cannot be paid exactly is accepted, and its win is rounded down.",
    "refuse": "A stake that cannot be paid exactly is refused.",
    "round_up": "A stake that cannot be paid exactly is rounded up to one that can.",
}
_RESTING_ODDS = {"come_odds": "come odds", "dont_odds": "don't come odds"}


def empty_view(rules: Rules) -> View:
    """Return a view of a new game under these rules."""
    return View(new_game(rules))


def _game(view: View) -> Iterator[str]:
    edition, line = view.rules.edition, view.bet(ids.PASS)
    yield f"{edition.summary}."
    if edition.cards:
        yield "Each roll is one card from each of two packs of ace to six, both freshly shuffled."
    yield f"Pass is the main bet. {how_it_wins(line)} {what_it_pays(view, line.id)}"
    yield f"Its house edge is {percent(odds_for(view.rules, line.id).edge)}."
    if edition.name in _OWN_CHOICES:
        yield _OWN_CHOICES[edition.name]


def _resting_in_words(view: View, name: str) -> list[str]:
    if name in _RESTING_ODDS:
        return [_RESTING_ODDS[name]]
    return [kind.plural for kind in view.rules.kinds if kind.dealt_as == name]


def _odds_limit(view: View) -> str:
    numbers: dict[str, list[int]] = defaultdict(list)
    for number in view.rules.edition.numbers:
        numbers[figure(view.rules.house.odds_multiple(number))].append(number)
    limit = f"Odds are {view.rules.house.odds} times the flat bet at most"
    each = "; ".join(f"{times}x on {listed(on)}" for times, on in numbers.items())
    return f"{limit}: {each}." if len(numbers) > 1 else f"{limit}."


def _commissions(view: View) -> Iterator[str]:
    charged: dict[str, list[str]] = defaultdict(list)
    for kind in view.rules.kinds:
        if kind.commissioned:
            charged[wagers.commission(view, view.rules.of_kind(kind)[0])].append(kind.plural)
    return (f"Commission on {listed(bets)} is {terms}." for terms, bets in charged.items())


def _house(view: View) -> Iterator[str]:
    """Yield a sentence for each house rule that affects a bet of this edition."""
    house, bets = view.rules.house, view.rules.bets.values()
    offered, resting = view.rules.kinds, {bet.rests_as for bet in bets}
    yield f"The table minimum is {dollars(house.minimum)} and the maximum {dollars(house.maximum)}."
    if small := [kind.plural for kind in offered if not kind.table_minimum]:
        yield f"The minimum does not apply to {listed(small, 'or')}."
    lower = {kind: house.maximum_on(kind) for kind in offered}
    for most in sorted(set(lower.values()) - {house.maximum}, reverse=True):
        which = listed(kind.plural for kind in lower if lower[kind] == most)
        yield f"The most on {which} is {dollars(most)}."
    if kinds.ODDS in offered:
        yield _odds_limit(view)
        yield _IMPROPER[house.improper_stakes]
    if ids.DONT_PASS in view.rules.bets:
        yield f"The don't side bars the {house.bar}: on a first roll it is a push."
    yield from _commissions(view)
    if bought := [bet.number for bet in bets if can_auto_buy(house, bet)]:
        least = dollars(house.auto_buy_from)
        yield f"A place bet of {least} or more on {listed(bought, 'or')} is paid as a buy."
    stay = [kind.plural for kind in offered if kind.can_stay and house.keeps_up(kind)]
    yield f"Winners stay up on {listed(stay)}." if stay else "Every winner is handed back."
    for works, lead in ((True, "Working"), (False, "Off")):
        keys = [k for k in COMEOUT_KINDS if k in resting and (k in house.comeout_works) == works]
        if names := [name for key in keys for name in _resting_in_words(view, key)]:
            yield f"{lead} on the come-out: {listed(names)}."
    if kinds.SIDE in offered:
        sides = (bet for bet in view.rules.of_kind(kinds.SIDE) if bet.shape.until_seven)
        again = ", or right after a 7" if house.ats_after_any_seven else ""
        if which := listed(dict.fromkeys(bet.family.title() for bet in sides)):
            yield f"{which} can be bet before a shooter's first roll{again}."
    elif kinds.SIDE.name in view.rules.edition.groups:
        yield "There are no side bets."
    if house.put and kinds.ODDS in offered:
        yield "Put bets are allowed: the pass line and come numbers can be bet after the point."


def _pay_tables(view: View) -> Iterator[Block]:
    yield Heading("What the bets pay")
    yield wagers.pay_table(view, wagers.made_directly(view))
    if any(can_auto_buy(view.rules.house, bet) for bet in view.rules.bets.values()):
        yield "A place bet's edge is that of a stake too small to be paid as a buy."
    if kinds.ODDS in view.rules.kinds:
        yield Heading("Odds, which have no house edge")
        yield wagers.odds_table(view)


def rules_page(rules: Rules, *last: str) -> Page:
    """Return the page of a table's rules and payouts, ending with the paragraphs in `last`."""
    view = empty_view(rules)
    blocks = (*_game(view), Heading("House rules"), *_house(view), *_pay_tables(view), *last)
    return Page(rules.title, blocks)


def edition_page(view: View, edition: Edition) -> Page:
    move = [f"To play it: edition {edition.name}."] * (edition != view.rules.edition)
    return rules_page(Rules(view.rules.chosen_house, edition), *move)


def house_page(view: View, house: House) -> Page:
    move = [f"To play there: house {house.name}."] * (house != view.rules.chosen_house)
    blocks = (f"{house.summary}.", *_house(there := empty_view(Rules(house, view.rules.edition))))
    field = [f"The field: {what_it_pays(there, 'field')}"] if "field" in there.rules.bets else []
    return Page(f"The {house.title} house", (*blocks, *field, *move))


def editions_page(view: View) -> Page:
    rows = []
    for edition in EDITIONS.values():
        edge = odds_for(Rules(view.rules.chosen_house, edition), ids.PASS).edge
        rows.append((edition.name, f"{edition.summary}. Pass line edge {percent(edge)}."))
    return Page(
        "Editions",
        (
            f"You are playing {view.rules.edition.title}. Any edition plays under any house.",
            Table(("Edition", "What sets it apart"), tuple(rows)),
            "Read about one with help crapless, and move to it with edition crapless.",
        ),
    )


def houses_page(view: View) -> Page:
    rows = tuple(
        (
            house.title,
            f"{house.summary}. Minimum {dollars(house.minimum)}, {house.odds} times odds.",
        )
        for house in HOUSES.values()
    )
    return Page(
        "Houses",
        (
            "A house is one casino's limits, pay tables and habits. "
            f"You are playing under {view.rules.house.title} rules.",
            Table(("House", "What sets it apart"), rows),
            "Read about one with help classic, and move to it with house classic.",
            "To match the table that you will meet, change one rule at a time, as in rule "
            "minimum=15, or use Set up my table in the window.",
        ),
    )
