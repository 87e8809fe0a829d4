import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.window import speech as module
from game.window.speech import Scheduler, Speech
from game.window.voices import PrismVoice, orca_runs

RESULT = "Eight, easy eight. Place 8 wins $35."
CUTS, WAITS = True, False


class Voice:
    def __init__(self, busy=None, queues=True):
        self.queues, self.gone = queues, False
        self.said, self.busy, self.stops = [], busy, 0

    def say(self, text, interrupt):
        if text == "break" or self.gone:
            raise OSError
        self.said.append((text, interrupt))

    def stop(self):
        self.stops += 1

    def speaking(self):
        return self.busy


def until(holds):
    for _ in range(2000):
        if holds():
            return
        time.sleep(0.005)
    pytest.fail("It never happened.")


@pytest.fixture
def speech():
    made = []

    def make(find, mode):
        made.append(Speech(find))
        made[-1].set_mode(mode)
        return made[-1]

    yield make
    for each in made:
        each.close()


def test_what_follows_a_focus_never_cuts_it_short(speech):
    voice = Voice(busy=True, queues=False)
    talker = speech(lambda _: voice, "on")
    talker.focus("Statistics")
    until(lambda: voice.said and talker._focus is None)
    assert not Scheduler(voice).follow("You are up $5.", 0)
    talker.follow("You are up $5.")
    voice.busy = False
    until(lambda: len(voice.said) == 2)
    assert voice.said == [("Statistics", CUTS), ("You are up $5.", WAITS)]


def test_a_focus_or_a_result_cuts_a_focus_but_results_wait_for_each_other():
    scheduler = Scheduler(voice := Voice())
    scheduler.focus("Come", 10, 10)
    scheduler.focus("Field", 10.1, 10.1)
    scheduler.tell(RESULT, 10.2)
    scheduler.tell("Press it?", 10.3)
    assert voice.said == [("Come", CUTS), ("Field", CUTS), (RESULT, CUTS), ("Press it?", WAITS)]


def test_a_focus_queues_behind_a_result_once_the_cursor_rests():
    scheduler = Scheduler(voice := Voice())
    scheduler.tell(RESULT, 10)
    assert not scheduler.focus("Come", 11, 11.1)
    assert scheduler.focus("Field", 11.2, 12)
    assert scheduler.focus("Pass line", 30, 30)
    assert voice.said[1:] == [("Field", WAITS), ("Pass line", CUTS)]


def test_after_a_long_hand_the_cursor_is_soon_spoken_promptly_again():
    scheduler = Scheduler(voice := Voice())
    for second in range(0, 600, 2):
        scheduler.tell(RESULT, second)
    scheduler.focus("Field", 645, 645)
    assert voice.said[-1] == ("Field", CUTS)


def test_a_voice_that_says_when_it_is_done_is_waited_for_however_slow():
    scheduler = Scheduler(voice := Voice(busy=False))
    scheduler.tell(RESULT, 10)
    assert not scheduler.focus("Field", 10, 10.1)  # It has yet to start.
    voice.busy = True
    assert not scheduler.focus("Field", 10, 60)
    voice.busy = False
    assert scheduler.focus("Field", 10, 61)


def test_nothing_waits_for_the_voice_and_what_was_said_meanwhile_is_kept(speech):
    voice, loaded = Voice(), threading.Event()
    talk = speech(lambda _: loaded.wait(10) and voice, "on")
    talk.tell("Speech\x00on.")
    talk.tell(" ")
    talk.focus("Come")
    talk.focus("Field")
    assert talk.on
    assert not voice.said
    loaded.set()
    until(lambda: len(voice.said) == 2)
    assert voice.said == [("Speech on.", CUTS), ("Field", WAITS)]


def test_auto_speaks_only_through_a_screen_reader_and_never_complains(speech):
    asked = []
    silent = speech(asked.append, "auto")
    until(lambda: asked)
    silent.close()
    assert (asked, silent.on, silent.problem) == ([True], False, None)
    reader = speech(lambda _: Voice(), "auto")
    until(lambda: reader.on)


@pytest.mark.parametrize("error", [ImportError, ValueError, OSError])
def test_with_no_back_end_it_says_what_would_work_and_can_try_again(speech, error):
    voices = []

    def find(_):
        if not voices:
            raise error
        return voices[0]

    talk = speech(find, "on")
    until(lambda: talk.problem)
    assert "Start a screen reader" in talk.problem
    assert not talk.on
    voices.append(Voice())
    talk.set_mode("on")
    talk.tell(RESULT)
    until(lambda: voices[0].said)
    assert talk.problem is None


