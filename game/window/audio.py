"""The table's sound: effects, the stickman's voice and the room. It never raises or blocks.

SDL adds its channels and clips the sum, so full scale is shared out here. No file passes full
scale and the four shares add up to one, so the mix cannot clip whatever is played.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from pathlib import Path
from random import Random

import pygame

from game.resources import ASSETS
from game.session.wording.stickman import clips

SOUNDS = ASSETS / "sounds"
# The room has the rest. Its file is recorded that low, as SDL's 128 steps are too coarse there.
IMPACT_SHARE, VOICE_SHARE, CHIME_SHARE = 0.46, 0.32, 0.16
VOICE, CHIME, ROOM = range(3)
IMPACTS = range(3, 15)


class Effect(Enum):
    DIE_FELT = auto()
    DIE_WALL = auto()
    DIE_DIE = auto()
    SHAKE = auto()
    CARD_SLIDE = auto()
    CARD_FLIP = auto()
    CHIP_PICK = auto()
    CHIP_DROP = auto()
    CHIP_CUT = auto()
    CHIP_SLIDE = auto()
    PUCK = auto()
    WIN = auto()
    BIG_WIN = auto()
    POINT_MADE = auto()
    FANFARE = auto()
    SEVEN_OUT = auto()
    REFUSED = auto()
    TICK = auto()


# How much of its share each effect takes. One chime sounds at a time; impacts (dice, chips
# and cards) overlap.
CHIME_LEVELS = {
    Effect.WIN: 0.65,
    Effect.SEVEN_OUT: 0.75,
    Effect.BIG_WIN: 0.85,
    Effect.POINT_MADE: 0.9,
    Effect.FANFARE: 1.0,
}
IMPACT_LEVELS = {
    Effect.DIE_FELT: 0.7,
    Effect.DIE_WALL: 0.8,
    Effect.DIE_DIE: 0.65,
    Effect.SHAKE: 0.55,
    Effect.CARD_SLIDE: 0.3,
    Effect.CARD_FLIP: 0.55,
    Effect.CHIP_PICK: 0.45,
    Effect.CHIP_DROP: 0.7,
    Effect.CHIP_CUT: 0.65,
    Effect.CHIP_SLIDE: 0.35,
    Effect.PUCK: 0.6,
    Effect.REFUSED: 0.3,
    Effect.TICK: 0.15,
}


def _read(path: Path) -> pygame.Sound | None:
    try:
        return pygame.Sound(path)
    except (pygame.error, OSError):
        return None


def _open_channels() -> list[pygame.Channel]:
    """Open the mixer and return its channels; none if there is no audio device."""
    try:
        # Panned volumes work only in stereo, so SDL converts that to the device's channels.
        if (opened := pygame.mixer.get_init()) and opened[2] != 2:
            pygame.mixer.quit()
        pygame.mixer.init(channels=2, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
        pygame.mixer.set_num_channels(IMPACTS.stop)
        return [pygame.Channel(number) for number in range(IMPACTS.stop)]
    except (pygame.error, NotImplementedError):
        return []


def _clamp(value: float, low: float, high: float) -> float:
    return min(high, max(low, value))


def _gain(level: int) -> float:
    """The gain for a level of 0 to 100: curved as hearing is, and silent only at 0."""
    return 0.08 + 0.92 * (min(level, 100) / 100) ** 1.5 if level > 0 else 0.0


class Audio:
    """Plays the game's sounds. It is silent until `set_levels` turns it on."""

    def __init__(self, folder: Path = SOUNDS) -> None:
        self._folder = folder
        self._channels = _open_channels()
        self._effects = self._voice = self._room = 0.0
        self._variants: dict[Effect, list[pygame.Sound]] = {}
        self._room_sound: pygame.Sound | None = None
        # The left and right gain of each impact's channel, oldest first.
        self._impacts: dict[int, tuple[float, float]] = {}
        self._chime_level = 0.0
        self._call: str | None = None
        self._rng = Random()
        # Files are decoded off the frame. The lock guards the voice and the room, which the
        # loader starts itself.
        self._loader = ThreadPoolExecutor(1, "sound")
        self._lock = threading.Lock()
        if self.available:
            pygame.register_quit(self.close)
            for effect in Effect:
                self._loader.submit(self._load_effect, effect)
            self._loader.submit(self._load_room)

    @property
    def available(self) -> bool:
        return bool(self._channels) and pygame.mixer.get_init() is not None

    def set_levels(self, on: bool, effects: int, voice: int, room: int) -> None:
        """Turn sound on or off and set the three volumes, each from 0 to 100."""
        if not self.available:
            return
        with self._lock:
            self._effects, self._voice, self._room = (
                _gain(level) if on else 0.0 for level in (effects, voice, room)
            )
            self._channels[VOICE].set_volume(VOICE_SHARE * self._voice)
            self._channels[CHIME].set_volume(CHIME_SHARE * self._chime_level * self._effects)
            self._update_room()
        if not self._voice:
            self.hush()
        if not self._effects:
            for number in (CHIME, *IMPACTS):
                self._channels[number].stop()

    def play(self, effect: Effect, strength: float = 1.0, pan: float = 0.0) -> None:
        """Play an effect with `strength` from 0 to 1, and `pan` from -1 (left) to 1."""
        variants = self._variants.get(effect)
        if not (variants and self._effects and self.available):
            return
        # The variant just heard goes to the end, where it cannot be picked.
        variant = variants.pop(self._rng.randrange(max(1, len(variants) - 1)))
        variants.append(variant)
        strength = _clamp(strength, 0, 1)
        if effect in CHIME_LEVELS:
            self._play_chime(variant, CHIME_LEVELS[effect] * strength)
        else:
            self._play_impact(
                variant, IMPACT_SHARE * IMPACT_LEVELS[effect] * strength * self._effects, pan
            )

    def speak(self, call: str) -> None:
        """Say one of the stickman's calls, cutting off the one before."""
        self.hush()
        if self._voice and self.available:
            self._call = call
            self._loader.submit(self._say, call)

    def hush(self) -> None:
        """Stop the stickman."""
        with self._lock:
            self._call = None
            if self.available:
                self._channels[VOICE].stop()

    def close(self) -> None:
        self.set_levels(False, 0, 0, 0)
        self._loader.shutdown(cancel_futures=True)
        self._channels, self._variants, self._room_sound = [], {}, None

    def _start(self, number: int, sound: pygame.Sound, gain: float, loops: int = 0) -> None:
        # The gain is set first: the mixer's thread may run between any two of these lines.
        channel = self._channels[number]
        channel.stop()
        channel.set_volume(gain)
        channel.play(sound, loops)

    def _play_chime(self, sound: pygame.Sound, level: float) -> None:
        """Play a chime, unpanned, unless a louder one is sounding."""
        if level >= self._chime_level or not self._channels[CHIME].get_busy():
            self._chime_level = level
            self._start(CHIME, sound, CHIME_SHARE * level * self._effects)

    def _play_impact(self, sound: pygame.Sound, gain: float, pan: float) -> None:
        """Play an impact, turning older ones down so that together they stay in their share."""
        impacts = {n: gains for n, gains in self._impacts.items() if self._channels[n].get_busy()}
        number = next((n for n in IMPACTS if n not in impacts), next(iter(impacts), IMPACTS.start))
        impacts.pop(number, None)
        self._channels[number].stop()
        taken = sum(map(max, impacts.values()))
        if taken > IMPACT_SHARE - gain:
            duck = (IMPACT_SHARE - gain) / taken
            for older, (left, right) in impacts.items():
                impacts[older] = left * duck, right * duck
                self._channels[older].set_volume(*impacts[older])
        # Never wholly in one ear.
        balance = 0.65 * _clamp(pan, -1, 1)
        impacts[number] = gain * min(1, 1 - balance), gain * min(1, 1 + balance)
        self._start(number, sound, gain)
        self._channels[number].set_volume(*impacts[number])
        self._impacts = impacts

    def _update_room(self) -> None:
        channel, gain = self._channels[ROOM], self._room
        if not gain or self._room_sound is None:
            channel.stop()
        elif channel.get_busy():
            channel.set_volume(gain)
        else:
            self._start(ROOM, self._room_sound, gain, loops=-1)

    def _load_effect(self, effect: Effect) -> None:
        paths = sorted(self._folder.glob(f"{effect.name.lower()}-*.wav"))
        self._variants[effect] = [sound for sound in map(_read, paths) if sound is not None]

    def _load_room(self) -> None:
        sound = _read(self._folder / "room.wav")
        with self._lock:
            self._room_sound = sound
            self._update_room()

    def _say(self, call: str) -> None:
        if call != self._call:
            return
        parts = [_read(self._folder / "voice" / f"{name}.ogg") for name in clips(call)]
        speech = b"".join(part.get_raw() for part in parts if part is not None)
        with self._lock:
            if speech and call == self._call:
                self._start(VOICE, pygame.Sound(buffer=speech), VOICE_SHARE * self._voice)
