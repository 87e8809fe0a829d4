import pytest

from game.console.shortcuts import GUIDES
from game.engine.editions import EDITIONS

POINT_SIX = ("option offers off", "bet 10 on pass", "roll 2 4")


def test_enter_keeps_zero_takes_down_an_amount_is_the_total_and_x_leaves(talk):
    played = talk("across 2", "p", "", "0", "$18", "x", "a")
    assert played.prompts[2:6] == [
        "Place 4, now $10: ",
        "Place 5, now $10: ",
        "Place 6, now $12: ",
        "Place 8, now $12: ",
    ]
    assert played.bets[:3] == [
        "Place 4: $10, off on the come-out.",
        "Place 6: $18, off on the come-out.",
        "Place 8: $12, off on the come-out.",
    ]


def test_a_refused_or_unreadable_answer_is_asked_for_again(talk):
    played = talk("f", "3", "-5", "2.5", "lots", "5", "a")
    assert played.prompts.count("Field: ") == 5
    assert played.bets == ["Field: $5."]


@pytest.mark.parametrize(
    ("typed", "bets"),
    [
        (["p", "c", "2"], ["Place 6: $12.", "Place 8: $12."]),
        (["p", "i 1"], ["Place 5: $5.", "Place 6: $6.", "Place 8: $6.", "Place 9: $5."]),
        (["p", "a", "", "x"], []),
        (["p", "a 1", "y", "p", "d"], []),
        (["bet 12 on 6", "p", "m"], ["Place 8: $12."]),
        (["center 1", "p", "p"], ["Place 8: $6."]),
        (["bet 6 on 8", "p", "o"], ["Place 8: $6, called off for one roll."]),
        (["b", "20", "x"], ["Buy 4: $20."]),
        (["ly", "a", "2"], [f"Lay {n}: $10." for n in (4, 5, 6, 8, 9, 10)]),
        (["hd", "a", "1"], [f"Hard {n}: $1." for n in (4, 6, 8, 10)]),
        (["hd", "h4", "27"], ["Hard 4: $12.", "Hard 6: $5.", "Hard 8: $5.", "Hard 10: $5."]),
        (["o", "max"], ["Pass odds: $50."]),
        (["o", "25", "o", "o"], ["Pass odds: $25, called off for one roll."]),
        (["c", "5", "10"], ["Come: $5.", "Don't come: $10."]),
        (["c", "5", "", "roll 2 2", "co", "15"], ["Come 4: $5.", "Come 4 odds: $15."]),
        (["pr", "hh11", "5", "c", "1", "x"], ["Any craps: $1.", "Horn high 11: $5."]),
        (["pr", "h4", "3", "2", ""], ["Hop 1-3: $1.", "Hop 2-2: $1."]),
        (["pr", "h4", "2", "h4", "0", "pass", "zzz", ""], []),
    ],
)
def test_codes_within_the_prompts(talk, typed, bets):
    assert talk(*POINT_SIX, *typed, "a").bets == ["Pass line: $10.", *bets]


def test_taking_down_come_odds_leaves_the_line_odds(talk):
    played = talk(*POINT_SIX, "bet 5 come", "roll 2 2", "odds max", "co", "d", "a")
    assert played.bets == ["Pass line: $10.", "Pass odds: $50.", "Come 4: $5."]


def test_td_takes_down_what_it_can_and_leaves_a_contract(talk):
    played = talk("bet 5 dp", "bet 5 pass", "roll 2 2", "x", "l", "td", "x", "a")
    assert played.bets == ["Pass line: $5."]


def test_side_bets_are_asked_for_and_a_roll_that_moves_one_says_what_it_needs(talk):
    played = talk("ats", "1", "", "", "fire", "2", "roll 1 1", "roll 2 2", "roll 2 2")
    assert played.prompts[1:4] == ["Small bet: ", "Tall bet: ", "All bet: "]
    assert "Small bet needs 3, 4, 5 and 6." in played.heard
    assert played.heard.count("Fire bet needs") == 1
    assert "Fire bet needs 3 more points" in played.heard


def test_h_lists_only_the_codes_that_work_there(talk):
    assert "m: move the point's bet." in talk("p", "h").said
    assert "h10: high 10." in talk("hd", "h").said
    assert not [line for line in talk("f", "h").said if line.startswith(("a:", "o:"))]


