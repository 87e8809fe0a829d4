import pytest

from game.engine.editions import EDITIONS
from game.engine.rules import Rules
from game.engine.state import new_game
from game.session.view import View
from game.window.screens.calls.choices import CallChoices
from game.window.screens.calls.tabs import CALL_LETTERS, TABS, Offer

QUICK = {"pace": "instant", "offers": "off"}


@pytest.fixture
def player(sit_down):
    return sit_down(settings=QUICK)


def open_tab(player, name):
    player.press("k")
    player.press("home", *["right"] * list(player.dialog.tabs()).index(name))


def call(player, tab, label):
    open_tab(player, tab)
    player.choose(label)


def test_a_number_and_a_letter_make_a_call_and_the_number_is_remembered(player):
    player.press("k", "2", "i")
    assert player.bets == {"place 5": 10, "place 6": 12, "place 8": 12, "place 9": 10}
    player.press("k", "a")
    assert (player.view.layout.total, player.dialog) == (64, None)


def test_the_amounts_are_kept_with_the_profile(sit_down):
    first = sit_down(no_save=False)
    first.press("k", "1", "2", "escape")
    first.app.close()
    second = sit_down(no_save=False)
    second.press("k", "c")
    assert second.bets == {"place 6": 72, "place 8": 72}


def test_the_dollars_are_told_before_the_call_and_the_point_can_be_left_out(player):
    heard = []
    player.app.dialogs.announce = heard.append
    player.call("roll 3 3")
    player.press("k")
    player.click("Except the point")
    player.tab_to("Across: 4 5 6 8 9 10")
    assert "$26 on 5 bets" in heard[-1]
    player.click("Across: 4 5 6 8 9 10")
    assert player.rack == 974


def test_the_units_start_at_the_table_minimum(sit_down):
    player = sit_down(rules=("minimum=15",))
    player.press("k", "c")
    assert player.bets == {"place 6": 18, "place 8": 18}


def test_a_refused_call_says_why_and_leaves_the_dialog_open(player):
    told = []
    player.app.dialogs.tell = told.append
    player.press("k", "x")
    assert "No bet can take odds yet" in told[-1]
    assert "Max odds on all" in player.app.dialogs.labels()


def test_the_press_keys_act_on_what_just_won(player):
    player.call("roll 2 2", "bet 24 on place 6", "bet 10 on place 5", "roll 2 4")
    for key, stake in {"p": 48, "h": 36, "shift+p": 36, "u": 30, "r": 6, "y": 48, "d": 0}.items():
        player.press("k", key)
        assert (player.view.layout.stake("place 6"), player.bets["place 5"]) == (stake, 10)
        player.press("u")


def test_the_tables_keys_work_and_are_shown_where_no_call_has_them(player):
    player.call("roll 2 2", "bet 24 on place 6")
    player.press("k", "shift+o")
    assert player.bets == {"place 6": 24}
    player.call("roll 2 4")
    assert player.view.player.last.net == 0
    player.press("k", "shift+o")
    player.call("roll 2 4")
    assert player.view.player.last.net == 28
    open_tab(player, "Press")
    shown = [player.app.dialogs.control_with(key) for key in ("p", "shift+p", "delete")]
    assert shown == ["Press", "Half press", "Take down place 6"]
    player.press("delete")
    assert player.bets == {}


def test_delete_takes_nothing_down_from_a_tab_with_an_amount(player):
    player.call("roll 2 2", "bet 24 on place 6")
    player.press("j", "6", "k", "2", "delete")
    assert player.bets == {"place 6": 24}


def test_a_moved_key_works_there_unless_a_call_has_it(sit_down):
    player = sit_down(settings={**QUICK, "keys": "take_down=v,unit_press=i"})
    player.call("roll 2 2", "bet 24 on place 6")
    player.press("j", "6", "k", "v")
    assert player.bets == {}
    player.press("k", "i")
    assert set(player.bets) == {"place 5", "place 6", "place 8", "place 9"}


