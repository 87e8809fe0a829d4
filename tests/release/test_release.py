"""What release 1.0.0 did, every later one does. New keys may appear, and wording may change."""

import csv
import importlib
import inspect
import json
import shutil
from contextlib import closing
from functools import reduce

import pytest

from game.session.coach import drills, lessons
from game.session.opening import Options, open_session
from game.window.keys import INTENTIONS
from tests.release.running import RECORDINGS, answers, craps


def recorded(name):
    return json.loads((RECORDINGS / f"{name}.json").read_text(encoding="utf-8"))


def each_run(name):
    return pytest.mark.parametrize(
        "run", recorded(name), ids=lambda run: " ".join(run["arguments"])
    )


def keys_of(old, new):
    """`new`, less the keys that `old` lacks."""
    return {key: new.get(key, "missing") for key in old}


(PROFILE,) = recorded("profile")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RECORDINGS / "data", tmp_path / "data")


@each_run("play")
def test_seeded_play_gives_the_same_answers(run, tmp_path):
    now = answers(run["arguments"], tmp_path, run["lines"])
    for line, old, new in zip(run["lines"], run["answers"], now, strict=True):
        assert keys_of(old, new) == old, line


@each_run("figures")
def test_edges_and_seeded_simulations_give_the_same_figures(run, tmp_path):
    old, new = run["result"], json.loads(craps(run["arguments"], tmp_path))
    if isinstance(old, list):
        (old,), (new,) = old, new
        new["endings"] = keys_of(old["endings"], new["endings"])
    assert keys_of(old, new) == old


def test_the_profile_keeps_its_settings_and_progress(folder):
    with closing(open_session(Options(profile=PROFILE["name"], data_dir=folder))) as session:
        view = session.view
    assert {name: view.settings.shown(name) for name in PROFILE["settings"]} == PROFILE["settings"]
    assert sorted(lessons.finished(view)) == PROFILE["lessons"]
    scores = drills.scores(view)
    assert {kind: list(scores[kind]) for kind in PROFILE["drills"]} == PROFILE["drills"]
    assert drills.level(view) == drills.EVERY_BET
    assert (view.rules.house.minimum, view.rules.house.field_12) == (10, 2)


def test_the_profile_plays_on_with_its_mates_and_exports_its_history(folder):
    lines = ["undo", "redo", f"export {folder / 'out'}", *["roll"] * 30]
    now = answers([f"--profile={PROFILE['name']}", "--seed=7"], folder, lines)
    assert list(map(keys_of, PROFILE["answers"], now)) == PROFILE["answers"]
    with closing(open_session(Options(profile=PROFILE["name"], data_dir=folder))) as session:
        assert [player.rack for player in session.view.state.players] == PROFILE["racks"]
    for kind, old in PROFILE["exports"].items():
        (file,) = (folder / "out").glob(f"hardway-{kind}-*.csv")
        new = list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))
        assert [keys_of(*pair) for pair in zip(old, new, strict=True)] == old


def test_the_house_and_strategy_files_still_read(folder):
    edges = json.loads(craps(["odds", "--json", "--house=local"], folder))
    assert edges["field"] == "1/18"
    (result,) = json.loads(craps(["sim", "mine", "--json", "--sessions=2", "--seed=1"], folder))
    assert result["staked"] > 0


def test_public_python_names_keep_their_paths_and_arguments():
    broken = []
    for path, name, old in recorded("names"):
        try:
            thing = reduce(getattr, name.split("."), importlib.import_module(path))
        except (ImportError, AttributeError):
            broken.append(f"{path}.{name} is gone")
            continue
        if old is None:
            continue
        new = list(inspect.signature(thing).parameters.values())
        needed = [p for p in new[len(old) :] if p.default is p.empty and "VAR" not in p.kind.name]
        if [each.name for each in new[: len(old)]] != old or needed:
            broken.append(f"{path}.{name} took {old}")
    assert broken == []


def test_every_key_keeps_its_meaning():
    (old,) = recorded("keys")
    assert {name: INTENTIONS[name].key for name in old} == old
