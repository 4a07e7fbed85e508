"""What a player can do, and the boosters that it costs and wins."""

from dataclasses import replace

from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules import boosters
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.game import RULES, objective_of
from ratna_models.games.eva.state import State
from ratna_models.play.rules import Turn


def swap(state: State, first: int, second: int) -> Turn[State]:
    return _made(
        state, attempts.swap(objective_of(state.current.puzzle), state.attempt, first, second)
    )


def boost(state: State, booster: Booster, cell: int) -> Turn[State]:
    """Only in the campaign: a puzzle is the same for everyone, and gives no booster back."""
    if not state.current.in_campaign or not state.stock[booster]:
        return Turn(state)
    move = attempts.boost(objective_of(state.current.puzzle), state.attempt, booster, cell)
    if move.attempt == state.attempt:
        return Turn(state)
    return _made(replace(state, stock=boosters.changed(state.stock, booster, -1)), move)


def dismiss_dialogue(state: State) -> Turn[State]:
    return Turn(state.with_attempt(replace(state.attempt, dialogue_dismissed=True)))


def _made(state: State, move: attempts.Move) -> Turn[State]:
    after = state.with_attempt(move.attempt)
    if RULES.finished(state.current) or not RULES.finished(after.current):
        return Turn(after, steps=move.steps)
    finale = attempts.finale(move.attempt)
    return Turn(_rewarded(state.with_attempt(finale.attempt)), steps=move.steps + finale.steps)


def _rewarded(state: State) -> State:
    """A level's first win gives a booster back, and so do its first three stars."""
    if not state.current.in_campaign:
        return replace(state, expeditions_won=state.expeditions_won + 1)
    level = CAMPAIGN.level_of(state.current.puzzle)
    before, stars = state.stars.get(level.id, 0), level.objective.stars(state.attempt.moves_used)
    stock, returned = state.stock, []
    for first_time in (before == 0, before < 3 == stars):
        if first_time and (booster := boosters.most_spent(stock)) is not None:
            stock = boosters.changed(stock, booster, +1)
            returned.append(booster)
    return replace(state, stock=stock).with_attempt(
        replace(state.attempt, returned=tuple(returned))
    )