def test_the_bet_under_the_cursor_is_the_one_meant(player):
    player.call("center 1", "place 8")
    player.press("k", "p")
    assert player.bets == {"place 6": 6, "place 8": 12}


def test_moves_orders_and_calls_off_are_made_by_keys_alone(player):
    player.call("roll 2 2", "bet 12 on place 6")
    call(player, "Move", "To the 9")
    assert player.bets == {"place 9": 10}
    call(player, "Orders", "Always press")
    call(player, "Off and on", "Off for one roll")
    player.call("roll 4 5")
    assert player.bets == {"place 9": 10}
    player.call("roll 4 5")
    assert player.bets == {"place 9": 20}
    call(player, "Off and on", "Hard ways working")
    assert player.view.layout.working == {"hard"}


def test_hard_ways_high_and_spreads_divide_as_the_dealer_does(player):
    open_tab(player, "Props")
    player.tab_to("Hard ways high, in all")
    player.press("2", "7")
    player.choose("Hard ways high 8")
    assert player.bets == {"hard 4": 5, "hard 6": 5, "hard 8": 12, "hard 10": 5}
    call(player, "Props", "Buffalo yo")
    assert (player.rack, player.bets["eleven"]) == (1000 - 27 - 5, 1)


def test_a_watcher_can_rejoin(player):
    call(player, "Table", "Watch")
    assert player.view.player.presence == "watching"
    call(player, "Table", "Rejoin")
    assert player.view.player.presence == "playing"


def test_autoroll_needs_a_bet(player):
    player.press("k", "t", "escape")
    assert not player.view.autorolling
    player.call("bet 6 on place 6")
    player.press("k", "t")
    assert player.view.autorolling


def test_change_and_a_rebuy_need_no_typing(player):
    before = player.view.player.piles
    call(player, "Table", "Make change…")
    player.click("Change")
    assert player.rack == 1000
    assert player.view.player.piles != before
    call(player, "Table", "Rebuy…")
    player.press("right", "return")
    assert (player.rack, player.view.player.net) == (2500, 0)


@pytest.mark.parametrize(("edition", "faces"), [("bank", (3, 5)), ("die-rich", (4,))])
def test_a_roll_of_real_dice_is_typed_as_digits(sit_down, edition, faces):
    player = sit_down(edition=edition, settings=QUICK)
    call(player, "Table", "Enter a roll of real dice…")
    player.press(*map(str, faces), "return")
    assert player.view.state.recent[-1].throw == faces


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_edition_shows_only_its_own_calls_each_on_its_own_key(edition):
    view = View(new_game(Rules(edition=EDITIONS[edition])))
    offers = [
        i
        for tab in TABS.values()
        for i in tab(view, CallChoices.read(view))
        if isinstance(i, Offer)
    ]
    keys = [offer.key for offer in offers if offer.key]
    assert len(keys) == len(set(keys))
    assert set(keys) <= CALL_LETTERS
    assert ("a" in keys) == (edition in ("bank", "crapless", "diceless"))
    assert ("l" in keys) == (edition in ("bank", "new-york", "diceless"))
    assert not [o for o in offers if "table has no" in (view.why_not(o.command) or "")]


def test_the_picture_shows_the_bets_that_the_call_under_the_pointer_would_leave(player):
    def pictured():
        return player.dialog.felt().children[0].alt

    player.call("bet 5 on pass")
    player.press("k")
    player.hover("Center: 6 8")
    assert "$5 on pass line, $6 on place 6, $6 on place 8" in pictured()
    player.hover("Kind of call")
    assert "place" not in pictured() and player.bets == {"pass": 5}


@pytest.mark.parametrize(
    ("edition", "text_size"), [*((name, 100) for name in EDITIONS), ("bank", 125), ("bank", 200)]
)
def test_every_tab_fits(sit_down, edition, text_size):
    player = sit_down(edition=edition, settings=QUICK | {"text_size": text_size})
    player.click("pass")
    player.press("k")
    for tab in player.dialog.tabs():
        assert player.app.dialogs.overflows() == [], tab
        player.press("right")
