"""The map, the pictures' tiles and "Make a board", in the real window."""

import re
from datetime import date

import pytest

from kit.testing.non_reader import NonReader
from kit.testing.robot import area_of, name_of, wait_until
from kit.testing.tour.words import open_on
from ratna_models.games.gem_flip.content import PICTURES
from ratna_models.games.gem_flip.rules.board import TileKind
from ratna_models.games.gem_flip.rules.endless import Run
from ratna_models.games.gem_flip.state import SECTION, State
from ratna_models.play.learnt import LEARNT
from support.gem_flip import WINS, picture_puzzle, tile


class Finger:
    def __init__(self, robot):
        self.robot, self.press = robot, robot.tap

    def cell(self, cell):
        self.robot.tap(tile(cell))

    def stop(self, name, _arrows):
        self.robot.tap(name)


class Keyboard:
    def __init__(self, robot):
        self.robot = robot

    def press(self, name):
        self.robot.find(name)
        self.robot.tab_to(name)
        self.robot.keys("Space")

    def cell(self, cell):
        """By way of the middle column, which is whole on every board used here."""
        for axis, goal in ((1, 2), (0, cell // 5), (1, cell % 5)):
            for _ in range(4):
                at = int(re.findall(r"\d", self.robot.focused())[axis]) - 1
                if at != goal:
                    self.robot.keys([["Up", "Down"], ["Left", "Right"]][axis][at < goal])
        self.robot.keys("Space")

    def stop(self, name, arrows):
        self.robot.keys(*arrows)
        assert self.robot.focused() == name
        self.robot.keys("Return")


@pytest.fixture(params=[Finger, Keyboard])
def hand(request, start):
    robot = start(size="360x640" if request.param is Finger else "1024x600")
    robot.app.settings.reduceMotion(True)
    return request.param(robot)


def lit(robot):
    tiles = robot.find_all(re.compile("Row .*"))
    return {cell for cell, item in enumerate(tiles) if ": lit" in name_of(item)}


def play(hand, game, name):
    game.open_puzzle(picture_puzzle(name))
    hand.robot.settle()
    return lit(hand.robot)


def test_each_kind_of_tile(hand):
    robot, game = hand.robot, open_on(hand.robot.app, SECTION, State())
    for name, cell, flipped in (("flower", 7, {2, 6, 7, 8, 12}), ("wicket", 1, {0, 1, 2, 3, 4})):
        before = play(hand, game, name)
        hand.cell(cell)
        assert lit(robot) ^ before == flipped
    before = lit(robot)
    hand.cell(10)
    assert lit(robot) ^ before == {0, 5, 10, 15, 20}
    assert robot.sees("Row 3, column 1: dark, flips its column")

    before = play(hand, game, "key")
    hand.cell(PICTURES["key"].layout.kinds.index(TileKind.LOCKED))
    assert (lit(robot), robot.sees("Moves: 0")) == (before, True)

    play(hand, game, "tree")
    if isinstance(hand, Finger):
        robot.tap("Row 4, column 2: a hole")
    else:
        robot.keys("Up", "Up", "Left", "Down", "Down", "Down")
        assert robot.focused() == "Row 5, column 2: lit"
    for cell in WINS["tree"]:
        hand.cell(cell)
    robot.find("You finished in 2 moves and earned +10 diamonds.")
    assert robot.sees("No hints! The crown is yours.")
    hand.press("Next picture →")
    assert robot.sees("4. The ice cream")


def test_the_map_opens_what_has_been_reached(hand):
    robot = hand.robot
    game = open_on(robot.app, SECTION, State(pictures={"gift": 2}, run=Run(7, 14, 1)))
    hand.press("Ladder")
    assert not game.session.clock.running
    hand.stop("2. The window", ["Right", "Up"])
    assert robot.sees("Goal: 4 moves")
    assert not robot.sees(re.compile("Level .*"))
    hand.press("Ladder")
    assert not robot.find("3. The tree, locked").isEnabled()
    hand.press("Endless")
    hand.stop("Rung 6", ["Down", "Right"])
    while not game.finished:
        hand.cell(game.goodPress())
    hand.press("Next board →")
    assert {"Rung 6", "Moves: 0"} <= set(robot.names())
    assert (game.state.run, game.state.crowns) == (Run(7, 14, 1), ("endless/6",))
    hand.press("Ladder")
    hand.press("Levels")
    assert robot.sees("Choose a level")


def test_the_arrows_reach_a_picture_that_a_code_opened(start):
    robot = start(size="1024x600")
    open_on(robot.app, SECTION, State(pictures={"kite": 1}))
    robot.click("Ladder")
    visited = [robot.focused()]
    for key in ("Up", "Right", "Right", "Down"):
        robot.keys(key)
        visited.append(robot.focused())
    assert [name.split(".")[0] for name in visited] == ["1", "13", "12", "12", "1"]
    robot.resize(360, 640)
    assert robot.focused() == "1. The gift"


def test_a_board_is_made_and_handed_over_by_seat_and_by_code(hand):
    robot, app = hand.robot, hand.robot.app
    open_on(app, SECTION, State())
    hand.press("Ladder")
    hand.press("Make a board")
    assert not robot.find("My friend's turn").isEnabled()
    hand.cell(0)
    hand.cell(12)
    hand.press("Board with crosses")
    made = lit(robot)
    assert made == {0, 1, 5, 6, 7, 11, 12, 13, 17}
    assert app.store.progress().load(SECTION).draft.presses == (0, 12)
    code = name_of(robot.find(re.compile("Code: .*"))).removeprefix("Code: ")
    hand.press("My friend's turn")
    assert (lit(robot), robot.sees("A friend's board")) == (made, True)
    hand.cell(12)
    hand.cell(0)
    robot.find("You finished in 2 moves.")
    hand.press("Make a board")
    assert (lit(robot), app.store.progress().history.count) == (set(), 0)
    hand.cell(4)
    app.games.leave()
    app.puzzles.openCode(code)
    robot.find("A friend's board")
    assert lit(robot) == made
    for cell in (0, 12):
        app.games.current.press(cell)
    hand.press("Make a board")
    assert (lit(robot), app.store.progress().history.count) == ({3, 4, 8, 9}, 1)


def test_the_hand_shows_each_new_thing_and_takes_no_crown(start):
    robot = start("--game", "gem-flip", host=True, size="360x640", lang="hi")
    robot.app.settings.reduceMotion(True)
    reader, game = NonReader(robot), open_on(robot.app, SECTION, State({"diagonal": 3}))

    def copies(mechanic):
        robot.settle()
        reader.watch(dawdle=False)
        assert list(reader.covered_controls()) == []
        reader.copy()
        wait_until(lambda: mechanic in robot.app.store.progress().load(LEARNT).mechanics)

    robot.tap("सीढ़ी")
    copies("gem-flip/ladder")
    assert game.picture.number == 1
    for name, mechanic in {
        "tree": "hole",
        "flower": "cross",
        "key": "lock",
        "wicket": "line",
    }.items():
        game.open_puzzle(picture_puzzle(name))
        copies(f"gem-flip/{mechanic}")
        assert not game.state.attempt.helped
    robot.tap("सीढ़ी")
    robot.tap("बोर्ड बनाओ")
    copies("gem-flip/make")
    copies("gem-flip/hand-over")
    assert game.made


def test_a_picture_that_was_won_with_a_hint_can_be_tried_again_at_once(start):
    robot = start("--game", "gem-flip")
    robot.app.settings.reduceMotion(True)
    play(Finger(robot), robot.app.games.current, "gift")
    robot.keys("H")
    robot.tap(tile(12))
    robot.tap("Play it again")
    assert {"1. The gift", "Moves: 0"} <= set(robot.names())
    robot.tap(tile(12))
    robot.find("No hints! The crown is yours.")
    robot.tap("Later")
    assert robot.sees("2. The window")


def test_the_help_promises_only_what_the_screen_can_give(start):
    robot = start("--game", "gem-flip")
    robot.app.settings.reduceMotion(True)

    def topics():
        robot.click("How to play")
        words = " ".join(robot.names())
        robot.keys("Esc")
        return [topic for topic in ("three stars", "crown", "your seat") if topic in words]

    robot.app.games.current.open_daily(date(2026, 12, 1))
    assert topics() == ["three stars"]
    robot.click("Ladder")
    assert topics() == ["three stars", "crown"]
    robot.click("Make a board")
    assert topics() == ["your seat"]


def test_mitthu_keeps_off_the_picture_that_was_won(start):
    robot = start("--game", "gem-flip", host=True, size="360x640")
    robot.app.settings.reduceMotion(True)
    reader, game = NonReader(robot), robot.app.games.current
    game.open_puzzle(picture_puzzle("gift"))
    game.askHint()
    for _ in range(2):
        game.press(0)
    game.press(12)
    robot.point("Play it again")
    perch = wait_until(lambda: reader.part("perch"))
    assert not area_of(perch).intersects(area_of(reader.part("wonPicture")))


def test_a_phone_on_its_side_shows_the_way_on_without_scrolling(start):
    robot = start("--game", "gem-flip", size="640x360")
    robot.app.settings.reduceMotion(True)
    game = robot.app.games.current
    game.ladder.openPicture(1)
    for cell in (0, 0, 12):
        game.press(cell)
    onward = robot.find("Next picture →")
    robot.settle()
    assert area_of(onward).bottom() <= 340
    for name in ("Next picture →", "Ladder", "Make a board"):
        robot.tap(name)
    assert max(area_of(robot.find(x)).bottom() for x in (tile(24), "My friend's turn")) <= 344


def test_a_daily_board_pays_once(start):
    robot = start("--game", "gem-flip")
    robot.app.settings.reduceMotion(True)
    game = robot.app.games.current
    for day, diamonds, again in ((1, 35, False), (1, 35, True), (2, 45, False)):
        game.open_daily(date(2026, 12, day))
        while not game.finished:
            game.press(game.goodPress())
        robot.find("Play it again")
        assert robot.sees("You already have this day's diamonds.") == again
        robot.click("Play it again")
        assert robot.sees(f"{diamonds} diamonds")


def test_a_picture_fills_a_laptops_height_and_the_last_leads_on(start):
    robot = start(size="1024x600")
    game = open_on(robot.app, SECTION, State(diamonds=0))
    game.open_puzzle(picture_puzzle("great-rangoli"))
    robot.click("◆ Hint (5)")
    robot.click("Buy 25 diamonds (demo)")
    robot.click("◆ Hint (5)")
    first, *_, last = map(area_of, robot.find_all(re.compile("Row .*")))
    assert last.bottom() - first.top() > 0.75 * 600
    for cell in WINS["great-rangoli"]:
        game.press(cell)
    robot.find("Win with no hint to earn a crown.")
    robot.click("Endless")
    robot.click("Rung 1")
    assert robot.sees("3×3")
