"""The ways on after the campaign: what each picture brings in, and which board a rung gives."""

from dataclasses import replace

from ratna_models.games.gem_flip.content import PICTURES, Picture
from ratna_models.games.gem_flip.rules.board import TileKind
from ratna_models.games.gem_flip.rules.endless import BOARD, MILESTONE
from ratna_models.games.gem_flip.state import State
from ratna_models.play import suspended
from ratna_models.play.rules import Turn
from ratna_models.play.state import Mode


def brings(picture: Picture) -> TileKind:
    """The kind of tile that no earlier picture has, or else the plain one."""
    met = {kind for each in PICTURES.levels[: picture.number - 1] for kind in each.layout.kinds}
    return next((kind for kind in picture.layout.kinds if kind not in met), TileKind.PLAIN)


def seed_run(state: State, seed: int) -> Turn[State]:
    """Endless gets its seed when it is first opened."""
    run = state.run if state.run.seed is not None else replace(state.run, seed=seed)
    return Turn(replace(state, run=run))


def replay(state: State, rung: int, seed: int) -> Turn[State]:
    """Chooses a board of a rung below the player's own, unless one is chosen or half played."""
    if not 0 <= rung < state.run.rung or (state.replay and state.replay.setting == rung):
        return Turn(state)
    unfinished = (x for x in state.plays if x.mode is Mode.PATH and not x.attempt.won_in)
    waiting = suspended.latest(unfinished, BOARD, rung)
    return Turn(replace(state, replay=waiting or BOARD.puzzle(rung, seed)))


def after_replay(state: State) -> State:
    """Another board of the same rung follows. The milestone has no other."""
    won = state.current.puzzle
    another = None if won.setting == MILESTONE else BOARD.puzzle(won.setting, won.seed + 1)
    return replace(state, replay=another)
