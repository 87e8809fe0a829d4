import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.engine.state import Call, Wager
from game.session.opening import Obstacle
from game.session.saving import codec, database
from game.session.saving.faults import Damaged
from game.session.settings import Settings

SAMPLES = Path(__file__).parent / "samples"


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize("number", range(1, len(database.UPGRADES) + 1))
def test_the_sample_of_each_format_plays_on(playing, profile, number):
    """The lines that made the samples are in docs/saved-games.md."""
    profile.make_folder()
    shutil.copy(SAMPLES / f"format-{number}.sqlite", profile.game)
    with playing() as session:
        view = session.view
        assert (view.player.rack, view.hand.point, view.settings.felt) == (1082, 4, "blue")
        assert view.layout.stakes == {"pass": 10, "odds pass": 20, "place 6": 12}
        assert view.rules.house.minimum == 10
        if number >= 2:
            assert [mate.seat for mate in view.remembered.mates] == [1]
            assert list(view.remembered.lessons_finished) == ["pass"]
        assert session.handle("history").notice is None
        assert session.handle("stats all").page.data.total.net == 24
        assert "place 6 $12 won $14" in session.handle("history hand 1").say
        assert session.handle("roll 1 3").view.player.net == 24 + 10 + 40


def test_an_upgrade_is_run_once(play, profile, monkeypatch):
    left = play("bet 10 on pass", "roll 3 3")
    upgrades = [*database.UPGRADES, lambda db: db.execute("CREATE TABLE more (x)")]
    monkeypatch.setattr(database, "UPGRADES", upgrades)
    assert play().state == play().state == left.state
    assert version(profile.game) == version(profile.backup) == len(upgrades)


def test_an_upgrade_that_fails_leaves_the_file_in_its_old_format(play, profile, monkeypatch):
    left = play("bet 10 on pass")

    def fails(db):
        db.execute("DELETE FROM parts")
        raise OSError

    with monkeypatch.context() as patch, pytest.raises(Obstacle):
        patch.setattr(database, "UPGRADES", [*database.UPGRADES, fails])
        play()
    assert play().state == left.state


def test_a_field_that_a_save_lacks_takes_its_default_and_an_unknown_one_is_dropped():
    assert codec.loads('{"felt": "red", "gone": 1}', Settings) == Settings(felt="red")


def test_a_record_without_names_stops_where_only_defaults_are_left():
    assert json.loads(codec.dumps(Wager("pass", 5), named=False)) == ["pass", 5]
    assert codec.loads('["buy 4", 20, "off", 1]', Wager) == Wager("buy 4", 20, Call.OFF, 1)


@pytest.mark.parametrize("text", ["", "null", '["pass"]', '["pass", 5.5]', '["pass", 5, "up"]'])
def test_a_value_of_the_wrong_shape_is_damage(text):
    with pytest.raises(Damaged):
        codec.loads(text, Wager)
