"""A code gives one game for ever, and a date the same codes. Add samples; never change one."""

import json
import zlib
from datetime import date
from pathlib import Path
from unittest.mock import Mock

import pytest

from kit.testing import states
from ratna_mela.catalog import GAMES
from ratna_models.games.eva.rules import moves as eva_moves
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.game import objective_of
from ratna_models.games.eva.rules.rule_sets import legal_swaps
from ratna_models.games.gem_flip.rules import moves as flip_moves
from ratna_models.games.gem_flip.rules.game import board_of, opening_of
from ratna_models.games.jewel_sorter.rules import moves as sorter_moves
from ratna_models.games.jewel_sorter.rules.game import lesson_of, standing_of
from ratna_models.games.jewel_sorter.rules.path import dealer, marking
from ratna_models.games.jewel_sorter.rules.path import moves as path_moves
from ratna_models.games.jewel_sorter.state import Drop
from ratna_models.games.number_magic.rules import building, chains, path, tricks
from ratna_models.games.number_magic.rules import moves as magic_moves
from ratna_models.games.number_magic.rules.game import trick_of
from ratna_models.games.number_magic.rules.shows import script
from ratna_models.games.story_merge.content import chapters_reached
from ratna_models.games.story_merge.rules import garden
from ratna_models.games.story_merge.rules import moves as merge_moves
from ratna_models.games.story_merge.rules.goals import GARDEN
from ratna_models.games.story_merge.rules.seasons import moves as season_moves
from ratna_models.games.story_merge.rules.seasons import progress
from ratna_models.play.game_entry import game_of
from ratna_models.play.puzzle import Puzzle, read_code

HERE = Path(__file__).parent
OPENINGS = json.loads((HERE / "codes.json").read_text("utf-8"))
WHOLE_GAMES = [json.loads(line) for line in (HERE / "games.jsonl").read_text("utf-8").splitlines()]
YEAR = [line.split() for line in (HERE / "dailies.txt").read_text("utf-8").splitlines()]
DAILY_COLUMNS = ("gem-flip", "jewel-sorter", "eva", "story-merge")
RULES = {game.id: game.load_rules() for game in GAMES}


def opened(puzzle, seed=0):
    """`seed` deals a level that is dealt afresh each time."""
    session = states.session(RULES[game_of(puzzle, GAMES)])
    session.seeds = Mock(draw=lambda: seed)
    session.open(puzzle)
    if session.state.play.in_campaign:
        session.restart()
    return session


def digits(numbers):
    return "".join(str(int(number)) for number in numbers)


def described(puzzle):
    if puzzle.kind in "BVMD":
        return f"level {opened(puzzle).level.number}"
    if dealer.is_on_path(puzzle):
        return dealer.lesson_of(puzzle).id
    if puzzle.kind == "F":
        layout, board, par = opening_of(puzzle)
        return f"{layout.size, par} {board:x}"
    if puzzle.kind in "EZ":
        state, objective = opened(puzzle).state, objective_of(puzzle)
        for _ in range(5):
            state = eva_moves.swap(state, *legal_swaps(state.attempt.board)[0]).state
        aims = " ".join(f"{goal.aim}:{goal.kind}:{goal.target}" for goal in objective.goals)
        return f"{objective.moves} {aims} {digits(state.attempt.board.kinds)}"
    if puzzle.kind == "N":
        return " ".join(f"{step.operation}:{step.operand}" for step in trick_of(puzzle))
    if puzzle.kind == "G":
        goal, day = GARDEN.generate(puzzle)
        return f"{tuple(goal)} {digits(garden.merge(day, *garden.pairs(day)[0], 0).tiles)}"
    lesson = lesson_of(puzzle)
    jewels = " ".join(f"{j.box}:{j.color}:{j.shape}:{j.clue}:{j.x:.1f}" for j in lesson.jewels)
    return f"{lesson.clues} {tuple(filter(None, lesson.examples))} {jewels}"


def gem_flip(session, moves):
    layout, _, par = opening_of(session.state.play.puzzle)
    yield [layout.size, par, board_of(session.state.play)]
    for move in moves:
        yield [layout.size, par, board_of(session.commit(flip_moves.press, *move).state.play)]


def on_the_path(session, moves):
    """A lesson that was left half way is dealt again from its seed."""
    yield [
        [piece.name.text, piece.box]
        for each in marking.rounds_of(session.state.play)
        for piece in each.pieces
    ]
    for move in moves:
        marks = marking.marks_of(
            session.commit(path_moves.drop, Drop(*move), session.today).state.play
        )
        yield [sum(marks.done), marks.stars]


