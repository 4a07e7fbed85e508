"""The feedback tones, by the names that QML plays them by."""

from sounds.synth import (
    BELL,
    BLIP,
    CELESTA,
    CRACK,
    FLUTE,
    HUM,
    KALIMBA,
    KNOCK,
    MARIMBA,
    MUSIC_BOX,
    SANTOOR,
    SITAR,
    SWELL,
    TABLA,
    THUD,
    TINKLE,
    Note,
    Voice,
)

# A pentatonic scale, so that any two that overlap agree.
_LADDER = (67, 69, 72, 74, 76, 79, 81, 84)


def _run(voice: Voice, gap: float, *pitches: int, level: float = 0.3) -> list[Note]:
    return [Note(gap * index, pitch, voice, level) for index, pitch in enumerate(pitches)]


def _after(seconds: float, notes: list[Note]) -> list[Note]:
    return [note._replace(start=note.start + seconds) for note in notes]


def _boom(pitch: int, level: float) -> list[Note]:
    """The octave and the crack are for small speakers, which lose the bass."""
    return [
        Note(0, pitch, THUD, level),
        Note(0.01, pitch + 12, THUD, level / 2),
        Note(0, pitch + 31, CRACK, level / 4),
    ]


EFFECTS: dict[str, list[Note]] = {
    "pick": _run(BLIP, 0, 76, level=0.2),
    "slide": _run(BLIP, 0.045, 69, 74, level=0.2),
    "flip": _run(MARIMBA, 0.04, 72, 79),
    "right": _run(MUSIC_BOX, 0.08, 76, 79, 84, level=0.25),
    "wrong": _run(MARIMBA, 0.13, 55, 52, level=0.4),
    "miss": _run(BLIP, 0, 57, level=0.35),
    "warning": _run(MUSIC_BOX, 0.22, 69, 69, 65, level=0.25),
    "hint": _run(MUSIC_BOX, 0.06, 84, 88, 91, level=0.18),
    "coins": _run(BELL, 0.07, 83, 88, level=0.2),
    "blast": [Note(0, 43, THUD, 0.4), *_run(BLIP, 0.03, 91, 88, 84, 79, level=0.12)],
    "win": _run(MUSIC_BOX, 0.11, 72, 76, 79, 84, 79, 84, 88, level=0.22),
    "lose": _run(MARIMBA, 0.2, 67, 64, 60),
    "bloom": _run(MUSIC_BOX, 0.06, 72, 79, level=0.16),
    "chapter": _run(FLUTE, 0.16, 67, 72, 76, 79, level=0.16),
    "tap": _run(KNOCK, 0.14, 64, 64, level=0.4),
    "ring": _run(BELL, 0.18, 84, 84, level=0.3),
    **{
        f"combo-{step}": _run(MARIMBA, 0.05, pitch, pitch + 7, level=0.28)
        for step, pitch in enumerate(_LADDER, 1)
    },
    "frost": [
        *_run(CRACK, 0.03, 93, 98, level=0.13),
        *_after(0.05, _run(TINKLE, 0.05, 100, 96, 103, 98, level=0.15)),
    ],
    "vine": [Note(0, 79, CRACK, 0.18), *_after(0.025, _run(BLIP, 0.03, 55, 62, 69, level=0.26))],
    "stone": [Note(0, 45, THUD, 0.22), *_run(CRACK, 0.052, 64, 57, 61, 54, 58, 51, level=0.13)],
    "shard": [*_run(CELESTA, 0.07, 79, 84, 88, 91, level=0.17), Note(0.3, 96, BELL, 0.14)],
    "shadow": _run(HUM, 0.2, 60, 57, level=0.18),
    "light": [Note(0, 72, HUM, 0.12), *_run(TINKLE, 0.045, 84, 86, 91, 96, level=0.17)],
    "fuse": [
        Note(
            0.4 * (step / 12) ** 0.8,
            60 + 2 * step,
            BLIP._replace(seconds=0.09),
            0.11 + 0.013 * step,
        )
        for step in range(13)
    ],
    "pair-cross": [*_boom(48, 0.28), *_run(BLIP, 0.03, 91, 88, 84, 79, 84, 88, 91, level=0.15)],
    "pair-wide-cross": [
        *_boom(45, 0.24),
        *_after(0.14, _boom(52, 0.2)),
        *_run(TINKLE, 0.04, 93, 88, 84, 81, 76, 81, 84, 88, 93, level=0.13),
    ],
    "pair-supernova": [
        *_boom(43, 0.26),
        *_after(0.2, _boom(36, 0.32)),
        *_after(0.2, _run(BELL, 0.05, 67, 72, 79, 84, level=0.13)),
    ],
    "pair-one-color": [*_boom(48, 0.3), *_run(SANTOOR, 0.055, *_LADDER, 88, 91, level=0.15)],
    "pair-line-storm": [
        *_boom(43, 0.3),
        *(
            note
            for step, pitch in enumerate(_LADDER[2:], 1)
            for note in _after(
                0.11 * step,
                [
                    Note(0, pitch - 24, THUD, 0.19),
                    *_run(BLIP, 0.025, pitch + 12, pitch + 7, level=0.16),
                ],
            )
        ),
        *_after(0.78, _run(SANTOOR, 0.02, 72, 79, 88, level=0.2)),
    ],
    "pair-nova-storm": [
        *(
            note
            for step, pitch in enumerate((43, 45, 40, 48, 36))
            for note in _after(0.18 * step, _boom(pitch, 0.31))
        ),
        *_run(BELL, 0.18, 67, 69, 76, 79, level=0.14),
        *_after(0.76, _run(SANTOOR, 0.05, 72, 76, 79, 84, 91, level=0.18)),
    ],
    "pair-whole-board": [
        *_boom(36, 0.32),
        *_run(SANTOOR, 0.05, 60, 64, *_LADDER, level=0.15),
        *_after(0.55, [*_boom(43, 0.25), *_run(FLUTE, 0, 67, 74, 79, level=0.1)]),
        *_after(0.95, [*_boom(36, 0.3), *_run(FLUTE, 0.02, 60, 72, 76, 84, level=0.11)]),
        *_after(1.1, _run(CELESTA, 0.08, 84, 88, 91, 96, 91, 96, 100, level=0.1)),
    ],
    "fair-bells": _run(BELL, 0.16, 84, 88, 91, 88, 84, 91, 96, level=0.14),
    "fair-boing": _run(KALIMBA, 0.07, 55, 62, 69, 76, 69, 62, 67, 74, 79, level=0.2),
    "fair-chirp": [
        note
        for at in (0, 0.35, 0.6)
        for note in _after(at, _run(BLIP, 0.04, 88, 93, 96, level=0.15))
    ],
    "fair-drum": _run(TABLA, 0.17, 48, 60, 60, 48, 60, 48, 48, 60, 48, level=0.35),
    "fair-flute": _run(FLUTE, 0.2, 72, 74, 76, 79, 81, 79, level=0.13),
    "fair-strings": _run(SITAR, 0.17, 60, 64, 67, 69, 67, 72, level=0.13),
    "fair-water": _run(TINKLE, 0.09, 79, 88, 81, 91, 84, 93, 86, 79, 88, 96, level=0.14),
    "fair-whistle": [*_run(FLUTE, 0.3, 79, 79, level=0.12), *_run(FLUTE, 0.3, 84, 84, level=0.12)],
    "firework": [
        Note(0, 55, KNOCK, 0.25),
        *_after(0.1, _run(TINKLE, 0.055, 96, 91, 100, 93, 98, 88, level=0.08)),
    ],
    "restore": [
        *_run(SWELL, 0, 48, 60, 67, 76, level=0.08),
        *_after(0.33, _run(TINKLE, 0.08, 72, 74, 76, 79, 81, 84, 88, 91, level=0.11)),
    ],
    "stamp": [
        *_boom(41, 0.36),
        Note(0, 52, KNOCK, 0.25),
        *_after(0.16, _run(TINKLE, 0.06, 84, 91, level=0.1)),
    ],
}
