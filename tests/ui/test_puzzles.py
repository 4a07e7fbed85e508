"""Plays each generated mode through the real window."""

import re
from datetime import date

import pytest

from kit.testing.robot import wait_until
from kit.testing.tour import eva, story_merge
from kit.testing.tour.jewel_sorter import boxes, jewel
from kit.testing.tour.puzzles import grow
from kit.testing.tour.words import stall
from ratna_mela.catalog import syllabus
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.advice import greedy_swap
from ratna_models.games.eva.rules.game import objective_of
from ratna_models.games.gem_flip.rules import board, endless, solver
from ratna_models.games.jewel_sorter.rules import explorer
from ratna_models.profiles.policy import Policy

CODE = re.compile("Code: .*")


@pytest.fixture
def calm(start):
    def start_calm(*flags, **options):
        robot = start(*flags, **options)
        robot.app.settings.reduceMotion(True)
        robot.app.settings.useFlatBoard(True)
        return robot

    return start_calm


def code_shown(robot):
    return next(name for name in robot.names() if CODE.fullmatch(name)).removeprefix("Code: ")


def solve_board(robot):
    tiles = robot.find_all(re.compile("Row .*"))
    lit = sum(1 << cell for cell, tile in enumerate(tiles) if tile.property("lit"))
    for cell in solver.shortest_solution(lit, board.plain(round(len(tiles) ** 0.5))):
        robot.tap(tiles[cell])


def sort_all(robot):
    for index, each in enumerate(robot.app.games.current.jewels):
        robot.tap(jewel(index))
        robot.tap(boxes(robot)[each.box])


def win_expedition(robot):
    """As the bot did, whose mind is one generator for the whole game."""
    game, rng = robot.app.games.current, SeededRandom(0)
    wait_until(lambda: not (game.searching or game.playback.busy))
    objective = objective_of(game.state.play.puzzle)
    while not game.finished:
        eva.swap(robot, game, *greedy_swap(objective, game.state.attempt, rng))
        game.playback.skip()


def test_endless_grows_resumes_and_leaves_the_campaign_alone(calm):
    robot = calm("--game", "gem-flip")
    robot.click(re.compile("Row 1, column 1.*"))
    for name in ("Ladder", "Endless", "Rung 1"):
        robot.click(name)
    assert robot.sees("3×3")
    for _ in range(4):
        solve_board(robot)
        robot.click("Next board →")
    assert {"4×4", "Boards solved: 4", "65 diamonds"} <= set(robot.names())
    robot.click("◆ Hint (5)")
    robot.click(re.compile("Row 4, column 4.*"))
    code = code_shown(robot)

    robot = calm("--game", "gem-flip")
    assert {"Level 1", "Moves: 1"} <= set(robot.names())
    for name in ("Ladder", "Endless", "Rung 3"):
        robot.click(name)
    assert {f"Code: {code}", "Moves: 1"} <= set(robot.names())
    robot.click("Undo")
    robot.click("Show me")
    robot.find("That's how to solve it!")
    robot.click("Next board →")
    assert {"Boards solved: 4", "60 diamonds", "Show me", "Moves: 0"} <= set(robot.names())


def test_zen_and_an_expedition(calm):
    robot = calm("--game", "eva")
    game = robot.app.games.current
    for step in ("Map", "Zen and Expeditions", "Zen"):
        robot.click(step)
    wait_until(lambda: not game.playback.busy)
    eva.swap(robot, game, *game.advice.anySwap())
    wait_until(lambda: not game.playback.busy)
    score = game.score
    assert score > 0
    assert not robot.sees(re.compile("MOVES.*|Crystal Hammer.*"))
    for step in ("Map", "Zen and Expeditions", "Easy expedition"):
        robot.click(step)
    win_expedition(robot)
    robot.find("Expeditions won: 1")
    for step in ("Menu", "Zen"):
        robot.click(step)
    assert robot.sees(f"SCORE {score}")
    for step in ("Map", "Zen and Expeditions", "Back to the journey"):
        robot.click(step)
    assert {"Level 1", "MOVES 20", "SCORE 0"} <= set(robot.names())


@pytest.mark.parametrize("kind", [explorer.PAIR, explorer.SECRET, None])
def test_generated_jewels_by_a_code_and_for_practice(calm, kind):
    if kind:
        robot = calm("--code", kind.puzzle(0, 5).code, size="360x640")
    else:
        robot = calm("--game", "jewel-sorter", size="360x640")
        robot.click("All levels")
        robot.click("Practice")
    first = code_shown(robot)
    sort_all(robot)
    robot.click("Another →")
    assert code_shown(robot) != first
    robot.click("All levels")
    assert robot.sees("LEVEL 2 · SHAPE SORT, Locked")


