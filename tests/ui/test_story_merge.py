import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from kit.testing import states
from kit.testing.robot import area_of, descendants, name_of, spin, wait_until
from kit.testing.tour.story_merge import tile
from kit.testing.tour.words import open_on
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.rules.garden import GRID, Day
from ratna_models.games.story_merge.state import SECTION, State, Trophy

TOKENS = {
    "Seedling": "🌱",
    "Leaf": "🍃",
    "Flower": "🌼",
    "Tulip": "🌷",
    "Tree": "🌳",
    "House": "🏡",
}
ANY_TILE = re.compile(r"Row \d, column \d: (\w+)")
CHEQUERED = tuple(cell % 2 for cell in range(35))


@pytest.fixture
def garden(start):
    def open_garden(*first_tiles, trophies=(), **fields):
        robot = start("--game", "story-merge", size="360x640")
        tiles = (*first_tiles, *CHEQUERED[len(first_tiles) :])
        game = open_on(
            robot.app,
            SECTION,
            State(play=states.at_level(RULES, 1, Day(tiles, 1, **fields)), trophies=trophies),
        )
        robot.settle()
        return robot, game

    return open_garden


def levels(robot):
    return [list(TOKENS).index(name_of(item).split(": ")[1]) for item in robot.find_all(ANY_TILE)]


def part(item, name):
    return next((each for each in descendants(item) if each.objectName() == name), None)


