"""A quiet eight-bar loop for each of Jewel Sorter's themes."""

from typing import NamedTuple

from sounds.synth import FLUTE, MARIMBA, MUSIC_BOX, PAD, PLUCK, Note, Voice, mix

_MAJOR = (0, 2, 4, 5, 7, 9, 11)


class Tune(NamedTuple):
    key: int
    beats_a_minute: int
    voice: Voice
    # One word a bar and one character a half beat: a degree of the scale, or a dot for a rest.
    melody: str
    # The root of each bar's chord, as a degree.
    chords: str


TUNES = {
    "garden": Tune(
        72,
        84,
        MUSIC_BOX,
        "3.5.6.5. 3.1.3... 4.6.8.6. 5...2... 3.5.6.5. 8.6.3... 4.6.5.2. 1.......",
        "16451651",
    ),
    "workshop": Tune(
        65,
        96,
        MARIMBA,
        "1.135.3. 4.468... 5.538.5. 2.257... 1.135.3. 6.648.6. 5.7.9.7. 8.5.1...",
        "14151451",
    ),
    "safari": Tune(
        67,
        90,
        PLUCK,
        "5..35.6. 8..6..3. 6..46.8. 5..3.... 5..35.6. 8..63... 2..25.2. 1.......",
        "16411651",
    ),
    "harbor": Tune(
        69,
        76,
        FLUTE,
        "5...3.5. 5...2... 3...6.8. 6...4... 3...5.8. 6...4.6. 5...2.3. 1.......",
        "15641451",
    ),
    "cove": Tune(
        70,
        66,
        MUSIC_BOX,
        "6...8.3. 4...6... 5...3.1. 2....... 6...8.6. 4...8... 7...5.2. 3.......",
        "64156456",
    ),
}


def _pitch(key: int, degree: int) -> int:
    octave, step = divmod(degree - 1, len(_MAJOR))
    return key + 12 * octave + _MAJOR[step]


def render(tune: Tune) -> list[float]:
    beat = 60 / tune.beats_a_minute
    notes = []
    for bar, (word, root) in enumerate(
        zip(tune.melody.split(), map(int, tune.chords), strict=True)
    ):
        start = 4 * beat * bar
        low = [_pitch(tune.key - 24, root + above) for above in (0, 4, 9, 4)]
        notes += [Note(start, pitch, PAD, 0.06) for pitch in low[:3]]
        notes += [Note(start + beat * at, pitch + 12, PLUCK, 0.055) for at, pitch in enumerate(low)]
        for at, degree in enumerate(word):
            if degree != ".":
                pitch = _pitch(tune.key, int(degree))
                notes.append(Note(start + beat * at / 2, pitch, tune.voice, 0.2))
                # A faint echo stands in for a room.
                notes.append(Note(start + beat * (at / 2 + 0.75), pitch, tune.voice, 0.035))
    return mix(notes, loop_seconds=4 * beat * len(tune.chords))
