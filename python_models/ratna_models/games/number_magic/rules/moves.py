"""Where the player is in the trick."""

from dataclasses import dataclass, replace

from ratna_models.core.checks import require, require_counts, require_durations
from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.rules.tricks import MAKER, TRICK, Trick, answer, trick_of
from ratna_models.play import puzzle as puzzles
from ratna_models.play import shelf
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.shelf import Shelved
from ratna_models.play.summary import Summary


@dataclass(frozen=True)
class State:
    stage: int = 1
    performances: int = 0
    active_ms: int = 0
    puzzle: Puzzle | None = None
    # The stage at which each was left.
    shelf: tuple[Shelved[int], ...] = ()

    def __post_init__(self) -> None:
        for each in (Shelved(self.puzzle, self.stage), *self.shelf):
            puzzles.check(each.puzzle, MAKER)
            require(1 <= each.play <= len(trick_of(each.puzzle)), "a stage of the trick")
        require_counts(self.performances)
        require_durations(self.active_ms)

    @property
    def trick(self) -> Trick:
        return trick_of(self.puzzle)

    @property
    def revealed(self) -> bool:
        return self.stage == len(self.trick)


def advance(state: State) -> State:
    if state.revealed:
        return state
    after = replace(state, stage=state.stage + 1)
    return replace(after, performances=state.performances + after.revealed)


def restart(state: State) -> State:
    """Back to the first trick's beginning."""
    return replace(open_puzzle(state, None), stage=1) if state.revealed else state


def open_puzzle(state: State, puzzle: Puzzle | None) -> State:
    under_way = not state.puzzle or (state.stage > 1 and not state.revealed)
    kept = Shelved(state.puzzle, state.stage) if under_way else None
    rest, stage = shelf.exchange(state.shelf, kept, puzzle)
    return replace(state, stage=stage or 1, puzzle=puzzle, shelf=rest)


def another(state: State, rng: SeededRandom) -> Puzzle:
    """One that was left half way; else a new one, whose answer the friend hasn't just heard."""
    puzzle = shelf.latest(state.shelf, MAKER.kind)
    while not puzzle or answer(trick_of(puzzle)) in (answer(state.trick), answer(TRICK)):
        puzzle = MAKER.puzzle(0, rng.draw())
    return puzzle


def summarize(state: State) -> Summary:
    return Summary(started=state.stage > 1, done=state.performances, counts="tricks")


def merge(ours: State, theirs: State) -> State:
    return replace(ours, performances=max(ours.performances, theirs.performances))


SECTION = Section("number-magic", State, merge)
