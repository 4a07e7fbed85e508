"""Something that follows the results of every game, such as the stamps."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ratna_models.core.section import Section
from ratna_models.play.results import AttemptResult

T = TypeVar("T")


@dataclass(frozen=True)
class Feature(Generic[T]):
    """Listed in the catalog, it is saved in one write with the move, backed up and merged."""

    section: Section[T]
    # Gives the section's value after a result, in the game with this id.
    react: Callable[[T, str, AttemptResult], T]
