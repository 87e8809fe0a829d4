"""Holds the pictures of one roll's result, which are drawn a few at a time as the dice fly."""

from collections.abc import Container, Iterator, Sequence

from pygame import Rect

from game.engine.chips import Chips
from game.engine.events import HOUSE, RACK
from game.window.canvas import Piece, faded
from game.window.chrome import Chrome
from game.window.play.showing import FADING, LEAVING, Showing
from game.window.play.shown import Shown
from game.window.play.timeline import Flight, eased
from game.window.scene import celebration
from game.window.scene.figures import Figure, place_figures
from game.window.scene.plaque import Plaque
from game.window.scene.spotlight import Spotlight

RISING, RISE = 0.2, 16  # A figure comes in over these seconds, from this many units below.


def _standing(shown: Shown, flights: Sequence[Flight]) -> dict[str, Chips]:
    """Return the player's stacks that stay on the felt, and those that will be put there."""
    stacks = {name: chips for (seat, name), chips in shown.chips.items() if not seat}
    for flight in (each for each in flights if not each.seat):
        if flight.target == HOUSE:
            stacks.pop(flight.source, None)
        stacks.setdefault(flight.target, flight.chips)
    return {name: chips for name, chips in stacks.items() if name not in (RACK, HOUSE)}


class ResultPictures:
    def __init__(
        self, chrome: Chrome, shown: Shown, showing: Showing, flights: Sequence[Flight]
    ) -> None:
        self._chrome, self._showing, self._view = chrome, showing, shown.view
        self._dice = shown.toss.rect(chrome.arena) if shown.toss else Rect()
        self._standing = _standing(shown, flights)
        self._plaque = Plaque(chrome.felt, showing.moment)
        self._spotlight = Spotlight(chrome.felt, showing.moment, self._dice)
        self._figures: list[Figure] = []
        self._particles: list[celebration.Particle] = []
        self._appeared: dict[tuple[str, ...], float] = {}
        self.steps = self._draw()  # Run it to its end before asking for any picture.

    @property
    def rects(self) -> list[Rect]:
        plaque = [self._plaque.rect] * self._showing.has_plaque
        return [*plaque, *(figure.rect for figure in self._figures)]

    def light(self) -> list[Piece]:
        return self._spotlight.pieces(self._showing)

    def words(self, settled: Container[str]) -> list[Piece]:
        """Return the plaque, what flies out of it, and the figures of the bets `settled` so far."""
        pieces = []
        if self._showing.animated:
            pieces = celebration.pieces(self._chrome.felt, self._particles, self._showing)
        if self._showing.has_plaque:
            pieces += self._plaque.pieces(self._showing)
        for figure in self._figures:
            if all(name in settled for name in figure.bets):
                pieces += self._moving(figure) if self._showing.animated else [figure.piece]
        return pieces

    def _moving(self, figure: Figure) -> list[Piece]:
        age, (x, y) = self._showing.age, figure.piece.at
        risen = (age - self._appeared.setdefault(figure.bets, age)) / RISING
        if risen >= 1 and age < self._showing.ends_at:
            return [figure.piece]
        # They go one after another, once the shade has lifted from them.
        across = x / self._chrome.size[0]
        left = age - self._showing.ends_at - (LEAVING - FADING) * across
        opacity = min(2 * risen, 1 - left / FADING)
        below = round(RISE * self._chrome.felt.unit * (1 - eased(risen)))
        return [faded(figure.piece._replace(at=(x, y + below)), opacity)] if opacity > 0 else []

    def _draw(self) -> Iterator[None]:
        chrome, moment = self._chrome, self._showing.moment
        yield from self._plaque.draw()
        yield from self._spotlight.draw(shaded=self._showing.animated)
        self._particles = celebration.particles(chrome.felt, moment)
        yield
        keep_off = [self._plaque.rect, self._plaque.ribbon_rect, self._dice]
        for figure in place_figures(chrome, self._view, moment, keep_off, self._standing):
            self._figures.append(figure)
            yield
