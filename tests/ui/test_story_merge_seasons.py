import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from kit.testing import states
from kit.testing.drivers.driver import named
from kit.testing.non_reader import NonReader
from kit.testing.robot import area_of, descendants, name_of, wait_until
from kit.testing.tour.words import open_on, open_puzzle
from ratna_models.games.story_merge.content.seasons import YEAR, plot_of
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.rules.garden import new_day
from ratna_models.games.story_merge.state import SECTION, State
from ratna_models.play.learnt import LEARNT

ANY_CELL = re.compile(r"Row \d, column \d: .+")


@pytest.fixture
def calm(start):
    def begin(**options):
        robot = start("--game", "story-merge", **{"size": "360x640"} | options)
        robot.app.settings.reduceMotion(True)
        return robot

    return begin


def opened(robot, garden_id):
    game = open_puzzle(robot.app, YEAR.puzzle_of(YEAR[garden_id]))
    robot.settle()
    return game


def by_touch(robot, source, target, _columns):
    cells = robot.find_all(ANY_CELL)
    robot.drag(cells[source], robot.point(cells[target]), by_touch=True)


def by_keyboard(robot, source, target, columns):
    def arrows(start, end):
        down, across = end // columns - start // columns, end % columns - start % columns
        return ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across

    here = robot.find_all(ANY_CELL).index(robot.window.activeFocusItem())
    robot.keys(*arrows(here, source), "Space", *arrows(source, target))


def shown(robot):
    return [name_of(item).split(": ")[1] for item in robot.find_all(ANY_CELL)]


@pytest.mark.parametrize("play", [by_touch, by_keyboard])
def test_a_swap_a_stone_the_can_and_weeds_are_each_played_to_a_win(calm, play):
    robot = calm()
    for garden in map(YEAR.__getitem__, ("flowerpot", "rose", "bucket", "ladybird")):
        seasons = opened(robot, garden.id).seasons
        for made, move in enumerate(garden.win):
            assert shown(robot) == [seasons.garden.tokens[tile].name for tile in seasons.tiles]
            assert robot.sees(f"Moves left: {garden.moves - made}")
            play(robot, *move, plot_of(garden).grid.columns)
        robot.find("A gift for Mira's garden!")
        assert robot.sees("3 stars")


def test_the_screen_tells_what_is_wanted_what_comes_next_and_where_weeds_spread(calm):
    robot = calm()
    opened(robot, "ladybird")
    assert {"Goat wants: Weed, Weed", "Duck wants: Lotus"} <= set(robot.names())
    robot.find(re.compile(r"Weeds reach row \d, column \d. Moves until then: 3"))
    coming = name_of(robot.find(re.compile("Coming next: .*"))).split(": ")[1].split(", ")
    by_touch(robot, 0, 1, 4)
    robot.find("Those two won't move. Try others.")
    assert robot.sees(f"Moves left: {YEAR['ladybird'].moves}")
    source, target = YEAR["ladybird"].win[0]
    by_touch(robot, source, target, 4)
    assert shown(robot)[target] == coming[0]
    assert not robot.sees("Goat wants: Weed, Weed")


def test_running_out_of_moves_costs_nothing_and_a_restart_can_be_taken_back(calm):
    robot = calm()
    game = opened(robot, "sunflower")
    for _ in range(10):
        game.seasons.move(0, 1)
    robot.click("Try again")
    by_keyboard(robot, 0, 1, 4)
    robot.keys("N")
    assert robot.sees("Moves left: 10")
    robot.click("Take it back")
    robot.keys("H")
    assert (robot.sees("Moves left: 9"), game.state.attempt.hinted) == (True, (1,))


def test_the_hand_shows_the_hints_move_and_then_the_next(calm):
    robot = calm()
    game, reader = opened(robot, "hibiscus"), NonReader(robot)
    game.seasons.move(2, 3)
    for _ in range(2):
        hint = tuple(game.seasons.goodMove())
        robot.keys("H")
        reader.copy()
        assert game.state.attempt.moves[-1] == hint
    assert game.state.attempt.hinted == (1, 2)


def test_gifts_are_placed_and_moved_by_touch_and_by_keyboard_and_stay(calm):
    robot = calm()
    open_on(robot.app, SECTION, State(stars={"sunflower": 1, "flowerpot": 2}))
    robot.click("Mira's seasons")
    assert robot.focused() == "Garden 3: Butterfly"
    assert not robot.find("Garden 4: Nest").isEnabled()
    robot.click("🏡 Garden")
    robot.tap("Row 1, column 1: Free")
    robot.keys("Right", "Space")
    assert shown(robot)[:2] == ["Flowerpot", "Sunflower"]
    by_touch(robot, 0, 1, 7)
    robot.keys("Space", "Down", "Space")
    robot.click("Next garden")
    robot.find("3. Butterfly")
    robot.app.games.leave()
    robot.app.games.open("story-merge")
    robot.find("3. Butterfly")
    assert robot.app.games.current.state.yard == {"flowerpot": 1, "sunflower": 7}


