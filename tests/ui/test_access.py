"""What docs/accessibility.md claims, where the games' own tests don't already hold it."""

import itertools
import re

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor

from kit.testing import states
from kit.testing.drivers.story_merge import next_garden_move
from kit.testing.robot import area_of, wait_until
from kit.testing.tour import eva, story_merge
from kit.testing.tour.jewel_sorter import boxes, jewel, part_sorted
from kit.testing.tour.words import open_on, stall
from ratna_mela.catalog import GAME_IDS
from ratna_models.games.gem_flip.rules import solver
from ratna_models.games.gem_flip.rules.game import RULES as FLIP
from ratna_models.games.gem_flip.rules.game import board_of
from ratna_models.games.jewel_sorter import state as sorter
from ratna_models.games.jewel_sorter.rules.game import RULES as SORTER
from ratna_models.games.story_merge import state as merge
from ratna_models.games.story_merge.rules import garden
from ratna_models.games.story_merge.rules.game import RULES as MERGE
from support.eva import WINS, at_level
from support.gem_flip import at_level as flip_at_level
from support.gem_flip import tile

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "grey": [(0.2126, 0.7152, 0.0722)] * 3,
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


class Finger:
    def __init__(self, robot):
        self.robot = robot
        self.press = robot.tap

    def cell(self, name):
        self.robot.tap(name)

    def pair(self, first, second):
        self.cell(first)
        self.cell(second)

    def sort(self, index, box):
        self.pair(jewel(index), boxes(self.robot)[box])


class Keys:
    def __init__(self, robot):
        self.robot = robot

    def press(self, name):
        self.robot.find(name)
        self.robot.tab_to(name)
        self.robot.keys("Space")

    def place(self, name):
        return [int(n) for n in re.findall(r"\d", name)[:2]]

    def walk_to(self, name):
        self.robot.tab_to(re.compile("Row .*"))
        (row, column), (to_row, to_column) = (
            self.place(self.robot.focused()),
            self.place(name.pattern),
        )
        down, across = to_row - row, to_column - column
        self.robot.keys(*["Down" if down > 0 else "Up"] * abs(down))
        self.robot.keys(*["Right" if across > 0 else "Left"] * abs(across))

    def cell(self, name):
        self.walk_to(name)
        self.robot.keys("Space")

    def pair(self, first, second):
        self.cell(first)
        self.walk_to(second)

    def sort(self, _index, _box):
        number = int(re.match(r"Jewel (\d+)", self.robot.focused())[1])
        self.robot.keys(str(self.robot.app.games.current.jewels[number - 1].box + 1))


@pytest.fixture(params=[Finger, Keys])
def hand(request, start):
    robot = start(size="500x700")
    robot.app.settings.reduceMotion(True)
    robot.app.settings.useFlatBoard(True)
    robot.app.settings.relaxTiming(True)
    return request.param(robot)


def test_gem_flip_is_finished(hand):
    hand.robot.app.store.progress().save(FLIP.section, flip_at_level(1, stars=(3,) * 7))
    hand.press(stall("Gem Flip"))
    hand.press("Play level 8")
    for cell in solver.shortest_solution(board_of(hand.robot.app.games.current.state.play)):
        hand.cell(tile(cell))
    hand.robot.find("You have finished every level. Well done!")
    hand.press("Ladder")
    hand.robot.find("1. The gift")


def test_jewel_sorter_is_finished(hand):
    hand.robot.app.store.progress().save(
        sorter.SECTION, sorter.State(states.stars(SORTER, (3,) * 19))
    )
    hand.press(stall("Jewel Sorter"))
    hand.press("Start Level 20 →")
    for index, each in enumerate(hand.robot.app.games.current.jewels):
        hand.sort(index, each.box)
    hand.robot.find("All levels complete! 🎉")
    hand.press("Learning path")
    hand.robot.find("Next lesson")


def test_eva_is_finished(hand):
    hand.robot.app.store.progress().save(eva.SECTION, at_level(20))
    hand.press(stall("EVA: Crystal Journey"))
    for move in WINS[19]["swaps"]:
        hand.pair(*map(eva.cell_name, move))
        hand.robot.app.games.current.playback.skip()
    hand.press(re.compile("✨ EVA: .*"))
    hand.press("Menu")
    hand.press("Zen and Expeditions")
    hand.robot.find("Easy expedition")


