"""Expeditions, version 2: Book Two's shapes and obstacles, with goals and moves to suit them.

The efforts here and in the shapes were fitted to 4,700 games of the casual bot.
"""

from dataclasses import replace
from typing import NamedTuple

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import CRYSTALS
from ratna_models.games.eva.rules.generators.expedition_2_drawings import SHAPES, Shape
from ratna_models.games.eva.rules.generators.expedition_2_layouts import stamped
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.objective import Aim, Goal, Objective, obstacles
from ratna_models.play.puzzle import Puzzle


class _Plan(NamedTuple):
    obstacles: int
    # The moves allowed, in % of those that the board usually takes.
    allowance: int
    # A board that would usually take more moves than this gets fewer colours.
    longest: int


class _Pace(NamedTuple):
    # In % of the moves that five colours take.
    effort: int
    # What a hundred moves collect of one colour, and the lines that they make.
    crystals: int
    lines: int


_PLANS = (_Plan(1, 188, 18), _Plan(2, 132, 24), _Plan(3, 92, 30))
# By the number of colours.
_PACES = {4: _Pace(48, 300, 30), 5: _Pace(100, 140, 17), 6: _Pace(166, 90, 11)}
# In hundredths of a move: for having the obstacle at all, and for each one of it.
_EFFORTS = {
    Aim.FROST: (385, 26),
    Aim.VINE: (510, 67),
    Aim.STONE: (125, 37),
    Aim.SHARD: (1340, 0),
    Aim.SHADOW: (210, 32),
}
_LEAST_EFFORT = 250
# In % of the moves that it takes without one.
_EFFORT_WITH_PAIR = 62
_MOST_GOALS = 3
_FEWEST_MOVES, _MOST_MOVES = 10, 40
_LINES_PERCENT = 30


def generate(puzzle: Puzzle) -> Objective:
    plan = _PLANS[puzzle.setting]
    # With the difficulty in it, so that one seed's three expeditions look different.
    rng = SeededRandom(~(puzzle.seed << 2 | puzzle.setting))
    shape = rng.choice(list(SHAPES.values()))
    layout = stamped(shape, rng.shuffled(_EFFORTS)[: plan.obstacles], rng)
    brisk = [count for count in shape.colours if _usual_moves(shape, layout, count) <= plan.longest]
    colours = rng.choice(brisk or [min(shape.colours)])
    layout = replace(layout, colours=tuple(sorted(rng.shuffled(CRYSTALS)[:colours])))

    goals = [Goal(aim, count) for aim, count in obstacles(layout).items()]
    usual = _usual_moves(shape, layout, colours)
    if len(goals) < _MOST_GOALS:
        usual = max(usual, _FEWEST_MOVES + rng.below(4))
        goals.append(_lasting(usual, layout, rng))
    moves = min(max(usual * plan.allowance // 100, _FEWEST_MOVES), _MOST_MOVES)
    return Objective(moves, tuple(goals), 0, "book-two", layout)


def _usual_moves(shape: Shape, layout: Layout, colours: int) -> int:
    """What the casual bot takes to clear the obstacles."""
    effort = _LEAST_EFFORT
    for aim, count in obstacles(layout).items():
        at_all, each = _EFFORTS[aim]
        effort += at_all + each * count
    pair = _EFFORT_WITH_PAIR if any(square.special for square in layout.squares) else 100
    return effort * shape.effort * _PACES[colours].effort * pair // 100**4


def _lasting(moves: int, layout: Layout, rng: SeededRandom) -> Goal:
    """One that takes about so many moves, since a few obstacles can go in two or three."""
    pace = _PACES[len(layout.colours)]
    if rng.chance(_LINES_PERCENT):
        return Goal(Aim.LINE, moves * pace.lines // 100)
    return Goal(Aim.COLLECT, moves * pace.crystals // 100, rng.choice(layout.colours))
