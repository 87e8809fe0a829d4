"""Draws the felt and what stands on it: trackers, highlights, stacks and the drawer."""

from collections.abc import Iterator, Mapping

import pygame
from pygame import Surface

from game.engine.chips import Chips
from game.engine.events import RACK
from game.engine.hand import Hand
from game.window.canvas import Piece, centred
from game.window.felt import Felt, paint_blanks, paint_drawer, paint_lane, trackers
from game.window.felt.overlays import Kind, dimming
from game.window.input.cursor import Cursor, Target, name_if
from game.window.input.gestures import Gestures
from game.window.input.mouse import Mouse
from game.window.play.places import lane_in_use
from game.window.play.prompts import Prompts
from game.window.play.shown import Place, chips_of
from game.window.play.staging import lit_spots
from game.window.play.table import Table
from game.window.scene import bets, coaching, lights
from game.window.scene.backdrop import backdrop
from game.window.scene.memo import Memo
from game.window.state import WindowState
from game.window.theme import parts


def _lit(table: Table, *_: object) -> frozenset[str | int] | None:
    """Return `lit_spots`. The other arguments tell a memo when to ask again."""
    return lit_spots(table)


def _on_felt(chips: Mapping[Place, Chips]) -> dict[Place, Chips]:
    """Return the chips less the racks, so that a change to a rack redraws nothing here."""
    return {place: stack for place, stack in chips.items() if place[1] != RACK}


def _dimmed(felt: Felt, lit: frozenset[str | int]) -> Piece:
    hidden = {name for name, spot in felt.spots.items() if spot.in_drawer}
    dark, area = dimming(felt, lit - hidden)
    return Piece(dark.subsurface(felt.walls.move(-area.x, -area.y)), felt.walls.topleft)


