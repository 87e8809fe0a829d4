import os
import subprocess
import sys
from array import array
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.window import audio as module
from game.window.audio import CHIME, IMPACTS, ROOM, SOUNDS, VOICE, Audio, Effect

CALL = "Six, hard six. The point is six."


def loaded(audio):
    audio._loader.submit(int).result()
    return audio


def playing():
    return {number for number in range(IMPACTS.stop) if pygame.Channel(number).get_busy()}


def peak(sound):
    return max(map(abs, array("h", sound.get_raw()))) / 32768


def use_all_of(audio):
    audio.set_levels(True, 100, 100, 100)
    for effect in Effect:
        audio.play(effect)
    audio.speak(CALL)


@pytest.fixture
def audio():
    audio = loaded(Audio())
    audio.set_levels(True, 100, 100, 0)
    yield audio
    audio.close()


@pytest.fixture
def started(audio, monkeypatch):
    """Each sound as it starts, for those too short to be caught playing."""
    sounds = []
    monkeypatch.setattr(audio, "_start", lambda number, sound, gain: sounds.append(sound))
    return sounds


def test_every_effect_has_a_sound_with_headroom(audio, started):
    for effect in Effect:
        audio.play(effect)
    assert len(started) == len(Effect)
    assert all(0.5 < peak(sound) < 1 for sound in started)


def test_the_shares_leave_enough_for_the_room(audio):
    shares = module.IMPACT_SHARE + module.VOICE_SHARE + module.CHIME_SHARE
    assert shares + peak(pygame.Sound(SOUNDS / "room.wav")) < 1.001


def test_the_same_take_is_never_heard_twice_running(audio, started):
    for _ in range(200):
        audio.play(Effect.CHIP_DROP)
    assert len(set(started)) > 2
    assert all(first is not second for first, second in pairwise(started))


def test_noise_off_stops_everything_and_starts_nothing(audio):
    use_all_of(audio)
    loaded(audio)
    assert playing() >= {VOICE, CHIME, ROOM}
    audio.set_levels(False, 100, 100, 100)
    audio.play(Effect.FANFARE)
    audio.speak(CALL)
    loaded(audio)
    assert playing() == set()


@pytest.mark.parametrize(
    ("levels", "heard"), [((1, 0, 0), CHIME), ((0, 1, 0), VOICE), ((0, 0, 1), ROOM)]
)
def test_each_level_governs_its_own_sound_and_only_zero_is_silent(audio, levels, heard):
    audio.set_levels(True, *levels)
    audio.play(Effect.FANFARE)
    audio.speak(CALL)
    loaded(audio)
    assert playing() == {heard}
    assert pygame.Channel(heard).get_volume() > 0


def test_a_new_call_cuts_off_the_last_and_is_said_whole(audio):
    audio.speak("Seven out, line away.")
    audio.speak(CALL)
    loaded(audio)
    parts = [SOUNDS / "voice" / f"{name}.ogg" for name in ("six-hard-six", "the-point-is-six")]
    whole = sum(pygame.Sound(part).get_length() for part in parts)
    assert pygame.Channel(VOICE).get_sound().get_length() == pytest.approx(whole)


def test_hush_stops_a_call_that_is_still_loading(audio):
    audio.speak(CALL)
    audio.hush()
    loaded(audio)
    assert playing() == set()


def test_a_small_win_does_not_cut_the_fanfare_short(audio):
    audio.play(Effect.FANFARE)
    fanfare = pygame.Channel(CHIME).get_sound()
    audio.play(Effect.WIN)
    assert pygame.Channel(CHIME).get_sound() is fanfare


def test_missing_and_damaged_files_are_silence(tmp_path):
    (tmp_path / "win-0.wav").write_text("not a sound")
    audio = loaded(Audio(tmp_path))
    use_all_of(audio)
    loaded(audio)
    assert playing() == set()
    audio.close()


def test_with_no_audio_device_nothing_raises(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    audio = Audio()
    use_all_of(audio)
    audio.hush()
    assert not audio.available
    audio.close()


def test_after_closing_nothing_raises_or_sounds(audio):
    audio.close()
    use_all_of(audio)
    assert playing() == set()


RACKET = """
import time
from game.window.audio import Audio, Effect
audio = Audio()
audio.set_levels(True, 100, 100, 100)
audio.speak("Seven out, line away.")
audio._loader.submit(int).result()
for frame in range(30):
    for effect in [*Effect, *[Effect.CHIP_DROP, Effect.DIE_WALL] * 20]:
        audio.play(effect, 5, frame % 3 - 1)
    time.sleep(0.015)
audio.close()
"""


def test_everything_at_once_at_full_volume_does_not_clip(tmp_path):
    recording = tmp_path / "mix.raw"
    disk = {**os.environ, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", RACKET], env=disk, cwd=root, check=True)
    assert 3000 < max(map(abs, array("h", recording.read_bytes()))) < 32000


ONE_CHIP = """
import random, sys, time, pygame
from game.window.audio import Audio, Effect
pygame.mixer.pre_init(channels=int(sys.argv[1]))
audio = Audio()
audio._rng = random.Random(1)
audio._loader.submit(int).result()
audio.set_levels(True, int(sys.argv[2]), 0, 0)
audio.play(Effect.CHIP_DROP)
while pygame.mixer.get_busy():
    time.sleep(0.01)
audio.close()
"""


@pytest.mark.parametrize("channels", [1, 4, 6])
def test_chips_follow_the_volume_on_any_number_of_speakers(tmp_path, channels):
    def loudest(level):
        recording = tmp_path / f"{level}.raw"
        disk = {**os.environ, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
        command = [sys.executable, "-c", ONE_CHIP, str(channels), str(level)]
        subprocess.run(command, env=disk, cwd=Path(__file__).parents[2], check=True)
        return max(map(abs, array("h", recording.read_bytes())))

    assert 0 < loudest(5) < loudest(100) / 8
