import errno
import io
import subprocess
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path

import pytest

from game import __version__, cli
from game.console import text
from game.session.opening import Options, open_session


@pytest.fixture
def craps(monkeypatch, capsys, tmp_path):
    def craps(*argv, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return cli.main([*argv, "--data-dir", str(tmp_path)]), *capsys.readouterr()

    return craps


def test_version_and_help_exit_zero(craps):
    assert craps("--version") == (0, f"Hardway {__version__}\n", "")
    status, out, _ = craps("--help")
    assert status == 0 and all(f"craps {name}" in out for name in cli.SUBCOMMANDS)


@pytest.mark.parametrize(
    ("argv", "advice"),
    [
        ("txet", "Did you mean text?"),
        ("--no-save text", "Options follow the subcommand"),
        ("--json text", "Options follow the subcommand"),
        ("odds --profile ann", "See craps odds --help"),
        ("text --recover please", "afresh"),
        ("text --jsno", "Did you mean --json?"),
        ("text --seed", "--seed needs a value"),
        ("text --seed x", "whole number"),
        ("text --bankroll 0", "$1 to $1,000,000,000"),
        ("text --bankroll 1000000001", "$1 to $1,000,000,000"),
        ("text --bankroll 10.5", "whole dollars"),
        ("text --house=", "is empty"),
        ("text --house reno", "vegas"),
        ("text --edition crappless", "crapless"),
        ("text --rule minimum", "KEY=VALUE"),
        ("text --rule minimum=9000", "maximum"),
    ],
)
def test_a_wrong_option_is_one_line_and_status_two(craps, argv, advice):
    status, out, err = craps(*argv.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert advice in err


def test_options_choose_the_table_and_the_money(craps):
    flags = "text --no-save --house classic --edition crapless --rule minimum=25 --bankroll $2,000"
    _, out, _ = craps(*flags.split(), typed="bet 10 pass\ntable\n")
    assert "minimum is $25" in out and "Crapless" in out and "Rack $2,000." in out


def test_seeded_dice_repeat_and_say_so(craps):
    first, again, other = (
        craps("text", "--no-save", "--seed", seed, typed="r\n" * 9)[1] for seed in "778"
    )
    assert first == again and first.startswith("Seeded dice")
    assert first.splitlines()[1:] != other.splitlines()[1:]


def test_a_save_that_will_not_open_is_one_line_naming_what_would_work(craps, tmp_path):
    with closing(open_session(Options(data_dir=tmp_path))):
        status, out, err = craps("text", "--json", typed="roll\n")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "another copy" in err and "--profile" in err and "without saving" in err


def test_an_unforeseen_error_names_its_log(craps, monkeypatch, tmp_path):
    monkeypatch.setattr(text, "open_session", lambda _: 1 / 0)
    status, _, err = craps("text")
    assert status == 1 and str(tmp_path / "logs") in err and "Traceback" not in err


def test_text_mode_loads_neither_pygame_nor_the_manual(tmp_path):
    probe = (
        "import sys; from game.cli import main; main(['text', *sys.argv[1:]]);"
        "print({'pygame', 'game.session.manual', 'charset_normalizer'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", probe, "--no-save", f"--data-dir={tmp_path}"]
    done = subprocess.run(command, input=b"r\n", capture_output=True, cwd=Path(__file__).parents[1])
    assert done.stdout.splitlines()[-1] == b"set()"


@pytest.mark.parametrize("told_first", [True, False])
@pytest.mark.parametrize(("way", "rack"), [("backup", "$990"), ("afresh", "$1,000")])
def test_a_piped_player_can_recover_from_damage(craps, tmp_path, way, rack, told_first):
    craps("text", typed="bet 10 on pass")
    (saved,) = tmp_path.rglob("game.sqlite")
    saved.write_bytes(b"not a game" * 500)
    if told_first:
        status, _, err = craps("text")
        assert status == 2 and f"--recover {way}" in err
    status, out, _ = craps("text", "--recover", way, typed="bets")
    assert status == 0 and f"Rack {rack}" in out
    assert len(list(tmp_path.rglob("damaged-*"))) == 1


@pytest.mark.parametrize(("way", "rack"), [("afresh", 985), ("backup", 985), ("unsaved", 990)])
def test_recover_never_discards_a_sound_game(craps, way, rack):
    craps("text", typed="bet 10 on pass")
    assert "now $15" in craps("text", "--recover", way, typed="bet 5 on pass")[1]
    assert f"Rack ${rack}," in craps("text", typed="bets")[1]


class FailingOutput(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, text):
        raise OSError(self.number, "No room")


@pytest.mark.parametrize(
    "argv",
    ["text --no-save", "text --no-save --json", "odds", "odds --json", "sim --list", "--help"],
)
@pytest.mark.parametrize(
    ("number", "status", "complaint"),
    [
        (errno.ENOSPC, 1, "craps: The output cannot be written: No room.\n"),
        (errno.EPIPE, 0, ""),
        (errno.EINVAL, 0, ""),  # A closed pipe on Windows.
    ],
)
def test_output_that_fails_is_no_crash(craps, tmp_path, argv, number, status, complaint):
    with redirect_stdout(FailingOutput(number)):
        assert craps(*argv.split(), typed="roll\n") == (status, "", complaint)
    assert not (tmp_path / "logs").exists()


@pytest.mark.parametrize(("way", "rack"), [("backup", "$1,012"), ("older", "$1,005")])
def test_a_piped_player_chooses_between_a_game_and_its_newer_backup(craps, tmp_path, way, rack):
    craps("text", typed="rebuy 5")
    (game,) = tmp_path.rglob("game.sqlite")
    older = game.read_bytes()
    craps("text", typed="rebuy 7\nroll 3 3")
    game.write_bytes(older)
    status, _, err = craps("text", typed="bets")
    assert status == 2 and "last 1 roll" in err and f"--recover {way}" in err
    assert rack in craps("text", "--recover", way, typed="bets")[1]
    assert rack in craps("text", typed="bets")[1]


def test_a_simulation_imports_neither_saved_games_nor_workers(tmp_path):
    code = "import sys; from game.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    words = ["sim", "pass-line", "--sessions=1", "--workers=1", "--json", f"--data-dir={tmp_path}"]
    loaded = subprocess.check_output([sys.executable, "-c", code, *words], text=True).split()
    assert "game.analysis.lab" in loaded
    assert not {"sqlite3", "multiprocessing", "pygame", "game.session.session"} & {*loaded}
