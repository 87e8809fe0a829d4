"""The rail's buttons: Quick bets, Again, Bets on/off, Change and More."""

import pytest

from game.engine import commands as c
from game.engine.editions import EDITIONS
from game.engine.state import Call
from game.session import layouts
from game.session.remembered import SavedLayout
from game.window.scene.buttons import legends
from tests.window.lab_steps import shown_words

QUIET = {"pace": "instant", "offers": "off", "advice": "off"}
INSIDE = {"place 5": 10, "place 6": 12, "place 8": 12, "place 9": 10}


@pytest.fixture
def player(sit_down):
    return sit_down(settings=QUIET)


def quick(player, label):
    player.click("quick_bets")
    player.click(label)


def on_the_rail(player):
    chrome = player.app.chrome
    return [n for n, r in chrome.buttons.items() if chrome.rack.top < r.top and r.x < chrome.rack.x]


def test_the_rail_has_six_buttons_and_the_classic_house_its_own_seven(player):
    assert on_the_rail(player) == ["undo", "again", "clear", "bets_off", "quick_bets", "more"]
    player.call("house classic", "rule minimum=5")
    assert on_the_rail(player) == [
        "quit",
        "noise",
        "help",
        "take_odds",
        "bet_info",
        "odds",
        "stats",
    ]
    player.click("sound")
    assert not player.view.settings.noise


def test_inside_is_two_clicks_and_one_undo_and_leaves_the_four_up(player):
    player.call("bet 10 on place 4")
    quick(player, "Inside $44")
    assert player.bets == {"place 4": 10} | INSIDE
    player.click("undo")
    assert (player.bets, player.rack) == ({"place 4": 10}, 990)


def test_quick_bets_can_leave_out_the_point_and_then_press_and_regress(player):
    player.call("roll 3 3")
    quick(player, "With the point")
    player.click("Inside $16")
    assert player.bets == {"place 5": 5, "place 8": 6, "place 9": 5}
    quick(player, "Press all")
    assert player.bets == {"place 5": 10, "place 8": 12, "place 9": 10}
    quick(player, "Regress all")
    assert player.view.layout.total == 16


def test_a_quick_bet_that_the_rack_cannot_cover_bets_nothing(sit_down):
    player = sit_down(bankroll=30, settings=QUIET)
    quick(player, "Across $32")
    assert (player.bets, player.rack) == ({}, 30)
    assert player.app.table.shown.news.refused


def test_quick_bets_shows_ghost_chips_and_leaves_the_felt_in_view(player):
    player.click("quick_bets")
    player.hover("Inside $44")
    assert player.app.state.ghosts == INSIDE
    assert player.app.dialogs.rect_of("Inside $44").top > player.app.chrome.felt.walls.bottom
    player.press("escape")
    assert (player.app.state.ghosts, player.bets) == ({}, {})


def test_a_saved_layout_outlasts_the_window_and_can_be_deleted(sit_down):
    first = sit_down(no_save=False, seed=None, settings=QUIET)
    first.call("bet 5 on pass", "bet 12 on place 6")
    first.press("v", "s", "return", "c")
    first.app.table.close()
    player = sit_down(no_save=False, seed=None)
    quick(player, "Layout 1 · $17")
    assert player.bets == {"pass": 5, "place 6": 12}
    quick(player, "Delete a layout")
    player.click("Layout 1")
    assert player.view.remembered.layouts == ()


def test_again_keeps_the_layout_lost_at_the_seven_out_until_there_is_a_new_one(player):
    player.call("bet 5 on pass", "roll 2 2", "bet 44 inside", "roll 3 4")
    player.call("bet 10 on pass", "roll 5 5", "again")
    assert player.bets == {"pass": 10}  # The typed call looks back one roll only.
    player.click("again")
    assert player.bets == {"pass": 10} | INSIDE
    player.click("undo")
    player.call("bet 5 on place 4")
    player.click("again")
    assert player.bets == {"pass": 10, "place 4": 5}
    player.call("roll 1 2", "down place 4", "roll 1 2")
    player.click("again")
    assert player.bets == {"pass": 10}


def test_bets_off_rests_the_numbers_and_never_the_odds(player):
    player.call("bet 5 on pass", "roll 2 2", "odds max", "bet 6 on place 6", "bet 1 on hard 8")
    player.click("bets_off")
    layout = player.view.layout
    assert {each.bet for each in layout.wagers if each.call is Call.OFF} == {"place 6", "hard 8"}
    assert not layout.odds_off
    player.click("bets_off")
    assert all(each.call is Call.ON for each in player.view.layout.wagers)


def test_change_breaks_a_chip_in_two_clicks(player):
    before = player.view.player.piles
    player.click("change")
    player.click("One $100 chip for four $25 chips")
    piles = player.view.player.piles
    assert (piles.count(100), piles.count(25)) == (before.count(100) - 1, before.count(25) + 4)
    assert player.rack == 1000


