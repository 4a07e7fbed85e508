"""What a move gives."""

from typing import Generic, NamedTuple, TypeVar

from ratna_models.core.results import Ending

T = TypeVar("T")


class Turn(NamedTuple, Generic[T]):
    state: T
    # Set if the move closed an attempt.
    ending: Ending | None = None
