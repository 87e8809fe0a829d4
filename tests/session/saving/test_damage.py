"""Damaged history is named, mended from the backup or left out, and never shown as true."""

import csv
import random
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.engine.editions import EDITIONS
from game.session import opening
from game.session.opening import Obstacle, Options, open_session
from game.session.records.replay import replay
from game.session.saving import rows

ROLLS = 80
PAGES = ("stats all", "stats all graph", "dice", "history", "history page 2", "history hand 2")


def exported(session):
    with session.handle("export").page.data.rolls.open(encoding="utf-8-sig", newline="") as file:
        return {int(row["roll"]): row for row in csv.DictReader(file)}


def read_everything(session):
    replies = [session.handle(line) for line in PAGES]
    assert all(reply.ok for reply in replies)
    return [reply.say for reply in replies], exported(session)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A profile of 80 rolls at two tables, with its state and what its pages say."""
    options = Options(data_dir=tmp_path_factory.mktemp("original"), seed=3)
    with closing(open_session(options)) as session:
        for number in range(ROLLS):
            if number == 20:
                assert session.handle("rule minimum=2").ok
            session.handle("bet 5 on field")
            session.handle("roll")
        return options.profiles.named("Player"), session.view.state, read_everything(session)


@pytest.fixture
def saved(original, profile):
    """Copies that profile into place, and returns what its pages say."""
    shutil.copytree(original[0].folder, profile.folder)
    return original[2]


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(opening, "is_small", lambda path: False)


def sql(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(script)


def to_format_1(path):
    drops = (f"ALTER TABLE {table} DROP COLUMN crc;" for table in rows.HISTORY_TABLES)
    sql(path, f"{''.join(drops)} PRAGMA user_version = 1")


def zero_the_page_of_roll_40(path):
    data = bytearray(path.read_bytes())
    for found in re.finditer(rb"\[40,1\d{9},", bytes(data)):
        start = found.start() // 4096 * 4096
        data[start : start + 4096] = bytes(4096)
    path.write_bytes(data)


BANKROLL_CHANGED = "UPDATE rolls SET json = json_set(json, '$[8]', 77777) WHERE number = 7"
DAMAGE = {
    BANKROLL_CHANGED: "roll 7",
    "UPDATE rolls SET json = replace(json, 'field', 'fielf') WHERE number = 7": "roll 7",
    "UPDATE rolls SET json = x'ff00' WHERE number = 7": "roll 7",
    "DELETE FROM rolls WHERE number BETWEEN 7 AND 9": "rolls 7 to 9",
    "DELETE FROM rolls WHERE number = 80": "roll 80",
    "UPDATE rolls SET number = 1031 WHERE number = 7": "roll 7",
    "REPLACE INTO rolls SELECT 7, json, crc FROM rolls WHERE number = 8": "roll 7",
    "REPLACE INTO hands SELECT * FROM rolls WHERE number = 2": "hand 2",
    "UPDATE tables SET json = replace(json, '5', '6') WHERE number = 1": "the rules of table 1",
    "DROP TABLE rolls": "rolls 1 to 80",
}


@pytest.mark.parametrize(("damage", "named"), DAMAGE.items())
def test_damage_is_named_and_mended_from_the_backup(saved, playing, profile, damage, named):
    sql(profile.game, damage)
    with playing() as session:
        assert f"Mended from the backup: {named}." in session.handle("bets").notice
        assert read_everything(session) == saved
    assert len(list(profile.folder.glob("damaged-*.sqlite"))) == 1


@pytest.mark.parametrize(("damage", "named"), DAMAGE.items())
def test_with_no_backup_the_rest_is_read_and_the_loss_told_once(
    saved, playing, profile, damage, named
):
    sql(profile.game, damage)
    profile.backup.unlink()
    with playing() as session:
        assert f"left out from now on: {named}." in session.handle("bets").notice
        _, export = read_everything(session)
        for number in (1, 7, 8, 80):
            past = session.handle(f"history roll {number}").page.data
            if past and past.rules:
                assert len(list(replay(past, session.view))) == len(past.rolls)
        if named.startswith("roll"):
            assert f"left out: {named}." in session.handle("export").say
            assert f"left out: {named}." in session.handle("stats all").say
            assert export.items() < saved[1].items()
        else:
            assert len(export) == ROLLS
    with playing() as session:
        assert session.handle("roll").notice is None


def test_in_a_large_file_damage_is_mended_when_met_and_for_good_at_the_next_start(
    saved, large, playing, profile
):
    zero_the_page_of_roll_40(profile.game)
    with playing() as session:
        assert "Mended from the backup" in session.handle("history roll 40").notice
        assert read_everything(session) == saved
    with playing("bets"):
        profile.backup.unlink()
    with playing() as session:
        assert read_everything(session) == saved


@pytest.mark.parametrize("table", ["rolls", "hands"])
def test_damage_that_stops_a_save_is_mended_there_and_then(saved, large, playing, profile, table):
    with closing(sqlite3.connect(profile.game)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    data = bytearray(profile.game.read_bytes())
    data[(page - 1) * 4096] ^= 32
    profile.game.write_bytes(data)
    with playing() as session:
        reply = session.handle("roll")
        assert "Mended from the backup" in reply.notice and not reply.view.unsaved
    with playing() as session:
        assert len(exported(session)) == ROLLS + 1


def test_damage_to_rows_that_the_backup_lacks_does_not_reach_it(saved, large, play, profile):
    backup = profile.backup.read_bytes()
    play("roll", "roll")
    profile.backup.write_bytes(backup)
    sql(profile.game, BANKROLL_CHANGED.replace("= 7", "= 81"))
    for _ in range(2):
        play("roll")
        assert b"77777," not in profile.backup.read_bytes()
    with closing(sqlite3.connect(profile.backup)) as db:
        assert rows.all_pass(db) and rows.read_extent(db).rolls == 84


def test_a_damaged_row_of_the_backup_is_copied_again(saved, play, profile):
    sql(profile.backup, BANKROLL_CHANGED)
    play()
    with closing(sqlite3.connect(profile.backup)) as db:
        assert rows.all_pass(db)


def test_a_hand_that_went_on_after_the_backup_is_not_mended_from_it(play, playing, profile):
    play("roll 3 3")
    backup = profile.backup.read_bytes()
    play("roll 3 4", "roll 2 2")
    profile.backup.write_bytes(backup)
    sql(profile.game, "DELETE FROM hands WHERE number = 1")
    with playing() as session:
        assert "left out from now on: hand 1." in session.handle("history").notice


def flip_a_bit(data, chance):
    data[chance.choice([at for at, byte in enumerate(data) if byte])] ^= 1 << chance.randrange(8)


def change_a_digit(data, chance):
    at = chance.choice([at for at, byte in enumerate(data) if byte in b"0123456789"])
    data[at] = chance.choice(b"0123456789".replace(bytes([data[at]]), b""))


@pytest.mark.parametrize("change", [flip_a_bit, change_a_digit])
@pytest.mark.parametrize("seed", range(20))
def test_one_change_anywhere_in_the_file_alters_nothing_that_is_shown(
    saved, original, options, profile, monkeypatch, change, seed
):
    monkeypatch.setattr(opening, "is_small", lambda path: seed % 2)
    data = bytearray(profile.game.read_bytes())
    change(data, random.Random(seed))
    profile.game.write_bytes(data)
    try:
        session = open_session(options)
    except Obstacle:
        session = open_session(replace(options, recover="backup"))
    with closing(session):
        assert session.view.state == original[1]
        assert read_everything(session) == saved


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rolls SET json = replace(json, 'field', 'fielf') WHERE number = 7",
        "UPDATE rolls SET json = replace(json, 'seeded', 'seedee') WHERE number = 7",
        "UPDATE rolls SET json = substr(json, 2) WHERE number = 7",
        "UPDATE rolls SET json = json_set(json, '$[5][0]', 9) WHERE number = 7",
        "REPLACE INTO rolls SELECT 7, json FROM rolls WHERE number = 8",
        "DELETE FROM rolls WHERE number = 7",
    ],
)
def test_the_upgrade_gives_no_checksum_to_an_unreadable_row(saved, large, playing, profile, damage):
    for path in (profile.game, profile.backup):
        to_format_1(path)
    sql(profile.game, damage)
    with playing() as session:
        assert "Mended from the backup: roll 7." in session.handle("bets").notice
        assert read_everything(session) == saved


def test_a_format_1_file_with_a_broken_page_is_mended(saved, large, playing, profile):
    for path in (profile.game, profile.backup):
        to_format_1(path)
    zero_the_page_of_roll_40(profile.game)
    with playing() as session:
        assert read_everything(session) == saved


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_upgrade_keeps_every_readable_row(playing, profile, busy_lines, edition):
    with playing(edition=edition, seed=1) as session:
        for line in ("option break_chips off", "watch", "roll", "play", *busy_lines[:200]):
            session.handle(line)
        before = exported(session)
    to_format_1(profile.game)
    profile.backup.unlink()
    with playing() as session:
        assert session.handle("bets").notice is None
        assert exported(session) == before


def test_many_damaged_rows_are_named_briefly():
    numbers = {"rolls": [1, 2, 3, *range(10, 30, 2)], "hands": [1200]}
    assert rows.in_words(numbers) == "rolls 1 to 3, 10, 12, 14, 16 and 6 more; hand 1,200"
