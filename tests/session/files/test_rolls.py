from contextlib import closing
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.analysis import lab
from game.analysis.recording import CHOICES
from game.analysis.strategy import read_strategy
from game.engine.refusal import Refusal
from game.session.files import roll_lists
from game.session.files.rolls import load_rolls, read_rolls
from game.session.opening import Options, open_session
from tests.analysis.lab.agreeing import agree


def throws_in(recording):
    return [CHOICES[code] for code in recording.rolls]


def read(text, dice=2):
    return throws_in(read_rolls(text, "night.txt", dice))


def making(total):
    return tuple(throw for throw in product(range(1, 7), repeat=2) if sum(throw) == total)


@pytest.mark.parametrize(
    "text",
    [
        "3 4\n2 2\n5 6\n",
        "3-4\n2-2\n5-6",
        "3,4\n2,2\n5,6",
        "34\n22\n56",
        "3;4\n\n;\n2;2\n5;6\n",
        "3\t4\n 2  2 \n5 - 6",
        '"3","4"\n"2","2"\n"5","6"',
        "3.0,4.0\n2.0,2.0\n5.0,6.0",
        "34 22 56",
        "3-4, 2-2\n5-6",
        "3 4, 2 2, 5 6",
        "3,4 2,2 5,6",
        "(3, 4) (2, 2) (5, 6)",
        "3 4; 2 2; 5 6;",
        "Friday at table 12\n\n3 4  # a natural\n# new shooter\n2 2\n5 6",
        "12 March\n2025-03-12\n3 4\n2 2\n5 6",
        "Last night\n\nDie 1;Die 2\n3;4\n;\n2;2\nDie 1;Die 2\n5;6",
        "Roll,D1,D2,Total\n1,3,4,7\n2,2,2,4\n3,5,6,11",
        'Shooter,First die,Second die\n"Al, Jr",3,4\nBo,2,2\nBo,5,6',
        "die 1 die 2\n3 4\n2 2\n5 6",
        "#,Date,Dice\n1,2025-03-12,3-4\n2,2025-03-12,2-2\n3,2025-03-12,5-6",
        "Rolls\n3,4\n2,2\n5,6",
        "Rolls, Friday\n3,4\n2,2\n5,6",
        "n,d1,d2\n#N/A,3,4\n# a note\n#REF!,2,2\n3,5,6",
        "3,4,7\n2,2,4\n5,6,11",
    ],
)
def test_faces_are_read_as_people_write_them(text):
    assert read(text) == [((3, 4),), ((2, 2),), ((5, 6),)]


@pytest.mark.parametrize(
    "text",
    [
        "11\n8h\n4\n12",
        "11 8H 4 12",
        "11, hard 8; 4\n12",
        "11-8h-4-12",
        "11 h8\n04 12",
        "Roll;Total\n1;11\n2;8 hard\n3;4\n4;12",
        "Totals\n11,8h,4,12",
    ],
)
def test_totals_stand_for_every_throw_that_fits(text):
    assert read(text) == [making(11), ((4, 4),), making(4), making(12)]


def test_the_form_is_decided_for_the_whole_file():
    assert read("11\n12\n34")[:2] == [((1, 1),), ((1, 2),)]
    assert read("11\n12\n7")[:2] == read("Total\n11\n12") == [making(11), making(12)]
    assert read("3 4 5 8") == [making(n) for n in (3, 4, 5, 8)]
    assert read("3 4 5 1") == [((3, 4),), ((5, 1),)]
    assert read("4\n5") == [making(4), making(5)]
    assert read("3 4\n1", dice=1) == [((3,),), ((4,),), ((1,),)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 4\n2 7\n5 5", 'line 2: "2 7" is not a roll'),
        ("3 4\n2 2\n\n5\n6 6", 'line 4: "5" is not a roll'),
        ("3 4\n8", 'line 2: "8" is not a roll'),
        ("3-4\n11\n2-2", 'line 2: "11" is not a roll'),
        ("3 4, 2 2, 5, 6 1, 2", 'line 1: "5" is not a roll'),
        ("8\n6\n3-4\n9\n5", 'line 3: "3-4" is not a roll'),
        ("34\n56\n7", 'line 3: "7" is not a roll'),
        ("Title\n8\n13", 'line 3: "13" is not a roll'),
        ("8\n1\n9", 'line 2: "1" is not a roll'),
        ("8\n7h", 'line 2: "7h" is not a roll'),
        ("8\n-3", 'line 2: "-3" is not a roll'),
        ("8\n#N/A\n9", 'line 2: "#n/a" is not a roll'),
        ("8 oops\n9", 'line 1: "oops" is not a roll'),
        ("\n11\n12", "line 2: These numbers could be faces or totals"),
        ("3 4 5 6", "line 1: These numbers could be faces or totals"),
        ("Al: 4 8 7\nBo: 6 7", "line 1: Rolls follow a label"),
        ("d1,d2,total\n3,4,7\n3,4,8", "line 3: The faces make 7"),
        ("d1,d2\n3,4\n3,", 'line 3: "3" is not a roll'),
        ("n,total\n1,8\n2,\n3,9", "line 3: This row has nothing"),
        ("Just a title\n", "has no rolls"),
    ],
)
def test_what_is_impossible_or_ambiguous_is_refused_with_its_line(text, words):
    with pytest.raises(Refusal, match=f"^night.txt,? {words}"):
        read(text)


