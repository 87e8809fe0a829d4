"""Picking up, carrying and dropping chips, for both the mouse and the keyboard."""

from collections.abc import Callable
from functools import partial

from game.engine import commands as c
from game.engine import ids
from game.engine.chips import KINDS, NO_CHIPS, Chips
from game.engine.events import RACK
from game.engine.targets import SPREADS
from game.engine.words import dollars
from game.session.session import Reply
from game.session.view import View
from game.window.audio import Audio, Effect
from game.window.felt import DRAWER
from game.window.input.cursor import Cursor, Target
from game.window.play.shown import Drop
from game.window.play.table import Listener, Table

MISSED = "That is not a bet. Drop the chips on a marked spot, or on the rack to put them back."


def meant_by(view: View, spot: str) -> str:
    """Return the bet that chips on `spot` go to: the odds, on a come bet that has its number."""
    bet = view.rules.bets.get(spot)
    travelled = bet and bet.travelled and view.layout.stake(spot)
    return ids.odds_id(spot) if travelled else spot


def one_chip(view: View, spot: str, kind: int) -> c.AddTo:
    """Return the bet of one chip, raised to a proper stake if the chip is too small."""
    name, amount = meant_by(view, spot), kind
    if name in SPREADS:
        amount += -kind % len(SPREADS[name])
    elif not view.why_closed(name) and kind < (stakes := view.stakes(name)).smallest:
        stake = view.layout.stake(name)
        amount = max(stakes.round_up(stake + kind), stakes.smallest) - stake
    return c.AddTo(name, amount, Chips.of({kind: 1}) if amount == kind else None)


def dropped(view: View, spot: str, chips: Chips, source: str) -> c.Command:
    name = meant_by(view, spot)
    return c.AddTo(name, chips.value, chips) if source == RACK else c.Shift(source, name)