def test_a_voice_that_breaks_is_reported(speech, monkeypatch):
    monkeypatch.setattr(module, "SEARCH_SECONDS", 600)
    talk = speech(lambda _: Voice(), "on")
    talk.tell("break")
    until(lambda: talk.problem)
    assert "stopped answering" in talk.problem
    assert not talk.on


def test_hush_stops_the_voice_and_off_keeps_it_quiet(speech):
    voice = Voice(busy=True)
    talk = speech(lambda _: voice, "on")
    talk.tell(RESULT)
    talk.focus("Field")
    until(lambda: voice.said)
    talk.hush()
    until(lambda: voice.stops)
    talk.set_mode("off")
    talk.tell("Seven out.")
    talk.close()
    assert (voice.said, talk.on) == ([(RESULT, CUTS)], False)


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is looked for on Linux alone")
@pytest.mark.parametrize(("name", "runs"), [("orca", True), ("orca-slicer", False)])
def test_orca_is_known_by_its_process(tmp_path, name, runs):
    (tmp_path / "42").mkdir()
    (tmp_path / "42" / "comm").write_text(f"{name}\n")
    assert orca_runs(tmp_path) is runs


def test_making_speech_imports_no_back_end():
    code = "import sys, game.window.speech as s; s.Speech(); sys.exit('prism' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    )


@pytest.mark.parametrize(("name", "queues"), [("OneCore", False), ("SAPI", True), ("NVDA", True)])
def test_only_the_windows_voice_has_no_queue(name, queues):
    assert PrismVoice(None, SimpleNamespace(name=name, features=None)).queues is queues


@pytest.mark.parametrize("busy", [True, None])
def test_a_voice_with_no_queue_is_given_nothing_until_a_result_has_ended(busy):
    scheduler = Scheduler(voice := Voice(busy, queues=False))
    assert scheduler.tell(RESULT, 10)
    assert not scheduler.tell("Press it?", 12)
    assert not scheduler.focus("Field", 10, 12)
    voice.busy = busy and False
    assert scheduler.tell("Press it?", 20)
    assert voice.said == [(RESULT, CUTS), ("Press it?", CUTS)]


def test_results_wait_their_turn_for_a_voice_with_no_queue(speech, monkeypatch):
    monkeypatch.setattr(module, "BREATH_SECONDS", 0)
    voice, asked = Voice(queues=False), []
    voice.speaking = lambda: asked.append(len(voice.said)) or len(asked) % 3 > 0
    talk = speech(lambda _: voice, "on")
    for line in (RESULT, RESULT, "Press it?"):
        talk.tell(line)
    until(lambda: len(voice.said) == 3)
    assert [text for text, _ in voice.said] == [RESULT, RESULT, "Press it?"]
    assert asked == [1, 1, 1, 2, 2, 2]


@pytest.mark.parametrize("mode", ["auto", "on"])
def test_a_reader_that_restarts_is_given_the_line_that_it_missed(speech, mode):
    readers = [Voice()]
    talk = speech(lambda _: readers[-1], mode)
    talk.tell("Come-out.")
    until(lambda: readers[0].said)
    readers.append(Voice())
    readers[0].gone = True
    talk.tell(RESULT)
    until(lambda: readers[1].said)
    assert (readers[1].said, talk.on, talk.problem) == ([(RESULT, CUTS)], True, None)


def test_a_reader_is_found_when_it_starts_late_and_again_after_it_quits(speech, monkeypatch):
    monkeypatch.setattr(module, "SEARCH_SECONDS", 0.01)
    running, searches = [], []
    talk = speech(lambda _: searches.append(1) or next(iter(running), None), "auto")
    until(lambda: searches)
    for _ in range(2):
        assert not talk.on
        running.append(reader := Voice())
        until(lambda: talk.on and not talk.problem)
        talk.tell(RESULT)
        until(lambda reader=reader: reader.said)
        running.pop().gone = True
        talk.tell(RESULT)
        until(lambda: talk.problem)


def test_the_systems_voice_gives_way_to_a_reader_and_stands_in_for_it(speech, monkeypatch):
    monkeypatch.setattr(module, "SEARCH_SECONDS", 0.01)
    system, reader, running = Voice(), Voice(), []
    talk = speech(lambda reader_only: next(iter(running), None) if reader_only else system, "on")
    talk.tell("One.")
    until(lambda: system.said)
    running.append(reader)
    until(lambda: system.stops)
    talk.tell("Two.")
    until(lambda: reader.said)
    running.pop().gone = True
    talk.tell("Three.")
    until(lambda: len(system.said) == 2)
    assert [text for text, _ in system.said + reader.said] == ["One.", "Three.", "Two."]