@pytest.mark.parametrize("line", ["3 4\n", "8\n", "34 ", "1,3,4\n"])
def test_more_rolls_than_the_limit_are_refused_before_any_is_read(line, monkeypatch):
    monkeypatch.setattr(roll_lists, "MOST_RECORDED", 9)
    monkeypatch.setattr("game.session.files.rolls.MOST_RECORDED", 9)
    header = "n,d1,d2\n" * (line.count(",") == 2)
    assert len(read(header + line * 9 + "\n\n")) == 9
    with pytest.raises(Refusal, match="more than 9 rolls"):
        read(header + line * 5 + "oops\n" + line * 5)


@given(st.text('0123456 78,;-\n"#hdie.', max_size=30), st.sampled_from(["", "d1,d2\n", "total\n"]))
def test_any_text_gives_rolls_or_a_refusal(text, header):
    try:
        assert read(header + text)
    except Refusal as refusal:
        assert refusal.reason.startswith("night.txt")


def test_the_history_and_its_export_give_the_rolls_that_were_thrown(tmp_path):
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        with pytest.raises(Refusal, match="no rolls"):
            session.own_rolls()
        for line in ("bet 5 on field", "roll 4 3", "roll 8", "roll hard 6", f"export {tmp_path}"):
            assert session.handle(line).ok
        history, last = session.own_rolls(), session.own_rolls(latest=1)
    (export,) = tmp_path.glob("hardway-rolls-*.csv")
    expected = [((4, 3),), making(8), ((3, 3),)]
    assert throws_in(history) == throws_in(load_rolls(export)) == expected
    assert throws_in(last) == expected[-1:]


def played(text, rolls, **sizes):
    recording = read_rolls(rolls, "night.txt")
    return lab.run(lab.Experiment((read_strategy(text, "It"),), recording=recording, **sizes))


def test_bets_still_up_count_at_face_value_and_the_answer_says_so():
    # A natural wins $10. The 4 is made for $10 and $40 on the odds. The 6 is still the point.
    report = played("bet 10 on pass\nodds double", "3 4\n2 2\n1 3\n5 1\n4 4")
    (result,) = report.results
    assert (result.total_net, result.rolls, result.sessions) == (60, 5, 1)
    assert result.standing == {"pass": 10, "odds pass": 20}
    assert "ended $60 ahead after 5 rolls. That counts the $30 still up" in lab.answer(report)[0]
    agree(report.experiment, 1)


def test_totals_alone_name_the_bets_whose_faces_were_drawn():
    text = "bet 5 on field and hard 8\nbet 1 on hop 2-4 and aces\nbet 1 on small"
    report = played(text, "8 6 8 4 2 3 5 9 7 8 8 8")
    assert lab.notes(report.results[0]) == [
        "It: Only totals were noted, so the faces were drawn for hard 8 and hop 2-4."
    ]
    agree(report.experiment, 1)
    assert played("bet 5 on hard 8", "8h 8e 7 6h").results[0].needed_faces == ()


def test_drawn_faces_fit_their_totals_and_come_as_often_as_on_real_dice():
    experiment = played("bet 5 on field", "8\n" * 5000).experiment
    throws = list(lab.throws(experiment, 0))
    assert set(throws) == set(making(8))
    assert throws.count((4, 4)) == pytest.approx(1000, abs=4 * 800**0.5)
    assert throws != list(lab.throws(replace(experiment, seed=1), 0))


@pytest.mark.parametrize("cell", ["", "n/a", "NaN", "#DIV/0!", "about 7"])
@pytest.mark.parametrize("first", ["2024-03-01", "Ann"])
def test_a_bad_first_row_is_refused_like_any_other_and_not_taken_for_a_title(first, cell):
    with pytest.raises(Refusal, match="line 2:"):
        read_rolls(f"Note,Total\n{first},{cell}\n{first},4\n{first},9\n", "night.csv")


@pytest.mark.parametrize(
    "text",
    [
        'Shooter,Total\n"Ann\nLee",7\nBo,4\n',
        "Shooter,Total\nAnn,\uff17\nBo,4\n",
        "\uff17\n4\n",
        "Shooter|Total\n---|---\nAnn|7\nBo|4\n",
    ],
)
def test_the_first_roll_is_never_dropped(text):
    assert read_rolls(text, "night") == read_rolls("Total\n7\n4\n", "night")
