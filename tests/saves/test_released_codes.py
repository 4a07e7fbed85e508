"""A code gives one puzzle for ever, and a date the same codes. Add samples; never change one."""

import json
from datetime import date
from pathlib import Path

import pytest

from ratna_mela.catalog import GAMES
from ratna_models.games.eva.rules import expeditions
from ratna_models.games.eva.rules import moves as journey
from ratna_models.games.eva.rules.classic.matches import legal_swaps
from ratna_models.games.eva.state import State
from ratna_models.games.gem_flip.rules import endless
from ratna_models.games.jewel_sorter.rules import explorer
from ratna_models.games.jewel_sorter.rules.levels import LEVELS
from ratna_models.games.number_magic.rules import tricks
from ratna_models.games.story_merge.rules import garden, goals
from ratna_models.play.puzzle import read_code

SAMPLES = json.loads(Path(__file__).with_name("codes.json").read_text("utf-8"))


def described(puzzle):
    if puzzle.kind in "BVMD":
        return f"level {puzzle.setting + 1}"
    if puzzle.kind == "F":
        return f"{endless.RUNGS[puzzle.setting]} {endless.opening_board(puzzle):x}"
    if puzzle.kind in "EZ":
        state = journey.open_puzzle(State(), puzzle, 0)
        for _ in range(5):
            state = journey.swap(state, *legal_swaps(state.attempt.board.kinds)[0]).state
        aims = " ".join(f"{goal.aim}:{goal.kind}:{goal.target}" for goal in state.rules.goals)
        return f"{state.rules.moves} {aims} {''.join(map(str, state.attempt.board.kinds))}"
    if puzzle.kind == "N":
        return " ".join(f"{step.action}:{step.operand}" for step in tricks.trick_of(puzzle))
    if puzzle.kind == "G":
        day = garden.dawn(puzzle.seed)
        day = garden.merge(day, *garden.pairs(day)[0], 0)
        return f"{tuple(goals.GOALS[puzzle.setting])} {''.join(map(str, day.tiles))}"
    campaign = explorer.campaign_lesson(LEVELS[puzzle.setting])
    lesson = campaign if puzzle.kind == "J" else explorer.lesson_of(puzzle)
    jewels = " ".join(f"{j.box}:{j.color}:{j.shape}:{j.clue}:{j.x:.1f}" for j in lesson.jewels)
    return f"{lesson.level.clues} {lesson.boxes} {jewels}"


def dailies(day):
    *_, expedition = expeditions.daily(day)
    return [p.code for p in (endless.daily(day), explorer.daily(day), expedition, goals.daily(day))]


@pytest.mark.parametrize(("code", "puzzle"), SAMPLES["codes"].items())
def test_a_code_gives_its_puzzle(code, puzzle):
    assert described(read_code(code)) == puzzle


@pytest.mark.parametrize(("day", "codes"), SAMPLES["days"].items())
def test_a_date_gives_its_puzzles(day, codes):
    assert dailies(date.fromisoformat(day)) == codes


def test_every_generator_has_a_sample():
    kinds = {maker.kind for game in GAMES for maker in game.makers}
    assert {code[0] for code in SAMPLES["codes"]} == kinds
