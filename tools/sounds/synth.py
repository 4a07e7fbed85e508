"""Notes as sums of fading sine waves."""

import math
import struct
import wave
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

RATE = 22_050


class Voice(NamedTuple):
    # Each overtone's multiple of the pitch, its level, and how fast it fades (a second).
    overtones: tuple[tuple[float, float, float], ...]
    seconds: float
    attack: float = 0.005


MUSIC_BOX = Voice(((1, 1, 3), (2, 0.22, 6), (4, 0.07, 11)), 1.8)
MARIMBA = Voice(((1, 1, 7), (4, 0.16, 24)), 0.8)
PLUCK = Voice(((1, 1, 3.6), (2, 0.4, 6), (3, 0.18, 9)), 1.5)
FLUTE = Voice(((1, 1, 1.8), (2, 0.12, 2.5), (3, 0.05, 3)), 1.3, attack=0.07)
BELL = Voice(((1, 1, 3), (2.76, 0.4, 5), (5.4, 0.14, 9)), 1.4)
PAD = Voice(((1, 1, 0.7), (2, 0.15, 1)), 3.4, attack=0.6)
BLIP = Voice(((1, 1, 22), (2, 0.15, 35)), 0.2)
KNOCK = Voice(((1, 1, 42), (1.6, 0.6, 55), (2.9, 0.4, 80)), 0.12, attack=0.001)
THUD = Voice(((1, 1, 9), (1.5, 0.5, 13), (2.3, 0.4, 18)), 0.5)
# Two strings to a note, a little apart, make the shimmer.
SANTOOR = Voice(((1, 0.7, 3.2), (1.004, 0.3, 3.2), (2, 0.35, 5), (3, 0.2, 8), (5, 0.06, 14)), 1.4)
SITAR = Voice(((1, 1, 3), (2, 0.5, 3), (3, 0.32, 3.5), (4, 0.2, 4), (6, 0.09, 5)), 1.3)
KALIMBA = Voice(((1, 1, 4), (2, 0.08, 8), (5.9, 0.1, 30)), 1.2)
CELESTA = Voice(((1, 1, 2.6), (3, 0.12, 7), (4, 0.1, 6)), 1.6)
BANSURI = Voice(((1, 1, 1), (2, 0.22, 1.4), (3, 0.1, 2)), 1.6, attack=0.14)
TABLA = Voice(((1, 1, 13), (2, 0.5, 18), (3, 0.35, 26), (4, 0.15, 40)), 0.3, attack=0.002)
HUM = Voice(((1, 1, 2.5), (2, 0.4, 3), (3, 0.08, 4)), 0.6, attack=0.14)
SWELL = Voice(((1, 1, 0), (2, 0.25, 0)), 1.29, attack=0.85)
TINKLE = Voice(((1, 1, 11), (2.32, 0.35, 18)), 0.4, attack=0.002)
# Overtones that fit no pitch stand in for noise.
CRACK = Voice(
    ((1, 1, 70), (1.47, 0.9, 80), (2.09, 0.8, 90), (2.83, 0.7, 100), (3.71, 0.6, 120)),
    0.08,
    attack=0.001,
)


class Note(NamedTuple):
    start: float
    # MIDI's numbering: 69 is 440 Hz, and 12 is an octave.
    pitch: int
    voice: Voice
    level: float = 0.3


@cache
def _fading(level: float, fade: float, length: int) -> list[float]:
    return [level * math.exp(-fade * at / RATE) for at in range(length)]


@cache
def _ends(attack: float, length: int) -> list[float]:
    """Each end goes smoothly to zero, or it would click."""
    return [min(1, at / RATE / attack, 4 * (length - 1 - at) / length) for at in range(length)]


@cache
def _tone(pitch: int, voice: Voice) -> list[float]:
    hertz, length = 440 * 2 ** ((pitch - 69) / 12), round(voice.seconds * RATE)
    samples = [0.0] * length
    for multiple, level, fade in voice.overtones:
        step = 2 * math.pi * hertz * multiple / RATE
        if step < math.pi:
            for at, height in enumerate(_fading(level, fade, length)):
                samples[at] += height * math.sin(step * at)
    return [sample * end for sample, end in zip(samples, _ends(voice.attack, length), strict=True)]


def mix(notes: Iterable[Note], loop_seconds: float = 0) -> list[float]:
    """In a loop, whatever rings past the end sounds on at the start, so there is no seam."""
    notes = list(notes)
    seconds = loop_seconds or max(note.start + note.voice.seconds for note in notes) + 0.01
    samples = [0.0] * round(seconds * RATE)
    for note in notes:
        tone, level = _tone(note.pitch, note.voice), note.level
        at = round(note.start * RATE) % len(samples)
        # A slice at a time, which is much quicker than a sample at a time.
        while tone:
            under = samples[at : at + len(tone)]
            samples[at : at + len(under)] = [
                old + level * new for old, new in zip(under, tone, strict=False)
            ]
            tone, at = tone[len(under) :], 0
    return samples


def write_wav(path: Path, samples: list[float]) -> None:
    """Raises if a sample is too loud for 16 bits."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(
            struct.pack(f"={len(samples)}h", *(round(32767 * each) for each in samples))
        )
