"""Everything that can be said to the dealer."""

import pytest

from game.engine import commands as c
from game.engine.apply import apply
from game.engine.state import Habits, State, new_player
from tests.engine.playing import Table, rolled, rules_of


def on(group, stakes):
    return {f"{group} {number}": stake for number, stake in stakes.items()}


@pytest.mark.parametrize(
    ("lines", "bets"),
    [
        ("bet 6 on 6; set 30 on 6", {"place 6": 30}),
        ("bet 6 on 6; set 0 on 6", {}),
        ("roll 3 3; center 1; down point", {"place 8": 6}),
        ("roll 2 2; bet 5 come; roll 3 3; bet 5 come; down come", {"come 6": 5}),
        ("bet 5 on pass; bet 5 on dp; roll 2 2; down line", {"pass": 5}),
        ("bet 12 on 6; shift place 6 to field", {"field": 12}),
        ("bet 25 on 5; press 5", {"place 5": 50}),
        ("bet 25 on 5; press 5 half", {"place 5": 35}),
        ("bet 6 on 8; press 8 half", {"place 8": 12}),
        ("bet 5 on hard 4; press hard 4 half; press hard 4 unit", {"hard 4": 8}),
        ("bet 10 on field; press field unit", {"field": 15}),
        ("outside 1; press inside unit", on("place", {4: 5, 5: 10, 9: 10, 10: 5})),
        ("center 1; press across", on("place", {6: 12, 8: 12})),
        ("roll 2 2; center 1; roll 3 3; press", on("place", {6: 12, 8: 6})),
        ("inside 5; regress place", on("place", {5: 5, 6: 6, 8: 6, 9: 5})),
        ("bet 60 on lay 5; bet 20 horn; regress lay 5; regress horn", {"lay 5": 6, "horn": 4}),
        ("bet 5 on field; roll 1 1; parlay field", {"field": 15}),
        ("roll 2 2; bet 6 on 6; roll 3 3; parlay 6", {"place 6": 12}),
        ("across 2", on("place", {4: 10, 5: 10, 6: 12, 8: 12, 9: 10, 10: 10})),
        ("across 2; bet 22 inside", on("place", {5: 5, 6: 6, 8: 6, 9: 5})),
        ("roll 3 3; bet 32 inside except point", on("place", {5: 10, 8: 12, 9: 10})),
        (
            "roll 2 2; bet 5 on 4; inside 1 except point; down center; down 5; down 9",
            {"place 4": 5},
        ),
        ("center 1 except point", on("place", {6: 6, 8: 6})),
        ("bet 18 on 6; move place 6 to 9", {"place 9": 15}),
        ("bet 9 on 6; move place 6 to 4", {"place 4": 10}),
        ("bet 12 on 5; move place 5 to 8", {"place 8": 12}),
        ("roll 2 2; bet 5 on 4; bet 6 on 6; move point", on("place", {6: 6, 8: 6})),
        ("lay across 2; lay across 1", on("lay", dict.fromkeys((4, 5, 6, 8, 9, 10), 15))),
        ("hardways 5; hardways 1", on("hard", dict.fromkeys((4, 6, 8, 10), 6))),
        ("hardways 27 high 4", on("hard", {4: 12, 6: 5, 8: 5, 10: 5})),
        ("bet 6 on hop 7", {"hop 1 6": 2, "hop 2 5": 2, "hop 3 4": 2}),
        ("bet 2 on hop easy 8", {"hop 2 6": 1, "hop 3 5": 1}),
        ("bet 3 on hop hard 10", {"hop 5 5": 3}),
        ("bet 6 on hop 4; set 2 on hop 4", {"hop 1 3": 1, "hop 2 2": 1}),
        ("bet 6 on hop hard; down aces; down boxcars", {f"hop {n} {n}": 1 for n in range(2, 6)}),
        ("bet 5 on buffalo yo", {"eleven": 1} | {f"hop {n} {n}": 1 for n in range(2, 6)}),
        ("roll 2 2; bet 10 on come; roll 3 3; again", {"come": 10, "come 6": 10}),
        (
            "bet 5 on pass; roll 2 2; odds max; bet 6 on 6; roll 3 4; again",
            {"pass": 5, "place 6": 6},
        ),
        ("bet 5 on pass; bet 6 on 6; press 6; undo; undo; redo", {"pass": 5, "place 6": 6}),
    ],
)
def test_a_call_leaves_these_bets(lines, bets):
    assert Table(lines).bets == bets


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        ("", "down place", "no place bets"),
        ("", "down point", "no point"),
        ("bet 5 on field", "down all", "unbet"),
        ("", "set 0 on field", "nothing on field"),
        ("", "odds max", "No bet can take odds"),
        ("bet 5 on pass", "odds single pass", "need a point"),
        ("bet 5 on field", "off field", "always works"),
        ("", "on place", "no place bets"),
        ("", "press", "Say which bet"),
        ("", "regress hard", "no hard bets"),
        ("bet 5 on hard 8", "parlay hard 8", "did not win"),
        ("", "always collect place", "no standing order"),
        ("", "always press come", "handed back"),
        ("", "bet 60 across", "$32 or $64"),
        ("", "bet 4 on buffalo", "Make it $5."),
        ("", "hardways 4 high 6", "$5 or more"),
        ("center 1", "move place 6 to 8", "4, 5, 9 or 10"),
        ("across 1; roll 3 3", "move point", "Every number"),
        ("", "again", "Nothing to put back"),
        ("bet 5 on fire; roll 2 2; roll 3 4; roll 2 2", "again", "Nothing to put back"),
        ("bet 5 on pass; undo; bet 5 on field", "redo", "Nothing to redo"),
        ("bet 5 on pass", "watch", "bets up"),
        ("watch", "bet 5 on pass", "Say play"),
        ("", "play", "already"),
        ("", "roll 1 7", "from 1 to 6"),
        ("", "roll 13", "two faces"),
        ("", "roll 3 x", "two faces"),
    ],
)
def test_a_call_that_cannot_be_met_says_why(lines, line, reason):
    assert reason in Table(lines).refusal(line)