def test_the_arrows_follow_the_maps_road_as_the_eye_does(calm):
    robot = calm()
    open_on(robot.app, SECTION, State(stars={garden.id: 1 for garden in YEAR.levels[:6]}))
    robot.click("Mira's seasons")
    # The road's second row runs from right to left, and garden 8 is locked.
    for key, number in (("Left", 7), ("Right", 6), ("Up", 5), ("Left", 4), ("Down", 5)):
        robot.keys(key)
        assert robot.focused().startswith(f"Garden {number}:"), key


def test_a_stone_is_neither_picked_nor_carried(calm):
    robot = calm()
    opened(robot, "rose")
    stone = robot.find("Row 2, column 3: Stone")
    robot.tap(stone)
    assert not stone.property("selected")
    (face,) = named(list(descendants(stone)), "tileFace")
    before, start = area_of(face), robot.point(stone)
    robot.touch(press={0: start})
    robot.touch(move={0: start + QPoint(40, 0)})
    robot.settle()
    assert (stone.property("dragging"), area_of(face)) == (True, before)
    robot.touch(release={0: start})


def test_the_last_garden_ends_the_year_with_miras_thanks(calm):
    robot = calm()
    game = opened(robot, YEAR.levels[-1].id)
    for move in YEAR.levels[-1].win:
        game.seasons.move(*move)
    robot.find("You helped Mira all year long. Thank you!")
    assert robot.sees("Place it")


def test_a_new_gift_comes_before_an_older_one_and_space_puts_it_down(calm):
    robot = calm()
    open_on(robot.app, SECTION, State(stars={"kite": 1, "rose": 1}, yard={"rose": 24}))
    game = opened(robot, "sunflower")
    for move in YEAR["sunflower"].win:
        game.seasons.move(*move)
    robot.find("Place it")
    robot.settle()
    robot.keys("Return")
    robot.find("In hand: Sunflower")
    robot.keys("Space")
    assert game.state.yard == {"rose": 24, "sunflower": 23}


def test_the_story_shows_no_way_on_until_it_is_told(calm):
    assert not calm().sees("Mira's seasons")


def test_the_hand_leads_from_the_told_story_to_a_gift_and_shows_each_idea(calm):
    robot = calm(host=True)
    told = states.at_level(RULES, 1, replace(new_day(1), merges=32))
    game, reader = open_on(robot.app, SECTION, State(play=told, story_told=True)), NonReader(robot)

    def follow(until):
        for _ in range(20):
            if until():
                return
            if game.finished and not robot.sees("Mira's own garden"):
                wait_until(lambda: game.paused)
            reader.watch()
            robot.settle()
            if not reader.finds("current"):
                reader.copy()
                wait_until(lambda: reader.finds("current"))
            reader.watch()
            assert list(reader.covered_controls()) == []
            for gift in robot.find_all(re.compile("In hand: .*")):
                assert not area_of(gift).intersects(area_of(reader.part("perch")))
            reader.copy()
        raise AssertionError("the hand led nowhere")

    def learnt():
        return robot.app.store.progress().load(LEARNT).mechanics

    follow(lambda: game.state.yard and not game.finished)
    assert (game.seasons.garden.number, "story-merge/order" in learnt()) == (2, True)
    taught = {"flowerpot": "swap", "butterfly": "refills", "rose": "stone", "bucket": "can"}
    for garden_id, idea in (taught | {"ladybird": "weed"}).items():
        game = opened(robot, garden_id)
        assert f"story-merge/{idea}" not in learnt()
        reader.watch(dawdle=False)
        reader.copy()
        assert f"story-merge/{idea}" in learnt()
        assert game.state.attempt.hinted == ()


def test_the_header_is_one_row_and_on_a_laptop_the_board_fills_the_height(calm):
    robot = calm()
    opened(robot, "fair")
    for size in ((360, 640), (1024, 600)):
        robot.resize(*size)
        title = robot.find("40. Garden fair")
        assert title.property("lineCount") == 1
        assert area_of(robot.find("Moves left: 18")).top() < area_of(title).bottom()
    first, *_, last = map(area_of, robot.find_all(ANY_CELL))
    assert last.bottom() - first.top() > 540


def test_the_help_keeps_its_pictures_off_its_words(calm):
    robot = calm(size="1024x600")
    opened(robot, "sunflower")
    robot.click("How to play")
    for words in ("Grow what your visitors ask for.", re.compile("Swap to bring.*")):
        parts = list(descendants(robot.find(words)))
        *_, label = (each for each in parts if each.inherits("QQuickText"))
        pictures = [each for each in parts if each.inherits("QQuickImage")]
        assert max(area_of(each).right() for each in pictures) <= area_of(label).left()
