"""What is saved of a jar that two children fill. Their lessons are in their own saves."""

from dataclasses import dataclass, replace
from typing import Self

from ratna_models.core.checks import require
from ratna_models.games.jewel_sorter import state
from ratna_models.together.rounds import Round, section_for

# About a lesson for each child.
JAR_HOLDS = 20


@dataclass(frozen=True)
class JarRound(Round[state.State]):
    # Who put them in is not kept, so that nothing can rank the two.
    jewels: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        require(0 <= self.jewels <= JAR_HOLDS, "no more jewels than the jar holds")

    def with_jewel(self) -> Self:
        jewels = min(self.jewels + 1, JAR_HOLDS)
        return replace(self, jewels=jewels, won=jewels == JAR_HOLDS)

    def following(self) -> Self:
        return replace(super().following(), jewels=0)


SECTION = section_for(state.SECTION, JarRound)
