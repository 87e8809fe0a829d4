"""Limits, proper stakes, commission, contracts and which bets work."""

import pytest

from game.engine.apply import move_to_table
from game.engine.editions import GROUPS
from tests.engine.playing import Table, rolled, rules_of

COME_NINE = "roll 2 2; bet 10 on come; roll 4 5"
DONT_COME_NINE = "roll 2 2; bet 10 on dontcome; roll 4 5"


@pytest.mark.parametrize("bet", ["pass", "dontpass", "place 5", "buy 4", "lay 4", "big 6", "field"])
def test_the_minimum_applies_to_the_main_bets(bet):
    assert "minimum is $5" in Table().refusal(f"bet 4 on {bet}")
    assert "minimum is $5" in Table(f"bet 10 on {bet}").refusal(f"set 4 on {bet}")


@pytest.mark.parametrize("bet", ["hard 4", "seven", "hop 2 3", "fire", "all"])
def test_other_bets_start_at_a_dollar(bet):
    assert Table(f"bet 1 on {bet}", minimum=25).bets == {bet: 1}


def test_checks_apply_to_the_new_total():
    table = Table("bet 99 on pass; bet 1 on pass", maximum=100)
    assert "maximum is $100" in table.refusal("bet 1 on pass")


def test_odds_may_pass_the_table_maximum():
    assert Table("bet 100 on pass; roll 3 3; odds max", maximum=100).bets["odds pass"] == 500


@pytest.mark.parametrize(
    ("asked", "bet", "proper"),
    [
        (7, "place 6", 12), (6, "place 5", 10), (6, "place 4", 10), (5, "buy 5", 6),
        (6, "buy 8", 10), (5, "lay 4", 6), (5, "lay 9", 6), (7, "lay 6", 12), (5, "horn", 8),
        (1, "world", 5), (3, "ce", 4), (3, "hilo", 4), (4, "horn high 2", 5),
    ],
)  # fmt: skip
def test_an_improper_stake_is_accepted_refused_or_rounded_up(asked, bet, proper):
    line = f"bet {asked} on {bet}"
    assert Table(line).bets == {bet: asked}
    assert f"${proper}" in Table(improper_stakes="refuse").refusal(line)
    assert Table(line, improper_stakes="round_up").bets == {bet: proper}


def test_a_stake_that_rounding_would_short_change_gets_a_hint():
    assert "$6 or $12" in Table("bet 10 on place 6").remarks
    assert Table("bet 12 on place 6").remarks == ""


def test_rounding_up_comes_before_the_limits_and_the_rack():
    assert Table("bet 1 on place 6", house="club", minimum=5).bets == {"place 6": 6}
    assert "maximum" in Table(house="club", maximum=10).refusal("bet 10 on place 6")
    assert "takes $12" in Table(house="club", bankroll=10).refusal("bet 10 on place 6")


@pytest.mark.parametrize(
    ("bet", "proper"), [("buy 5", 20), ("lay 4", 40), ("lay 9", 30), ("lay 6", 24)]
)
def test_with_commission_up_front_a_proper_stake_costs_a_dollar(bet, proper):
    assert Table(f"bet 1 on {bet}", house="club", commission="up_front").rack == 999 - proper


@pytest.mark.parametrize(
    ("flat", "point", "keys", "right", "wrong"),
    [
        (10, 4, {}, 30, 60), (10, 9, {}, 40, 60), (10, 8, {}, 50, 60), (7, 6, {}, 35, 42),
        (5, 5, {"odds": 1}, 6, 9), (7, 6, {"odds": 1}, 5, 6), (8, 6, {"odds": 1}, 10, 12),
        (1, 8, {"odds": 2, "minimum": 1}, 5, 6), (5, 10, {"odds": 10}, 50, 100),
        (10, 4, {"lay_odds": 10}, 30, 100), (10, 6, {"lay_odds": 3}, 50, 30),
    ],
)  # fmt: skip
def test_the_odds_limit_is_the_houses_multiple_made_proper(flat, point, keys, right, wrong):
    table = Table(f"bet {flat} on pass; bet {flat} on dp; {rolled(point)}; odds max", **keys)
    assert (table.bets["odds pass"], table.bets["odds dontpass"]) == (right, wrong)
    assert f"${right}" in table.refusal("bet 1 on odds pass")
    assert f"${wrong}" in table.refusal("bet 1 on odds dontpass")


