"""No text is clipped or overlaps, at any size and with any amounts."""

from itertools import combinations

import pytest
from pygame import Rect

from game.engine import commands as c
from game.engine.chips import NO_CHIPS, Chips
from game.engine.events import RACK
from game.window.input.cursor import Target
from game.window.scene import bets, captions, coaching, heading, rack
from game.window.scene.memo import Memo

SIZES = [(960, 540), (1366, 768), (1920, 1080), (3440, 1440), (3840, 2160)]


def crowded(sit_down, size, **options):
    """A billion-dollar rack, and every bet that can stand at once, each of them large."""
    player = sit_down(size, bankroll=10**9, rules=("maximum=1000000",), **options)
    table = player.app.table

    for name in ("pass", "dontpass", "fire", "all"):
        table.call(c.AddTo(name, 888_880))
    for throw in [(2, 2), (2, 3), (3, 3), (4, 4), (4, 5), (5, 5)]:
        table.call(c.AddTo("come", 88_880))
        table.call(c.AddTo("dontcome", 8_880))
        table.call(c.Roll(throw))
    for name in player.view.rules.bets:
        table.call(c.SetTo(name, 888_880))
    table.call(c.TakeOdds("max"))
    player.rest()
    player.wait(0.1)
    return player


def inked(piece):
    return piece.image.get_bounding_rect(128).move(piece.at)


def assert_apart(rects, within):
    assert all(within.contains(rect) for rect in rects)
    assert [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])] == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_full_table_and_a_billion_dollars_fit(sit_down, size):
    player = crowded(sit_down, size, settings={"pace": "instant"})
    app, screen = player.app, Rect((0, 0), size)
    chrome, shown = app.chrome, app.table.shown
    assert chrome.size == size
    assert len(player.bets) > 65

    inset = "change", "why"  # In the rack, and on the far rail.
    boxes = [chrome.figures, chrome.recent, chrome.felt.area, chrome.rack]
    assert_apart([*boxes, *(r for n, r in chrome.buttons.items() if n not in inset)], screen)
    assert_apart([*chrome.piles.values(), chrome.buttons["change"]], chrome.rack)
    top = heading.figures(chrome, (10**9, 10**9, -(10**9)), 10**8, True)
    top += heading.recent_rolls(chrome, shown.recent * 3, True, False)
    assert_apart([inked(piece) for piece in top], chrome.top)

    for in_drawer in (False, True):
        pieces = bets.stacks(chrome, shown.chips, shown.view, in_drawer, Memo(), in_drawer)
        assert all(screen.contains(each.rect) for each in pieces)
    pieces = rack.rack(chrome, player.view.player.piles, player.view.player.piles, 5, None, False)
    assert all(chrome.rack.contains(inked(piece)) for piece in pieces)


@pytest.mark.parametrize(
    ("size", "text_size"), [*((size, 100) for size in SIZES[::2]), (SIZES[0], 200), (SIZES[2], 150)]
)
def test_the_bar_names_everything_under_the_cursor_without_clipping(sit_down, size, text_size):
    player = crowded(sit_down, size, settings={"pace": "instant", "text_size": text_size})
    player.call("roll 4 4")
    app = player.app
    for target in list(app.cursor.stops())[::3]:
        app.cursor.jump(target)
        player.frame(seconds=0)
        assert_apart([inked(piece) for piece in app.scene.controls.line.pieces], app.chrome.bar)
        plate, *words = app.scene.controls.result.pieces
        assert_apart([inked(piece) for piece in words], plate.rect)
        assert "Add $6" in player.bar
        assert "Last roll" in player.bar
        assert "…" not in player.bar
        if target.kind == "spot":
            title, _ = captions.about(player.view, app.table.keymap, target, NO_CHIPS, RACK)
            assert app.scene.controls.line.text.startswith(title)


def test_a_refusal_as_long_as_any_is_shown_whole(player):
    player.call("house " + "x" * 900)
    assert player.app.table.shown.news.refused
    pieces = player.app.scene.prompts.pieces(None, False)
    assert Rect((0, 0), player.app.chrome.size).contains(inked(pieces[-1]))
    assert player.app.table.shown.news.sentences[-1] in player.bar


def test_the_cursor_stays_on_its_spot_through_a_resize(player):
    player.call("hard 8")
    player.resize((1700, 720))
    assert player.app.cursor.target == Target("spot", "hard 8")
    assert player.app.cursor.pos == player.app.chrome.felt.spots["hard 8"].anchor
    player.wait(0.5)
    player.rest()
    assert player.app.table.settings.window == "1700x720"


def luminance(colour):
    """By the formula of WCAG 2."""
    shares = (value / 255 for value in colour)
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_grade_of_edge_has_a_contrast_of_four_and_a_half():
    for pair in coaching.GRADE_COLOURS:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


@pytest.mark.parametrize("house", ["vegas", "classic"])
@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_the_racks_counts_stand_clear_of_the_chips_at_the_largest_text(sit_down, size, house):
    chrome = sit_down(size, {"text_size": 200}, house=house).app.chrome
    piles = Chips.of({5: 88})
    pieces = rack.rack(chrome, piles, NO_CHIPS, 1, None, False)
    pile, count = (each for each in pieces if chrome.piles[5].collidepoint(each.rect.center))
    assert pile.image.get_bounding_rect(200).move(pile.at).right < inked(count).left