def test_the_prop_prompt_lists_its_codes_and_the_props_made(talk):
    played = talk("pr", "help", "a", "2", "1", "a", edition="crapless")
    assert "Horn high 12: hh12, hhb or hhm." in played.said
    assert played.said[-5:-2] == ["No props up.", "$1 on aces.", "$1 on aces."]


def test_a_closed_bet_says_why_instead_of_asking(talk):
    played = talk("c", "o", "co")
    assert set(played.prompts) == {"Come-out: "}
    assert "Come bets need a point" in played.heard


def test_new_york_buys_its_numbers(talk):
    assert talk("p", edition="new-york").prompts[1] == "Buy 4: "


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_code_prompts_or_explains_in_every_edition(talk, edition):
    for code in GUIDES:
        played = talk(code, "help", "d", edition=edition)
        assert "Sorry" not in played.heard
        assert played.said[2] and played.said[-1] == "Goodbye."


def test_a_code_that_calls_several_bets_is_one_step_of_undo(talk):
    played = talk("bet 1 small", "bet 2 tall", "ats", "d", "undo", "a")
    assert "$3 back" in played.heard
    assert played.said[-2] == "Rack $997, on the table $3."


@pytest.mark.parametrize(
    ("typed", "bets"),
    [
        ("l,10,d,5,x", ["Pass line: $10.", "Don't pass: $5."]),
        ("l,p,10,x", ["Pass line: $10."]),
        ("l,d,5,p,10,x,x", ["Pass line: $10.", "Don't pass: $5."]),
        ("l,y,d 5,", ["Don't pass: $5."]),
        ("l,d,5,bet 5 field", ["Don't pass: $5.", "Field: $5."]),
        ("l,p,10,td", ["No bets up."]),
        ("l,10,td", ["No bets up."]),
        ("roll 2 2,c,c,10,d,5", ["Come: $10.", "Don't come: $5."]),
        ("roll 2 2,c,d,5", ["Don't come: $5."]),
        ("roll 2 2,c,10,td", ["No bets up."]),
        ("bet 5 dp,roll 2 2,x,l,p,x", ["Don't pass: $5."]),
    ],
)
def test_letters_choose_the_side_in_the_line_and_come_prompts(talk, typed, bets):
    assert talk(*typed.split(","), "a").bets == bets


@pytest.mark.parametrize(
    ("code", "left"),
    [("p", ["Don't pass odds: $20."]), ("d", ["Pass odds: $10."]), ("a", []), ("td", [])],
)
def test_the_line_odds_prompt_takes_down_either_side_or_both(talk, code, left):
    played = talk("bet 10 pass", "bet 10 dp", "roll 2 2", "odds single", "o", code, "a")
    assert [line for line in played.bets if "odds" in line] == left


@pytest.mark.parametrize(
    ("typed", "state"),
    [
        ("o,o", ""),
        ("o,o,o,", ", called off for one roll"),
        ("o,p,o", ""),
        ("off", ", called off for one roll"),
        ("off,p,on", ""),
    ],
)
def test_a_second_o_turns_the_bets_back_on(talk, typed, state):
    played = talk(*POINT_SIX, "bet 6 on 8", "p", *typed.split(","), "a")
    assert played.bets[1:] == [f"Place 8: $6{state}."]


@pytest.mark.parametrize(
    ("answers", "numbers"),
    [(["y"], "4 5 6 8 9 10"), (["what", "No"], "4 5 8 9 10"), (["", "x"], "")],
)
def test_across_with_a_point_on_asks_whether_to_include_it(talk, answers, numbers):
    played = talk(*POINT_SIX, "p", "a", "1", *answers, "a")
    assert "Include the point, 6? y or n: " in played.prompts
    assert [line.split()[1].strip(":") for line in played.bets[1:]] == numbers.split()


def test_across_with_no_point_asks_nothing_more(talk):
    assert len(talk("p", "a", "1", "a").bets) == 6


def test_the_prop_prompt_takes_y_all_and_td(talk):
    played = talk("pr", "y", "c", "1", "e", "2", "c", "td", "all", "td", "all")
    assert played.said.count("$2 on eleven.") == 2
    assert played.said[-2] == "No props up."


@pytest.mark.parametrize("word", ["pass", "dont", "don't"])
def test_the_name_of_a_side_takes_no_place_bet_down(talk, word):
    played = talk(*POINT_SIX, "bet 12 on 6", "p", word, "x", "a")
    assert "Place 6: $12." in played.bets