def next_move(board):
    """Merges the highest pair there is, first walking its two tiles together."""
    level = max(each for each in board if board.count(each) > 1)
    cells = [cell for cell in GRID.cells if board[cell] == level]

    def distance(pair):
        return abs(pair[0] // 5 - pair[1] // 5) + abs(pair[0] % 5 - pair[1] % 5)

    source, goal = min(((a, b) for a in cells for b in cells if a < b), key=distance)
    steps = [cell for cell in GRID.cells if GRID.adjacent(source, cell)]
    return source, min(steps, key=lambda step: distance((step, goal)))


def test_from_chapter_1_to_chapter_4_with_all_eight_trophies(start):
    robot = start("--game", "story-merge", size="360x640")
    robot.app.settings.reduceMotion(True)
    game, titles = robot.app.games.current, []
    assert {"Chapter 1 · The lost garden", "A tiny beginning", "Trophies: 0", "Combo ×1"} <= set(
        robot.names()
    )
    for _ in range(3):
        robot.click("💡 Hint")
    robot.find("Secret trophy: 🧚 Hidden Helper")
    for turn in range(300):
        source, target = next_move(levels(robot))
        if turn % 3 == 0:
            robot.drag(tile(source), robot.point(tile(target)), by_touch=turn % 2)
        else:
            for cell in (source, target):
                (robot.tap if turn % 2 else robot.click)(tile(cell))
        while game.hasNews:
            robot.point("Continue")
            titles.append(robot.names()[1])
            robot.click("Continue")
        if game.chapter.id == "home-again" and len(game.trophiesWon) == 8:
            break
    assert [title for title in titles if "points" in title] == [
        f"{n} points reached!" for n in (10, 25, 50, 100)
    ]
    assert [title for title in titles if "points" not in title] == [
        "A path of petals",
        "A voice in the leaves",
        "The garden remembers",
    ]
    assert robot.sees("Chapter 4 · Home again")
    robot.click("↻ New day")
    assert {"Trophies: 8", "Score: 0", "Chapter 1 · The lost garden"} <= set(robot.names())
    robot.click("Trophies: 8")
    assert len(robot.find_all(re.compile(".*, won"))) == 8


def test_every_toast(garden):
    robot, _ = garden(0, 0, 0, 0, 2, 3, 3, trophies=tuple(Trophy))
    for source, target, toast in (
        (0, 6, "Drop on a neighboring tile."),
        (0, 1, "Merged 🌱 → 🍃"),
        (2, 3, "Combo ×2! +2"),
        (5, 6, "The garden glows!"),
    ):
        robot.drag(tile(source), robot.point(tile(target)))
        robot.find(toast)
    robot.click("💡 Hint")
    robot.find("Try the glowing pair.")
    first, second = (name_of(item) for item in robot.find_all(ANY_TILE) if part(item, "outline"))
    assert first.split(": ")[1] == second.split(": ")[1]

    robot, _ = garden()
    robot.click("💡 Hint")
    robot.find("No match yet — start a new day.")
    assert sum(bool(part(item, "outline")) for item in robot.find_all(ANY_TILE)) == 2


@pytest.mark.parametrize("size", [(360, 640), (1024, 600)])
def test_a_toast_keeps_off_the_title_the_story_and_the_tiles(garden, size):
    robot, _ = garden(0, 0, merges=1)
    robot.resize(*size)
    robot.find("What grows into what: Seedling, Leaf, Flower, Tulip, Tree, House")
    for button, message in (("💡 Hint", "Try the glowing pair."), ("↻ New day", "Take it back")):
        robot.click(button)
        toast = area_of(robot.find(message).parentItem())
        for name in ("Story Merge", re.compile("Mira finds.*"), tile(0), tile(4)):
            assert not toast.intersects(area_of(robot.find(name))), name


def test_with_large_text_a_toast_keeps_off_the_story_and_on_the_screen(garden):
    robot, _ = garden(0, 0, merges=1)
    robot.resize(360, 640)
    robot.app.settings.setTextPercent(200)
    robot.keys("N")
    toast = robot.find("Take it back").parentItem()
    assert area_of(toast).bottom() <= 640
    robot.click("↻ New day")
    assert area_of(toast).top() >= max(0, area_of(robot.find(re.compile("Mira finds.*"))).bottom())


def test_a_new_day_can_be_taken_back(garden):
    robot, _ = garden(5, 4, merges=9, score=7)
    before = levels(robot)
    robot.click("↻ New day")
    robot.find("A fresh morning begins")
    assert levels(robot) != before
    robot.click("Take it back")
    assert levels(robot) == before
    assert {"Score: 7", "A path of petals"} <= set(robot.names())


def test_the_combo_waits_under_a_dialog_and_then_lapses(garden):
    robot, game = garden(0, 0, combo=2, merged_at_ms=0)
    robot.keys("Space", "Right", "T")
    left = game.comboLeftMs()
    spin(200)
    assert game.comboLeftMs() == left > 0
    assert robot.sees("Streak Keeper: A secret. Keep playing!, locked")
    assert robot.sees("First Bloom: Reach 10 points, locked")
    robot.keys("Esc")
    assert robot.sees("Combo ×3")
    robot.find("Combo ×1")


def test_the_keyboard_swaps_and_merges(garden):
    robot, _ = garden(2, 3, 2)
    robot.keys("Space", "Esc", "Space", "Right", "Return", "Right")
    assert (levels(robot)[:2], robot.sees("Score: 3")) == ([3, 3], True)


def test_a_flood_of_input_leaves_the_view_equal_to_the_model(garden):
    robot, game = garden(0, 0, trophies=tuple(Trophy), merges=40)
    tiles, chance, down = robot.find_all(ANY_TILE), SeededRandom(3), {}
    corner, far = area_of(tiles[0]).topLeft().toPoint(), area_of(tiles[-1]).bottomRight().toPoint()
    spot = corner

    def nearby(point):
        x, y = (value + chance.below(130) - 65 for value in point.toTuple())
        return QPoint(min(max(x, corner.x()), far.x() - 1), min(max(y, corner.y()), far.y() - 1))

    for _ in range(1500):
        finger, spot = chance.below(4), nearby(spot)
        others = {each: point for each, point in down.items() if each != finger}
        if finger == 3:
            QTest.mouseClick(robot.window, Qt.MouseButton.LeftButton, pos=spot)
        elif finger not in down:
            down[finger] = spot
            robot.touch(stationary=others, press={finger: spot})
        elif chance.chance(50):
            down[finger] = nearby(down[finger])
            robot.touch(stationary=others, move={finger: down[finger]})
        else:
            robot.touch(stationary=others, release={finger: down.pop(finger)})
        spin(chance.below(3))
    robot.touch(release=down)

    def view_equals_model():
        faces = [(item, part(item, "tileFace")) for item in tiles]
        return [part(item, "token").property("text") for item in tiles] == [
            list(TOKENS.values())[level] for level in game.tiles
        ] and all(
            area_of(item).adjusted(0, -3, 0, 0).contains(area_of(face))
            and face.scale() == face.opacity() == 1
            for item, face in faces
        )

    wait_until(view_equals_model)
    assert game.score > 50
    assert levels(robot) == game.tiles


@pytest.mark.parametrize("size", ["360x640", "1024x600", "640x360"])
def test_the_whole_board_and_both_buttons_are_in_view(start, size):
    robot = start("--game", "story-merge", size=size, lang="hi")
    window = area_of(robot.window.contentItem())
    for name in (tile(0), tile(34), "💡 हिंट", "↻ नया दिन"):
        assert window.contains(area_of(robot.find(name)))


def test_a_kill_loses_nothing(spawn):
    app = spawn("--game", "story-merge", "--seed", "1")
    for cell in next_move(
        [list(TOKENS).index(m[1]) for m in map(ANY_TILE.fullmatch, app.names()) if m]
    ):
        app.click(tile(cell))
    before = [name for name in app.names() if re.match("Row|Score|Chapter", name)]
    app.kill()
    assert [
        name
        for name in spawn("--game", "story-merge").names()
        if re.match("Row|Score|Chapter", name)
    ] == before
