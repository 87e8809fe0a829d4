"""Table talk and rolls entered by their total, in a whole session."""

from contextlib import closing

import pytest

from game.engine.editions import EDITIONS
from game.engine.notation import parse
from game.engine.notation.names import bet_names
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import new_game
from game.session.manual.talk import EXAMPLES
from game.session.opening import Options, open_session
from game.session.view import View


@pytest.fixture
def session(tmp_path):
    with closing(open_session(Options(no_save=True, data_dir=tmp_path))) as session:
        yield session


def say(session, lines):
    replies = [session.handle(line) for line in lines.split("; ")]
    assert all(reply.ok for reply in replies), replies[-1].say
    return replies[-1]


def test_the_answer_repeats_the_bets_as_booked(session):
    assert say(session, "six and eight for twelve").say == "$12 each on place 6 and 8."
    assert say(session, "undo").view.layout.stakes == {}


def test_a_preview_gives_the_bets_before_and_after_or_the_refusal(session):
    view = say(session, "bet 6 on 6; bet 5 on field").view
    preview = view.preview("press my six and take down the field and a nickel yo")
    assert preview.before == {"place 6": 6, "field": 5}
    assert preview.after == {"place 6": 12, "eleven": 5}
    assert preview.changes == {"place 6": 12, "field": 0, "eleven": 5}
    assert "need a point" in view.preview("$5 come").refusal
    assert view.preview("xyzzy").command is None
    for line in ("roll", "roll 3 4", "stats", "option offers off"):
        preview = view.preview(line, session.pages)
        assert (preview.changes, preview.refusal) == ({}, None)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_bet_that_can_be_asked_for_has_a_phrase_that_names_it(edition):
    view = View(new_game(Rules(edition=edition)))
    for name in bet_names(view.rules):
        if name not in view.rules.bets or not view.bet(name).travelled:
            assert parse(view.how_to_say(name), view.rules).bet == name


def test_info_tells_how_to_say_a_bet(session):
    assert "$6 on the six" in say(session, "info place 6").say


def test_every_example_in_the_help_is_understood(session):
    for phrase in (phrase for phrases in EXAMPLES.values() for phrase in phrases):
        assert session.view.preview(phrase).command, phrase


def test_faces_that_were_not_given_are_never_told(session):
    assert "easy" not in say(session, "roll 4; roll 8").say
    assert "Last roll 8. " in say(session, "table").say
    assert "Rolled 8." in say(session, "why").say
    assert "2 and 6" not in say(session, "history roll 2").say


def test_a_total_counts_among_the_totals_and_never_among_the_faces(session):
    figures = say(session, "roll 8; roll 11; roll hard 4; roll 1 2; dice").page.data
    assert {bar.value for bar in figures.totals.bars if bar.rolled} == {3, 4, 8, 11}
    assert [bar.rolled for bar in figures.faces.bars] == [1, 1, 0, 0, 0, 0]


def test_a_roll_without_faces_is_saved_and_exported_without_them(tmp_path):
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        say(session, "roll 8")
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        assert session.view.state.recent[-1].faces == ()
        say(session, "export")
    assert any(",entered,,,8," in path.read_text("utf-8") for path in tmp_path.rglob("*.csv"))


@pytest.mark.parametrize("line", ["$5 on 5-4", "$10 on the six five", "4-6 for $10"])
def test_two_faces_in_a_row_are_not_taken_for_place_bets(line):
    with pytest.raises(Refusal, match=r"place . and ., or hop"):
        parse(line, Rules())
