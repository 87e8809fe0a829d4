import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.console.shortcuts import GUIDES
from game.console.streams import decoded_lines
from game.session.session import Session

DARK_SIDE = "bet 10 dp\nroll 2 2\nbet 5 dc\nbet 5 come\nroll 4 5\nbet 5 dc\nroll 4 4\nbet 5 dc\n"


def test_each_line_gets_one_answer_but_blanks_and_comments(pipe):
    bet, roll, wrong = pipe("# a hand\n\nbet 10 on pass\r\n  \nroll 2 4\nxyzzy")
    assert (bet["ok"], bet["rack"], bet["point"], bet["bets"]) == (True, 990, None, {"pass": 10})
    assert (roll["dice"], roll["point"]) == ([2, 4], 6)
    assert not wrong["ok"] and "dice" not in wrong


def test_nothing_is_read_after_quit(pipe):
    assert len(pipe("quit\nroll\n")) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_input_is_read_as_windows_writes_it(pipe, encoding):
    (answer,) = pipe("Bet $10 Don’t Pass\r\n".encode(encoding))
    assert answer["bets"] == {"dontpass": 10}


def test_a_letter_may_be_split_between_reads():
    assert list(decoded_lines(iter([b"don\xe2", b"\x80\x99t\nr"]))) == ["don’t", "r"]


def test_dp_and_dcd_take_down_their_odds_too(pipe):
    *_, odds, dcd, dp, again = pipe(f"{DARK_SIDE}odds single\ndcd\ndp\ndcd\n")
    assert {"odds dontpass", "odds dontcome 8", "odds dontcome 9", "dontcome"} < set(odds["bets"])
    assert dcd["bets"] == {"dontpass": 10, "odds dontpass": 20, "come 9": 5, "odds come 9": 6}
    assert dp["bets"] == {"come 9": 5, "odds come 9": 6}
    assert dp["rack"] == 989
    assert not again["ok"]


def test_w_toggles_working_and_a_lists_the_bets(pipe):
    bet, on, off, listing = pipe("bet 6 on 6\nw\nW\na\n")
    assert (bet["off"], on["off"], off["off"]) == (["place 6"], [], ["place 6"])
    assert "Place 6: $6, off on the come-out." in listing["say"]


@pytest.mark.parametrize("code", GUIDES)
def test_a_code_that_would_prompt_names_a_command_that_works(pipe, code):
    (answer,) = pipe(code)
    assert not answer["ok"] and GUIDES[code].example in answer["say"]
    ready = "" if code in ("l", "ats", "fire") else "bet 5 pass\nr 2 2\nbet 5 come\nr 3 3\n"
    assert pipe(ready + GUIDES[code].example)[-1]["ok"]


def test_lessons_and_drills_are_refused_since_nothing_prompts(pipe):
    answers = pipe("lesson 1\ndrill\n")
    assert [(each["ok"], "terminal" in each["say"]) for each in answers] == [(False, True)] * 2


def test_autoroll_answers_once_and_does_not_wait(pipe):
    _, answer = pipe("bet 1 fire\nautoroll\n", "--seed", "3")
    assert answer["ok"] and answer["bets"] == {} and answer["rolls"] > 1


def test_an_unforeseen_error_is_one_line_too(pipe, monkeypatch, tmp_path):
    handle = Session.handle
    monkeypatch.setattr(Session, "handle", lambda s, c: 1 / 0 if c == "roll" else handle(s, c))
    failed, after = pipe("roll\nbet 5 field\n")
    assert not failed["ok"] and str(tmp_path / "logs") in failed["say"]
    assert after["bets"] == {"field": 5}


def test_plain_answers_never_move_the_cursor(pipe):
    lines = pipe("help \x1b[2Jzz\noption \x1b[2J\n", as_json=False)
    assert len(lines) == 2 and "\x1b" not in "".join(lines)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["z", "help ", "info ", "rules ", "bet 5 "]), st.binary(max_size=30))
def test_any_bytes_get_exactly_one_answer(pipe, start, noise):
    line = b"  " + start.encode() + noise.replace(b"\n", b"").replace(b"\r", b"")
    (answer,) = pipe(line)
    assert "Sorry" not in answer["say"]


def test_dcd_is_one_step_of_undo(pipe):
    *_, before, dcd, undone = pipe(f"{DARK_SIDE}dcd\nundo\n")
    assert len(before["bets"]) - len(dcd["bets"]) == 3
    assert undone["bets"] == before["bets"]


def test_the_main_prompt_takes_td_all_h_and_a_spare_x(pipe):
    _, listing, bare, down, spare, codes = pipe("center 1\nall\ntd\ntd 6\nx\nh\n")
    assert "Place 6: $6" in listing["say"]
    assert not bare["ok"] and down["bets"] == spare["bets"] == {"place 8": 6} and spare["ok"]
    assert "ly lay" in codes["say"]


def test_watch_craps_and_play_craps(pipe):
    watching, playing = pipe("watch craps\nPlay Craps\n")
    assert watching["ok"] and playing["ok"] and "back in the game" in playing["say"]


@pytest.mark.parametrize("line", ["help", "l"])
def test_a_sample_bet_meets_the_table_minimum(pipe, line):
    assert "bet 15 on pass" in pipe(line, "--house", "strip")[0]["say"]