def test_with_no_money_the_rack_leads_to_a_rebuy(sit_down):
    player = sit_down(bankroll=5, settings=QUIET)
    player.call("bet 5 on pass", "roll 1 1")
    player.press("escape", "z", "return")
    assert player.dialog.title == "Rebuy"


def test_the_call_line_shows_what_it_has_understood_before_enter(player):
    player.press("/")
    player.type("44 inside")
    assert (player.app.state.ghosts, player.bets) == (INSIDE, {})
    player.press("return")
    assert (player.app.state.ghosts, player.bets) == ({}, INSIDE)


def test_bet_info_on_a_come_bet_takes_and_removes_its_odds(player):
    player.call("roll 2 2", "bet 10 on come", "roll 4 5")
    player.click("come 9", button=3)
    player.click("Max odds $40")
    assert player.bets == {"come 9": 10, "odds come 9": 40}
    player.click("come 9", button=3)
    player.click("Remove odds")
    assert player.bets == {"come 9": 10}


@pytest.mark.parametrize(
    ("key", "stake"), [("p", 72), ("h", 54), ("shift+p", 54), ("u", 42), ("t", 0), ("x", 0)]
)
def test_bet_info_takes_its_own_keys_and_the_tables(player, key, stake):
    player.call("bet 36 on place 6", "place 6")
    player.press("b", key)
    assert player.view.layout.stake("place 6") == stake


@pytest.mark.parametrize(
    ("edition", "size", "text_size"),
    [*((name, (1366, 768), 100) for name in EDITIONS), ("bank", (960, 540), 200)],
)
def test_the_rails_panels_fit(sit_down, edition, size, text_size):
    player = sit_down(size, QUIET | {"text_size": text_size}, edition=edition, bankroll=10**9)
    player.click("pass")
    player.press("space")
    for key in ("v", "z", ".", "b", "/"):
        player.press(key)
        assert player.app.dialogs.labels(), key
        assert player.app.dialogs.overflows() == [], key
        player.press("escape")


@pytest.mark.parametrize("pace", ["instant", "dealer"])
def test_the_piles_show_what_a_payout_added_until_the_next_bet(sit_down, pace):
    player = sit_down(settings=QUIET | {"pace": pace})
    player.call("roll 2 2", "bet 18 on place 8", "roll 5 3")
    payout = player.app.scene.controls._payout
    assert (payout.gained.count(5), payout.gained.count(1), payout.gained.value) == (4, 1, 21)
    player.click("field")
    assert not payout.gained


def test_the_bets_button_tells_that_bets_rest_on_the_come_out_and_offers_the_choices(player):
    def label():
        app = player.app
        return legends(app.chrome, player.view, app.table.keymap, True, False)["bets_off"].label

    player.call("bet 6 on place 6", "bet 5 on hard 8")
    assert label() == "Resting"
    player.click("bets_off")
    player.click("Rest on every come-out, hard ways too")
    assert player.view.why_off("hard 8") == "off on the come-out"
    player.click("bets_off")
    player.click("Work on every come-out")
    assert (label(), player.view.why_off("place 6")) == ("Bets on", None)
    player.click("bets_off")
    assert (label(), player.view.why_off("place 6")) == ("Bets off", "called off")


def test_the_coach_says_once_how_to_make_a_mouse_move_at_a_casino(sit_down):
    player = sit_down()
    player.click("pass")
    assert "you put this one down yourself" in player.bar
    player.click("place 6")
    assert "say “$6 on the six”" in player.bar
    player.click("place 6")
    assert "At a casino" not in player.bar
    player.call("option advice off")
    player.click("place 8")
    assert "At a casino" not in player.bar


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_quick_bets_grows_with_the_text_and_leaves_the_numbers_in_view(sit_down, size):
    player = sit_down(size=size, settings={"text_size": 200})
    player.call("roll 2 2", "22 inside")
    player.click("quick_bets")
    chrome, dialogs = player.app.chrome, player.app.dialogs
    assert player.dialog.unit() == 2 * chrome.unit
    for card in map(dialogs.rect_of, dialogs.labels()):
        assert card.bottom < size[1] and card.right < size[0]
    odds = chrome.felt.spots["odds pass"].anchor[1]
    assert odds + chrome.felt.chip / 3 < player.dialog.dock().top
    assert "place 5" not in player.app.scene.prompts.text


def test_a_double_click_on_quick_bets_does_not_press_what_opens_under_the_mouse(sit_down):
    player = sit_down(settings={"text_size": 200})
    player.call("roll 2 2", "22 inside")
    player.click("quick_bets")
    button, dialogs = player.app.chrome.buttons["quick_bets"], player.app.dialogs
    player.press("escape")
    before = player.bets
    for across in range(button.left + 4, button.right, 12):
        player.click((across, button.centery))
        player.click((across, button.centery))
        dialogs.close_all()
        player.rest()
    assert player.bets == before


