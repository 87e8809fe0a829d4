"""A strategy's turn in many sessions at once. Each goes as `strategy/turns.py` would take it."""

from collections import defaultdict
from functools import partial
from typing import assert_never

from game.analysis.lab.engine_cache import Context
from game.analysis.lab.lockstep.amounts import ZERO, Amounts, Who, same, union, without
from game.analysis.lab.lockstep.asking import Asker, Question, Questions, Staking
from game.analysis.lab.lockstep.bets import Bets
from game.analysis.lab.lockstep.cases import NOBODY, Cases, only, split
from game.analysis.lab.lockstep.formulas import Scenes
from game.analysis.lab.lockstep.lists import Lists, bounded
from game.analysis.lab.lockstep.saying import Said, Speaker
from game.analysis.lab.lockstep.settling import Settled
from game.analysis.strategy import Ending, Strategy, limits_at
from game.analysis.strategy.facts import FACTS
from game.analysis.strategy.memory import PATIENCE
from game.analysis.strategy.scene import Formula, Kept
from game.analysis.strategy.scene import bounded as bounded_number
from game.analysis.strategy.script import (
    ChangeList,
    Choice,
    Count,
    Filled,
    Halt,
    OddsTimes,
    Say,
    Stake,
    Statement,
)
from game.analysis.strategy.terms import Multiples, Sizes
from game.analysis.strategy.turns import flats_meant, spots_of
from game.engine import commands as c
from game.engine.ids import odds_id
from game.engine.targets import SPREADS
from game.engine.timing import is_under_way

_Stakes = list[tuple[int, Who]]


