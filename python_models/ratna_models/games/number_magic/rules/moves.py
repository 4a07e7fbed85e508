"""What a player can do."""

from dataclasses import replace

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content import CAMPAIGN
from ratna_models.games.number_magic.rules.game import RULES, trick_of
from ratna_models.games.number_magic.rules.tricks import TRICK, answer
from ratna_models.games.number_magic.state import Attempt, State
from ratna_models.play import suspended
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.rules import Turn


def next_stage(state: State) -> Turn[State]:
    if RULES.finished(state.current):
        return Turn(state)
    state = state.with_attempt(Attempt(state.attempt.stage + 1))
    return Turn(replace(state, performances=state.performances + RULES.finished(state.current)))


def another(state: State, seeds: SeededRandom) -> Puzzle:
    """One that was left half way; else a new one, whose answer the friend hasn't just heard."""
    heard = (trick_of(state.current.puzzle), *(level.trick for level in CAMPAIGN.levels))
    puzzle = suspended.latest(state.suspended, TRICK)
    while not puzzle or answer(trick_of(puzzle)) in map(answer, heard):
        puzzle = TRICK.puzzle(0, seeds.draw())
    return puzzle
