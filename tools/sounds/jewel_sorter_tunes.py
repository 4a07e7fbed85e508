"""A quiet eight-bar loop for each of Jewel Sorter's themes."""

from sounds.synth import FLUTE, MARIMBA, MUSIC_BOX, PAD, PLUCK
from sounds.tune import Part, Tune

_PARTS = (Part(PAD, 0.06, -2, "1 5 a"), Part(PLUCK, 0.055, -1, "1.5.a.5."))

TUNES = {
    "garden": Tune(
        72,
        84,
        MUSIC_BOX,
        "3.5.6.5. 3.1.3... 4.6.8.6. 5...2... 3.5.6.5. 8.6.3... 4.6.5.2. 1.......",
        "16451651",
        _PARTS,
    ),
    "workshop": Tune(
        65,
        96,
        MARIMBA,
        "1.135.3. 4.468... 5.538.5. 2.257... 1.135.3. 6.648.6. 5.7.9.7. 8.5.1...",
        "14151451",
        _PARTS,
    ),
    "safari": Tune(
        67,
        90,
        PLUCK,
        "5..35.6. 8..6..3. 6..46.8. 5..3.... 5..35.6. 8..63... 2..25.2. 1.......",
        "16411651",
        _PARTS,
    ),
    "harbor": Tune(
        69,
        76,
        FLUTE,
        "5...3.5. 5...2... 3...6.8. 6...4... 3...5.8. 6...4.6. 5...2.3. 1.......",
        "15641451",
        _PARTS,
    ),
    "cove": Tune(
        70,
        66,
        MUSIC_BOX,
        "6...8.3. 4...6... 5...3.1. 2....... 6...8.6. 4...8... 7...5.2. 3.......",
        "64156456",
        _PARTS,
    ),
}
