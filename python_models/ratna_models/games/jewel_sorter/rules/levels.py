"""The twenty lessons. Their words and pictures are in the QML, under the same ids."""

from dataclasses import dataclass

THEMES = ("garden", "workshop", "safari", "harbor", "cove")
VARIANTS = ("rows", "waves", "bricks", "arch")

_CLUE_WORDS = {
    "color": "red blue yellow",
    "shape": "circle square triangle",
    "size": "small medium large",
    "stars": "one-star two-stars three-stars",
    "pattern": "plain striped dotted",
    "shine": "matte shiny glow",
    "direction": "left up right",
    "material": "glass metal wood",
    "warmth": "warm cool neutral",
    "edge": "round pointed wavy",
    "sound": "quiet tap ring",
    "habitat": "sky sea garden",
    "texture": "smooth bumpy soft",
    "sequence": "first middle last",
    "mood": "happy calm excited",
    "light": "dim bright sparkle",
    "number": "one two three",
    "nature": "leaf flower stone",
    "travel": "land water air",
    "mix": "by-color by-shape by-size",
}
CLUES = {rule: tuple(clues.split()) for rule, clues in _CLUE_WORDS.items()}
# The challenge levels and their timers, in seconds. 0 is no timer.
_CHALLENGES = {17: 45, 18: 0, 19: 50, 20: 60}


@dataclass(frozen=True)
class Level:
    # 0 where it teaches none of the twenty rules.
    number: int
    rule: str
    # One for each box, from the left.
    clues: tuple[str, ...]
    # Set where it is generated, and not the campaign's own.
    seed: int = 0

    @property
    def jewel_count(self) -> int:
        return 9 if self.number <= 7 else 12 if self.number <= 14 else 15

    @property
    def theme(self) -> str:
        return THEMES[((self.seed or self.number) - 1) % len(THEMES)]

    @property
    def variant(self) -> str:
        return VARIANTS[((self.seed or self.number) - 1) % len(VARIANTS)]

    @property
    def challenge(self) -> bool:
        return self.number in _CHALLENGES and not self.seed

    @property
    def seconds(self) -> int:
        return _CHALLENGES[self.number] if self.challenge else 0


LEVELS = tuple(Level(number, rule, clues) for number, (rule, clues) in enumerate(CLUES.items(), 1))
