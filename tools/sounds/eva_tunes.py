"""A loop for each of EVA's worlds, by its id. Each melody borrows the notes of a raga."""

from sounds.synth import (
    BANSURI,
    CELESTA,
    FLUTE,
    KALIMBA,
    MARIMBA,
    MUSIC_BOX,
    PAD,
    PLUCK,
    SANTOOR,
    SITAR,
    TABLA,
)
from sounds.tune import DORIAN, LYDIAN, MINOR, Part, Tune

# In a short bar the whole pad would ring on under the next chord.
_SHORT_PAD = PAD._replace(seconds=2, attack=0.35)

TUNES = {
    # Bhupali, at a walk.
    "lost-garden": Tune(
        72,
        88,
        SANTOOR,
        "3.235... 6.563... 6.898.6. 5..65... 3.235.6. 8.986.3. 5.652.32 1.......",
        "16411651",
        (Part(PAD, 0.06, -2, "1 5"), Part(KALIMBA, 0.07, -1, "1..5..3.")),
        level=0.21,
    ),
    # Durga, in three. It has no third, so neither do its chords.
    "luminous-forest": Tune(
        74,
        100,
        KALIMBA,
        "5..65. 4.2... 4..56. 5..... 8..98. 6.4... 5.4.2. 1..... 2.4.6. 8..64. 5..42. 1.....",
        "124142512451",
        (Part(_SHORT_PAD, 0.06, -2, "1 8"), Part(MARIMBA, 0.07, -1, "..5.8.")),
    ),
    # Hamsadhwani, over a rolling harp.
    "sky-islands": Tune(
        70,
        108,
        FLUTE,
        "1.35.. 7.53.. 5.79.7 8..... a.98.. 7.87.5 2.35.3 2..... 3.58.. 7.53.5 2.32.. 1.....",
        "135113551351",
        (Part(PLUCK, 0.06, -2, "1"), Part(PLUCK, 0.05, -1, ".13585")),
        level=0.135,
    ),
    # Malkauns, a raga of the night.
    "moon-valley": Tune(
        69,
        60,
        BANSURI,
        "4...3.4. 6...7.6. 8..78... a.8.6... 7.6.4.3. 1.......",
        "461671",
        (
            Part(PAD, 0.06, -2, "1 ..8"),
            Part(MUSIC_BOX, 0.04, 0, ".1...1.."),
            Part(KALIMBA, 0.05, -1, "...5...1"),
        ),
        MINOR,
        level=0.15,
    ),
    # Pahadi, from the hills, as a slow waltz.
    "snow-peaks": Tune(
        75,
        80,
        CELESTA,
        "5.6.8. 9.a.9. 8..76. 5..... 6.8.6. 5..43. 2.3.5. 6..53. 2..32. 1.....",
        "1561415651",
        (Part(_SHORT_PAD, 0.07, -2, "1 5"), Part(MUSIC_BOX, 0.035, -1, "..3.3. ..5.5.")),
        level=0.17,
    ),
    # Megh, a raga of the rains, with drums.
    "vine-jungle": Tune(
        67,
        102,
        MARIMBA,
        "1.45.45. 7.54.2.. 4.45.7.8 5..45... 8.87.58. 9.87.4.. 5.42.42. 1..1....",
        "17411751",
        (
            Part(PLUCK, 0.1, -2, "1..5..8."),
            Part(TABLA, 0.06, -1, "1.8..88.", follows_chords=False),
        ),
        DORIAN,
        level=0.25,
    ),
    # Maand, from Rajasthan, in the seven counts of rupak over a drone.
    "golden-desert": Tune(
        64,
        78,
        SITAR,
        "1.33.45 4.68.6. 5.79.7. 8...... 8.76.8. 6.54.6. 5.42.32 1......",
        "14516451",
        (
            Part(PAD, 0.06, -1, "1"),
            Part(SITAR, 0.045, -1, "...5.8.", follows_chords=False),
            Part(TABLA, 0.05, -1, "8.81.1.", follows_chords=False),
        ),
        level=0.16,
    ),
    # The garden's theme comes home, broadened into Yaman.
    "heart-palace": Tune(
        67,
        76,
        BANSURI,
        "3.235... 6.563... 4.679.6. 7..65... 3.235.7. 8.9a8.6. 7.652.32 1.......",
        "16253651",
        (
            Part(PAD, 0.05, -2, "1 8"),
            Part(SANTOOR, 0.055, -1, "158a8.5."),
            Part(CELESTA, 0.025, 1, "1"),
        ),
        LYDIAN,
        level=0.125,
    ),
}
