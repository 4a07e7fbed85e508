"""A class, and what its teacher has decided for it."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from ratna_models.core.checks import require, require_counts
from ratna_models.core.edits import Stamps
from ratna_models.profiles.assignment import Assignment
from ratna_models.profiles.preferences import LANGUAGES, Preferences


@dataclass(frozen=True)
class SchoolClass:
    SHARED: ClassVar[tuple[str, ...]] = (
        *("name", "language", "read_aloud", "music", "relaxed_timing"),
        *("shop", "free_play", "turn_lessons", "turn_minutes", "year_began"),
    )

    id: str
    name: str
    # The ids that other computers gave it.
    aliases: tuple[str, ...] = ()
    # Each child chooses these four for themself, until the teacher does.
    language: str | None = None
    read_aloud: bool | None = None
    music: bool | None = None
    relaxed_timing: bool | None = None
    shop: bool = False
    # Whether the fair opens once the set work is done.
    free_play: bool = True
    # A turn ends at whichever comes first. 0 is no limit.
    turn_lessons: int = 0
    turn_minutes: int = 0
    # The newest first.
    assignments: tuple[Assignment, ...] = ()
    # The stamp of its last promotion. Work that was set before that is over.
    year_began: int = 0
    stamps: Stamps = field(default_factory=dict)

    def __post_init__(self) -> None:
        require(bool(self.name), "a name")
        require(self.language in (None, *LANGUAGES), "a known language")
        require_counts(self.turn_lessons, self.turn_minutes)

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.aliases}

    @property
    def fixed(self) -> dict[str, Any]:
        """The preferences that the teacher has set, by their names."""
        theirs = (name for name in self.SHARED if hasattr(Preferences, name))
        return {name: value for name in theirs if (value := getattr(self, name)) is not None}
