"""Draws the chips on the felt, with their totals and the dealer's buttons."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from pygame import Vector2

from game.engine import ids, kinds
from game.engine.chips import NO_CHIPS, Chips
from game.engine.events import RACK
from game.engine.payouts import is_auto_bought
from game.session.view import View
from game.window import art
from game.window import stacks as sprites
from game.window.canvas import Piece, centred, faded
from game.window.chrome import Chrome
from game.window.felt import DRAWER, Felt, Spot
from game.window.play.places import lane_in_use, position, stack_width
from game.window.play.shown import BESIDE, Place
from game.window.scene.memo import Memo
from game.window.theme import parts, text
from game.window.theme.values import BRASS, CAPTION, INK, SMALL_LABEL, TEXT

MATE_TALLEST = 3
HANDLE_ROOM = 290  # For a shut drawer's stacks. The last that fits stands for all the rest.


class Standing(NamedTuple):
    """A stack's pictures."""

    depth: float  # Those nearer the player are drawn later.
    chips: Piece
    labels: Sequence[Piece] = ()  # Drawn over every stack.


def mate_chips(chrome: Chrome, seat: int, chips: Chips) -> art.Sprite:
    return sprites.mate(seat, chips, chrome.felt.mate_chip, MATE_TALLEST)


def _in_drawer(felt: Felt, name: str) -> bool:
    spot = felt.spots.get(name.removeprefix(BESIDE))
    return bool(spot and spot.in_drawer)


def _button(felt: Felt, word: str, width: int, foot: Vector2) -> Piece:
    return sprites.button(word, width, round(17.5 * felt.unit)).on(foot)


def _rides(view: View, name: str) -> bool:
    """Return whether these are come odds, which sit on top of their flat bet."""
    bet = view.rules.bets.get(name)
    return bool(bet and bet.flat and not bet.wrong and view.rules.bets[bet.flat].travelled)


def _breakdown(felt: Felt, flat: Spot, stakes: tuple[int, int]) -> list[Piece]:
    """Return the flat bet's and the odds' own figures, beside the total on their stack."""
    box = next(box for box in felt.point_boxes.values() if box.collidepoint(flat.anchor))
    if box.right - flat.anchor[0] < 120 * felt.unit:
        return []
    pieces, x = [], flat.anchor[0] + 99 * felt.unit
    for stake, word, down in zip(stakes, ("Come", "Odds"), (-36, 6), strict=True):
        figure = text.line(sprites.short_dollars(stake, 10_000), CAPTION.scaled(felt.unit))
        name = text.line(word, SMALL_LABEL.inked(TEXT).scaled(felt.unit))
        y = flat.anchor[1] + down * felt.unit
        pieces += [centred(figure, (x, y)), centred(name, (x, y + 19 * felt.unit))]
    return pieces


def _own_stack(
    felt: Felt, view: View, mine: Mapping[str, Chips], lane_open: bool, name: str
) -> Standing:
    """Return one of the player's bets.

    `mine` need hold only this bet, with its flat bet or its odds.
    """
    spot, chips = felt.spots[name], mine[name]
    bet, foot, seed = view.rules.bets.get(name), Vector2(spot.anchor), crc32(name.encode()) % 4
    depth, beside = foot.y, []
    sprite = sprites.bet(chips, spot.width, spot.tallest, seed)
    if bet and bet.flat and bet.wrong:
        sprite = sprites.heeled(chips, spot.width, spot.tallest)
    elif _rides(view, name) and (under := mine.get(ids.flat_id(name))):
        flat = felt.spots[ids.flat_id(name)]
        height = sprites.rise(under, flat.width, flat.tallest) + flat.width * art.THICKNESS
        foot.y, depth = flat.anchor[1] - height, flat.anchor[1] + 1
        sprite = sprites.bet(chips, spot.width, spot.tallest, seed, (chips + under).value)
        beside = _breakdown(felt, flat, (under.value, chips.value))
    elif _rides(view, ids.odds_id(name)) and ids.odds_id(name) in mine:
        sprite = sprites.plain(chips, spot.width, spot.tallest, seed)
    off = "ODDS OFF" if _rides(view, name) else "OFF"
    words = [spot.button, off if bet and view.why_off(name) else ""]
    at = foot
    if bet and is_auto_bought(view.rules.house, bet, chips.value):
        words[0] = "BUY"
    lift = 20 * felt.unit  # Clear of the place bet's total.
    is_tall = ids.odds_id(name) in mine or sprites.rise(chips, spot.width, spot.tallest) >= lift
    if bet and _rides(view, ids.odds_id(name)) and lane_open and is_tall:
        words[0] = bet.title.upper()  # With the lane open, a tall stack may hide its number.
        at = foot - Vector2(0, lift)
    if any(words):
        beside.append(_button(felt, " ".join(filter(None, words)), spot.width, at))
    return Standing(depth, sprite.on(foot), beside)


