"""Chips on the felt, with their totals."""

from collections.abc import Mapping
from zlib import crc32

from pygame import Vector2

from game.engine import ids, kinds
from game.engine.bets import Bet
from game.engine.chips import Chips
from game.engine.events import RACK
from game.session.view import View
from game.window import art
from game.window import stacks as sprites
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.felt import DRAWER
from game.window.felt.model import MATE_CHIP
from game.window.palette import CORAL, GOLD, INK, MINT, NIGHT, WHITE
from game.window.play.places import position
from game.window.play.shown import BESIDE, Place
from game.window.scene.shapes import brief, brief_net, tag

TALLEST, IN_A_BOX = 7, 4  # A taller stack there would hide the number.
TAG, TAG_BELOW, TAG_ROOM = 19, 27, 54


def mate_chips(chrome: Chrome, seat: int, chips: Chips) -> art.Sprite:
    return sprites.mate(seat, chips, round(MATE_CHIP * chrome.felt.unit))


def _in_layer(chrome: Chrome, name: str, in_drawer: bool) -> bool:
    spot = chrome.felt.spots.get(name.removeprefix(BESIDE))
    return spot.in_drawer == in_drawer if spot else name != RACK and not in_drawer


def _gathered(chrome: Chrome, chips: Mapping[Place, Chips]) -> dict[Place, Chips]:
    """With the drawer shut, its bets stand as one stack on its handle."""
    gathered: dict[Place, Chips] = {}
    for (seat, name), stack in chips.items():
        if _in_layer(chrome, name, True):
            name = f"{BESIDE}{DRAWER}" if name.startswith(BESIDE) else DRAWER
        there = gathered.get((seat, name))
        gathered[seat, name] = there + stack if there else stack
    return gathered


def _on_come_number(bet: Bet | None) -> bool:
    return bet is not None and bet.travelled and not bet.wrong


def _in_a_box(bet: Bet | None) -> bool:
    return bet is not None and (bet.kind in (kinds.PLACE, kinds.BUY) or _on_come_number(bet))


def _tag_place(chrome: Chrome, view: View, name: str, foot: Vector2, width: int) -> Vector2:
    """Come odds overlap their flat bet, so the two totals part at the middle."""
    felt = chrome.felt
    flat = ids.flat_id(name)
    place = foot + Vector2(0, TAG_BELOW * felt.unit)
    if _on_come_number(view.rules.bets.get(flat)):
        pair = Vector2(felt.spots[flat].anchor), Vector2(felt.spots[ids.odds_id(flat)].anchor)
        middle, side = pair[0].lerp(pair[1], 0.5), 1 if name != flat else -1
        reach = max(abs(foot.x - middle.x), width / 2 + felt.unit)
        place = Vector2(middle.x + side * reach, pair[0].y + (TAG_BELOW - 6) * felt.unit)
    return place


def stacks(
    chrome: Chrome, chips: Mapping[Place, Chips], view: View, drawer_open: bool, in_drawer: bool
) -> list[Piece]:
    """Table mates' chips go down first, so that they never hide the player's."""
    felt = chrome.felt
    standing = [
        (position(chrome, place, 0, drawer_open), *place, stack)
        for place, stack in (chips if drawer_open else _gathered(chrome, chips)).items()
        if _in_layer(chrome, place[1], in_drawer) and stack
    ]
    standing.sort(key=lambda each: (each[1] == 0, each[0].y, each[0].x))
    pieces, tags = [], []
    for foot, seat, name, stack in standing:
        if seat:
            pieces.append(mate_chips(chrome, seat, stack).on(foot))
            continue
        most = IN_A_BOX if _in_a_box(view.rules.bets.get(ids.flat_id(name))) else TALLEST
        pieces.append(sprites.bet(stack, felt.chip, most, crc32(name.encode()) % 4).on(foot))
        if view.why_off(name):
            pieces.append(sprites.button("OFF", felt.chip).on(foot))
        if not name.startswith(BESIDE):
            total = tag(brief(stack.value), TAG * felt.unit, room=TAG_ROOM * felt.unit)
            tags.append(centred(total, _tag_place(chrome, view, name, foot, total.width)))
    return pieces + tags


def results(
    chrome: Chrome, nets: Mapping[str, int], view: View, drawer_open: bool, in_drawer: bool
) -> list[Piece]:
    """What the last roll did, on each spot that it decided."""
    felt = chrome.felt
    by_place: dict[tuple[float, float], int] = {}
    for name, net in nets.items():
        hidden = not drawer_open and _in_layer(chrome, name, True)
        if hidden or _in_layer(chrome, name, in_drawer):
            # A come bet and its odds stand too close for a figure each.
            front = view.rules.bets.get(ids.flat_id(name))
            flat = front.id if front and front.travelled else name
            x, y = position(chrome, (0, flat), 0, drawer_open)
            by_place[x, y] = by_place.get((x, y), 0) + net
    pieces = []
    for (x, y), net in by_place.items():
        colours = (INK, MINT) if net > 0 else (CORAL, NIGHT) if net else (WHITE, NIGHT)
        words = brief_net(net) if net else "push"
        label = tag(words, 24 * felt.unit, *colours, TAG_ROOM * felt.unit)
        pieces.append(centred(label, (x, y - 0.1 * felt.chip)))
    return pieces


def ghosts(chrome: Chrome, wanted: Mapping[str, int], view: View, drawer_open: bool) -> list[Piece]:
    felt, pieces = chrome.felt, []
    for name, stake in wanted.items():
        foot, now = position(chrome, (0, name), 0, drawer_open), view.layout.stake(name)
        if stake > now:
            ghost = sprites.ghost(stake - now, felt.chip)
            pieces.append(ghost.on(foot - Vector2(0.12, 0.3) * felt.chip * bool(now)))
        words = "down" if not stake else f"to {brief(stake)}" if now else brief(stake)
        label = tag(words, 21 * felt.unit, INK, GOLD, (TAG_ROOM + 16) * felt.unit)
        pieces.append(centred(label, foot + Vector2(0, -46 if now else TAG_BELOW) * felt.unit))
    return pieces
