"""What an attempt at a lesson of the path adds up to."""

from collections.abc import Sequence
from typing import NamedTuple

from ratna_models.games.jewel_sorter.rules.path import dealer
from ratna_models.games.jewel_sorter.rules.path.deal import NO_BOX, Arrangement, Round
from ratna_models.games.jewel_sorter.state import Attempt, Drop
from ratna_models.play.results import FirstTry
from ratna_models.play.state import Play

# The most questions that may be missed or helped with, in a lesson that counts as mastered.
SLIPS_ALLOWED = 2


class Slot(NamedTuple):
    """A piece of the lesson. A drop names it by its place among all the rounds' pieces."""

    round: int
    question: int
    box: int


class Marks(NamedTuple):
    # The one that is being played. After the last, their number.
    round: int
    placed: frozenset[int]
    # For each question in turn: whether it is done, how often it was missed, and whether it
    # was helped with before any miss.
    done: tuple[bool, ...]
    misses: tuple[int, ...]
    hinted: tuple[bool, ...]

    @property
    def finished(self) -> bool:
        return all(self.done)

    @property
    def mastered(self) -> bool:
        return sum(map(bool, self.misses)) + sum(self.hinted) <= SLIPS_ALLOWED

    @property
    def known(self) -> bool:
        """One slip is no sign of doubt."""
        return self._faults <= 1

    @property
    def stars(self) -> int:
        return 1 + self.mastered + (self._faults == 0)

    @property
    def _faults(self) -> int:
        """The hand shows every new way of playing once, whether or not the child needs it."""
        return sum(map(bool, self.misses)) + max(0, sum(self.hinted) - 1)


def slots(rounds: Sequence[Round]) -> list[Slot]:
    found, question = [], -1
    for number, each in enumerate(rounds):
        for place, piece in enumerate(each.pieces):
            question += place == 0 or each.arrangement in (Arrangement.SORT, Arrangement.HOOPS)
            found.append(Slot(number, question, piece.box))
    return found


def rounds_of(play: Play[Attempt]) -> tuple[Round, ...]:
    return dealer.deal(play.puzzle, play.attempt.seed)


def is_real(drop: Drop, play: Play[Attempt]) -> bool:
    rounds = rounds_of(play)
    every = slots(rounds)
    return 0 <= drop.jewel < len(every) and 0 <= drop.box < len(
        rounds[every[drop.jewel].round].boxes
    )


def marks_of(play: Play[Attempt]) -> Marks:
    rounds, attempt = rounds_of(play), play.attempt
    every = slots(rounds)
    questions = range(every[-1].question + 1)
    placed = frozenset(drop.jewel for drop in attempt.drops if every[drop.jewel].box == drop.box)
    missed = [
        every[each.jewel].question for each in attempt.drops if every[each.jewel].box != each.box
    ]
    waiting = [each for n, each in enumerate(every) if each.box != NO_BOX and n not in placed]
    return Marks(
        round=waiting[0].round if waiting else len(rounds),
        placed=placed,
        done=tuple(all(slot.question != question for slot in waiting) for question in questions),
        misses=tuple(map(missed.count, questions)),
        # A miss that follows help counts once, as a miss.
        hinted=tuple(each in attempt.helped and each not in missed for each in questions),
    )


def first_tries(play: Play[Attempt]) -> tuple[FirstTry, ...]:
    """By the lesson's skill. A miss is recorded as a choice of nothing."""
    skill, marks = dealer.lesson_of(play.puzzle).skill, marks_of(play)
    return tuple(
        FirstTry(skill, "" if misses else skill, question in play.attempt.helped)
        for question, (done, misses) in enumerate(zip(marks.done, marks.misses, strict=True))
        if done or misses
    )
