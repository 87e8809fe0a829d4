import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.session import opening
from game.session.opening import Obstacle, open_session
from game.session.saving import database
from game.session.saving.save import BACKUP_EVERY

PLAYED = ("bet 10 on pass", "roll 3 4", "roll 3 3")


def obstacle(options):
    with pytest.raises(Obstacle) as met:
        open_session(options)
    return met.value


def taking(met, label):
    return closing(open_session(dict(met.ways_out)[label]))


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


DAMAGE = {
    "emptied": rewrite(lambda data: b""),
    "cut in the header": rewrite(lambda data: data[:60]),
    "cut in half": rewrite(lambda data: data[: len(data) // 2]),
    "one byte short": rewrite(lambda data: data[:-1]),
    "overwritten": rewrite(lambda data: b"my shopping list\n" * 500),
    "zeroed after the first page": rewrite(lambda data: data[:4096].ljust(len(data), b"\0")),
    "one figure altered": rewrite(lambda data: data.replace(b'"bought":1000', b'"bought":1001')),
    "marked unwritable": rewrite(lambda data: data[:18] + b"\6" + data[19:]),
    "the parts gone": lambda path: sql(path, "DROP TABLE parts"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_as_it_is_and_the_backup_offered(
    play, options, profile, damage
):
    left = play(*PLAYED)
    DAMAGE[damage](profile.game)
    damaged = profile.game.read_bytes()
    met = obstacle(options)
    (aside,) = profile.folder.glob("damaged-*.sqlite")
    assert str(aside) in met.reason and "$1,010 after 2 rolls" in met.reason
    with taking(met, "Restore the backup") as session:
        assert session.view.state == left.state
        assert session.handle("history roll 1").ok
    assert aside.read_bytes() == damaged


def test_the_backup_is_offered_until_the_player_chooses(play, options, profile):
    play(*PLAYED)
    profile.game.write_bytes(b"")
    obstacle(options)
    with taking(obstacle(options), "Start a new game") as session:
        assert session.view.player.rack == 1000
    assert len(list(profile.folder.glob("old-backup-*"))) == 1
    assert play().state.rolls == 0


def test_damage_twice_in_a_day_keeps_both_files(play, options, profile):
    play(*PLAYED)
    for rubbish in (b"first", b"second"):
        profile.game.write_bytes(rubbish)
        with taking(obstacle(options), "Restore the backup"):
            pass
    assert {file.read_bytes() for file in profile.folder.glob("damaged-*")} == {b"first", b"second"}


def test_a_damaged_backup_is_not_offered(play, options, profile):
    play(*PLAYED)
    profile.game.write_bytes(b"x")
    DAMAGE["one figure altered"](profile.backup)
    met = obstacle(options)
    assert "no good backup" in met.reason
    assert [way.label for way in met.ways_out] == ["Start a new game"]


def test_a_damaged_backup_of_a_sound_game_is_made_again(play, options, profile):
    play(*PLAYED)
    profile.backup.write_bytes(b"x")
    play()
    profile.game.unlink()
    assert "after 2 rolls" in obstacle(options).reason


@pytest.fixture
def log_lost(playing, play, profile):
    """A kill 46 rolls after the file was last whole, with the backup newer and the log gone."""
    play("bet 10 on pass", "roll 3 4")
    with playing(*["roll 3 3"] * 45, "bet 10 on field", "roll 2 2") as session:
        without_log, left = profile.game.read_bytes(), session.view
    profile.game.write_bytes(without_log)
    return left


def test_a_game_that_went_back_says_so_and_offers_the_newer_backup(log_lost, options, profile):
    obstacle(options)
    met = obstacle(options)  # It asks until the player chooses.
    assert "lost its last 46 rolls" in met.reason
    # The pass bet stays up and wins 22 more times, and the field wins once.
    assert "$1,010 after 1 roll" in met.reason and "$1,240 after 47 rolls" in met.reason
    with taking(met, "Restore the newer backup") as session:
        assert session.view.state == log_lost.state
        assert "backup was restored" in session.handle("history roll 47").notice
    assert len(list(profile.folder.glob("older-game-*.sqlite"))) == 1


def test_the_older_game_can_be_kept_and_the_backup_is_then_set_aside(
    log_lost, play, options, profile
):
    newer = profile.backup.read_bytes()
    with taking(obstacle(options), "Keep the older game") as session:
        assert session.view.state.rolls == 1
    assert [file.read_bytes() for file in profile.folder.glob("old-backup-*")] == [newer]
    assert play().state.rolls == 1


def test_a_backup_that_is_newer_only_by_a_bet_is_offered(play, options, profile):
    play("roll 3 4")
    older = profile.game.read_bytes()
    play("bet 10 on pass")
    profile.game.write_bytes(older)
    assert "lost its latest changes" in obstacle(options).reason


def test_a_backup_that_is_behind_the_game_raises_no_question(play, profile):
    play("roll 3 4")
    older = profile.backup.read_bytes()
    play("roll 3 3")
    profile.backup.write_bytes(older)
    assert play().state.rolls == 2


def test_the_backup_keeps_up_during_a_long_session(playing, profile):
    with playing(*["roll"] * BACKUP_EVERY, seed=1), closing(sqlite3.connect(profile.backup)) as db:
        assert db.execute("SELECT count(*) FROM rolls").fetchone() == (BACKUP_EVERY,)


def test_a_file_from_a_newer_version_is_left_untouched(play, options, profile):
    play(*PLAYED)
    sql(profile.game, f"PRAGMA user_version = {len(database.UPGRADES) + 1}")
    before = {file: file.read_bytes() for file in profile.folder.iterdir()}
    met = obstacle(options)
    assert "newer version" in met.reason
    with taking(met, "Start a new profile, Player 2") as session:
        assert session.view.profile == "Player 2"
    assert {file: file.read_bytes() for file in profile.folder.iterdir()} == before


def flip_format(bit):
    return rewrite(lambda data: data[:63] + bytes([data[63] ^ bit]) + data[64:])


@pytest.mark.parametrize("bit", [1, 4, 128])
def test_a_flipped_bit_in_the_format_number_offers_the_backup(play, options, profile, bit):
    left = play(*PLAYED)
    flip_format(bit)(profile.game)
    flipped = profile.game.read_bytes()
    with taking(obstacle(options), "Restore the backup") as session:
        assert session.view.state == left.state
    assert [file.read_bytes() for file in profile.folder.glob("unknown-format-*")] == [flipped]


def test_a_backup_that_a_newer_version_upgraded_is_not_offered(play, options, profile):
    play(*PLAYED)
    for path in (profile.game, profile.backup):
        flip_format(1)(path)
    assert "Restore the backup" not in dict(obstacle(options).ways_out)


def test_a_backup_with_a_flipped_format_number_is_made_again(play, options, profile):
    play(*PLAYED)
    flip_format(1)(profile.backup)
    left = play("rebuy 5")
    profile.game.unlink()
    with taking(obstacle(options), "Restore the backup") as session:
        assert session.view.state == left.state


def test_only_a_long_upgrade_is_announced(play, options, profile, monkeypatch):
    assert opening.wait_notice(options) is None
    play()
    profile.backup.unlink()
    profile.game.write_bytes((Path(__file__).parent / "samples/format-1.sqlite").read_bytes())
    assert opening.wait_notice(options) is None
    monkeypatch.setattr(opening, "is_small", lambda _: False)
    assert "happens once" in opening.wait_notice(options)
    play()
    assert opening.wait_notice(options) is None


def test_a_second_copy_is_refused_and_offered_another_profile(playing, play, options):
    play("rebuy 5", profile="Ann")
    with playing(*PLAYED) as first:
        met = obstacle(options)
        assert "open in another copy" in met.reason and met.title == "Hardway is already open"
        with taking(met, "Play as Ann") as second:
            assert second.view.player.rack == 1005
        assert first.handle("roll 3 3").notice is None
    assert play().player.net == 20


def test_rubbish_in_the_lock_file_keeps_nobody_out(play, profile):
    play(*PLAYED)
    (profile.folder / "lock").write_bytes(b"rubbish" * 100)
    assert play().state.rolls == 2


@pytest.fixture
def connections(monkeypatch):
    """The last is the saved game's, on which a pragma makes SQLite itself refuse to write."""
    opened, open_to_write = [], database.open_to_write

    def watched(path, check=False):
        db = open_to_write(path, check)
        if path.name == "game.sqlite":
            opened.append(db)
        return db

    monkeypatch.setattr(database, "open_to_write", watched)
    return opened


def test_on_a_full_disk_the_player_is_told_once_and_loses_nothing_if_room_is_made(
    playing, play, connections
):
    with playing(seed=1) as session:
        connections[-1].execute("PRAGMA max_page_count = 1")
        replies = [session.handle("roll") for _ in range(100)]
        assert all(reply.ok for reply in replies) and replies[-1].view.unsaved
        assert [reply.notice for reply in replies if reply.notice] == [
            "The game cannot be saved, because the disk is full. You can play on unsaved."
        ]
        assert session.handle("history roll 100").ok
        connections[-1].execute("PRAGMA max_page_count = 100000")
        reply = session.handle("roll")
        assert "works again" in reply.notice and not reply.view.unsaved
    with playing() as session:
        assert session.view.state == reply.view.state
        assert session.handle("history roll 90").ok


def test_a_disk_that_turns_read_only_keeps_the_last_saved_game_whole(playing, play, connections):
    with playing(*PLAYED) as session:
        saved = session.view.state
        connections[-1].execute("PRAGMA query_only = ON")
        assert "read-only" in session.handle("roll 3 3").notice
        assert "not saved" in session.handle("quit").notice
    assert play().state == saved


def test_on_a_read_only_disk_the_saved_game_can_be_played_on_unsaved(
    play, options, profile, monkeypatch
):
    left = play(*PLAYED)
    before = profile.game.read_bytes()

    def refused(*args, **kwargs):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refused)
    met = obstacle(options)
    assert "read-only" in met.reason
    with taking(met, "Play on unsaved") as session:
        assert (session.view.state, session.view.profile) == (left.state, None)
        assert session.handle("roll 3 3").view.player.net == 20
        assert session.handle("history").page.data.hands[0].rolls == 3
    assert profile.game.read_bytes() == before


def test_a_data_folder_that_is_a_file_leaves_a_game_without_saving(tmp_path):
    (tmp_path / "file").touch()
    met = obstacle(opening.Options(data_dir=tmp_path / "file"))
    with taking(met, "Play on unsaved") as session:
        assert session.handle("bet 10 on pass").view.player.rack == 990
