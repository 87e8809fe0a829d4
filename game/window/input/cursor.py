"""The one cursor that the mouse and the keyboard share, and what it is on."""

from typing import Literal, NamedTuple

from pygame import Rect, Vector2
from pygame.typing import Point

from game.engine import kinds
from game.session.view import View
from game.window.chrome import Chrome
from game.window.felt import DRAWER, Spot
from game.window.play.places import is_idle, lane_in_use


class Target(NamedTuple):
    """Something that the cursor can be on."""

    kind: Literal["spot", "pile", "button", "answer"]
    name: str


def name_if(target: Target | None, kind: str) -> str | None:
    """Return the target's name if it is of this kind."""
    return target.name if target and target.kind == kind else None


class Cursor:
    def __init__(self, chrome: Chrome, view: View) -> None:
        self.chrome, self.view = chrome, view
        self.answers: dict[str, Rect] = {}  # The prompts' buttons, by key.
        self.panels: list[Rect] = []  # Where a prompt covers the felt.
        self.drawer_open = False
        self._lane_held = False
        self.pos = Vector2(-1, -1)
        self.by_keys = self._steered = False
        self._stop: Target | None = None  # Where it jumped to: it stays there if things move.

    @property
    def target(self) -> Target | None:
        return self._stop or self.target_at(self.pos)

    @property
    def in_lane(self) -> bool:
        """Whether the cursor holds the lay lane open. Once open, the lane is deeper."""
        felt = self.chrome.felt
        if self._stop:
            self._lane_held = self._stop.kind == "spot" and felt.spots[self._stop.name].in_lane
        else:
            self._lane_held = felt.lane_opens((self.pos.x, self.pos.y), self._lane_held)
        return self._lane_held

    @property
    def jumped(self) -> bool:
        return self._stop is not None

    @property
    def spot(self) -> str | None:
        target = self.target
        return target.name if target and target.kind == "spot" and target.name != DRAWER else None

    def follow(self, chrome: Chrome, view: View, answers: dict[str, Rect]) -> None:
        if (chrome, answers) == (self.chrome, self.answers) and view is self.view:
            return
        if chrome is not self.chrome and self.by_keys:
            (width, height), (old_width, old_height) = chrome.size, self.chrome.size
            self.pos = Vector2(self.pos.x * width / old_width, self.pos.y * height / old_height)
        self.chrome, self.view, self.answers = chrome, view, answers
        self.drawer_open &= chrome.felt.drawer is not None
        if self._stop:
            place = self.stops().get(self._stop)
            self.pos, self._stop = (place, self._stop) if place else (self.pos, None)

    def point(self, pos: Point) -> None:
        self.pos, self.by_keys, self._stop = Vector2(pos), False, None

    def wake(self) -> bool:
        """Give the keyboard control. True if the cursor had to be moved onto the screen."""
        self.by_keys = self._steered = True
        if Rect((0, 0), self.chrome.size).collidepoint(self.pos):
            return False
        self.jump(next(iter(self.stops())))
        return True

    def glide(self, by: Vector2) -> None:
        self.wake()
        (width, height), to = self.chrome.size, self.pos + by
        self.pos = Vector2(min(max(to.x, 0), width - 1), min(max(to.y, 0), height - 1))
        self._stop = None

    def jump(self, target: Target) -> None:
        felt = self.chrome.felt
        if target.kind == "spot" and target.name != DRAWER and felt.drawer:
            spot = felt.spots[target.name]
            self.drawer_open = spot.in_drawer
            if self._inactive(spot):
                self.pos, self._stop, self._lane_held = Vector2(spot.anchor), None, spot.in_lane
                target = self.target_at(spot.anchor) or target
        self.pos, self._stop = self.stops()[target], target
        self.by_keys = self._steered = True

    def tab(self, by: int) -> None:
        if not self._steered:  # Wherever the mouse was left, the keyboard begins at the beginning.
            self.pos = Vector2(-1, -1)
        if self.wake():
            return
        stops = self.stops()
        here = self.target
        order = list(stops)
        if here not in stops:
            self.jump(min(order, key=lambda stop: stops[stop].distance_to(self.pos)))
        else:
            self.jump(order[(order.index(here) + by) % len(order)])

    def step(self, way: Vector2) -> None:
        """Jump to the nearest stop in a direction, preferring those straight ahead."""
        if self.wake():
            return
        here, reach = self.target, 12 * self.chrome.unit
        costs = {
            stop: ahead + 2.5 * abs(way.cross(place - self.pos))
            for stop, place in self.stops().items()
            if stop != here and (ahead := way.dot(place - self.pos)) > reach
        }
        if costs:
            self.jump(min(costs, key=costs.__getitem__))

    def spots(self) -> list[str]:
        """The spots that can be seen."""
        return [spot.id for spot in self.chrome.felt.spots.values() if self._reachable(spot)]

    def stops(self) -> dict[Target, Vector2]:
        """Everything that the cursor can be on, in Tab order."""
        chrome = self.chrome
        spots = sorted(filter(self._reachable, chrome.felt.spots.values()), key=self._tab_rank)
        places: dict[Target, Point] = {Target("spot", spot.id): spot.anchor for spot in spots}
        places |= {Target("pile", str(kind)): chrome.pile_foot(kind) for kind in chrome.piles}
        places |= {Target("button", name): rect.center for name, rect in chrome.buttons.items()}
        places |= {Target("answer", key): rect.center for key, rect in self.answers.items()}
        return {stop: Vector2(place) for stop, place in places.items()}

    def target_at(self, pos: Point) -> Target | None:
        chrome = self.chrome
        for key, rect in self.answers.items():
            if rect.collidepoint(pos):
                return Target("answer", key)
        if any(rect.collidepoint(pos) for rect in self.panels):
            return None
        if chrome.felt.area.collidepoint(pos):
            spot = self._stack_at(Vector2(pos)) or self._spot_at(pos)
            return Target("spot", spot.id) if spot else None
        for name, rect in chrome.buttons.items():
            if rect.collidepoint(pos):
                return Target("button", name)
        piles = (kind for kind, rect in chrome.piles.items() if rect.collidepoint(pos))
        return next((Target("pile", str(kind)) for kind in piles), None)

    def _stack_at(self, pos: Vector2) -> Spot | None:
        """Return the spot whose stack is at `pos`, even where it overhangs the next spot."""
        felt = self.chrome.felt
        standing = (felt.spots[wager.bet] for wager in self.view.layout.wagers)
        near = [
            (distance, spot.id)
            for spot in standing
            if (distance := pos.distance_to(spot.anchor)) < spot.width / 2 and self._reachable(spot)
        ]
        return felt.spots[min(near)[1]] if near else None

    def _spot_at(self, pos: Point) -> Spot | None:
        felt, idle = self.chrome.felt, set[str]()
        lane_open = self.in_lane or lane_in_use(felt, self.view.layout.stakes)
        while spot := felt.spot_at((pos[0], pos[1]), self.drawer_open, lane_open, idle):
            if not self._inactive(spot):
                break
            idle.add(spot.id)
        return spot

    def _inactive(self, spot: Spot) -> bool:
        return is_idle(self.view, spot.id)

    def _covered(self, spot: Spot) -> bool:
        drawer = self.chrome.felt.drawer
        return bool(drawer and drawer.collidepoint(spot.anchor)) and spot.id != DRAWER

    def _reachable(self, spot: Spot) -> bool:
        if spot.in_drawer:
            return self.drawer_open
        return not (self._inactive(spot) or (self.drawer_open and self._covered(spot)))

    def _tab_rank(self, spot: Spot) -> tuple[int, ...]:
        """Sort key: bets by their kind, then spots that are no single bet, then the drawer's."""
        rules = self.view.rules
        if spot.in_drawer or spot.id not in rules.bets:
            return (2 if spot.in_drawer else 1,)
        bet = rules.front(spot.id)
        kind = kinds.LAY if bet.travelled else bet.kind  # Come numbers follow the lay bets.
        return 0, kind.tab_rank, bet.travelled, rules.order[spot.id]
