import csv
import json

import pytest

from game import cli


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        sizes = ["--sessions", "40", "--rolls", "20", "--data-dir", "data"]
        return cli.main(["sim", *sizes, *line.split()]), *capsys.readouterr()

    return run


def test_json_has_an_object_for_each_strategy_by_name_or_file(sim, tmp_path):
    (tmp_path / "mine.txt").write_text("bet 1 unit on field")
    status, out, err = sim("pass-line mine.txt --json --seed 3 --rule minimum=10")
    line, mine = json.loads(out)
    assert (status, err, line["strategy"], mine["strategy"]) == (0, "", "pass-line", "mine")
    assert (mine["rolls"], mine["staked"]) == (800, 8000)
    assert line["rolls"] > 800 and line["stderr_net"] > 0
    assert mine["mean_net"] == pytest.approx(-mine["edge"] * 200)
    assert not (tmp_path / "data").exists()


def test_a_run_without_a_seed_names_one_that_repeats_it(sim):
    _, out, _ = sim("iron-cross --json")
    assert sim(f"iron-cross --json --seed {json.loads(out)[0]['seed']}")[1] == out


def test_the_table_sets_strategies_side_by_side_within_a_terminal(sim):
    _, out, _ = sim("pass-line " * 9 + "--seed 1 --bankroll 4 --charts")
    assert out.count("Mean result") == 2
    assert max(len(line) for line in out.splitlines() if "refused" not in line) <= 100
    assert "Pass Line went broke in 40 of 40 sessions." in out


def test_a_goal_and_a_stop_loss_can_be_given_for_all(sim):
    (result,) = json.loads(sim("pass-line --json --seed 1 --goal 5 --stop-loss $5")[1])
    assert (result["worst_net"], result["best_net"]) == (-5, 5)
    assert result["chance_goal"] == result["chance_ahead"] == 1 - result["chance_stop_loss"]


def test_in_the_csv_file_words_stay_words_and_losses_stay_numbers(sim, tmp_path):
    (tmp_path / "@x.txt").write_text('title: =SUM(1,"é")\nbet 5 on seven', encoding="utf-8")
    sim("@x.txt --seed 1 --csv out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    (row,) = csv.DictReader(data.decode("utf-8-sig").splitlines())
    assert data.startswith(b"\xef\xbb\xbf")
    assert (row["strategy"], row["title"]) == ("'@x", '\'=SUM(1,"é")')
    assert int(row["worst_net"]) < 0


def test_the_strategies_can_be_listed(sim):
    assert "three-point-molly      Three Point Molly\n" in sim("--list")[1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "Name a strategy"),
        ("pas-line", "Did you mean pass-line?"),
        ("gone.txt", "There is no file"),
        ("pass-line --sessions 0", "--sessions takes a whole number from 1"),
        ("pass-line --rolls many", "--rolls takes"),
        ("pass-line --workers 1000", "--workers takes"),
        ("pass-line --csv no/such/out.csv", "a folder that exists"),
    ],
)
def test_a_wrong_option_is_one_line_and_status_two(sim, line, words):
    status, out, err = sim(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_options_may_stand_between_the_strategies(sim):
    status, out, _ = sim("pass-line --json dont-pass --seed 3 iron-cross")
    names = [each["strategy"] for each in json.loads(out)]
    assert (status, names) == (0, ["pass-line", "dont-pass", "iron-cross"])


def test_the_answer_comes_first_and_a_varied_run_has_an_object_for_each_value(tmp_path, capsys):
    (tmp_path / "f.txt").write_text("title Field\nbet 18 on field")
    asked = ["sim", str(tmp_path / "f.txt"), "--sessions=9", "--hours=0.5", "--pace=60"]
    assert cli.main([*asked, f"--data-dir={tmp_path}"]) == 0
    assert capsys.readouterr().out.startswith("Field costs about $30.00 an hour at 60 rolls")
    assert cli.main([*asked, f"--data-dir={tmp_path}", "--vary=field_12=2,3", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(row["value"], row["rolls"], row["expected_loss_per_hour"]) for row in rows] == [
        (2, 270, 60),
        (3, 270, 30),
    ]


def test_a_file_of_rolls_is_played_once(tmp_path, capsys):
    (tmp_path / "night.csv").write_text("Friday\r\n3;4\r\n2;2\r\n", encoding="utf-16")
    asked = ["sim", "pass-line", f"--dice={tmp_path / 'night.csv'}", f"--data-dir={tmp_path}"]
    assert cli.main([*asked, "--json"]) == 0
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["sessions"], row["rolls"], row["mean_net"], row["still_up"]) == (1, 2, 5, 5)
    assert cli.main([*asked, "--vary=unit=5,10", "--charts"]) == 0
    assert "ended $5 ahead with unit $5, and ended $10 ahead with $10" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--hours 2", "--rolls and --hours both set the length"),
        ("--dice night.txt", "--rolls and --dice both set the length"),
        ("--pace 0", "--pace takes a whole number"),
        ("--vary goal=5 --vary unit=5", "one thing at a time"),
    ],
)
def test_options_that_do_not_go_together_are_refused(sim, line, words):
    status, out, err = sim(f"pass-line {line}")
    assert (status != 0, out, words in err) == (True, "", True)
