"""A working copy of one player's chips and bets while a command is carried out.

Nothing is kept unless the whole command succeeds, so a refusal at any step changes nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from game.engine.bets import Bet
from game.engine.chips import NO_CHIPS, Chips, break_for, buy_in, change_for, cut_out, pick
from game.engine.events import CASHIER, HOUSE, RACK, Changed, Event, Moved, Remark, Restaked, Why
from game.engine.payouts import can_win, up_front
from game.engine.refusal import Refusal
from game.engine.stakes import OUT_OF_MONEY, Stakes
from game.engine.state import Layout, Player, State, Wager
from game.engine.targets import AND, members, offered
from game.engine.timing import why_closed, why_contract
from game.engine.words import dollars, listed, sentence


class Dealer:
    """Changes one player's chips and bets, and collects the events."""

    def __init__(self, state: State, seat: int) -> None:
        self.rules, self.hand, self.seat = state.rules, state.hand, seat
        self.player = state.players[seat]
        self.layout = self.player.layout
        self.held = {RACK: self.player.piles, **dict(self.player.stacks)}
        self.breaks_chips = self.player.habits.break_chips
        self.events: list[Event] = []

    def finished(self) -> Player:
        """The player with all changes so far."""
        stacks = tuple((wager.bet, self.held[wager.bet]) for wager in self.layout.wagers)
        return replace(self.player, piles=self.held[RACK], layout=self.layout, stacks=stacks)

    @contextmanager
    def attempt(self) -> Iterator[list[str]]:
        """Run a block that may be refused. If it is, undo it and put the reason in the list."""
        saved = self.layout, dict(self.held), list(self.events)
        reasons: list[str] = []
        try:
            yield reasons
        except Refusal as refusal:
            self.layout, self.held, self.events = saved
            reasons.append(refusal.reason)

    def say(self, text: str) -> None:
        """Add a remark to the events."""
        self.events.append(Remark(self.seat, text))

    def bet(self, name: str) -> Bet:
        return self.rules.bet(offered(self.rules, name), self.hand.point)

    def stakes(self, name: str) -> Stakes:
        """The amounts that this bet takes now."""
        bet = self.bet(name)
        return Stakes(self.rules.house, bet, self.layout.stake(bet.flat) if bet.flat else 0)

    def standing(self, target: str) -> list[Wager]:
        """The player's bets among those that `target` names. There must be one."""
        names = members(self.rules, self.hand.point, target)
        wagers = [wager for wager in self.layout.wagers if wager.bet in names]
        if wagers:
            return wagers
        if target == "all":
            advice = 'For all your bets, say "everything".'
            raise Refusal(f"You have nothing on the All bet. {advice}")
        if len(names) == 1:
            raise Refusal(f"You have nothing on {self.bet(names[0]).title}. Bet on it first.")
        if AND in target:
            raise Refusal("You have none of those bets up. Make one first.")
        kind = "place" if target == "across" else target
        raise Refusal(f"You have no {kind} bets up. Make one first.")

    def is_contract(self, name: str) -> bool:
        return why_contract(self.rules, self.hand, self.layout, self.bet(name)) is not None

    def book(self, wager: Wager) -> None:
        """Write a wager into the layout, or strike it out if it has no stake."""
        wagers = [other for other in self.layout.wagers if other.bet != wager.bet]
        if wager.stake:
            wagers.append(wager)
            wagers.sort(key=lambda each: self.rules.order[each.bet])
        self.layout = self.layout._replace(wagers=tuple(wagers))

    def exchange(self, place: str, gave: Chips, got: Chips) -> None:
        if gave:
            self.held[place] += got - gave
            self.events.append(Changed(self.seat, place, gave, got))

    def move(
        self,
        source: str,
        target: str,
        amount: int,
        why: Why,
        bet: str | None = None,
        named: Chips | None = None,
    ) -> None:
        """Move an amount, in the chips named if any are."""
        if not amount:
            return
        if source in (HOUSE, CASHIER):
            chips = cut_out(amount) if source == HOUSE else buy_in(amount)
        else:
            chips = self._count_out(source, amount, named, why)
            self.held[source] -= chips
        if target != HOUSE:
            self.held[target] = self.held.get(target, NO_CHIPS) + chips
        self.events.append(Moved(self.seat, source, target, chips, why, bet))

    def _count_out(self, place: str, amount: int, named: Chips | None, why: Why) -> Chips:
        held = self.held[place]
        if amount == held.value and not named:
            return held
        if not named and (exact := pick(held, amount)):
            return exact
        gave, got = change_for(held, named) if named else break_for(held, amount)
        if gave and why is Why.BET and not self.breaks_chips:
            larger = listed(f"a {dollars(kind)} chip" for kind, _ in gave.piles())
            raise Refusal(
                f"Your rack lacks the chips for {dollars(amount)}. "
                f"Change {larger} first, or let the dealer do it (option break_chips on)."
            )
        self.exchange(place, gave, got)
        return named or pick(self.held[place], amount) or NO_CHIPS

    def restake(self, totals: dict[str, int], named: Chips | None = None) -> None:
        """Bring each bet to its total if every rule allows it. `named` is for a single raise."""
        accepted = {name: self._accepted(name, total) for name, total in totals.items()}
        costs = {name: self._cost(name, total) for name, total in accepted.items()}
        cost, rack = sum(costs.values()), self.held[RACK].value
        if cost > rack:
            advice = "Bet less, take a bet down or rebuy." if rack else OUT_OF_MONEY
            raise Refusal(f"That takes {dollars(cost)} and your rack has {dollars(rack)}. {advice}")
        hinted = False
        # What comes down is back in the rack before anything goes up.
        for name in sorted(accepted, key=lambda name: costs[name] > 0):
            before, total = self.layout.stake(name), accepted[name]
            self.set_stake(name, total, named)
            if total not in (0, before) and not hinted:  # One word on rounding is enough.
                hinted = self._mention_rounding(name, totals[name], one_of_many=len(totals) > 1)
            if total < before:
                self._trim_odds(name)

    def _mention_rounding(self, name: str, asked: int, one_of_many: bool) -> bool:
        total = self.layout.stake(name)
        if total != asked:
            words: str | None = f"Rounded up from {dollars(asked)}, to pay in full."
        else:
            words = self.stakes(name).hint(total, self._funds(name))
        if words:
            self.say(f"{sentence(self.bet(name).title)}: {words}" if one_of_many else words)
        return bool(words)

    def _accepted(self, name: str, total: int) -> int:
        bet, before = self.bet(name), self.layout.stake(name)
        if total == before:
            return total
        check = why_closed if total > before else why_contract
        if reason := check(self.rules, self.hand, self.layout, bet):
            raise Refusal(reason)
        if total > before and self.player.presence == "watching":
            raise Refusal("You are watching. Say play to join the game again.")
        return total and self.stakes(name).accepted(total, self._funds(name))

    def _funds(self, name: str) -> int:
        """The most that a bet may cost: the rack, and what taking that bet down would return."""
        return self.held[RACK].value - self._cost(name, 0)

    def _cost(self, name: str, total: int) -> int:
        wager = self.layout.wager(name) or Wager(name, 0)
        commission = up_front(self.rules.house, self.bet(name), total)
        return total - wager.stake + commission - wager.commission

    def _trim_odds(self, flat: str) -> None:
        """Lower the odds behind a reduced flat bet to their new limit."""
        name = f"odds {flat}"
        if (odds := self.layout.stake(name)) and odds > (stakes := self.stakes(name)).limit:
            largest = stakes.largest
            self.set_stake(name, largest if can_win(stakes.house, stakes.bet, largest) else 0)

    def set_stake(self, name: str, total: int, named: Chips | None = None) -> None:
        """Move the chips and the commission for a total that is known to be allowed."""
        wager = self.layout.wager(name) or Wager(name, 0)
        commission = up_front(self.rules.house, self.bet(name), total)
        added, owed = total - wager.stake, commission - wager.commission
        if named and named.value != abs(added):
            named = named + cut_out(added - named.value) if added > named.value else None
        if added > 0:
            self.move(RACK, name, added, Why.BET, name, named)
            self.move(RACK, HOUSE, owed, Why.COMMISSION, name)
        else:
            self.move(name, RACK, -added, Why.TAKEN_DOWN, name, named)
            self.move(HOUSE, RACK, -owed, Why.REFUND, name)
        self.book(wager._replace(stake=total, commission=commission))
        self.events.append(Restaked(self.seat, name, wager.stake, total))

    def restore(self, layout: Layout, stacks: dict[str, Chips]) -> None:
        """Go back to a layout that stood since the last roll."""
        self.breaks_chips = True
        now, then = self.layout.stakes, layout.stakes
        for name in sorted(now | then, key=lambda name: then.get(name, 0) > now.get(name, 0)):
            if then.get(name) != now.get(name):
                ours, theirs = self.held.get(name, NO_CHIPS), stacks.get(name, NO_CHIPS)
                difference = (ours - (ours & theirs)) + (theirs - (ours & theirs))
                self.set_stake(name, then.get(name, 0), difference)
        self.layout = layout