def test_a_lay_odds_multiple_allows_exactly_that_much():
    table = Table("bet 10 on dontpass; roll 3 3; odds max", house="resort")
    assert table.bets["odds dontpass"] == 96
    assert table.say("set 100 on odds dontpass").bets["odds dontpass"] == 100


def test_odds_that_could_not_win_a_dollar_are_refused():
    assert "$2 or more" in Table("bet 5 on dp; roll 2 2").refusal("bet 1 on odds dontpass")


@pytest.mark.parametrize(
    ("stake", "least", "net"), [(39, 1, 77), (40, 1, 78), (10, 1, 19), (10, 0, 20), (40, 5, 75)]
)
def test_commission_is_five_percent_rounded_down_with_a_floor(stake, least, net):
    assert Table(f"roll 3 3; bet {stake} on buy 4; roll 2 2", commission_min=least).net == net


def test_commission_up_front_follows_the_total_and_is_due_again_after_a_win():
    table = Table("roll 3 3; bet 30 on buy 4", commission="up_front")
    assert table.rack == 969
    assert table.say("bet 30 on buy 4").rack == 937
    assert table.say("set 40 on buy 4").rack == 958
    assert table.say("roll 2 2").rack == 958 + 80 - 2
    assert table.say("down buy 4").rack == 1078
    assert table.say("bet 20 on buy 4; roll 3 4").rack == 1057


def test_commission_up_front_must_be_in_the_rack():
    assert "takes $21" in Table(house="classic", bankroll=20).refusal("bet 20 on buy 4")


@pytest.mark.parametrize(("stake", "net"), [(15, 27), (20, 39), (100, 195)])
def test_an_automatic_buy_pays_its_commission_only_on_a_win(stake, net):
    table = Table(f"roll 3 3; bet {stake} on place 10", commission="up_front")
    assert table.rack == 1000 - stake
    assert (table.say("roll 4 6").net, table.bets) == (net, {"place 10": stake})


@pytest.mark.parametrize(
    ("lines", "bet"),
    [
        ("bet 10 on pass; roll 2 2", "pass"),
        (COME_NINE, "come 9"),
        ("bet 10 on fire; roll 3 4", "fire"),
        ("bet 10 on tall; roll 1 1", "tall"),
    ],
)
def test_a_contract_cannot_be_touched(lines, bet):
    table = Table(lines)
    for line in (f"down {bet}", f"set 5 on {bet}", f"regress {bet}", f"shift {bet} to field"):
        assert "stays until" in table.refusal(line)
    assert table.refusal(f"press {bet}")
    assert table.say("unbet").bets == {bet: 10}
    assert "cannot change tables" in move_to_table(table.state, rules_of("club")).reason


def test_changing_tables_hands_back_bets_and_commission():
    table = Table("bet 10 on dontpass; roll 2 2; odds max; bet 20 on buy 4", house="classic")
    moved = move_to_table(table.state, rules_of(edition="crapless")).state
    assert (moved.player.rack, moved.hand.point, moved.rules.house.name) == (1000, None, "vegas")


def test_a_side_bet_comes_down_until_the_dice_roll():
    assert Table("bet 5 on fire; bet 5 on all; down side").rack == 1000


def test_small_reopens_after_a_come_out_seven_only_where_the_house_says_so():
    assert Table("roll 3 4; bet 1 on small").bets == {"small": 1}
    assert "first roll" in Table("roll 3 4", house="club").refusal("bet 1 on small")
    assert "first roll" in Table("roll 3 4").refusal("bet 1 on fire")


