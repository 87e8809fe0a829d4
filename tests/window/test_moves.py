"""The common moves, counted in keys and clicks from wherever any other move leaves the cursor."""

from itertools import product

import pytest

from game.window.keys import INTENTIONS, keymap

MOST_KEYS = 5
SET_UP = ("bet 5 on pass", "roll 2 2", "bet 12 on place 8")
START = {"pass": 5, "place 8": 12}
PLACES = {4: 5, 5: 5, 6: 6, 9: 5, 10: 5}
# Each move's keys, and the dollars that it adds to which bet.
KEYS = {
    "come": ("j c return", "come", 5),
    "odds": ("t s", "odds pass", 5),
    "field": ("j f return", "field", 5),
    **{f"place {n}": (f"j {' '.join(str(n))} return", f"place {n}", PLACES[n]) for n in PLACES},
    **{f"hard {n}": (f"j h {' '.join(str(n))} return", f"hard {n}", 5) for n in (4, 6, 8, 10)},
    "press": ("j 8 p", "place 8", 12),
    "down": ("j 8 x", "place 8", -12),
}


@pytest.fixture
def seated(sit_down):
    player = sit_down(settings={"pace": "instant", "advice": "off"})
    player.call(*SET_UP)
    return player


def after(bet, added):
    stakes = START | {bet: START.get(bet, 0) + added}
    return {name: stake for name, stake in stakes.items() if stake}


def test_each_common_move_takes_at_most_five_keys_from_any_other(seated):
    def play(move):
        keys, bet, added = KEYS[move]
        assert len(keys.split()) <= MOST_KEYS
        for key in [*keys.split(), None, "u"]:
            if key:
                seated.frame(*seated.stroke(key))
            else:
                assert seated.bets == after(bet, added), move
        assert seated.bets == START

    for first, second in product(KEYS, repeat=2):
        if first < second:
            play(first), play(second), play(first)


@pytest.mark.parametrize("move", KEYS)
def test_the_pass_line_is_three_keys_from_any_other_move_or_one_click(seated, move):
    seated.press(*KEYS[move][0].split())
    seated.call("roll 3 4")
    seated.press("j", "p", "return")
    assert seated.bets["pass"] == 5
    seated.click("pass")
    assert seated.bets["pass"] == 10


@pytest.mark.parametrize("move", [move for move in KEYS if move not in ("odds", "press", "down")])
def test_a_bet_is_one_click(seated, move):
    _, bet, added = KEYS[move]
    seated.click(bet)
    assert seated.bets == after(bet, added)


def test_odds_are_one_click_and_a_take_down_is_one_drag(seated):
    seated.click("odds pass")
    seated.drag("place 8", 25)
    assert seated.bets == {"pass": 5, "odds pass": 5}


@pytest.mark.parametrize(("key", "stake"), [("p", 24), ("shift+p", 18), ("g", 18), ("x", 0)])
def test_a_key_does_the_same_in_an_offer_and_on_the_felt(seated, key, stake):
    seated.press("j", "8", key)
    assert seated.bets.get("place 8", 0) == stake
    seated.press("u")
    seated.call("roll 5 3")
    seated.press(key)
    assert seated.bets.get("place 8", 0) == stake


def test_after_a_jump_press_means_that_bet_and_not_the_one_on_offer(seated):
    seated.call("bet 6 on place 6", "roll 5 3")
    seated.press("j", "6", "p")
    assert seated.bets == START | {"place 6": 12}


@pytest.mark.parametrize(
    ("edition", "keys", "spot"),
    [
        ("bank", "d", "dontpass"),
        ("bank", "n", "dontcome"),
        ("bank", "o", "odds pass"),
        ("bank", "b4", "buy 4"),
        ("bank", "l10", "lay 10"),
        ("crapless", "12", "place 12"),
        ("new-york", "6", "buy 6"),
        ("die-rich", "1", "face 1"),
        ("simplified", "p", "pass"),
    ],
)
def test_a_jump_finds_the_spot_at_each_table(sit_down, edition, keys, spot):
    player = sit_down(edition=edition)
    player.press("j", *keys)
    assert (player.app.cursor.spot, player.bets) == (spot, {})


def test_a_wrong_jump_key_does_nothing_else(seated):
    seated.press("j", "a", "j", "h", "5", "j", "return")
    assert (seated.bets, bool(seated.app.gestures.hand)) == (START, False)


def test_a_key_that_the_player_has_moved_is_not_taken_by_a_newer_action():
    keys = keymap("roll=r,calls=j,why=0,undo=x")
    assert [keys.intention(key) for key in "rj0x"] == ["roll", "calls", "why", "undo"]
    assert [keys.label(name) for name in ("jump", "amount", "real_dice")] == [
        "Shift+J",
        "Shift+A",
        "Shift+R",
    ]
    assert keymap("standard").keys == {name: each.key for name, each in INTENTIONS.items()}
