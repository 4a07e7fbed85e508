"""How a loop is written down.

A line of music has one character a half beat: a degree of the scale ("a" is the tenth), or a dot
for a rest.
"""

from typing import NamedTuple

from sounds.synth import Voice

MAJOR = (0, 2, 4, 5, 7, 9, 11)
MINOR = (0, 2, 3, 5, 7, 8, 10)
DORIAN = (0, 2, 3, 5, 7, 9, 10)
LYDIAN = (0, 2, 4, 6, 7, 9, 11)


class Part(NamedTuple):
    """A figure that accompanies every bar."""

    voice: Voice
    level: float
    octave: int
    # Lines that sound together, with degrees counted from the root of the bar's chord.
    lines: str
    # Drums and drones count from the key instead.
    follows_chords: bool = True


class Tune(NamedTuple):
    key: int
    beats_a_minute: int
    voice: Voice
    # One word a bar, all of one length.
    melody: str
    # The root of each bar's chord, as a degree.
    chords: str
    parts: tuple[Part, ...]
    scale: tuple[int, ...] = MAJOR
    level: float = 0.2
