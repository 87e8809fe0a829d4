import errno
import sqlite3
from contextlib import closing

import pytest

from game.session.opening import Options, open_session
from game.session.saving.profiles import Profile, Profiles


@pytest.fixture
def saved(tmp_path):
    """Ann's game, with $25 on the pass line."""
    with closing(open_session(Options(profile="Ann", data_dir=tmp_path))) as session:
        session.handle("bet 25 on pass")
    return Profiles(tmp_path).named("Ann")


def open_profiles(player):
    player.app.screens.profiles()


def test_a_new_profile_has_its_bankroll_keeps_large_text_and_is_remembered(sit_down, tmp_path):
    player = sit_down(no_save=False, house="club", settings={"text_size": 150})
    open_profiles(player)
    player.choose("New profile")
    player.type("李/../<b>")
    player.press("tab", "3", "5", "0", "return")
    assert (player.view.profile, player.rack, player.dialog) == ("李/../<b>", 350, None)
    assert player.app.table.settings.text_size == 150
    assert Profiles(tmp_path).last_used() == "李/../<b>"


def test_a_card_tells_a_saved_games_money_without_touching_it(sit_down, saved):
    player, heard, before = sit_down(no_save=False, bankroll=70), [], saved.game.read_bytes()
    player.app.dialogs.announce = heard.append
    open_profiles(player)
    assert "$70" in heard[-1] and "Playing now" in heard[-1]
    player.tab_to("Ann")
    assert "$1,000" in heard[-1] and saved.game.read_bytes() == before


def test_a_damaged_game_still_has_its_card(sit_down, saved):
    player = sit_down(no_save=False)
    saved.game.write_bytes(b"not a game" * 500)
    open_profiles(player)
    assert "Delete Ann" in player.app.dialogs.labels()


def test_a_name_in_use_is_refused(sit_down, saved):
    player = sit_down(no_save=False)
    open_profiles(player)
    player.click("Add a player")
    player.type("ann")
    player.press("return")
    assert "already" in player.dialog.problem


def test_choosing_resumes_that_game_whatever_the_command_line_asked(sit_down, saved, tmp_path):
    player = sit_down(no_save=False, bankroll=50, edition="crapless")
    open_profiles(player)
    player.press("home", "return")
    assert (player.bets, player.view.rules.edition.name) == ({"pass": 25}, "bank")
    assert player.felt_is_the_game()
    assert Profiles(tmp_path).last_used() == "Ann"


def test_an_unsaved_game_is_not_left_unasked(player, saved):
    player.call("bet 5 on field")
    open_profiles(player)
    player.press("return", "return")
    assert player.bets == {"field": 5}


def test_the_open_profile_is_renamed_with_its_bets_and_goes_on_saving(sit_down, saved, tmp_path):
    player = sit_down(no_save=False, profile="Ann")
    open_profiles(player)
    player.click("Rename Ann")
    player.type("e")
    player.press("return", "escape")
    player.call("bet 5 on field")
    player.app.close()
    assert Profiles(tmp_path).names() == ["Anne"]
    assert sit_down(no_save=False, profile="Anne").bets == {"pass": 25, "field": 5}


def test_deleting_asks_first_and_the_open_profile_gives_way(sit_down, saved, tmp_path):
    player = sit_down(no_save=False)
    open_profiles(player)
    player.click("Delete Player")
    player.press("return")
    assert Profiles(tmp_path).names() == ["Ann", "Player"]
    player.click("Delete Player")
    player.press("y")
    assert (Profiles(tmp_path).names(), player.bets) == (["Ann"], {"pass": 25})
    player.click("Delete Ann")
    player.press("y")
    assert (player.view.profile, player.rack, player.bets) == ("Player", 1000, {})


def test_a_damaged_game_is_set_aside_and_its_backup_restored(sit_down, saved):
    saved.game.write_bytes(b"not a game" * 500)
    player = sit_down(no_save=False, profile="Ann")
    assert "is damaged" in player.dialog.obstacle.reason
    assert player.app.dialogs.overflows() == []
    player.choose("Restore the backup")
    assert (player.dialog, player.view.profile, player.bets) == (None, "Ann", {"pass": 25})
    assert b"not a game" * 500 in [file.read_bytes() for file in saved.folder.glob("*damaged*")]


def test_a_newer_game_is_left_untouched_and_escape_quits(sit_down, saved):
    with closing(sqlite3.connect(saved.game)) as db:
        db.execute("PRAGMA user_version = 999")
    before = saved.game.read_bytes()
    player = sit_down(no_save=False, profile="Ann")
    assert "newer version" in player.dialog.obstacle.reason
    player.press("escape")
    assert (player.app.running, saved.game.read_bytes()) == (False, before)


def test_a_second_copy_is_offered_another_profile_even_past_a_second_obstacle(
    sit_down, saved, tmp_path
):
    with (
        closing(open_session(Options(data_dir=tmp_path))),
        closing(open_session(Options(profile="Ann", data_dir=tmp_path))),
    ):
        player = sit_down(no_save=False)
        player.click("Play as Ann")
        assert "Ann is open in another copy" in player.dialog.obstacle.reason
        player.click("Start a new profile, Player 2")
    assert (player.dialog, player.view.profile) == (None, "Player 2")


def test_once_the_other_copy_is_closed_trying_again_opens_the_game(sit_down, tmp_path):
    with closing(open_session(Options(data_dir=tmp_path))):
        player = sit_down(no_save=False)
        player.click("Try again")
        assert "--" not in player.dialog.obstacle.reason
    player.click("Try again")
    assert (player.dialog, player.view.profile) == (None, "Player")


def test_a_profile_open_elsewhere_leaves_this_game_going(sit_down, saved, tmp_path):
    player = sit_down(no_save=False)
    player.call("bet 5 on field")
    with closing(open_session(Options(profile="Ann", data_dir=tmp_path))):
        open_profiles(player)
        player.press("home", "return")
        assert "Play as Player" not in player.app.dialogs.labels()
        player.click("Cancel")
        player.click("Delete Ann")
        player.press("y")
        assert "being played" in player.dialog.news.text
    assert (player.app.running, player.bets) == (True, {"field": 5})


def test_on_a_read_only_disk_the_game_goes_on_unsaved(sit_down, saved, monkeypatch):
    def refuse(_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Profile, "lock", refuse)
    player = sit_down(no_save=False, profile="Ann")
    player.choose("Try again")
    assert "read-only" in player.dialog.obstacle.reason
    player.choose("Play on unsaved")
    assert (player.dialog, player.view.profile, player.bets) == (None, None, {"pass": 25})


def test_a_way_out_that_the_command_line_spoils_has_a_way_out_too(sit_down, saved, tmp_path):
    with closing(open_session(Options(profile="Ann", data_dir=tmp_path))) as session:
        session.handle("roll 3 3")
    saved.game.write_bytes(b"not a game" * 500)
    player = sit_down(no_save=False, profile="Ann", house="club")
    player.press("return")
    assert "cannot change tables" in player.dialog.obstacle.reason
    player.press("return")
    assert (player.dialog, player.view.hand.point) == (None, 6)


def test_enter_closes_a_copy_that_was_started_by_mistake(sit_down, tmp_path):
    options = Options(data_dir=tmp_path)
    with closing(open_session(options)):
        player = sit_down(no_save=False)
        player.press("return")
    assert (player.app.running, list(options.profiles.names())) == (False, ["Player"])
