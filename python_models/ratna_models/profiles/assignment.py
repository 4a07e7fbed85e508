"""Work that a teacher has set."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from ratna_models.core.checks import require
from ratna_models.play.puzzle import CodeError, read_code

STEP_LIMIT = 6
# A class keeps only its newest, and a child is given only the newest of those that name them.
CLASS_LIMIT = 200
CHILD_LIMIT = 10


@dataclass(frozen=True)
class Assignment:
    id: str
    # A level's code for each step. A track's letter alone is for the child's own next step there.
    steps: tuple[str, ...]
    # Empty for the whole class.
    children: tuple[str, ...] = ()
    # These are stamps, as in core/edits.py.
    set_at: int = 1
    ended_at: int = 0

    def __post_init__(self) -> None:
        require(1 <= len(self.steps) <= STEP_LIMIT, f"1 to {STEP_LIMIT} steps")
        for step in self.steps:
            require(len(step) == 1 or _is_code(step), "a code or a letter for each step")

    @property
    def ended(self) -> bool:
        return self.ended_at > self.set_at


def _is_code(text: str) -> bool:
    try:
        return read_code(text).code == text
    except CodeError:
        return False


def merged(assignments: Iterable[Assignment]) -> tuple[Assignment, ...]:
    """Each once, the newest first."""
    found: dict[str, Assignment] = {}
    for each in assignments:
        other = found.get(each.id, each)
        found[each.id] = replace(
            max(each, other, key=lambda x: (x.set_at, x.steps, x.children)),
            ended_at=max(each.ended_at, other.ended_at),
        )
    return tuple(sorted(found.values(), key=lambda x: (-x.set_at, x.id))[:CLASS_LIMIT])


def standing(assignments: Iterable[Assignment], child_ids: Collection[str]) -> list[Assignment]:
    """What a child has to do: their own work, and then the latest for the whole class."""
    listed = list(assignments)
    own = [each for each in listed if not set(each.children).isdisjoint(child_ids)]
    for_all = [each for each in listed if not each.children]
    return [each for each in (*reversed(own[:CHILD_LIMIT]), *for_all[:1]) if not each.ended]