class Gestures:
    """The chips in hand. In the game they stay in their rack or bet until a drop is accepted."""

    def __init__(
        self, table: Table, cursor: Cursor, audio: Audio, say: Callable[[str], None]
    ) -> None:
        self._table, self._cursor, self._audio, self._say = table, cursor, audio, say
        self.hand, self.source = NO_CHIPS, RACK
        self.locked = False  # It travels with the cursor, rather than waiting over its pile.
        self.selected = self._selected_before = self.usual_chip()
        self._bought = table.view.player.bought
        self._refusals = 0  # Of drops, so far.

    def usual_chip(self) -> int:
        """Return the largest chip from $5 to the table minimum, of those in the rack if any is."""
        view = self._table.view
        kinds = [kind for kind in KINDS if 5 <= kind <= max(view.rules.house.minimum, 5)]
        return max(kinds, key=lambda kind: (view.player.piles.count(kind) > 0, kind))

    def follow_buy_in(self) -> None:
        """After chips are bought, move the selection off an empty pile."""
        player = self._table.view.player
        if player.bought != self._bought and not player.piles.count(self.selected):
            self.selected = self.usual_chip()
        self._bought = player.bought

    def left_at(self, place: str) -> Chips:
        """Return the chips to draw at a place, without those in hand or just dropped."""
        chips = self._table.shown.at(place)
        for away in (Drop(self.hand, self.source, (0, 0)), *self._table.drops):
            if away.source == place:
                chips -= chips & away.chips
        return chips

    def take(self, kind: int, lock: bool = True, swap: bool = False) -> None:
        """Take one more chip in hand. With `swap`, a hand that has none of this kind goes back."""
        if self.source != RACK:
            self.put_back()
        if not self.hand:
            self._selected_before = self.selected
        if swap and not self.hand.count(kind):
            self.forget()
        if self.left_at(RACK).count(kind) or not self.hand:
            self.selected = kind
        if not self.left_at(RACK).count(kind):
            more = "more " if self.hand.count(kind) else ""
            advice = "Drag other chips to this pile to make change."
            if self._table.view.player.habits.break_chips:
                advice += " Or just click a spot, and the dealer will."
            self._table.say(f"You have no {more}{dollars(kind)} chips. {advice}", refused=True)
            return
        self.locked = lock or (self.locked and bool(self.hand))
        self.hand += Chips.of({kind: 1})
        self._handled()

    def give_back(self, kind: int | None = None) -> None:
        """Put one chip back: of this kind if the hand has one, or else the smallest."""
        if self.source != RACK:
            self.put_back()
        elif self.hand:
            kind = kind if kind and self.hand.count(kind) else self.hand.piles()[-1][0]
            self.hand -= Chips.of({kind: 1})
            self._handled()

    def lift(self, bet: str) -> None:
        if not self.hand and (chips := self.left_at(bet)):
            self.hand, self.source, self.locked = chips, bet, True
            self._handled()

    def put_back(self, aloud: bool = True) -> None:
        if self.hand:
            self._table.send_back(self._let_go())
            if aloud:
                self._say("Chips put back.")

    def release_missing_chips(self) -> None:
        """Remove from the hand any chips that a call or a roll has taken from their place."""
        if self.hand and self._table.at_rest:
            there = self._table.shown.at(self.source)
            self.hand &= there
            if not self.hand or (self.source != RACK and self.hand != there):
                self.forget()

    def forget(self) -> None:
        """Empty the hand with no animation or sound."""
        self.hand, self.source = NO_CHIPS, RACK

    def click(self, spot: str) -> None:
        if spot == DRAWER:
            self._cursor.drawer_open = not self._cursor.drawer_open
            self._audio.play(Effect.CARD_SLIDE)
            self._say(f"Drawer {'open' if self._cursor.drawer_open else 'closed'}.")
        elif self.hand:
            self.drop(Target("spot", spot))
        else:
            self._selected_before = self.selected
            self._table.when_ready(partial(self._add_chip, spot, self.selected, self._refusals))

    def _add_chip(self, spot: str, kind: int, refusals: int) -> None:
        """Bet one chip, unless a drop has been refused since it was asked for."""
        if refusals == self._refusals:
            guide = self._table.guide
            self.bet(lambda view: guide.click(view, spot) or one_chip(view, spot, kind))

    def drop(self, target: Target | None) -> None:
        if not self.hand:
            return
        if target == Target("spot", DRAWER):
            self.click(DRAWER)
            return
        on_rack = self._cursor.chrome.rack.collidepoint(self._cursor.pos)
        if not (on_rack or (target and target.kind == "spot")):
            self._table.say(MISSED, refused=True)
            self._say_still_in_hand()
            return
        drop = self._let_go()
        if target and target.kind == "spot" and target.name != drop.source:
            spot, self._selected_before = target.name, self.selected
            build = partial(dropped, spot=spot, chips=drop.chips, source=drop.source)
            self.bet(build, partial(self._keep_if_refused, drop), drop)
        elif on_rack and drop.source != RACK:
            self._table.call(c.Down(drop.source), drop=drop)
        elif target and target.kind == "pile":
            self._change(drop, int(target.name))
        else:
            self._table.send_back(drop)
            self._say("Chips put back.")

    def step(self, spot: str, up: bool) -> None:
        """Raise or lower a bet by one step."""
        self.bet(partial(self._stepped, spot, up))

    def take_down(self, spot: str) -> None:
        self._table.call(c.Down(spot))

    def _stepped(self, spot: str, up: bool, view: View) -> c.Command:
        if spot in SPREADS:
            return c.AddTo(spot, len(SPREADS[spot])) if up else c.Down(spot)
        name = meant_by(view, spot) if view.why_closed(spot) else spot
        if not (up or view.layout.stake(name)):
            name = spot
        return c.SetTo(name, view.stakes(name).stepped(view.layout.stake(name), up))

    def _keep_if_refused(self, drop: Drop, reply: Reply) -> None:
        if reply.ok:
            return
        self._refusals += 1
        if not (self.hand or self._table.rolling):
            self._table.finish()  # Or the chips would be seen flying back too.
            self.hand, self.source, self.locked = drop.chips, drop.source, True
            self._say_still_in_hand()

    def _say_still_in_hand(self) -> None:
        self._table.acknowledge(f"{dollars(self.hand.value)} still in hand.")

    def bet(
        self,
        command: Callable[[View], c.Command],
        then: Listener | None = None,
        drop: Drop | None = None,
    ) -> None:
        """Queue a command that is built from the game as it is when its turn comes."""
        table = self._table
        table.when_ready(lambda: table.call(command(table.view), then, drop=drop))

    def _change(self, drop: Drop, to: int) -> None:
        others = [(kind, count) for kind, count in drop.chips.piles() if kind != to]
        value = sum(kind * count for kind, count in others)
        if not others:
            self._table.send_back(drop)
            self._say("Chips put back.")
            return
        self.selected = self._selected_before  # Or a large chip, broken, would be the next bet.
        if len(others) == 1 or value < to:
            change = c.Change(others[0][1], others[0][0], to)
            self._table.call(change, partial(self._keep_if_refused, drop), drop=drop)
        else:  # The dealer counts a mixed hand in ones.
            steps = [c.Change(count, kind, 1) for kind, count in others if kind != 1]
            for step in [*steps, c.Change(value, 1, to)] if to != 1 else steps:
                self._table.call(step, drop=drop if step is steps[0] else None)

    def _let_go(self) -> Drop:
        drop = Drop(self.hand, self.source, (self._cursor.pos.x, self._cursor.pos.y))
        self._table.drops = [*self._table.drops, drop]
        self.forget()
        return drop

    def _handled(self) -> None:
        self._audio.play(Effect.CHIP_PICK)
        self._say(f"{dollars(self.hand.value)} in hand." if self.hand else "Hand empty.")
