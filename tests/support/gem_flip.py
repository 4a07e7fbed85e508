"""Gem Flip's states to order, and its board by its English accessible names."""

import json
import re

from kit import ROOT
from kit.testing import states
from ratna_models.games.gem_flip.content import PICTURES
from ratna_models.games.gem_flip.rules import moves
from ratna_models.games.gem_flip.rules.game import RULES
from ratna_models.games.gem_flip.state import Attempt, State

# The presses of a shortest win of each picture, by its id.
WINS = json.loads((ROOT / "tests/games/gem_flip/wins.json").read_text("utf-8"))


def picture_puzzle(name):
    return PICTURES.puzzle_of(PICTURES[name])


def at_picture(name):
    session = states.session(RULES)
    session.open(picture_puzzle(name))
    return session


def at_level(number, presses=(), stars=(), **fields):
    play = states.at_level(RULES, number, Attempt(presses))
    return State(states.stars(RULES, stars), play, **fields)


def solve(session):
    """Gives the result."""
    result = None
    while not session.finished:
        result = session.commit(moves.press, moves.hint(session.state).press).result
    return result


def tile(cell):
    return re.compile(f"Row {cell // 5 + 1}, column {cell % 5 + 1}: .*")


def lit(robot):
    found = (re.fullmatch(r"Row (\d), column (\d): lit", name) for name in robot.names())
    return sorted((int(match[1]) - 1) * 5 + int(match[2]) - 1 for match in found if match)
