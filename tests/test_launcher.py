"""A one-file app ends when its launcher is killed, and takes the lab's workers with it."""

import subprocess
import sys
from pathlib import Path

import pytest

import game

LAUNCHER = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"
APP = """
import sys, time
from game.analysis.lab import Experiment
from game.analysis.lab.background import LabRun
from game.analysis.strategy import read_strategy
from game.launcher import exit_with_launcher

sys._MEIPASS = "_MEI12345"
exit_with_launcher()
run = LabRun(Experiment((read_strategy("bet 5 on pass"),), sessions=5_000_000), workers=2)
while run.running and not run.done:
    time.sleep(0.01)
print("working" if run.running else run.problem, flush=True)
run.wait(60)
print("outlived its launcher", flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a venv puts a launcher of its own between")
def test_nothing_outlives_a_killed_launcher():
    command, root = [sys.executable, "-c", LAUNCHER, APP], Path(game.__file__).parents[1]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as launcher:
        assert launcher.stdout.readline() == "working\n"
        launcher.kill()
        assert launcher.stdout.read() == ""  # It ends only when every process has let go of it.
