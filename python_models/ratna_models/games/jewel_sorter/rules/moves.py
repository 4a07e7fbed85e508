"""Dropping jewels, and when a box glows to help."""

from dataclasses import replace

from ratna_models.games.jewel_sorter.rules.explorer import SECRET
from ratna_models.games.jewel_sorter.rules.game import RULES, is_real, standing_of
from ratna_models.games.jewel_sorter.rules.path.dealer import is_on_path
from ratna_models.games.jewel_sorter.state import Attempt, Drop, State
from ratna_models.play.rules import Turn
from ratna_models.play.state import Play


def glows(play: Play[Attempt], jewel: int, setting: str) -> bool:
    """A secret rule would be no secret if its box glowed at once."""
    if setting == "always" and not SECRET.makes(play.puzzle):
        return True
    return setting != "never" and jewel in standing_of(play).missed


def drop(state: State, made: Drop) -> Turn[State]:
    play = state.play
    if not play or is_on_path(play.puzzle):
        return Turn(state)
    if not is_real(made, play.puzzle) or made.jewel in standing_of(play).placed:
        return Turn(state)
    state = state.with_attempt(Attempt((*play.attempt.drops, made)))
    explored = not play.in_campaign and RULES.finished(state.current)
    return Turn(replace(state, explored=state.explored + explored))