def test_unbet_with_nothing_up_is_no_error():
    assert "no bets" in Table("unbet").remarks


def test_a_call_on_several_bets_happens_whole_or_not_at_all():
    table = Table("across 1", bankroll=60)
    assert "takes $32" in table.refusal("press across")
    assert table.rack == 28


def test_what_comes_down_pays_for_what_goes_up():
    assert Table("outside 2; inside 2", bankroll=44).rack == 0


def test_single_and_double_odds_on_every_bet_that_takes_them():
    table = Table(f"bet 5 on dp; roll 2 2; bet 5 on come; {rolled(9)}; odds single")
    assert (table.bets["odds dontpass"], table.bets["odds come 9"]) == (10, 6)
    assert table.say("odds double come 9").bets["odds come 9"] == 10
    assert "The most" in Table("bet 10 on pass; roll 2 2", odds=1).refusal("odds double")


def test_a_parlay_stops_at_the_table_maximum():
    assert Table("bet 5 on aces; roll 1 1; parlay aces", maximum=100).bets == {"aces": 100}


def test_a_winner_that_was_handed_back_can_be_parlayed():
    assert Table("bet 1 on yo; roll 5 6; parlay yo", house="club").bets == {"eleven": 16}


def test_a_rounding_house_rounds_a_spread_up():
    assert Table("bet 6 on buffalo", house="club").rack == 990


@pytest.mark.parametrize("change", ["press 6", "set 6 on 6", "move 6 to 8", "shift 6 to 8"])
def test_a_call_lasts_while_the_bet_stands(change):
    assert Table(f"roll 2 2; bet 12 on 6; working on; off 6; {change}; roll 3 4; roll 3 4").net == 0


def test_a_call_ends_with_its_bet_or_with_on():
    assert Table("roll 2 2; bet 6 on 6; off 6; down 6; bet 6 on 6; roll 3 3").net == 7
    assert Table("roll 2 2; bet 6 on 6; off 6; on place; roll 3 3").net == 7


def test_odds_off_covers_later_bets_and_returns_them_unpaid():
    table = Table("odds off; bet 10 on pass; roll 2 2; odds max; roll 2 2")
    assert (table.net, table.bets) == (10, {"pass": 10})


def test_a_standing_order_that_cannot_be_met_is_skipped_with_a_word():
    table = Table("roll 2 2; always press place; bet 12 on 6; roll 3 3; roll 3 3", maximum=30)
    assert (table.bets, table.net) == ({"place 6": 24}, 14 + 28)
    assert "No press on place 6" in table.remarks


def test_undo_takes_back_calls_and_commission():
    assert Table("roll 2 2; bet 6 on 6; off 6; undo; roll 3 3").net == 7
    assert Table("bet 20 on buy 4; undo", house="classic").rack == 1000


def test_off_and_on_pays_a_come_bet_and_leaves_it_up_with_its_odds():
    lines = "roll 2 2; bet 10 on come; roll 4 5; odds max; bet 10 on come; roll 4 5"
    plain, relayed = Table(lines), Table(lines, habits=Habits(off_and_on=True))
    assert plain.net == relayed.net == 70
    assert plain.bets == {"come 9": 10}
    assert relayed.bets == {"come": 10, "come 9": 10, "odds come 9": 40}


def test_stop_hands_winners_back_and_then_watches():
    table = Table("bet 10 on pass; roll 2 2; stop")
    assert table.state.player.presence == "leaving"
    assert (table.say("roll 2 2").rack, table.state.player.presence) == (1010, "watching")


def test_the_dice_go_round_and_whoever_rejoins_shoots_last():
    state = State(rules_of(), (new_player(100),) * 3, (0, 1, 2))
    orders = []
    for command in (c.Roll((2, 2)), c.Roll((3, 4)), c.Roll((2, 2)), c.Roll((3, 4))):
        state = apply(state, command).state
    for command in (c.Watch(), c.Play()):
        orders.append(state.shooters)
        state = apply(state, command).state
    assert [*orders, state.shooters] == [(2, 0, 1), (2, 1), (2, 1, 0)]


def test_a_call_on_several_bets_is_one_step_of_undo():
    table = Table("bet 6 on 6; bet 5 on field; hardways 1; down 6+hard + come")
    assert table.bets == {"field": 5}
    assert table.say("undo").rack == 985
    assert "none of those" in table.refusal("down come + lay")


@pytest.mark.parametrize(("house", "word"), [("vegas", "rounded down"), ("club", "Rounded up")])
def test_rounding_on_many_bets_is_mentioned_once_and_names_its_bet(house, word):
    remarks = Table("lay across 2", house=house).remarks
    assert remarks.startswith("Lay 5: ") and remarks.count(word) == 1


def test_new_york_points_from_placing_to_buying():
    assert "bet 20 on buy 4" in Table(edition="new-york").refusal("across 1")


def test_odds_are_spoken_of_in_the_plural():
    table = Table("bet 5 on pass; roll 2 2; odds max; off odds pass")
    assert table.remarks == "Pass odds are off until you call on."