class FeltLayer:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        prompts: Prompts,
        mouse: Mouse,
        state: WindowState,
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._prompts, self._mouse, self._state = prompts, mouse, state
        self._memo = Memo()
        self._backdrop: Surface | None = None
        self._open_spots: tuple[tuple[str, Kind], ...] = ()
        self.needs_frame = False

    def warm_up(self) -> Iterator[None]:
        """Draw every highlight ahead of need, one at each step."""
        felt = self._table.chrome.felt
        for painter in (paint_blanks, paint_lane, paint_drawer):
            self._memo(painter, felt, self._table.settings.felt)
            yield
        kinds: tuple[Kind, ...] = ("hover", "open", "win")
        for kind in kinds:
            for spot in felt.spots:
                if not lights.is_drawn(felt, spot, kind):
                    lights.light(felt, spot, kind)
                    yield

    def draw_ahead(self) -> Iterator[None]:
        """Draw the stacks as the roll will leave them, a few at each step."""
        chrome, view, memo = self._table.chrome, self._table.view, self._memo
        memo.forget_ahead()
        yield from bets.draw_ahead(chrome.felt, chips_of(view), view, memo)

    def backdrop(self, resizing: bool) -> Surface:
        """Return all that never moves. Painting it is slow, so a resize stretches the old one."""
        chrome = self._table.chrome
        if resizing and self._backdrop:
            return pygame.transform.scale(self._backdrop, chrome.size)
        self._backdrop = self._memo(backdrop, chrome, self._table.settings.felt)
        return self._backdrop

    def trackers(self) -> list[Piece]:
        """Return what lies flat on the cloth: the lay lane if it is open, and the markers."""
        table, shown = self._table, self._table.shown
        decided = shown.results if table.rolling else {}
        state = self._memo(_on_felt, shown.chips), shown.hand, decided, self._cursor.in_lane
        flat = self._memo(self._flat, table.chrome.felt, table.settings.felt, *state)
        lit = self._memo(_lit, table, table.chrome, shown.view, shown.hand.point)
        return flat if lit is None else [*flat, self._memo(_dimmed, table.chrome.felt, lit)]

    def _flat(
        self,
        felt: Felt,
        cloth: str,
        chips: Mapping[Place, Chips],
        hand: Hand,
        decided: Mapping[str, int],
        pointed_at_lane: bool,
    ) -> list[Piece]:
        staked = frozenset(name for seat, name in chips if not seat)
        lane_open = pointed_at_lane or lane_in_use(felt, (*staked, *decided))
        marks = self._memo(trackers, felt, hand, cloth, staked, lane_open)
        pieces = self._blanks(in_drawer=False)
        pieces += [Piece(image, rect.topleft) for image, rect in marks]
        if felt.lane and lane_open:
            lane = self._memo(paint_lane, felt, cloth)
            pieces.insert(0, Piece(lane, felt.lane.repainted.topleft))
        return pieces

    def bets(self, under: Target | None) -> list[Piece]:
        """Return the highlights and stacks outside the drawer. Call it once a frame."""
        table, gestures = self._table, self._gestures
        search = self._memo(
            lights.OpenSpots, table.chrome.felt, table.shown.view, gestures.hand, gestures.source
        )
        self._open_spots, self.needs_frame = search.so_far(), bool(search.unasked)
        return self._spots(under, in_drawer=False)

    def drawer(self, under: Target | None) -> list[Piece]:
        felt = self._table.chrome.felt
        if not (self._cursor.drawer_open and felt.drawer):
            return []
        image = self._memo(paint_drawer, felt, self._table.settings.felt)
        shadow = centred(self._memo(parts.shadow, felt.drawer.size, felt.unit), felt.drawer.center)
        return [
            shadow,
            Piece(image, felt.drawer.topleft),
            *self._blanks(True),
            *self._spots(under, True),
        ]

    def _blanks(self, in_drawer: bool) -> list[Piece]:
        """Return bare cloth for the print that the player's stacks stand on."""
        table, felt = self._table, self._table.chrome.felt
        spots = (felt.spots.get(name) for seat, name in table.shown.chips if not seat)
        covered = [
            (spot.id, spot.hides.topleft)
            for spot in spots
            if spot and spot.hides and spot.in_drawer == in_drawer
        ]
        blanks = self._memo(paint_blanks, felt, table.settings.felt) if covered else {}
        return [Piece(blanks[name], at) for name, at in covered]

    def _highlights(self, under: Target | None) -> tuple[tuple[str, Kind], ...]:
        table, prompts, lit = self._table, self._prompts, self._open_spots
        pointed = [each.points_at for each in (prompts.current, prompts.from_guide) if each]
        lit += tuple((name, "win") for name in pointed if name)
        if spot := name_if(under, "spot"):
            if not table.rolling:  # Among a roll's lights it would pass for a winner.
                lit += ((spot, "hover"),)
            if self._mouse.pressed or not (table.ready or table.rolling):
                lit += ((spot, "open"),)  # Shows that the click was taken, however slow the disk.
        return lit

    def _spots(self, under: Target | None, in_drawer: bool) -> list[Piece]:
        table, gestures, memo = self._table, self._gestures, self._memo
        chrome, shown, is_open = table.chrome, table.shown, self._cursor.drawer_open
        view, lit = shown.view, self._highlights(under)
        pieces = list(memo(lights.lights, chrome.felt, lit, in_drawer=in_drawer))
        if self._state.shows_edges:
            empty = tuple(name for name in self._cursor.spots() if not shown.at(name))
            pieces += memo(
                coaching.edges, chrome, view, empty, gestures.selected, in_drawer=in_drawer
            )
        chips = memo(_on_felt, shown.chips)
        for source in {gestures.source, *(drop.source for drop in table.drops)} - {RACK}:
            chips = chips | {(0, source): gestures.left_at(source)}
        pieces += memo(bets.stacks, chrome, chips, view, is_open, memo, in_drawer=in_drawer)
        if in_drawer == is_open and not table.rolling:
            wanted, strength = table.guide.ghosts(view), table.guide.ghost_strength
            pieces += memo(bets.ghosts, chrome, wanted, view, is_open, strength)
        return pieces