class Followers:
    """Runs a strategy in every session of a set."""

    def __init__(self, strategy: Strategy, questions: Questions, bets: Bets, everyone: Who) -> None:
        engine, hands = questions.engine, questions.hands
        self._strategy, self._rules, self._hands, self._bets = strategy, engine.rules, hands, bets
        no_roll, self._limits = Settled({}, {}, {}, ZERO), limits_at(strategy, engine.rules)
        self._questions, self._asker = questions, Asker(questions, bets, no_roll)
        self._speaker = Speaker(questions, self._asker, bets)
        self._scenes = scenes = Scenes(engine, hands, bets, no_roll)
        scenes.scene.unit = self._limits.unit
        scenes.lists = [Lists(first, everyone) for first in self._limits.lists]
        for place, first in enumerate(self._limits.counters):
            scenes.kept[Kept("counter", place)] = same(first, everyone)
        self.playing = everyone  # Whose strategy has not ended.
        self.endings = defaultdict[Ending, Who](int)
        self.short: Who = 0  # Whose rack has ever failed to cover something.
        self.all_refused: Who = 0  # A bet was refused in the turns that have left none in action.
        self.heeded: set[int] = set()  # These two are for the limited sessions.
        self.refused = defaultdict[int, Who](int)  # By line.
        self._idle = ZERO
        self._bet_refused = self._turned_away = 0  # In this turn: at all, and for lack of money.

    def see(self, roll: Settled) -> None:
        """Bring the streaks, counts and profits up to this roll."""
        scenes, who, reads = self._scenes, self.playing, self._strategy.reads
        scenes.last = self._asker.last = roll
        self.short |= roll.short
        for place, subject in enumerate(self._strategy.watched):
            won, lost = scenes.won_and_lost(subject, who)
            self._count(Kept("wins", place), won, lost)
            self._count(Kept("losses", place), lost, won)
        if reads.isdisjoint(("peak", "shooter profit", "shooters", "points made", "shooter rolls")):
            return
        kept, seven_out = scenes.kept, scenes.holds(FACTS["seven-out"], who)
        if "peak" in reads:
            kept[Kept("peak")] = kept.get(Kept("peak"), ZERO).greater(self._bets.profit)
        if "shooter profit" in reads:
            so_far = kept.get(Kept("shooter profit"), ZERO)
            kept[Kept("shooter profit")] = (so_far + roll.gain).but(seven_out)
        if "shooters" in reads:
            self._count(Kept("shooters"), seven_out, 0)
        if "points made" in reads:
            self._count(Kept("points made"), scenes.holds(FACTS["point made"], who), seven_out)
        if "shooter rolls" in reads:
            self._count(Kept("shooter rolls"), who, scenes.holds(FACTS["new shooter"], who))

    def _count(self, what: Kept, more: Who, afresh: Who) -> None:
        kept = self._scenes.kept
        kept[what] = (kept.get(what, ZERO) + same(1, more)).but(afresh)

    def take_turn(self) -> None:
        """Run the strategy's lines once where it has not ended, and take bets down where it has."""
        bets, limits = self._bets, self._limits
        if limits.stop_loss is not None:
            self._end(Ending.STOP_LOSS, bets.profit.below(same(1 - limits.stop_loss, self.playing)))
        if limits.win_goal is not None:
            self._end(Ending.GOAL, same(limits.win_goal - 1, self.playing).below(bets.profit))
        self._bet_refused = self._turned_away = 0
        self._follow(self._strategy.body, self.playing)
        idle = without(self.playing, bets.in_action())
        self._idle = (self._idle + same(1, idle)).only(idle) if idle else ZERO
        refused = (self.all_refused | self._bet_refused) & idle
        self.all_refused = without(self.all_refused, self.playing) | refused
        if broke := idle & self._turned_away:
            self._end(Ending.BROKE, without(broke, union(bets.up.values())))
        if len(self._idle.digits) > PATIENCE.bit_length():
            tired = same(PATIENCE, idle).below(self._idle)
            self._end(Ending.REFUSED, tired & refused)
            self._end(Ending.NEVER_BETS, tired)
        self._take_bets_down()

    def retire(self, who: Who) -> None:
        """End these sessions' time, and take their bets down."""
        self._end(Ending.TIME, who)
        self._take_bets_down()

    def _end(self, ending: Ending, who: Who) -> None:
        if who := who & self.playing:
            self.endings[ending] |= who
            self.playing ^= who

    def _take_bets_down(self) -> None:
        """Where the strategy has ended, take down all but the bets under way."""
        rules, up = self._rules, self._bets.up
        if not self.endings or not (ended := without(union(up.values()), self.playing)):
            return
        for name in sorted(up, key=rules.order.__getitem__):

            def free(context: Context, name: str = name) -> list[bool]:
                return [] if is_under_way(rules, context.hand, rules.bets[name]) else [True]

            if holding := ended & up[name]:
                for _, who in self._hands.by_context(("free", name), free, holding):
                    self._stake(0, c.SetTo, name, [(0, who)])

    def _follow(self, block: tuple[Statement, ...], who: Who) -> None:
        scenes, playing = self._scenes, self.playing
        for statement in block:
            if playing is not self.playing:  # Some have come to a `stop`.
                who &= (playing := self.playing)
            if not who:
                return
            match statement:
                case Choice():
                    left = who
                    for test, branch in statement.branches:
                        if taking := left if test is None else scenes.holds(test, left):
                            left ^= taking
                            self._follow(branch, taking)
                case Stake():
                    self._stake_line(statement, who)
                case Say(line, command):
                    question = self._questions.of(command)
                    self._note(line, question, self._speaker.say(question, who))
                case Count(_, place, value):
                    counter, new = Kept("counter", place), bounded(scenes.number(value, who), who)
                    scenes.kept[counter] = scenes.kept[counter].where(who, new)
                case Filled():
                    self._filled(statement, who)
                case OddsTimes():
                    self._odds(statement, who)
                case ChangeList():
                    self._change_list(statement, who)
                case Halt():
                    self._end(Ending.STOPPED, who)
                case _:
                    assert_never(statement)

    def _note(self, line: int, question: Question, said: Said) -> None:
        if line not in self.heeded and said.heeded & self._bets.limited:
            self.heeded.add(line)
        if said.short:
            self.short |= said.short
            self._turned_away |= said.short & said.refused
        if said.refused:
            if line not in self.heeded:
                self.refused[line] |= said.refused & self._bets.limited
            if question.puts_up_bets:
                self._bet_refused |= said.refused

    def _stake(self, line: int, kind: Staking, name: str, stakes: _Stakes) -> None:
        if stakes:
            question = self._questions.staking(kind, name)
            self._note(line, question, self._speaker.stake(question, name, stakes))

    def _filled(self, statement: Filled, who: Who) -> None:
        cases: Cases = [((), who)]
        for blank in statement.blanks:
            cases = split(cases, dict(self._scenes.values(blank, who)), who)
        for blanks, found in cases:
            self._follow(statement.meant(tuple(map(bounded_number, blanks))), found)

    def _change_list(self, statement: ChangeList, who: Who) -> None:
        lists = self._scenes.lists[statement.list]
        if statement.change == "reset":
            lists.reset(who)
        elif statement.change == "append":
            lists.append(bounded(self._scenes.number(statement.value, who), who), who)
        else:
            lists.cross_out(statement.change, who)

    def _changes(self, name: str, stakes: _Stakes, who: Who) -> _Stakes:
        """The stakes of those among these sessions that do not have just that on the bet."""
        lacking = {0: who & self._bets.up.get(name, 0)}  # By stake.
        for spot, having in self._bets.spots.get(name, NOBODY).items():
            lacking[spot.stake] = without(lacking.get(spot.stake, who), having)
        return [(n, left) for n, by in stakes if (left := by & lacking.get(n, who))]

    def _odds(self, statement: OddsTimes, who: Who) -> None:
        line, multiple, named = statement
        terms, up = self._scenes.scene.terms, self._bets.up
        for flat in flats_meant(self._rules, up, named):
            if not (holding := who & up[flat]):
                continue
            name, stakes = odds_id(flat), defaultdict[int, Who](int)
            multiples: list[tuple[Multiples, Who]] = (
                [((bounded_number(n),) * 3, by) for n, by in self._scenes.values(multiple, holding)]
                if isinstance(multiple, Formula)
                else [(multiple, holding)]
            )
            for times, among in multiples:
                for (point, spot), found in self._by_point_and_flat(name, among):
                    stakes[terms.odds(name, point, times, spot.stake)] |= found
            self._stake(line, c.SetTo, name, self._changes(name, list(stakes.items()), holding))

    def _by_point_and_flat(self, name: str, who: Who) -> Cases:
        """These sessions by the point, if this bet takes its number from it, and its flat bet."""
        rules, flat = self._rules, self._scenes.scene.terms.flats.get(name, "")

        def point(context: Context) -> list[tuple[int | None]]:
            its_own = rules.bet(name, context.hand.point) == rules.bet(name, None)
            return [(None if its_own else context.hand.point,)]

        cases: Cases = self._hands.by_context(("point", name), point, who)
        return split(cases, self._bets.spots.get(flat, NOBODY), self._bets.up.get(flat, 0))

    def _stake_line(self, stake: Stake, who: Who) -> None:
        line, targets, amount, resizes, except_point = stake
        up = self._bets.up
        for target in targets:
            if target in SPREADS and isinstance(amount, int) and not resizes:
                if bare := without(who, union([up.get(name, 0) for name in SPREADS[target]])):
                    self._stake(line, c.AddTo, target, [(amount, bare)])
                continue
            for name, among in self._bets_named(target, except_point, who):
                holding = among & up.get(name, 0)
                if not (asking := among if resizes else among ^ holding):
                    continue
                wanted = self._wanted(name, amount, asking)
                new = only(wanted, among ^ holding) if resizes else wanted
                changed = self._changes(name, wanted, holding) if resizes else []
                self._stake(line, c.AddTo, name, [each for each in new if each[0]])
                self._stake(line, c.SetTo, name, changed)

    def _bets_named(self, target: str, except_point: bool, who: Who) -> list[tuple[str, Who]]:
        """The bets that a target puts chips on, in its own order, and for whom it does."""

        def names(context: Context) -> list[tuple[int, str]]:
            point = context.hand.point
            every = spots_of(target, point, False)
            return [(every.index(name), name) for name in spots_of(target, point, except_point)]

        found = self._hands.by_context(("spots", target, except_point), names, who)
        return [(name, among) for (_, name), among in sorted(found, key=lambda each: each[0])]

    def _wanted(self, name: str, amount: Formula | int, who: Who) -> _Stakes:
        """The stakes for a bet: a number as written, or a formula's values made proper stakes."""
        if isinstance(amount, int):
            return [(amount, who)]
        scenes, scene, stakes = self._scenes, self._scenes.scene, defaultdict[int, Who](int)
        if name not in self._rules.bets:
            for value, found in scenes.values(amount, who):
                stakes[max(value, 0)] |= found
            return list(stakes.items())
        if amount.fixed and name not in scene.terms.flats:
            return self._hands.by_context((name, amount), partial(self._fixed, name, amount), who)
        for (point, flat), among in self._by_point_and_flat(name, who):
            sizes = scene.terms.sizes(name, point, flat.stake if flat else 0, self._limits.unit)
            scene.unit = sizes.unit
            for value, found in self._within(sizes, amount, among):
                stake = sizes.proper(value)
                stakes[stake] = stakes[stake] | found if stake in stakes else found
        scene.unit = self._limits.unit
        return list(stakes.items())

    def _fixed(self, name: str, amount: Formula, context: Context) -> list[int]:
        """The proper stake for a formula that is the same in every session."""
        scene = self._scenes.scene
        sizes = scene.terms.sizes(name, context.hand.point, 0, self._limits.unit)
        scene.unit = sizes.unit
        stake, scene.unit = sizes.proper(amount.value(scene)), self._limits.unit
        return [stake]

    def _within(self, sizes: Sizes, amount: Formula, who: Who) -> _Stakes:
        """A formula's values, with all that are out of the bet's range made one at each end."""
        if amount.fixed:
            return self._scenes.values(amount, who)
        numbers: Amounts = self._scenes.number(amount, who)
        numbers = numbers.but(numbers.negative)
        if len(numbers.digits) > sizes.largest.bit_length() + 1:
            numbers = numbers.lesser(same(max(sizes.largest, 1), who))
        return numbers.by_value(who)
