"""A lesson as it is played: its boxes and its jewels."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from ratna_models.games.jewel_sorter.content import IDEAS, Challenge, Level, Variant
from ratna_models.games.jewel_sorter.rules import layout

# A jewel's clue for each of some ideas.
Traits = dict[str, str]


class LessonKind(StrEnum):
    LEVEL = "level"
    # A level again, with new jewels.
    PRACTICE = "practice"
    PAIR = "pair"
    SECRET = "secret"


@dataclass(frozen=True)
class Lesson:
    kind: LessonKind
    # None for a pair or a secret rule.
    level: Level | None
    # The ideas that tell a jewel's box, and what each box wants of them.
    ideas: tuple[str, ...]
    boxes: tuple[Traits, ...]
    jewels: tuple[layout.Jewel, ...]
    theme: str
    variant: Variant
    # The jewels that each box shows in place of one clue's picture.
    examples: tuple[tuple[Traits, ...], ...] = ((),) * layout.BOXES

    @property
    def clues(self) -> tuple[str, ...]:
        return tuple("+".join(box.values()) for box in self.boxes)

    @property
    def challenge(self) -> Challenge | None:
        return self.level.challenge if self.level and self.kind is LessonKind.LEVEL else None


@lru_cache(maxsize=64)
def of_level(level: Level) -> Lesson:
    return of_idea(LessonKind.LEVEL, level, level.theme, level.variant, level.number)


def of_idea(kind: LessonKind, level: Level, theme: str, variant: Variant, seed: int) -> Lesson:
    boxes = tuple({level.idea: clue} for clue in IDEAS[level.idea].clue_ids)
    jewels = layout.jewels(level.idea, level.jewels, variant, seed)
    return Lesson(kind, level, (level.idea,), boxes, jewels, theme, variant)


def look_of(traits: Traits) -> tuple[str, str, str]:
    """The colour, the shape and the third clue. Those that it lacks are empty."""
    third = next((clue for idea, clue in traits.items() if idea not in ("color", "shape")), "")
    return traits.get("color", ""), traits.get("shape", ""), third
