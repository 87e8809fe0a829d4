from contextlib import closing
from dataclasses import replace

import pytest

from game.engine import commands as c
from game.engine.state import new_player
from game.session.opening import Options, open_session


@pytest.fixture
def session(tmp_path):
    with closing(open_session(Options(seed=1, no_save=True, data_dir=tmp_path))) as opened:
        yield opened


def test_a_roll_is_given_its_dice_and_only_a_named_one_is_marked_as_entered(session):
    reply = session.handle("roll")
    assert reply.command == c.Roll(reply.roll.throw, drawn=True) and not reply.roll.entered
    assert session.handle("roll 3 4").roll.entered


@pytest.mark.parametrize("line", ["bet 5000 on pass", "frobnicate", "autoroll", "option felt pink"])
def test_a_refusal_has_a_reason_and_changes_nothing(session, line):
    before = session.view
    reply = session.handle(line)
    assert not reply.ok and reply.say
    assert reply.view == session.view == before


def test_autoroll_stops_when_no_bet_is_left(session):
    session.handle("bet 5 on field")
    assert session.handle("autoroll").view.autorolling
    reply = session.handle("roll 3 3")
    assert not reply.view.autorolling and reply.say.endswith("Autoroll stopped.")


def test_stop_ends_an_autoroll_and_otherwise_goes_to_the_dealer(session):
    session.handle("bet 5 on field")
    session.handle("autoroll")
    assert session.handle("stop").view.player.presence == "playing"
    assert session.handle("stop").view.player.presence == "leaving"


def test_an_option_that_is_a_habit_reaches_the_dealer(session):
    assert session.handle("option off_and_on on").view.player.habits.off_and_on


def test_a_note_is_kept_until_it_is_emptied(session):
    assert session.handle(c.Keep("drill", "9")).view.note("drill") == "9"
    assert session.handle(c.Keep("drill", "")).view.notes == ()


def add_command(session, *plays):
    state = replace(session.view.state, players=(session.view.player, new_player(100)))
    session.view = replace(session.view, state=state)
    session.commands[c.Play] = lambda turn, _: [turn.play(*each) for each in plays]


def test_one_command_may_play_for_several_seats_and_only_the_first_is_recorded(session):
    add_command(session, (c.AddTo("pass", 50), 1), (c.AddTo("pass", 10), 0), (c.Roll((3, 4)), 0))
    reply = session.handle(c.Play())
    assert [player.net for player in reply.view.state.players] == [10, 50]
    assert reply.roll.throw == (3, 4)
    assert session.handle("stats").page.data.total.net == 10


def test_such_a_command_happens_whole_or_not_at_all(session):
    add_command(session, (c.AddTo("pass", 10), 0), (c.Roll((3, 4)), 0), (c.AddTo("pass", 500), 1))
    before = session.view
    assert not session.handle(c.Play()).ok
    assert session.view == before
    assert session.handle("stats").page.data.tally.rolls == 0


@pytest.mark.parametrize("style", ["light", "dark"])
def test_card_style_is_another_name_for_the_dice_option(session, style):
    session.handle("option dice light")
    reply = session.handle(f"option card_style {style}")
    assert reply.ok and reply.view.settings.dice == style


def test_help_craps_is_about_the_game_and_the_bet_keeps_its_page(session):
    assert session.handle("help craps").page.title == "Getting started"
    assert session.handle("help any craps").page.title == "Any craps"
    assert session.handle("info craps").page.title == "Any craps"