def jewel_sorter(session, moves):
    if dealer.is_on_path(session.state.play.puzzle):
        yield from on_the_path(session, moves)
        return
    lesson = lesson_of(session.state.play.puzzle)
    seconds = lesson.challenge.seconds if lesson.challenge else 0
    jewels = [
        [j.box, j.color, j.shape, j.size, j.clue, round(100 * j.x), round(100 * j.y)]
        for j in lesson.jewels
    ]
    yield [lesson.theme, seconds, lesson.clues, list(filter(None, lesson.examples)), jewels]
    for move in moves:
        standing = standing_of(session.commit(sorter_moves.drop, Drop(*move)).state.play)
        yield [len(standing.placed), standing.score, standing.stars]


def eva(session, moves):
    def seen():
        attempt, goals = session.state.attempt, objective_of(session.state.play.puzzle).goals
        board = attempt.board
        floor = [sorted(cells) for cells in (board.frost, board.thick_frost, board.vines)]
        return [
            attempt.moves_left,
            attempt.tally.score,
            [[goal.aim, goal.target, goal.reached(attempt.tally)] for goal in goals],
            digits(board.kinds),
            digits(cell.special for cell in board.cells),
            *(floor if board.rules == "book-two" else ()),
        ]

    yield seen()
    for first, second in moves:
        if isinstance(first, str):
            session.commit(eva_moves.boost, Booster[first.upper()], second)
        else:
            session.commit(eva_moves.swap, first, second)
        yield seen()


def in_the_workshop(session, moves):
    """A show's moves are its answers, and a challenge's its tiles."""
    for move in moves:
        if isinstance(move, str):
            play = session.commit(magic_moves.lay, move).state.play
            seen = list(chains.amounts(building.chain_of(play))[-1])
        else:
            scene = script.scene_of(session.commit(magic_moves.answer, move).state.play)
            seen = [scene.ask, scene.wanted]
        yield [*seen, sum(session.state.stars.values())]


def number_magic(session, moves):
    if path.stop_of(session.state.play.puzzle):
        yield from in_the_workshop(session, moves)
        return
    trick = trick_of(session.state.play.puzzle)
    for step, amount in zip(trick, tricks.amounts(trick), strict=True):
        yield [step.operation, step.operand, *amount]


def in_the_seasons(session, moves):
    for move in moves:
        now = progress.of_play(session.commit(season_moves.move, *move).state.play)
        yield [now.plot.moves_left(now.position), now.stars, digits(now.position.tiles)]


def story_merge(session, moves):
    if progress.of_play(session.state.play):
        yield from in_the_seasons(session, moves)
        return

    def seen():
        day = session.state.attempt
        return [
            day.score,
            len(chapters_reached(day)),
            len(session.state.trophies),
            digits(day.tiles),
        ]

    yield seen()
    for move in moves:
        session.commit(merge_moves.move, *move)
        yield seen()


REPLAYS = {
    replay.__name__.replace("_", "-"): replay
    for replay in (gem_flip, jewel_sorter, eva, number_magic, story_merge)
}


def dailies(day):
    return [RULES[game].daily(day).code for game in DAILY_COLUMNS]


@pytest.mark.parametrize(("code", "opening"), OPENINGS["codes"].items())
def test_a_code_gives_its_opening(code, opening):
    assert described(read_code(code)) == opening


@pytest.mark.parametrize("kind", sorted({game["code"][0] for game in WHOLE_GAMES}))
def test_recorded_moves_give_the_same_whole_game(kind):
    for game in (each for each in WHOLE_GAMES if each["code"][0] == kind):
        puzzle = read_code(game["code"])
        seen = list(REPLAYS[game_of(puzzle, GAMES)](opened(puzzle, game["seed"]), game["moves"]))
        assert seen[-1] == game["last_state"], game["code"]
        assert zlib.crc32(json.dumps(seen).encode()) == game["every_state"], game["code"]


def test_the_second_expeditions_keep_the_shapes_and_patterns_that_no_whole_game_meets():
    seen = []
    for seed in range(300):
        objective = objective_of(Puzzle("E", seed % 3, seed, version=2))
        goals = [[goal.aim, goal.target, goal.kind] for goal in objective.goals]
        seen.append([objective.moves, goals, objective.layout.squares, objective.layout.colours])
    assert zlib.crc32(json.dumps(seen).encode()) == 3029631823


def test_each_day_of_a_year_and_some_far_ones_give_their_puzzles():
    assert len(YEAR) == 366
    for day, *codes in (*YEAR, *([day, *codes] for day, codes in OPENINGS["days"].items())):
        assert dailies(date.fromisoformat(day)) == codes, day


def test_every_version_of_every_generator_has_a_whole_game():
    recorded = {(p.kind, p.version) for p in (read_code(game["code"]) for game in WHOLE_GAMES)}
    kinds = [kind for rules in RULES.values() for kind in rules.kinds]
    offered = {(x.letter, n + 1) for x in kinds for n in range(len(x.generators))}
    assert offered - recorded == set(), "add a game of each to games.jsonl"