def _on_the_handle(felt: Felt, view: View, hidden: Mapping[str, Chips]) -> Iterator[Standing]:
    """Yield what stands in the shut drawer, each stack with its name."""
    handle = felt.spots[DRAWER]
    named = [(_short_name(view, name), chips) for name, chips in hidden.items()]
    widest = max(_button(felt, word, handle.width, Vector2()).image.width for word, _ in named)
    pitch = max(72 * felt.unit, widest + 4 * felt.unit)
    most = max(1, int(HANDLE_ROOM * felt.unit / pitch))
    if len(named) > most:
        rest = [chips for _, chips in named[most - 1 :]]
        named[most - 1 :] = [(f"{len(rest)} MORE", sum(rest, NO_CHIPS))]
    for place, (word, chips) in enumerate(named):
        foot = handle.anchor - Vector2(place * pitch, 0)
        stack = sprites.bet(chips, handle.width, handle.tallest).on(foot)
        yield Standing(foot.y, stack, [_button(felt, word, handle.width, foot)])


def _short_name(view: View, name: str) -> str:
    title = view.rules.bets[name].title if name in view.rules.bets else name
    return title.upper().removesuffix(" BET")


def _mates_stacks(
    chrome: Chrome, chips: Mapping[Place, Chips], drawer_open: bool
) -> list[Standing]:
    """Return the mates' stacks. One mate's bets on a number make one, under a button."""
    merged: dict[tuple[float, float, int], Chips] = {}
    felt, marks = chrome.felt, {}
    for place, stack in chips.items():
        x, y = position(chrome, place, 0, drawer_open)
        merged[x, y, place[0]] = merged.get((x, y, place[0]), NO_CHIPS) + stack
        bet = felt.rules.bets.get(place[1])
        if bet and (bet.travelled or bet.kind is kinds.LAY):
            word = felt.spots[bet.id].button or "C"
            marks[x, y, place[0]] = [_button(felt, word, felt.mate_chip, Vector2(x, y))]
    return [
        Standing(y, mate_chips(chrome, seat, stack).on((x, y)), marks.get((x, y, seat), ()))
        for (x, y, seat), stack in merged.items()
    ]


@lru_cache(maxsize=256)
def _family(name: str) -> tuple[str, str]:
    """Return the ids of a bet's flat bet and odds."""
    return ids.flat_id(name), ids.odds_id(ids.flat_id(name))


def _pair(mine: Mapping[str, Chips], name: str) -> dict[str, Chips]:
    return {each: mine[each] for each in _family(name) if each in mine}


def draw_ahead(felt: Felt, chips: Mapping[Place, Chips], view: View, memo: Memo) -> Iterator[None]:
    """Put the player's stacks in `memo` for a coming call of `stacks`, one at each step."""
    mine = {name: stack for (seat, name), stack in chips.items() if not seat and name in felt.spots}
    lane_open = lane_in_use(felt, mine)
    for name in mine:
        memo.ahead(_own_stack, felt, view, _pair(mine, name), lane_open, name=name)
        yield


def stacks(
    chrome: Chrome,
    chips: Mapping[Place, Chips],
    view: View,
    drawer_open: bool,
    memo: Memo,
    in_drawer: bool,
) -> list[Piece]:
    """Return the stacks, table mates' first so that they never hide the player's.

    `memo` keeps each bet's picture, since a payout changes the stacks one at a time.
    """
    felt = chrome.felt
    shown = {
        place: stack
        for place, stack in chips.items()
        if stack and place[1] != RACK and (drawer_open and _in_drawer(felt, place[1])) == in_drawer
    }
    mine = {name: stack for (seat, name), stack in shown.items() if not seat}
    standing, hidden, lane_open = [], {}, lane_in_use(felt, mine)
    for name, stack in mine.items():
        if name not in felt.spots:  # A payout, or change being made.
            foot = position(chrome, (0, name), 0, drawer_open)
            width = stack_width(felt, (0, name), drawer_open)
            standing.append(Standing(foot.y + 2, sprites.plain(stack, width, 6).on(foot)))
        elif felt.spots[name].in_drawer and not drawer_open:
            hidden[name] = stack
        else:
            standing.append(memo(_own_stack, felt, view, _pair(mine, name), lane_open, name=name))
    if hidden:
        standing += _on_the_handle(felt, view, hidden)
    theirs = _mates_stacks(chrome, {p: stack for p, stack in shown.items() if p[0]}, drawer_open)
    order = [each for group in (theirs, standing) for each in sorted(group, key=lambda s: s.depth)]
    return [each.chips for each in order] + [label for each in order for label in each.labels]


def ghosts(
    chrome: Chrome, wanted: Mapping[str, int], view: View, drawer_open: bool, strength: float
) -> list[Piece]:
    """Return the bets that a guide suggests: a ghost for a new one, a tag for a change."""
    felt, pieces = chrome.felt, []
    for name, stake in wanted.items():
        foot = position(chrome, (0, name), 0, drawer_open)
        width = stack_width(felt, (0, name), drawer_open)
        if stake and not view.layout.stake(name):
            pieces.append(sprites.ghost(stake, width).on(foot))
        else:
            words = f"to {sprites.short_dollars(stake)}" if stake else "down"
            label = parts.pill(words, CAPTION.scaled(felt.unit).inked(INK), BRASS)
            pieces.append(centred(label, foot + Vector2(0, 0.46 * width)))
    return [faded(piece, strength) for piece in pieces]
