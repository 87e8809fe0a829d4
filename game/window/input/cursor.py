"""The one cursor that the mouse and the keyboard share, and what it is on."""

from functools import partial
from typing import Literal, NamedTuple

from pygame import Rect, Vector2
from pygame.typing import Point

from game.session.view import View
from game.window.chrome import Chrome
from game.window.felt import DRAWER, Spot
from game.window.input.destinations import AREAS, area_of, is_closed, tab_rank
from game.window.input.neighbours import Surroundings
from game.window.input.pad_layout import pad_layout
from game.window.play.places import is_idle, lane_in_use

Device = Literal["mouse", "keys", "controller"]
PITCH = 11  # Units between the points looked at along a line: less than the thinnest spot.


class Target(NamedTuple):
    """Something that the cursor can be on."""

    kind: Literal["spot", "pile", "button", "answer", "throw"]
    name: str


def name_if(target: Target | None, kind: str) -> str | None:
    """Return the target's name if it is of this kind."""
    return target.name if target and target.kind == kind else None


class Cursor:
    def __init__(self, chrome: Chrome, view: View) -> None:
        self.chrome, self.view = chrome, view
        self.panels: list[Rect] = []  # Where a prompt covers the felt.
        # A "Click here" and its ghost chips, which stand for their spot whatever is under them.
        self.marked: tuple[tuple[Rect, ...], str] | None = None
        self.answers: dict[str, Rect] = {}  # The buttons of offers and advice, by key.
        self._offered: dict[str, Rect] = {}
        self.drawer_open = False
        self._lane_held = False
        self.pos = Vector2(-1, -1)
        self.device: Device = "mouse"  # The one last used.
        self.by_keys = self._steered = False
        self.jumps = 0  # How many there have been, so that each can be spoken.
        self._track: Vector2 | None = None  # Keeps a row of steps in line, across wide spots.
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
        moved = chrome is not self.chrome
        if moved:
            self.marked = None  # The new felt may not have its spot.
        if moved and self.by_keys:
            (width, height), (old_width, old_height) = chrome.size, self.chrome.size
            self.pos = Vector2(self.pos.x * width / old_width, self.pos.y * height / old_height)
        self.chrome, self.view, self.answers = chrome, view, answers
        self._offered = self._offered if answers else {}
        self.drawer_open &= chrome.felt.drawer is not None
        if not self._stop:
            return
        place = self.stops().get(self._stop)
        if place is None:
            self._stop = self._track = None
        elif moved or self._stop.kind != "spot":
            self.pos, self._track = place, None

    @property
    def in_use(self) -> Device | Literal["both"]:
        """The device to word hints for: "both" for a mouse on the felt and a hand on the keys."""
        aims = not self.by_keys and Rect((0, 0), self.chrome.size).collidepoint(self.pos)
        return "both" if aims and self.device == "keys" else self.device

    def point(self, pos: Point) -> None:
        self.pos, self.by_keys, self.device = Vector2(pos), False, "mouse"
        self._stop = self._track = None

    def wake(self) -> bool:
        """Give the keyboard control. True if the cursor had to be moved onto the screen."""
        self.by_keys = self._steered = True
        if Rect((0, 0), self.chrome.size).collidepoint(self.pos):
            return False
        self.jump(next(filter(self._is_open, self.stops())))
        return True

    def glide(self, by: Vector2) -> None:
        """Move freely, but stop on the last thing before the edge of the window."""
        if self.wake() or not by:
            return
        if to := self._surroundings(by_print=False).glide(self.pos, by):
            self.pos, self._stop, self._track = to, None, None
        else:
            self.jump(self._nearest())

    def jump(self, target: Target) -> None:
        """Go to a stop."""
        felt = self.chrome.felt
        if target.kind == "spot" and target.name != DRAWER and felt.drawer:
            spot = felt.spots[target.name]
            self.drawer_open = spot.in_drawer
            if self._inactive(spot):
                self.pos, self._stop, self._lane_held = Vector2(spot.anchor), None, spot.in_lane
                target = self.target_at(spot.anchor) or target
        self.pos, self._stop, self._track = self.stops()[target], target, None
        self.jumps += 1
        self.by_keys = self._steered = True

    def tab(self, by: int) -> None:
        """Go to the next or previous stop, passing over spots that are closed."""
        if not self._steered:  # Wherever the mouse was left, the keyboard begins at the beginning.
            self.pos = Vector2(-1, -1)
        if self.wake():
            return
        if self.device == "controller" and self.answers and self._offered != self.answers:
            self._offered = self.answers  # It has no keys for them, so they come first, once.
            self.jump(Target("answer", next(iter(self.answers))))
            return
        order, here = list(self.stops())[::by], self.target
        at = order.index(here) + 1 if here in order else order.index(self._nearest())
        self.jump(next(filter(self._is_open, order[at:] + order[:at])))

    def step(self, way: Vector2) -> None:
        """Go to the neighbour in a direction."""
        if self.wake():
            return
        around, start = self._surroundings(by_print=True), self._track or self.pos
        if found := around.neighbour(self.target, start, way, self.stops()):
            stop, track = found
            self.jump(stop)
            self._track = track
            if stop.kind == "spot" and track.distance_to(self.pos) > 2.2 * self.chrome.felt.chip:
                self.pos = track  # A lane's stack may stand at its far end.

    def change_area(self, by: int, chip: int) -> None:
        """Go to the first open spot of the next or previous area, or to this chip's pile."""
        firsts: dict[str, Target] = {"rack": Target("pile", str(chip))}
        for stop in filter(self._is_open, self.stops()):
            firsts.setdefault(self._area(stop), stop)
        order = [area for area in AREAS if area in firsts][::by]
        here = self._area(self.target) if self.target and self.by_keys else None
        after = order.index(here) + 1 if here in order else 0
        self.jump(firsts[order[after % len(order)]])

    def own_bet(self, by: int) -> str | None:
        """Return the player's next or previous bet in Tab order, or None if there is none."""
        spots = sorted(self.chrome.felt.spots.values(), key=partial(tab_rank, self.view))
        order = [spot.id for spot in spots][::by]
        at = order.index(self.spot) + 1 if self.spot in order and self.by_keys else 0
        return next(filter(self.view.layout.stake, order[at:] + order[:at]), None)

    def spots(self) -> list[str]:
        """The spots that can be seen."""
        return [spot.id for spot in self.chrome.felt.spots.values() if self._reachable(spot)]

    def stops(self) -> dict[Target, Vector2]:
        """Everything that the cursor can be on, in Tab order."""
        chrome = self.chrome
        seen = filter(self._reachable, chrome.felt.spots.values())
        spots = sorted(seen, key=partial(tab_rank, self.view))
        places: dict[Target, Point] = {Target("spot", spot.id): spot.anchor for spot in spots}
        throws = pad_layout(chrome).keys
        places |= {Target("throw", name): rect.center for name, rect in throws.items()}
        places |= {Target("pile", str(kind)): chrome.pile_foot(kind) for kind in chrome.piles}
        places |= {Target("button", name): rect.center for name, rect in chrome.buttons.items()}
        places |= {Target("answer", key): rect.center for key, rect in self.answers.items()}
        return {stop: Vector2(place) for stop, place in places.items()}

    def target_at(self, pos: Point) -> Target | None:
        chrome = self.chrome
        for key, rect in self.answers.items():
            if rect.collidepoint(pos):
                return Target("answer", key)
        if any(rect.collidepoint(pos) for rect in self.panels) or self._under_card(pos):
            return None
        if self.marked and any(rect.collidepoint(pos) for rect in self.marked[0]):
            return Target("spot", self.marked[1])
        for name, rect in pad_layout(chrome).keys.items():
            if rect.collidepoint(pos):
                return Target("throw", name)
        for name, rect in chrome.buttons.items():
            if rect.collidepoint(pos):
                return Target("button", name)
        if chrome.felt.area.collidepoint(pos):
            spot = self._stack_at(Vector2(pos)) or self._spot_at(pos)
            return Target("spot", spot.id) if spot else None
        piles = (kind for kind, rect in chrome.piles.items() if rect.collidepoint(pos))
        return next((Target("pile", str(kind)) for kind in piles if chrome.staging.rack), None)

    def _under_card(self, pos: Point) -> bool:
        return bool(self.chrome.card and self.chrome.card.collidepoint(pos))

    def _surroundings(self, by_print: bool) -> Surroundings[Target]:
        thing_at = self._printed_at if by_print else self.target_at
        return Surroundings(thing_at, Rect((0, 0), self.chrome.size), PITCH * self.chrome.felt.unit)

    def _printed_at(self, pos: Vector2) -> Target | None:
        """Return the target whose own outline holds `pos`, whatever lies over it on the felt.

        A controller has no keys for an offer's answers, so it stops on those too.
        """
        target, on_felt = self.target_at(pos), self.chrome.felt.area.collidepoint(pos)
        on_felt &= name_if(target, "button") is None
        if not on_felt or (self.device == "controller" and name_if(target, "answer")):
            return target
        spot = self._spot_at(pos)
        return Target("spot", spot.id) if spot and spot.bounds.collidepoint(pos) else None

    def _nearest(self) -> Target:
        stops = self.stops()
        return min(stops, key=lambda stop: stops[stop].distance_to(self.pos))

    def _is_open(self, stop: Target) -> bool:
        if stop.kind != "spot":
            return stop.kind != "pile" or self.chrome.staging.rack
        hidden = self._under_card(self.chrome.felt.spots[stop.name].anchor)
        return not (hidden or is_closed(self.view, stop.name))

    def _area(self, stop: Target) -> str:
        return area_of(self.view, stop.name) if stop.kind == "spot" else "rack"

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
