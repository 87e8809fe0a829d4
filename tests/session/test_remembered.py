import json
from contextlib import closing
from dataclasses import replace

import pytest

from game.engine import commands as c
from game.session.opening import Options, open_session
from game.session.remembered import CallAmounts, Remember, Remembered, Score
from game.session.saving import codec
from game.session.saving.notes_upgrade import upgrade_preferences
from game.session.saving.save import Preferences
from tests.session.finished_lessons import mark_finished

MATE = {
    "seat": 2,
    "name": "mine",
    "title": "Mine",
    "source": "bet 5 on pass",
    "memory": {"counters": [3], "start": -20, "moved": True},
}


def upgraded(notes):
    old = {"settings": {"felt": "red"}, "notes": sorted(notes.items())}
    return codec.loads(upgrade_preferences(json.dumps(old)), Preferences)


def test_what_is_remembered_is_saved_with_the_profile(tmp_path):
    scores = (("pays", Score(3, 2, 4000)),)
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        session.handle("mate add pass-line")
        session.handle(mark_finished("pass"))
        left = session.handle(Remember(lambda old: replace(old, drill_scores=scores))).view
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        back = session.view.remembered
    assert back == left.remembered and left.notes == ()
    assert (len(back.mates), back.lessons_finished, back.drill_scores) == (1, {"pass"}, scores)


def test_a_note_belongs_to_the_program_that_kept_it():
    with closing(open_session(Options(no_save=True))) as session:
        view = session.handle(c.Keep("mate 1", "anything")).view
    assert (view.note("mate 1"), view.remembered) == ("anything", Remembered())


def test_the_notes_of_format_1_become_typed_values():
    settings, notes, remembered = upgraded(
        {
            "mate 2": json.dumps(MATE),
            "lessons": "odds pass",
            "lesson offered": "yes",
            "drills": "pays=15,12,9000 odds=0,0,0",
            "drill level": "every bet",
            "calls": "tab=2 units=3 except_point=1 each=4 high=6 total=10 spread=1 rebuy=500",
            "shopping": "milk ✓ \udcff",
        }
    )
    assert (settings.felt, notes) == ("red", (("shopping", "milk ✓ \udcff"),))
    [mate] = remembered.mates
    assert (mate.colour, mate.source, mate.memory.counters) == ("Teal", "bet 5 on pass", (3,))
    assert replace(remembered, mates=()) == Remembered(
        lesson_offered=True,
        starter_felt=False,
        lessons_finished=frozenset({"odds", "pass"}),
        drill_scores=(("pays", Score(15, 12, 9000)), ("odds", Score())),
        drill_level="every bet",
        call_amounts=CallAmounts(2, 3, True, 4, 6, 10, 1, 500),
    )


def test_notes_that_format_1_could_not_read_do_not_stop_the_upgrade():
    _, notes, remembered = upgraded({"drills": "pays=x", "calls": "y=1", "mate 1": "[]"})
    assert (notes, remembered) == ((("mate 1", "[]"),), Remembered(starter_felt=False))


@pytest.mark.parametrize(
    "command",
    [
        Remember(lambda old: replace(old, lesson_offered="yes")),
        Remember(lambda old: replace(old, drill_scores=(("pays", Score(1, 1, 2.5)),))),
        Remember(lambda old: replace(old, call_amounts=CallAmounts(units=True))),
        c.Keep("count", 3),
    ],
)
def test_a_wrongly_typed_value_fails_before_it_is_saved(tmp_path, command):
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        with pytest.raises(TypeError):
            session.handle(command)
        session.handle("rebuy 5")
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        view = session.view
    assert (view.player.rack, view.remembered, view.notes) == (1005, Remembered(), ())
