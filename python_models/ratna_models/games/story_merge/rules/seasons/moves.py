"""What a player can do in the seasons."""

from dataclasses import replace

from ratna_models.games.story_merge.content.seasons import YEAR, SeasonGarden
from ratna_models.games.story_merge.rules.seasons import progress
from ratna_models.games.story_merge.rules.seasons.tending import Tending
from ratna_models.games.story_merge.state import YARD, State
from ratna_models.play.rules import Turn


def move(state: State, source: int, target: int) -> Turn[State]:
    """Its one step says what happened. A move that isn't allowed has none, and costs nothing."""
    now = progress.of_play(state.current)
    if now is None or not now.plot.allows(now.position, source, target):
        return Turn(state)
    step = now.plot.step(now.position, source, target)
    attempt = Tending((*now.attempt.moves, (source, target)), now.attempt.hinted)
    return Turn(state.with_attempt(attempt), steps=[step])


def take_hint(state: State) -> Turn[State]:
    """Asking again before the next move is the same hint."""
    now = progress.of_play(state.current)
    if now is None:
        return Turn(state)
    hinted = tuple(sorted({*now.attempt.hinted, now.position.moves_made}))
    return Turn(state.with_attempt(Tending(now.attempt.moves, hinted)))


def gifts_waiting(state: State) -> list[SeasonGarden]:
    """The gardens that are won, and whose gifts have no place yet. The one in play is first."""
    waiting = (each for each in YEAR.levels if each.id in state.stars and each.id not in state.yard)
    in_play = state.play and state.play.puzzle
    return sorted(waiting, key=lambda each: (YEAR.puzzle_of(each) != in_play, -each.number))


def place_gift(state: State, garden_id: str, spot: int) -> Turn[State]:
    """A gift that is in the way takes the other's old spot. A new gift needs a free one."""
    old_spot, yard = state.yard.get(garden_id), dict(state.yard)
    in_the_way = next((name for name, taken in yard.items() if taken == spot), None)
    if garden_id not in state.stars or spot not in YARD.cells:
        return Turn(state)
    if in_the_way:
        if old_spot is None:
            return Turn(state)
        yard[in_the_way] = old_spot
    return Turn(replace(state, yard=yard | {garden_id: spot}))