def test_the_magicians_school(calm):
    robot = calm("--game", "number-magic")
    onward = re.compile("START GAME|NEXT ➜|Show the MAGIC ✨")
    while robot.sees(onward):
        robot.click(onward)
    robot.click("How does it work?")
    assert robot.sees("x → 2x → 2x+16 → x+8 → 8")
    assert sum(item.objectName() == "coin" for item in robot.items()) == 16 + 8 + 8
    robot.click("Close")
    robot.click("The workshop")
    robot.click("Another trick")
    held = secret = 13
    sums = {
        r"multiply .* by (\d+)": lambda n: held * int(n),
        r"add (\d+)": lambda n: held + int(n),
        r"take (\d+) away": lambda n: held - int(n),
        r"divide .* by (\d+)": lambda n: held // int(n),
        r"(add) the number": lambda _: held + secret,
        r"(take) away the number": lambda _: held - secret,
    }
    while robot.sees(onward):
        for pattern, follow in sums.items():
            if found := re.search(f"Now {pattern}", "\n".join(robot.names())):
                held = follow(found[1])
        robot.click(onward)
    assert held != 8
    assert robot.sees(f"✨ {held} ✨")


def test_todays_mela_earns_four_stamps_that_a_wrong_clock_keeps(calm):
    robot = calm()
    robot.app.store.today = lambda: date(2026, 3, 10)

    def garden(robot):
        for move in grow(robot.app.games.current):
            for cell in move:
                robot.tap(story_merge.tile(cell))

    for title, play in {
        "Gem Flip": solve_board,
        "Jewel Sorter": sort_all,
        "EVA: Crystal Journey": win_expedition,
        "Story Merge": garden,
    }.items():
        robot.click("Today's Mela")
        robot.click(title)
        play(robot)
        robot.find("A stamp for your calendar!")
        assert title != "Story Merge" or robot.focused() == "Other games"
        robot.click("Other games")

    robot = calm()
    robot.app.store.today = lambda: date(2026, 2, 1)
    robot.click("Today's Mela")
    assert robot.sees(re.compile("You have 4 stamps.*"))
    robot.click("Later month")
    assert [robot.find(day).property("stamps") for day in ("9 March", "10 March")] == [0, 4]


def test_a_missed_day_can_be_played_later(calm):
    robot = calm()
    robot.app.store.today = lambda: date(2026, 3, 10)
    for step in ("Today's Mela", "2 March", "Gem Flip"):
        robot.click(step)
    assert code_shown(robot) == endless.daily(date(2026, 3, 2)).code


def test_a_code_typed_on_the_hub(calm):
    robot, code = calm(), explorer.PAIR.puzzle(0, 77).code
    robot.click("Today's Mela")
    robot.click("Puzzle code")
    robot.fill("Code", code[:-1] + ("3" if code[-1] == "2" else "2"))
    robot.keys("Return")
    assert robot.sees(re.compile("One letter or digit is wrong.*"))
    robot.app.store.save_policy(Policy(hidden_games=("jewel-sorter",)))
    robot.fill("Code", code.lower().replace("-", " "))
    robot.keys("Return")
    assert robot.sees("That code is for a game that is switched off here.")
    robot.app.store.save_policy(Policy())
    robot.click("Play")
    assert code_shown(robot) == code


def test_a_lessons_code_opens_it_past_its_lock(calm):
    robot = calm("--code", syllabus().topics["direction"].code)
    assert robot.sees("LEVEL 7 · DIRECTION DASH")
    sort_all(robot)
    robot.find("Level complete!")
    robot.click("All levels")
    assert {"LEVEL 6 · SHINE CHECK, Locked", "LEVEL 7 · DIRECTION DASH, Ready"} <= set(
        robot.names()
    )
    robot.click("Home")
    assert dict(robot.app.games.summaries)["jewel-sorter"].done == 1
    robot.click(stall("Jewel Sorter"))
    assert robot.sees("Start Level 1 →")


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("BMF4-7X38", "Level 8"),
        ("VPZ4-7X31", "Level 20"),
        ("MMK4-7X3Y", "Start game"),
        ("DMK4-7X3W", "Chapter 1"),
    ],
)
def test_the_code_in_a_result_opens_that_level_past_its_lock(calm, code, shown):
    robot = calm("--code", code)
    assert robot.sees(re.compile(f".*{shown}\\b.*", re.IGNORECASE))


def test_the_last_level_won_by_its_code_is_not_all_of_them(calm):
    robot = calm("--code", "JPZ4-7X34")
    sort_all(robot)
    robot.find("Level complete!")
    assert not robot.sees("All levels complete! 🎉")
    robot = calm("--code", "BMF4-7X38")
    solve_board(robot)
    robot.find("Later")
    assert not robot.sees("You have finished every level. Well done!")
