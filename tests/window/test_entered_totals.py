"""Rolls that the player enters, and table talk at the call line."""

import pytest


def test_talk_bets_and_a_total_settles_without_dice_on_the_felt(player):
    player.call("roll 4", "$12 six and eight", "roll 8", "press it")
    assert player.bets == {"place 6": 12, "place 8": 24}
    assert player.rack == 978
    assert player.app.table.shown.toss is None


def test_the_window_goes_idle_after_a_roll_with_no_faces(player):
    player.call("roll 8")
    assert not player.app.table.lacks_dice


@pytest.mark.parametrize("by_pad", [True, False])
def test_entered_dice_are_set_down_and_not_thrown(player, by_pad):
    table = player.app.table
    if by_pad:
        player.press("r", "3")
    else:
        player.press("/")
        player.type("roll 3 5")
    player.patient = False
    player.press("5" if by_pad else "return")
    arena, places = player.app.chrome.arena, set()
    for _ in range(60):
        places.add(table.shown.toss.pieces(arena, table.shown.in_the_air * 0.01)[-1].rect.center)
        player.frame(seconds=0.1)
    assert player.view.hand.point == 8
    assert not table.shown.toss.knocks
    assert all(table.shown.toss.rect(arena).collidepoint(place) for place in places)
    assert not table.shown.toss.rect(arena).colliderect(player.app.chrome.felt.plaque)


@pytest.mark.parametrize("edition", ["bank", "crapless", "new-york", "high-point", "die-rich"])
def test_the_dice_first_lie_clear_of_the_pass_line(sit_down, edition):
    player = sit_down(edition=edition)
    player.wait(1)
    chrome = player.app.chrome
    dice = player.app.table.shown.toss.rect(chrome.arena)
    assert not any(map(chrome.felt.spots["pass"].contains, (dice.bottomleft, dice.bottomright)))
