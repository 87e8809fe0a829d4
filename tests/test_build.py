import ast
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from shipping import contents, environment, licences, pins, tasks
from shipping.environment import REQUIREMENTS, ROOT, Environment, Stop

RUN = ROOT / "build" / "run.py"
posix_only = pytest.mark.skipif(os.name == "nt", reason="runs a shell script")


def test_an_old_python_is_told_which_one_it_needs():
    ast.parse(RUN.read_text(encoding="utf-8"), feature_version=(3, 4))
    pretend = "import runpy, sys; sys.version_info = (3, 9, 6); "
    pretend += "runpy.run_path(sys.argv[1], run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", pretend, RUN], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Hardway needs Python 3.11 or newer")


def test_the_script_needs_no_packages_and_its_help_names_every_task():
    shown = subprocess.check_output([sys.executable, "-S", RUN, "--help"], text=True)
    assert set(re.findall(r"^  (\w+)", shown, re.MULTILINE)) == set(tasks.TASKS)


def test_an_unknown_task_is_answered_with_the_real_ones(capsys):
    assert tasks.main(["paly"], "") == 2
    assert "play, test" in capsys.readouterr().err


def test_scripts_are_chosen_by_name_and_helpers_are_not_scripts(tmp_path):
    for name in ("lab.py", "frames.py", "_shared.py"):
        (tmp_path / name).touch()
    assert tasks.chosen_scripts(tmp_path, []) == [tmp_path / "frames.py", tmp_path / "lab.py"]
    assert tasks.chosen_scripts(tmp_path, ["lab"]) == [tmp_path / "lab.py"]
    with pytest.raises(Stop, match="Choose from: frames, lab"):
        tasks.chosen_scripts(tmp_path, ["_shared"])


class Steps(list):
    """Stands in for venv and pip, noting what each was asked to make."""

    failing = ""

    def __call__(self, *command, env=None):
        if "venv" in command:
            made = Environment(command[-1])
            made.scripts.mkdir(parents=True, exist_ok=True)
            made.python.touch()
            self.append("venv")
        else:
            self.append(Path(command[command.index("-r") + 1]).stem)
        return self[-1] != self.failing


@pytest.fixture
def steps(monkeypatch):
    monkeypatch.setattr(environment, "succeeds", Steps())
    return environment.succeeds


def test_set_up_installs_only_what_is_asked_for_and_only_once(steps, tmp_path):
    Environment(tmp_path).provide()
    assert steps == ["venv", "play", "speech"]
    Environment(tmp_path).provide("test").provide("test")
    assert steps == ["venv", "play", "speech", "test"]


def test_an_environment_that_has_moved_is_made_again(steps, tmp_path):
    Environment(tmp_path / "old").provide()
    Environment((tmp_path / "old").rename(tmp_path / "new")).provide()
    assert steps.count("venv") == 2


def test_a_failed_install_says_why_and_is_tried_again(steps, tmp_path):
    steps.failing = "play"
    with pytest.raises(Stop, match="needs the internet"):
        Environment(tmp_path).provide()
    steps.failing = ""
    Environment(tmp_path).provide()
    assert steps == ["venv", "play", "play", "speech"]


def test_set_up_goes_on_where_speech_cannot_be_installed(steps, tmp_path, capsys):
    steps.failing = "speech"
    Environment(tmp_path).provide("test")
    assert steps[-1] == "test"
    assert "without speech" in capsys.readouterr().err