@pytest.mark.parametrize("text_size", [100, 200])
def test_layouts_with_long_names_are_listed_in_full(sit_down, text_size):
    player = sit_down(settings={"text_size": text_size})
    player.call("roll 2 2")
    for n in range(1, 7):
        saved = SavedLayout(f"WWWWWWWWWWWWWW {n}", (("place 6", 6 * n),))
        player.app.table.call_live(layouts.save(saved))
    player.press("v")
    assert not player.app.dialogs.overflows()
    player.press("l")
    assert "WWWWWWWWWWWWWW 6" in player.app.dialogs.labels()
    player.press("3")
    assert player.bets == {"place 6": 18}


def test_a_jump_or_an_amount_can_be_begun_from_more(player):
    player.press(".")
    player.click("Jump")
    player.press("f")
    assert player.app.cursor.spot == "field"
    player.press(".", "0", "1", "5", "return")
    assert player.bets == {"field": 15}


def throw(player, *faces):
    player.app.table.call(c.Roll(faces))
    player.frame()
    player.patient = False


def test_the_call_line_does_not_give_away_dice_in_the_air(sit_down):
    player = sit_down()
    player.call("bet 10 on pass")
    throw(player, 2, 2)
    player.press("/")
    player.type("odds max")
    assert player.app.table.shown.in_the_air
    assert player.app.state.ghosts == {}
    player.rest()
    assert player.app.state.ghosts == {"odds pass": 30}


def test_quick_bets_presses_a_bet_that_went_up_under_it(sit_down):
    player = sit_down()
    player.call("roll 2 2", "bet 6 on place 6")
    throw(player, 1, 1)
    player.click("quick_bets")
    player.click("place 6")
    player.rest()
    assert player.bets == {"place 6": 12}
    player.patient = True
    player.press("p")
    assert player.bets == {"place 6": 24}


def test_a_slash_before_a_typed_line_changes_nothing(player):
    player.call("/", "/lesson 1")
    assert player.app.table.visiting


def test_a_typed_practise_names_the_button_and_not_a_command(player):
    player.call("practise pass-line")
    said = " ".join(player.app.table.shown.news.sentences)
    assert "“Do it for me” makes a move" in said and "Type follow" not in said
    player.call("practise nonesuch")
    assert player.app.table.shown.news.refused


def test_during_a_roll_the_buttons_that_will_act_after_it_stay_lit(sit_down):
    player = sit_down()
    player.call("bet 5 on field")
    throw(player, 3, 3)
    app = player.app
    shown = legends(app.chrome, app.table.shown.view, app.table.keymap, True, True)
    assert (shown["undo"].ready, shown["again"].ready) == (False, True)
    player.click("again")
    assert "straight after this roll" in player.bar
    player.rest()
    assert player.bets == {"field": 5}


def test_the_rack_and_roll_work_while_quick_bets_is_open(player):
    player.click("quick_bets")
    player.click(25)
    assert (player.dialog, player.app.gestures.hand.value) == (None, 25)
    player.click("field")
    player.click("quick_bets")
    player.click(player.app.chrome.buttons["roll"].center)
    player.press("v", "space")
    assert (player.dialog, player.view.state.rolls) == (None, 2)
    assert set(player.bets) <= {"field"}


def test_a_click_on_the_felt_only_closes_quick_bets(player):
    player.click("quick_bets")
    player.click(player.app.chrome.felt.spots["field"].anchor)
    assert (player.dialog, player.bets) == (None, {})


def test_six_saved_layouts_fit_beside_the_quick_bets(player):
    player.call("roll 2 2", "bet 44 inside")
    for _ in range(6):
        player.press("v", "s", "return")
    player.press("v")
    dialogs = player.app.dialogs
    assert "Layout 6 · $44" in dialogs.labels() and not dialogs.overflows()
    assert len({dialogs.rect_of(label).top for label in dialogs.labels()}) == 1


@pytest.mark.parametrize(
    ("spot", "words"), [("pass", "you put this one down yourself"), ("hard 8", "To bet it, say")]
)
def test_bet_info_says_how_the_bet_is_made_at_a_casino(player, spot, words):
    player.app.screens.bet_info(spot)
    assert words in player.app.dialogs.spoken_text()


def test_the_call_line_suits_its_example_to_the_table_and_previews_a_call_in_words(sit_down):
    player = sit_down(house="strip")
    player.call("roll 2 2", "bet 18 on place 6")
    player.press("/")
    assert "66 inside" in shown_words(player)
    player.type("turn my bets off")
    assert "Place 6" in shown_words(player) and "+" not in shown_words(player)


def test_a_second_try_after_a_refused_call_is_typed_on_the_line_and_not_at_the_table(player):
    player.call("roll 2 2")
    player.press("/")
    player.type("$10 come with odds")
    player.press("return")
    assert 'Say "$10 come" now' in player.bar
    player.press("1", "0", "space", "c", "o", "m", "e", "return")
    assert player.bets == {"come": 10} and player.view.state.rolls == 1 and not player.dialog