def test_story_merge_is_finished(hand):
    hand.press(stall("Story Merge"))
    game = hand.robot.app.games.current
    while game.chapter.id != "home-again":
        pairs = garden.pairs(game.state.attempt)
        hand.pair(*map(story_merge.tile, pairs[0] if pairs else next_garden_move(game.tiles)))
        while game.hasNews:
            hand.press("Continue")
    assert hand.robot.sees("The garden remembers")
    assert game.comboLeftMs() > garden.COMBO_MS


@pytest.mark.parametrize("game", GAME_IDS)
def test_f1_shows_how_to_play_and_gives_the_keyboard_back(start, game):
    robot = start("--game", game)
    before = robot.focused()
    robot.keys("F1")
    assert {"How to play", "Show me", "Keys", "Read aloud"} <= set(robot.names())
    assert not robot.sees("Esc: Go back")
    robot.click("Keys")
    assert robot.sees("Esc: Go back")
    robot.keys("Esc")
    assert robot.focused() == before != ""


def test_with_large_text_a_drag_moves_the_jewel_and_not_the_page(start):
    robot = start(size="360x640")
    robot.app.settings.setTextPercent(200)
    game = open_on(robot.app, sorter.SECTION, part_sorted(1, 8))
    robot.settle()
    robot.point(boxes(robot)[0])
    robot.point(jewel(8))
    target = area_of(boxes(robot)[game.jewels[8].box]).center().toPoint()
    robot.drag(jewel(8), target, by_touch=True)
    assert game.finished


def seen(picture, item, sight):
    small = picture.copy(area_of(item).toRect()).scaled(
        QSize(20, 20), mode=Qt.TransformationMode.SmoothTransformation
    )
    for x, y in itertools.product(range(20), repeat=2):
        linear = [c**2.2 for c in QColor(small.pixel(x, y)).getRgbF()[:3]]
        yield [max(0, sum(map(float.__mul__, linear, row))) ** (1 / 2.2) for row in SIGHTS[sight]]


def difference(first, second):
    """The share of the piece's area that is plainly another shade."""
    apart = [
        max(abs(a - b) for a, b in zip(p, q, strict=True))
        for p, q in zip(first, second, strict=True)
    ]
    return sum(each > 0.12 for each in apart) / len(apart)


@pytest.mark.parametrize("game", ["gem-flip", "jewel-sorter", "eva", "story-merge"])
def test_pieces_stay_distinct_without_full_colour_vision(start, game):
    robot = start(size="500x800")
    for prefer in ("reduceMotion", "showMarks", "useFlatBoard"):
        getattr(robot.app.settings, prefer)(True)
    tiles = tuple(cell % 6 for cell in range(35))
    section, state, pattern = {
        "gem-flip": (None, None, "Row .*: (lit|dark)"),
        "jewel-sorter": (sorter.SECTION, part_sorted(1, 0), "Jewel .*: (.*), circle, .*"),
        "eva": (eva.SECTION, at_level(3), "Row .*: (.*)"),
        "story-merge": (
            merge.SECTION,
            merge.State(play=states.at_level(MERGE, 1, garden.Day(tiles, 0))),
            "Row .*: (.*)",
        ),
    }[game]
    open_on(robot.app, section, state) if section else robot.app.games.open(game)
    robot.settle()
    pieces = {
        re.fullmatch(pattern, name)[1]: robot.find(name)
        for name in robot.names()
        if re.fullmatch(pattern, name)
    }
    assert len(pieces) >= 2

    def closest():
        picture = robot.window.grabWindow()
        looks = {
            sight: {name: list(seen(picture, item, sight)) for name, item in pieces.items()}
            for sight in SIGHTS
        }
        return min(
            (difference(looks[sight][first], looks[sight][second]), first, second, sight)
            for sight in SIGHTS
            for first, second in itertools.combinations(pieces, 2)
        )

    wait_until(lambda: closest()[0] >= 0.08, lambda: f"too alike: {closest()}")