def test_put_bets_go_on_the_right_side_while_the_puck_is_on():
    table = Table(put=True)
    assert table.refusal("bet 10 on come 6")
    table.say("roll 2 2; bet 10 on pass; bet 5 on pass; bet 10 on come 6; press come 6")
    assert table.bets == {"pass": 15, "come 6": 20}
    for line in ("bet 10 on dontpass", "bet 10 on dontcome 6", "set 10 on pass", "down come 6"):
        assert table.refusal(line)


def test_a_dont_come_may_be_lowered_and_its_odds_follow():
    table = Table(f"{DONT_COME_NINE}; odds max; set 7 on dontcome 9")
    assert table.bets == {"dontcome 9": 7, "odds dontcome 9": 42}
    assert table.refusal("bet 1 on dontcome 9")
    assert table.say("down dontcome 9").rack == 1000


WINNERS = {
    "line": "bet 10 on pass; roll 3 4",
    "come": "roll 2 2; bet 10 on come; roll 5 6",
    "odds": f"{COME_NINE}; odds max; roll 4 5",
    "place": "roll 2 2; bet 6 on place 6; roll 3 3",
    "buy": "roll 2 2; bet 20 on buy 6; roll 3 3",
    "lay": "roll 2 2; bet 24 on lay 6; roll 3 4",
    "lose": "roll 2 2; bet 10 on lose 6; roll 3 4",
    "big": "bet 5 on big 6; roll 3 3",
    "hard": "roll 2 2; bet 1 on hard 6; roll 3 3",
    "field": "bet 5 on field; roll 1 2",
    "props": "bet 4 on horn; roll 1 2",
}


@pytest.mark.parametrize(
    ("house", "staying"),
    [
        ("vegas", set(GROUPS) - {"come", "odds", "side"}),
        ("resort", set(GROUPS) - {"come", "odds", "side"}),
        ("classic", {"place"}),
        ("club", set()),
    ],
)
def test_which_winners_stay_up(house, staying):
    tables = {
        group: Table(lines, house=house, extra_bets="lose") for group, lines in WINNERS.items()
    }
    assert all(table.net > 0 for table in tables.values())
    assert {group for group, table in tables.items() if table.bets} == staying


COME_OUT_SEVENS = {
    "place": "bet 6 on place 6",
    "buy": "bet 20 on buy 4",
    "lay": "bet 40 on lay 4",
    "hard": "bet 1 on hard 4",
    "come_odds": f"{COME_NINE}; odds single; roll 2 2",
    "dont_odds": f"{DONT_COME_NINE}; odds single; roll 2 2",
}


def working_kinds(calls, **keys):
    flat_alone = {"come_odds": -10, "dont_odds": 10}
    return {
        kind
        for kind, lines in COME_OUT_SEVENS.items()
        if Table(f"{lines}; {calls}; roll 3 4; unbet", **keys).net != flat_alone.get(kind, 0)
    }


@pytest.mark.parametrize(
    ("house", "working"),
    [
        ("vegas", {"lay", "hard", "dont_odds"}),
        ("classic", {"lay", "hard", "come_odds", "dont_odds"}),
        ("club", {"lay", "dont_odds"}),
        ("resort", set()),
    ],
)
def test_which_bets_work_on_the_come_out(house, working):
    assert working_kinds("", house=house) == working


@pytest.mark.parametrize(
    ("calls", "working"),
    [
        ("working on", set(COME_OUT_SEVENS)),
        ("working on place", {"place"}),
        ("working on odds", {"come_odds", "dont_odds"}),
        ("working on; odds off", {"place", "buy", "lay", "hard"}),
        ("working on; odds off; odds on; working off hard", set(COME_OUT_SEVENS) - {"hard"}),
        ("working on; working off", set()),
    ],
)
def test_the_players_calls_come_before_the_houses_habit(calls, working):
    assert working_kinds(calls, house="resort") == working
