"""Commands on the rack alone: making change, coloring up and buying chips."""

from dataclasses import replace

from game.engine import commands as c
from game.engine.chips import KINDS, Chips, colored_up, cut_out
from game.engine.dealer import Dealer
from game.engine.events import CASHIER, RACK, Why
from game.engine.refusal import Refusal
from game.engine.state import MOST_MONEY
from game.engine.words import chips_named, dollars, listed


def _named(chips: Chips) -> str:
    return listed(chips_named(n, kind) for kind, n in chips.piles())


def change(dealer: Dealer, command: c.Change) -> None:
    count, kind, to = command.count, command.kind, command.to
    if kind not in KINDS or to not in KINDS:
        raise Refusal(f"Chips come in {listed(map(dollars, KINDS))}.")
    if kind == to:
        raise Refusal(f"Those are {dollars(to)} chips already. Name another kind.")
    held = dealer.held[RACK].count(kind)
    if count > held:
        raise Refusal(f"You have {chips_named(held, kind)}, not {count:,}.")
    new = count * kind // to
    if new < 1:
        needed = chips_named(-(-to // kind), kind)
        raise Refusal(f"Too few to change: it takes {needed} to make one of {dollars(to)}.")
    # Whole chips left over stay as they were; what is left of the last one comes back as change.
    kept, spare = divmod(count * kind - new * to, kind)
    gave, got = Chips.of({kind: count - kept}), Chips.of({to: new}) + cut_out(spare)
    dealer.exchange(RACK, gave, got)
    dealer.say(f"Changed {_named(gave)} for {_named(got)}.")


def color_up(dealer: Dealer, _: c.Command) -> None:
    gave, got = colored_up(dealer.held[RACK])
    if not gave:
        raise Refusal("Your rack is in the largest chips already.")
    dealer.exchange(RACK, gave, got)
    dealer.say(f"Colored up to {_named(dealer.held[RACK])}.")


def rebuy(dealer: Dealer, command: c.Rebuy) -> None:
    if not 1 <= command.amount <= MOST_MONEY:
        raise Refusal(f"A rebuy is from $1 to {dollars(MOST_MONEY)}.")
    dealer.move(CASHIER, RACK, command.amount, Why.BOUGHT)
    dealer.player = replace(dealer.player, bought=dealer.player.bought + command.amount)
    dealer.say(f"You bought {dollars(command.amount)} in chips.")
