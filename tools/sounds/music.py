"""Plays the games' tunes as loops, by the names that QML asks for them by."""

from collections.abc import Iterator

from sounds import eva_tunes, jewel_sorter_tunes
from sounds.synth import Note, mix
from sounds.tune import Tune

TUNES = jewel_sorter_tunes.TUNES | eva_tunes.TUNES


def _read(line: str, tune: Tune, root: int = 1) -> Iterator[tuple[float, int]]:
    """Each note's beat and pitch."""
    for at, degree in enumerate(line):
        if degree != ".":
            octave, step = divmod(root + int(degree, 16) - 2, len(tune.scale))
            yield at / 2, tune.key + 12 * octave + tune.scale[step]


def render(tune: Tune) -> list[float]:
    words = tune.melody.split()
    beat = 60 / tune.beats_a_minute
    bar_seconds = len(words[0]) / 2 * beat
    notes = []
    for bar, (word, root) in enumerate(zip(words, map(int, tune.chords), strict=True)):
        start = bar_seconds * bar
        notes += [
            Note(start + beat * at, pitch + 12 * part.octave, part.voice, part.level)
            for part in tune.parts
            for line in part.lines.split()
            for at, pitch in _read(line, tune, root if part.follows_chords else 1)
        ]
        for at, pitch in _read(word, tune):
            notes.append(Note(start + beat * at, pitch, tune.voice, tune.level))
            # A faint echo stands in for a room.
            notes.append(Note(start + beat * (at + 0.75), pitch, tune.voice, 0.035))
    return mix(notes, loop_seconds=bar_seconds * len(words))
