"""The feedback tones, by the names that QML plays them by."""

from sounds.synth import BELL, BLIP, FLUTE, KNOCK, MARIMBA, MUSIC_BOX, THUD, Note, Voice

# A pentatonic scale, so that any two that overlap agree.
_LADDER = (67, 69, 72, 74, 76, 79, 81, 84)


def _run(voice: Voice, gap: float, *pitches: int, level: float = 0.3) -> list[Note]:
    return [Note(gap * index, pitch, voice, level) for index, pitch in enumerate(pitches)]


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
}
