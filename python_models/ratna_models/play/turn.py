"""What a move gives."""

from typing import Generic, NamedTuple, TypeVar

from ratna_models.play.results import AttemptResult

T = TypeVar("T")


class Turn(NamedTuple, Generic[T]):
    state: T
    # Set if the move closed an attempt.
    ending: AttemptResult | None = None
