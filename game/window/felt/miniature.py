"""A small picture of a table with bets on it, and the same in words.

Miniature.of(rules, 6, {"pass": 15}, ghosts={"odds pass": 30}).picture((450, 200), unit)
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pygame import Surface

from game.engine.chips import cut_out
from game.engine.rules import Rules
from game.engine.words import dollars
from game.window import art, stacks
from game.window.canvas import Piece
from game.window.felt.geometry import corners
from game.window.felt.miniature_layout import MiniaturePlan
from game.window.felt.overlays import light_elements
from game.window.felt.painting import paint_swatch
from game.window.felt.printing import rasterise
from game.window.memory import screen_cache

Stakes = tuple[tuple[str, int], ...]
TALLEST = 2


class Miniature(NamedTuple):
    """What a miniature felt shows. Only the areas that these bets need are printed."""

    rules: Rules
    point: int | None = None
    stakes: Stakes = ()
    ghosts: Stakes = ()  # Bets that are suggested, or have just come down.
    lit: tuple[str | int, ...] = ()  # Spots by id, and boxes by number.
    areas: tuple[str, ...] = ()  # Spots to print though empty, so that a series keeps one layout.

    @staticmethod
    def of(
        rules: Rules,
        point: int | None = None,
        stakes: Mapping[str, int] | None = None,
        ghosts: Mapping[str, int] | None = None,
        lit: Iterable[str | int] = (),
    ) -> "Miniature":
        """Make one from dollars by bet id. Bets that this table does not offer are left out."""

        def offered(amounts: Mapping[str, int] | None) -> Stakes:
            return tuple(
                (n, each) for n, each in (amounts or {}).items() if each and n in rules.bets
            )

        known = (*rules.bets, *rules.edition.numbers)
        spots = tuple(name for name in lit if name in known)
        return Miniature(rules, point, offered(stakes), offered(ghosts), spots)

    @property
    def words(self) -> str:
        """The picture as sentences, for speech."""

        def listed(amounts: Stakes) -> str:
            return ", ".join(
                f"{dollars(each)} on {self.rules.bets[n].title}" for n, each in amounts
            )

        adds_marks = set(self.lit) not in (set(), {name for name, _ in self.stakes})
        marked = (f"the {n}" if isinstance(n, int) else self.rules.bets[n].title for n in self.lit)
        sentences = (
            f"The point is {self.point}." if self.point else "The puck is off.",
            f"{listed(self.stakes)}." if self.stakes else "",
            f"Outlined: {listed(self.ghosts)}." if self.ghosts else "",
            f"Marked: {', '.join(marked)}." if adds_marks else "",
        )
        return " ".join(filter(None, sentences))

    def picture(self, size: tuple[int, int], unit: float, cloth: str = "green") -> Surface:
        """The picture, cached and shared. About 420x200 units suits a few bets; more need more."""
        return _picture(self, size, unit, cloth)


@screen_cache(maxsize=16)
def _printed(
    rules: Rules,
    names: tuple[str, ...],
    point: int | None,
    size: tuple[int, int],
    unit: float,
    cloth: str,
) -> tuple[MiniaturePlan, Surface]:
    plan = MiniaturePlan(rules, names, size, unit, point)
    return plan, paint_swatch(size, plan.marks, cloth, unit)


def _stacks(plan: MiniaturePlan, shown: Miniature) -> Iterator[Piece]:
    """Yield the stacks from the back."""
    totals: dict[str, int] = {}
    solid = {plan.place_of(name) for name, _ in shown.stakes}
    for amounts, is_ghost in ((shown.stakes, False), (shown.ghosts, True)):
        for name, stake in amounts:
            place = plan.place_of(name)
            if not (is_ghost and place in solid):
                totals[place] = totals.get(place, 0) + stake
    changing = {plan.place_of(name) for name, _ in shown.ghosts}
    for name in sorted(totals, key=lambda name: plan.places[name].foot[1]):
        _, foot, button = plan.places[name]
        if name not in solid:
            yield stacks.ghost(totals[name], plan.stack, 1).on(foot)
        else:
            if name in changing:
                yield stacks.outline(plan.stack).on(foot)
            yield stacks.bet(cut_out(totals[name]), plan.stack, TALLEST).on(foot)
        if button:
            yield stacks.button(button, plan.stack, round(17 * plan.unit)).on(plan.off(foot, 0, 3))


@screen_cache(maxsize=16)
def _picture(shown: Miniature, size: tuple[int, int], unit: float, cloth: str) -> Surface:
    named = {name for name, _ in shown.stakes + shown.ghosts} | {*shown.lit, *shown.areas}
    names = tuple(name for name in shown.rules.bets if name in named)
    plan, printed = _printed(shown.rules, names, shown.point, size, unit, cloth)
    image = printed.copy()
    outlines = tuple(
        corners(plan.boxes[name])
        if isinstance(name, int)
        else plan.places[plan.place_of(name)].outline
        for name in shown.lit
    )
    if outlines:
        image.blit(rasterise(light_elements(outlines, "hover", unit), image.get_rect()))
    pieces = list(_stacks(plan, shown))
    if shown.point is not None:
        foot = plan.off(plan.puck_rows[shown.point].center, 0, -4)
        pieces.insert(0, art.puck(True, round(plan.stack * 0.9)).on(foot))
    image.fblits([(piece.image, piece.at) for piece in pieces])
    return image