@pytest.mark.parametrize("group", pins.wanted())
def test_the_pins_are_exact_and_meet_pyproject(group):
    lines = (REQUIREMENTS / f"{group}.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert all(re.fullmatch(r"[a-z0-9-]+==[0-9.]+( ; [^/]+)?", line) for line in lines)
    versions = dict(line.split(" ")[0].split("==") for line in lines)
    for need in map(Requirement, pins.wanted()[group]):
        assert versions[need.name.replace("_", "-")] in need.specifier


@pytest.mark.parametrize(
    ("system", "machine", "release", "version", "asks"),
    [
        ("win32", "AMD64", "10", "10.0.22631", True),
        ("win32", "x86", "10", "10.0.19045", False),
        ("darwin", "arm64", "24.1.0", "Darwin Kernel Version 24.1.0", True),
        ("linux", "x86_64", "5.15.0-91-generic", "#101-Ubuntu SMP", True),
        ("linux", "x86_64", "6.1.0-18-amd64", "#1 SMP Debian 6.1.76-1", True),
        ("linux", "x86_64", "5.4.0-200-generic", "#220-Ubuntu SMP", False),
        ("linux", "x86_64", "5.15.0-91-generic", "#101~20.04.1-Ubuntu SMP", False),
        ("linux", "x86_64", "5.10.0-28-amd64", "#1 SMP Debian 5.10.209-2", False),
        ("linux", "x86_64", "4.18.0-553.el8_10.x86_64", "#1 SMP", False),
        ("linux", "armv7l", "6.6.31+rpt-rpi-v7", "#1 SMP", False),
        ("freebsd14", "amd64", "14.1-RELEASE", "FreeBSD 14.1-RELEASE", False),
    ],
)
def test_pip_asks_for_speech_only_where_it_has_a_wheel(system, machine, release, version, asks):
    there = {"sys_platform": system, "platform_machine": machine}
    there |= {"platform_release": release, "platform_version": version}
    assert wheel_asks_for_speech(there) == asks


@pytest.mark.parametrize(("python", "asks"), [("win32", False), ("win-amd64", True)])
def test_32_bit_python_on_64_bit_windows_goes_without_speech(monkeypatch, python, asks):
    there = {"sys_platform": "win32", "platform_machine": "AMD64"}
    monkeypatch.setattr(sysconfig, "get_platform", lambda: python)
    assert wheel_asks_for_speech(there) == asks


def wheel_asks_for_speech(there):
    builder, added = WheelBuilder(str(ROOT)), {"dependencies": []}
    builder.get_build_hooks("")["custom"].initialize("standard", added)
    needs = map(Requirement, [*builder.metadata.core.dependencies, *added["dependencies"]])
    return any(need.marker.evaluate(there) for need in needs if need.name == "prismatoid")


def test_the_app_carries_its_assets_inside_the_package():
    places = {Path(source).name: Path(folder).as_posix() for source, folder in contents.data()}
    assert places["felt.png"] == "game/assets/sprites"
    assert places["CREDIT.txt"] == "game/assets/sounds/voice"
    assert places["Besley-Bold.ttf"] == "game/assets/fonts"


def test_the_app_leaves_out_unused_fonts_and_the_systems_own_libraries():
    kept = ["pygame_gui/data/default_theme.json", "libz.so.1"]
    left = ["pygame_gui/data/NotoSansJP-Bold.otf", "libstdc++.so.6", "libreadline.so.8"]
    assert [entry[0] for entry in contents.wanted([(n, n, "DATA") for n in kept + left])] == kept


def test_only_speech_may_need_a_newer_system_than_ubuntu_20_04(tmp_path):
    library = tmp_path / "library.so"
    library.write_bytes(b"\0GLIBC_2.2.5\0GLIBC_2.34\0GLIBC_2.4\0GLIBCXX_3.4.29\0")
    contents.check_portable([("prism/_native/libprism.so", str(library), "BINARY")])
    with pytest.raises(Stop, match=r"needs glibc 2\.34"):
        contents.check_portable([("libpython3.11.so", str(library), "BINARY")])


@pytest.mark.parametrize(
    "words",
    [
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "SIL OPEN FONT LICENSE",
        "The stickman's voice is synthetic",
        "pygame-gui 0.",
    ],
)
def test_the_licences_hold_the_terms_of_what_is_inside(words):
    assert words in licences.text()


def stand_in(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('#!/bin/sh\necho "$@"\n')
    path.chmod(0o755)


@posix_only
def test_the_mac_launcher_starts_the_app_beside_it_in_text_mode(tmp_path):
    folder = tmp_path / "Mes jeux d'été"
    contents.add_companions(folder, "darwin")
    stand_in(folder / "Hardway.app/Contents/MacOS/craps")
    assert subprocess.check_output([folder / "Hardway Text.command"], text=True) == "text\n"


@pytest.mark.skipif(sys.platform != "linux", reason="the menu is Linux's")
def test_the_menu_entry_names_the_app_where_it_was_put(tmp_path):
    home = tmp_path / "Zoé Home"
    contents.add_companions(tmp_path, "linux")
    stand_in(tmp_path / "craps")
    env = {"HOME": str(home), "PATH": os.environ["PATH"]}
    subprocess.run([tmp_path / "add-to-menu.sh"], env=env, check=True, capture_output=True)
    entry = (home / ".local/share/applications/hardway.desktop").read_text(encoding="utf-8")
    assert re.findall("^Exec=(.*)", entry, re.MULTILINE) == [f'"{home}/.local/bin/craps"']
    assert os.access(home / ".local/bin/craps", os.X_OK)
