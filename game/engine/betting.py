"""Putting bets up and taking them down."""

from contextlib import suppress

from game.engine import commands as c
from game.engine.bets import HARD_WAYS, Bet
from game.engine.dealer import Dealer
from game.engine.editions import BOX_NUMBERS
from game.engine.events import RACK
from game.engine.refusal import Refusal
from game.engine.stakes import OUT_OF_MONEY, unit
from game.engine.state import Call
from game.engine.targets import COVERS, POINT, SPREADS, members
from game.engine.timing import why_closed
from game.engine.words import counted, dollars, listed, sentence

NO_ODDS_YET = "No bet can take odds yet. A line or come bet can, once it has a number."
_BEST_NUMBERS_FIRST = (6, 8, 5, 9, 4, 10)


def _add(dealer: Dealer, amounts: dict[str, int]) -> None:
    dealer.restake({name: dealer.layout.stake(name) + more for name, more in amounts.items()})


def _equal_totals(dealer: Dealer, names: tuple[str, ...], each: int, adds: bool) -> str:
    """Advice that names the totals just under and over a refused one, if they would do."""
    stake = dealer.layout.stake
    room = min(dealer.stakes(name).limit - (stake(name) if adds else 0) for name in names)
    if room <= 0:
        return "One of them is already at the limit."
    funds = dealer.held[RACK].value + (0 if adds else sum(map(stake, names)))
    most = min(funds // len(names), room)
    if not most:
        return f"You cannot cover them. {OUT_OF_MONEY}"
    near = sorted({min(max(part, 1), most) for part in (each, each + 1)})
    return f"Make it {listed((dollars(part * len(names)) for part in near), 'or')}."


def _divided(dealer: Dealer, spread: str, amount: int, *, adds: bool) -> dict[str, int]:
    names = members(dealer.rules, dealer.hand.point, spread)
    each, spare = divmod(amount, len(names))
    if spare and dealer.rules.house.improper_stakes != "round_up":
        advice = _equal_totals(dealer, names, each, adds)
        raise Refusal(f"{sentence(spread)} is {len(names)} equal bets. {advice}")
    if spare:
        dealer.say(f"Rounded up from {dollars(amount)}, to divide equally.")
    return dict.fromkeys(names, each + bool(spare))


def add_to(dealer: Dealer, command: c.AddTo) -> None:
    name, amount = command.bet, command.amount
    if amount < 1 or (command.chips is not None and command.chips.value != amount):
        raise Refusal("A bet is a whole number of dollars, $1 or more.")
    if name in SPREADS:
        _add(dealer, _divided(dealer, name, amount, adds=True))
    else:
        dealer.restake({name: dealer.layout.stake(name) + amount}, command.chips)


def set_to(dealer: Dealer, command: c.SetTo) -> None:
    name, amount = command.bet, command.amount
    if amount < 0:
        raise Refusal("A bet cannot be negative. Set it to 0 to take it down.")
    if not amount:
        down(dealer, c.Down(name if name in SPREADS else dealer.bet(name).id))
    elif name in SPREADS:
        dealer.restake(_divided(dealer, name, amount, adds=False))
    else:
        dealer.restake({name: amount})


def _take_down(dealer: Dealer, names: list[str]) -> None:
    for name in names:
        if dealer.layout.stake(name):  # Odds may have come down with their flat bet.
            dealer.restake({name: 0})


def down(dealer: Dealer, command: c.Down) -> None:
    if command.target == "all" and not dealer.layout.stake("all"):
        raise Refusal("You have nothing on the All bet. To take every bet down, say unbet.")
    names = [wager.bet for wager in dealer.standing(command.target)]
    # If all are contracts, trying the first gives the reason.
    _take_down(dealer, [name for name in names if not dealer.is_contract(name)] or names)


def unbet(dealer: Dealer, _: c.Command) -> None:
    loose = [name for name in dealer.layout.stakes if not dealer.is_contract(name)]
    _take_down(dealer, loose)
    if staying := [dealer.bet(name).title for name in dealer.layout.stakes]:
        dealer.say(f"{sentence(listed(staying))} must stay until decided.")
    elif not loose:
        dealer.say("You have no bets up.")


def _carry_call(dealer: Dealer, call: Call, name: str) -> None:
    wager = dealer.layout.wager(name)
    if wager and call is not Call.ON and dealer.bet(name).rests_as:
        dealer.book(wager._replace(call=call))


def shift(dealer: Dealer, command: c.Shift) -> None:
    (wager,) = dealer.standing(dealer.bet(command.source).id)
    if command.source == command.bet:
        raise Refusal("The bet is there already. Name another spot.")
    chips = dealer.held[wager.bet]
    dealer.restake({wager.bet: 0})
    add_to(dealer, c.AddTo(command.bet, wager.stake, chips))
    _carry_call(dealer, wager.call, command.bet)


def move(dealer: Dealer, command: c.Move) -> None:
    source = POINT if command.number is None else f"place {command.number}"
    (wager,) = dealer.standing(source)
    free = [n for n in _BEST_NUMBERS_FIRST if not dealer.layout.stake(f"place {n}")]
    if command.to is None and not free:
        raise Refusal("Every number has a place bet already. Take one down first.")
    target = dealer.bet(f"place {command.to or free[0]}")
    if dealer.layout.stake(target.id):
        instead = f"Move it to {listed(sorted(free), 'or')}." if free else "Take one down first."
        raise Refusal(f"The {target.number} has a place bet already. {instead}")
    size = unit(dealer.bet(wager.bet))
    units = max((2 * wager.stake + size) // (2 * size), 1)
    dealer.restake({wager.bet: 0, target.id: units * unit(target)})
    _carry_call(dealer, wager.call, target.id)


def take_odds(dealer: Dealer, command: c.TakeOdds) -> None:
    def reason(name: str) -> str | None:
        return why_closed(dealer.rules, dealer.hand, dealer.layout, dealer.bet(name))

    if command.flat is None:
        behind = [f"odds {name}" for name in dealer.layout.stakes]
        names = [name for name in behind if name in dealer.rules.bets and not reason(name)]
        if not names:
            if "odds" not in dealer.rules.edition.groups:
                raise Refusal(f"{dealer.rules.edition.title} has no odds bets.")
            raise Refusal(NO_ODDS_YET)
    else:
        names = [f"odds {command.flat}"]
        if why := reason(names[0]):
            raise Refusal(why)
    totals = {name: dealer.stakes(name).odds(command.size) for name in names}
    if not any(totals.values()):
        raise Refusal("That bet is too small to carry a proper odds bet.")
    dealer.restake({name: total for name, total in totals.items() if total})


def cover_stakes(dealer: Dealer, command: c.Cover) -> dict[str, int]:
    """The stake for each number that a cover names. A total must be a whole number of units."""
    spared = dealer.hand.point if command.except_point else None
    bets = [dealer.bet(f"place {n}") for n in COVERS[command.name] if n != spared]
    units = command.amount
    if command.by_total:
        one_unit = sum(map(unit, bets))
        units, spare = divmod(command.amount, one_unit)
        if spare:
            raise Refusal(_no_such_total(dealer, command.name, bets, units))
        if 0 < units < (fewest := _fewest_units(dealer, bets)):
            least = f"The table minimum is {dollars(dealer.rules.house.minimum)}."
            raise Refusal(f"{least} Make it {dollars(fewest * one_unit)} {command.name} or more.")
    return {bet.id: units * unit(bet) for bet in bets}


def _fewest_units(dealer: Dealer, bets: list[Bet]) -> int:
    """The least number of units that meets the table minimum on each of these bets."""
    return max(-(-dealer.stakes(bet.id).minimum // unit(bet)) for bet in bets)


def _no_such_total(dealer: Dealer, name: str, bets: list[Bet], units: int) -> str:
    """The refusal of a total just above this many units. It names only totals that would do."""
    one_unit = sum(map(unit, bets))
    limits = [(dealer.stakes(bet.id), unit(bet)) for bet in bets]
    funds = dealer.held[RACK].value + sum(dealer.layout.stake(bet.id) for bet in bets)
    fewest = _fewest_units(dealer, bets)
    most = min(funds // one_unit, *(stakes.limit // size for stakes, size in limits))
    steps = f"{sentence(name)} goes up by {dollars(one_unit)}."
    if most < fewest:
        return f"{steps} The least here is {dollars(fewest * one_unit)}, which you cannot cover."
    near = sorted({min(max(each, fewest), most) for each in (units, units + 1)})
    return f"{steps} Make it {listed((dollars(each * one_unit) for each in near), 'or')}."


def dropped_by(command: c.Cover, point: int | None) -> list[str]:
    """The bets that a cover takes down, if they stand."""
    spared = point if command.except_point else None
    return [f"place {n}" for n in (4, 10) if command.name == "inside" and n != spared]


def cover(dealer: Dealer, command: c.Cover) -> None:
    outside = dropped_by(command, dealer.hand.point)
    dropped = {name: 0 for name in outside if dealer.layout.stake(name)}
    reading = _units_or_total(dealer, command)
    try:
        dealer.restake(dropped | cover_stakes(dealer, command))
    except Refusal as refusal:
        advice = reading or _without_the_point(dealer, command)
        raise Refusal(f"{refusal.reason} {advice}".rstrip()) from None
    if reading:
        dealer.say(reading)


def _without_the_point(dealer: Dealer, command: c.Cover) -> str:
    """Offer a refused total without the point, if the dealer would take that."""
    if not command.by_total or command.except_point:
        return ""
    shorter = c.Cover(command.name, command.amount, except_point=True, by_total=True)
    with dealer.attempt() as reasons:
        dealer.restake(cover_stakes(dealer, shorter))
    return "" if reasons else f"Or say: {shorter}."


def _units_or_total(dealer: Dealer, command: c.Cover) -> str:
    """Say that a number was taken as units, if it would also have done as a total."""
    if not command.by_total:
        for except_point in (command.except_point, True):
            with suppress(Refusal):
                cover_stakes(dealer, c.Cover(command.name, command.amount, except_point, True))
                units, total = counted(command.amount, "unit"), dollars(command.amount)
                return f"That is {units} on each number, not {total} in all: a total has a $."
    return ""


def added_by(dealer: Dealer, command: c.LayAcross | c.Hardways) -> dict[str, int]:
    """What the command adds to each of its bets."""
    if isinstance(command, c.LayAcross):
        bets = [dealer.bet(f"lay {n}") for n in BOX_NUMBERS]
        return {bet.id: command.units * unit(bet) for bet in bets}
    each = command.amount if command.high is None else command.amount // 5
    amounts = {dealer.bet(f"hard {n}").id: each for n in HARD_WAYS}
    if each < 1:
        raise Refusal("Hard ways high takes $5 or more: a fifth goes on each of the other three.")
    if command.high is not None:
        amounts[f"hard {command.high}"] = command.amount - 3 * each
    return amounts


def lay_across(dealer: Dealer, command: c.LayAcross) -> None:
    _add(dealer, added_by(dealer, command))


def hardways(dealer: Dealer, command: c.Hardways) -> None:
    _add(dealer, added_by(dealer, command))


def again(dealer: Dealer, command: c.Again) -> None:
    gone = [wager for wager in dealer.player.last.stood if not dealer.layout.stake(wager.bet)]
    if command.target:
        named = members(dealer.rules, dealer.hand.point, command.target)
        gone = [wager for wager in gone if wager.bet in named]
    if not gone:
        which = "no such bet" if command.target else "no bet"
        raise Refusal(f"Nothing to put back: {which} has gone since before the last roll.")
    refused = {}
    for wager in gone:
        with dealer.attempt() as reasons:
            dealer.restake({wager.bet: wager.stake})
        if reasons:
            refused[dealer.bet(wager.bet).title] = reasons[0]
    if len(refused) == len(gone):
        raise Refusal(f"Nothing can go back up. {next(iter(refused.values()))}")
    if refused:
        dealer.say(f"Not put back: {listed(refused)}.")
