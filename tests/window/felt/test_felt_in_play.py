from dataclasses import replace
from unittest.mock import patch

import pytest

from game.engine.hand import Hand
from game.engine.house import VEGAS
from game.engine.rules import Rules
from game.window import stacks
from game.window.felt import lay_out
from game.window.felt.tallies import standing
from tests.window.felt.tables import table


def played(sit_down, *lines, **options):
    player = sit_down(settings={"pace": "instant"}, **options)
    for line in lines:
        player.app.table.call(line)
        player.rest()
    return player


def lane_is_drawn_open(player):
    lane = player.app.chrome.felt.lane.repainted
    return any(piece.rect == lane for piece in player.app.scene.felt.trackers())


def test_the_lay_lane_opens_when_pointed_at_and_stays_open_while_used(sit_down):
    player = played(sit_down)
    felt = player.app.chrome.felt
    x, below = felt.spots["lay 8"].anchor[0], felt.lane.open.bottom - 4
    player.hover((x, below))
    assert player.app.cursor.spot == "place 8" and not lane_is_drawn_open(player)
    player.hover((x, felt.lane.shut.centery))
    player.hover((x, below))
    assert player.app.cursor.spot == "lay 8" and lane_is_drawn_open(player)
    player.click((x, below))
    player.hover("field")
    assert list(player.bets) == ["lay 8"] and lane_is_drawn_open(player)


def test_a_shut_drawer_names_what_stands_in_it(sit_down, monkeypatch):
    words, button = set(), stacks.button
    monkeypatch.setattr(
        stacks, "button", lambda word, *size: words.add(word) or button(word, *size)
    )
    played(sit_down, "bet 2 on hop 3 4", "bet 20 on buy 4")
    assert {"HOP 3-4", "BUY OFF"} <= words


def test_a_repeat_bet_is_tracked_only_while_it_stands(sit_down):
    player = played(sit_down, "bet 1 on repeat 6", "roll 2 4", "roll 4 4", house="downtown")
    felt = player.app.chrome.felt
    assert standing(felt, player.view.hand, player.bets) == [("REPEAT 6", 1, 6)]
    assert standing(felt, Hand(), ()) == []


def test_a_house_without_extra_bets_shows_no_trace_of_them():
    plain = table()
    rules = Rules(replace(VEGAS, extra_bets=frozenset({"repeat"})))
    extra = lay_out(rules, plain.area, plain.unit)
    assert plain.tally_strip is None and extra.tally_strip
    assert plain.drawer.w < extra.drawer.w


@pytest.mark.parametrize(("stake", "is_named"), [(10, False), (15, False), (18, True)])
def test_a_come_bet_is_named_only_if_its_total_stands_above_the_name(sit_down, stake, is_named):
    with patch.object(stacks, "button", wraps=stacks.button) as button:
        played(sit_down, "roll 2 2", "bet 40 on lay 10", f"bet {stake} on come", "roll 4 4")
    assert any(call.args[0] == "COME 8" for call in button.call_args_list) == is_named
