"""Moving the keyboard's cursor: steps, glides, Tab, areas and the player's own bets."""

import pygame
import pytest
from pygame import Vector2

from game.engine.editions import EDITIONS
from game.session.coach.course import LESSONS
from game.window.input.cursor import Target
from game.window.keys import ARROWS


def visited(player, *keys):
    names = []
    for key in keys:
        player.press(key)
        names.append(player.app.cursor.target.name)
    return names


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080), (1100, 900)])
def test_steps_cross_every_lane_and_come_back_the_same_way(sit_down, size):
    player = sit_down(size=size)
    player.press("j", "6")
    lanes = ["come", "field", "dontpass", "pass", "odds pass"]
    assert visited(player, *["ctrl+down"] * 5) == lanes
    assert visited(player, *["ctrl+up"] * 6) == [*lanes[-2::-1], "place 6", "lay 6"]


def test_steps_follow_a_row_whatever_stands_on_it(player):
    player.call("roll 2 2", "bet 600 on place 6", "bet 60 on place 8", "roll 3 3")
    player.press("j", "5")
    assert visited(player, *["ctrl+right"] * 4) == ["buy 5", "place 6", "buy 6", "place 8"]
    assert visited(player, "alt+down") == ["come"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_steps_alone_reach_every_stop(sit_down, edition):
    player = sit_down(edition=edition)
    player.press("escape", "tab")
    cursor = player.app.cursor
    seen, waiting = {cursor.target}, [cursor.target]
    while waiting:
        start = waiting.pop()
        for way in ARROWS.values():
            cursor.jump(start)
            for _ in range(3):
                cursor.step(Vector2(way))
                if cursor.target not in seen:
                    seen.add(cursor.target)
                    waiting.append(cursor.target)
    assert set(cursor.stops()) - seen == set()


@pytest.mark.parametrize("edition", ["bank", "simplified"])
@pytest.mark.parametrize("keys", [*ARROWS, "left up", "right down"])
def test_a_glide_stops_on_something_at_every_edge(sit_down, edition, keys):
    player = sit_down(edition=edition)
    player.press("tab")
    player.frame(*(player.key_event(pygame.KEYDOWN, f"shift+{key}") for key in keys.split()))
    player.wait(2)
    rested = player.app.cursor.pos
    player.wait(0.3)
    assert player.app.cursor.target is not None
    assert player.app.cursor.pos == rested


def test_tab_passes_over_closed_spots(player):
    assert visited(player, "tab", "tab", "tab") == ["pass", "dontpass", "field"]
    player.call("bet 5 on pass", "roll 2 2")
    player.press("j", "p")
    assert visited(player, "tab", "tab", "shift+tab") == ["odds pass", "come", "odds pass"]


def test_one_key_goes_round_the_areas(player):
    assert visited(player, *["page down"] * 5) == ["pass", "place 4", "hard 4", "5", "pass"]
    assert visited(player, "page up") == ["5"]
    assert player.app.cursor.target == Target("pile", "5")


def test_one_key_steps_through_the_players_own_bets(player):
    player.press("]")
    assert "no bets" in player.bar
    player.call("bet 5 on pass", "bet 6 on place 8", "bet 1 on hop 2 3")
    assert visited(player, "]", "]", "]", "end") == ["pass", "place 8", "hop 2 3", "pass"]
    assert visited(player, "[", "home") == ["hop 2 3", "place 8"]


def test_a_lessons_mark_does_not_outlast_its_felt(sit_down):
    player = sit_down(edition="die-rich", settings={"pace": "instant"})
    for number in range(1, len(LESSONS) + 1):
        player.call(f"lesson {number}")
        for _ in range(4):
            if not player.app.cursor.marked:
                player.press("return")
        if marked := player.app.cursor.marked:
            player.hover(marked[0][0].center)
        player.app.table.dismiss()
        player.rest()
        assert player.app.cursor.spot in (None, *player.app.chrome.felt.spots)
