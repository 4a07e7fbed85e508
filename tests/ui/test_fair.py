"""Earning a thing, placing it and finding it again, in the real window."""

import re
from contextlib import closing

from PySide6.QtCore import QMetaObject, QObject, QPoint

from kit.testing.non_reader import NonReader
from kit.testing.robot import Robot, area_of, descendants, name_of, wait_until
from kit.testing.tour.words import stall
from ratna_mela import command_line
from ratna_mela.application import Application
from ratna_models.fair import content
from ratna_models.fair.state import Fair, Spot
from ratna_models.storage.save_folder import SaveFolder
from support.fair import saved
from support.gem_flip import tile
from support.stillness import comes_to_rest

FIRST_WIN = (0, 6, 12, 18, 24)


def test_a_first_win_buys_a_thing_that_is_there_after_a_kill(spawn):
    app = spawn("--game", "gem-flip")
    for cell in FIRST_WIN:
        app.click(tile(cell))
    for step in ("Later", "Home", "My fair", "Choose something", "Carousel", "I want this"):
        app.click(step)
    app.kill()
    app = spawn()
    for step in ("My fair", "Carousel"):
        app.click(step)
    app.ask("keys", "Left", "Down")
    there = app.ask("place", "Carousel")
    app.kill()
    app = spawn()
    app.find("Things in your fair: 1")
    app.click("My fair")
    assert app.ask("place", "Carousel") == there
    for step in ("Choose something", "Camel"):
        app.click(step)
    assert app.sees("Tickets: 3 of 16")
    assert not app.sees("I want this")


def test_two_computers_things_stand_in_one_fair_after_a_sync(qtbot, computer, tmp_path):
    def window(pc):
        pc.quit()
        flags = ["--lang", "en", "--mute", "--no-host", "--size", "1024x600", "--profile", "Asha"]
        return closing(Application(SaveFolder(pc.path), command_line.parse(flags)))

    here, there = computer(("Asha", "1", "")), computer()
    for level in (1, 2, 3, 4):
        here.play(level=level)
    for pc in (here, there):
        pc.sync(tmp_path)
    spots = {}
    for pc, thing, x in ((here, "Camel", 200), (there, "Carousel", 800)):
        with window(pc) as app:
            robot = Robot(app)
            for step in ("My fair", "Choose something", thing, "I want this"):
                robot.tap(step)
            robot.drag(thing, QPoint(x, 400), by_touch=True)
            spots |= saved(robot).spots
        pc.start()
    for pc in (here, there, here):
        pc.sync(tmp_path)
    for pc in (here, there):
        with window(pc) as app:
            robot = Robot(app)
            robot.tap("My fair")
            assert robot.point("Camel").x() < 300 < 700 < robot.point("Carousel").x()
            assert (saved(robot).spots, app.fair.tickets) == (spots, 4 * 6 - 4 - 16)


def test_a_wins_card_shows_its_tickets_once_and_a_reset_keeps_them(start):
    def news():
        names = map(name_of, descendants(robot.window.contentItem()))
        return [each for each in names if each.startswith("New tickets")]

    robot = start("--game", "gem-flip")
    robot.app.settings.reduceMotion(True)
    for shown in (["New tickets: 7"], []):
        for cell in FIRST_WIN:
            robot.click(tile(cell))
        robot.find("Later")
        assert news() == shown
        robot.click("Later")
        assert news() == []
        robot.app.games.resetCurrent()
        assert robot.app.fair.tickets == 7


def test_the_album_opens_from_the_fair_and_leads_into_a_game_and_home(start):
    robot = start()
    for step in ("My fair", "Sticker album"):
        robot.click(step)
    robot.keys("Esc")
    for step in ("Sticker album", re.compile("Play.*")):
        robot.click(step)
    robot.find(tile(0))
    robot.click("Home")
    assert robot.sees(stall("Gem Flip"))


def test_by_keyboard_alone(rich):
    robot = rich()
    robot.tab_to("My fair")
    robot.keys("Space")
    robot.tab_to("Choose something")
    robot.keys("Space", "Space", "Right")
    assert robot.focused() == "Carousel"
    robot.keys("Space")
    assert robot.focused() == "I want this"
    robot.keys("Space", "Right", "Right", "Up")
    assert (robot.focused(), saved(robot).spots) == ("Carousel", {})
    before = robot.point("Carousel")
    robot.keys("Space")
    assert (robot.point("Carousel"), list(saved(robot).spots)) == (before, ["carousel"])
    robot.keys("Left")
    assert robot.point("Carousel").x() < before.x()
    robot.keys("Esc")
    assert robot.sees(stall("Gem Flip"))


def test_a_thing_goes_where_the_finger_taps_keeps_to_its_zone_and_does_its_trick(rich):
    robot = rich(Fair(("moon",)), size="360x640")
    robot.tap("My fair")
    ground = robot.point("Mitthu")
    ground.setX(300)
    robot.touch(press={0: ground})
    robot.touch(release={0: ground})
    robot.settle()
    moon = robot.find("Sleepy moon")
    assert saved(robot).spots["moon"].y == 1000
    assert area_of(moon).center().x() > 250 > area_of(moon).bottom()
    (picture,) = (each for each in moon.childItems() if each.property("time") is not None)
    wait_until(lambda: picture.property("time") == 0)
    robot.tap(moon)
    wait_until(lambda: picture.property("time") > 0)
    robot.app.settings.reduceMotion(True)
    assert comes_to_rest(robot)


def test_a_child_who_only_copies_the_hand_gets_a_first_thing(start):
    robot = start(host=True, size="360x640", lang="hi")
    robot.app.settings.reduceMotion(True)
    robot.app.games.open("gem-flip")
    game = robot.app.games.current
    game.openCampaign()
    for cell in FIRST_WIN:
        game.press(cell)
    robot.app.games.leave()
    reader = NonReader(robot)
    for _ in range(5):
        robot.settle()
        reader.watch(dawdle=False)
        assert list(reader.covered_controls()) == []
        reader.copy()
    assert list(saved(robot).spots) == ["big-wheel"]
    steps = {f"fair/{step}" for step in ("choose", "look", "take", "place")}
    assert steps <= set(robot.app.tutorial.learnt)


def test_a_resting_palm_neither_puts_a_thing_down_nor_blocks_the_tap_that_does(rich):
    robot = rich(Fair(("camel",)))
    robot.tap("My fair")
    palm, finger = {1: QPoint(950, 570)}, {0: QPoint(200, 400)}
    robot.touch(press=palm)
    (ground,) = (each for each in robot.items() if each.property("finger") is not None)
    QMetaObject.invokeMethod(ground.findChild(QObject, "tapTime"), "stop")
    robot.touch(release=palm)
    assert robot.app.fair.inHand == "camel"
    robot.settle()
    robot.touch(press=palm)
    robot.touch(stationary=palm, press=finger)
    robot.touch(stationary=palm, release=finger)
    robot.touch(release=palm)
    assert abs(robot.point("Camel").x() - 200) <= 2


def test_a_thing_in_mitthus_corner_can_be_dragged_out_again(rich):
    things = tuple(content.things())
    spots = dict.fromkeys(things, Spot(1, 900, 0)) | {"camel": Spot(1, 0, 1000)}
    robot = rich(Fair(things, spots), size="360x640")
    robot.tap("My fair")
    robot.drag("Camel", QPoint(180, 500), by_touch=True)
    assert abs(robot.point("Camel").x() - 180) <= 2


def test_a_second_thing_chosen_at_once_is_the_one_in_hand_and_hides_nothing(rich):
    robot = rich(Fair(("camel",)))
    for step in ("My fair", "Choose something", "Carousel", "I want this"):
        robot.tap(step)
    assert robot.focused() == "Carousel"
    assert not area_of(robot.find("Carousel")).contains(robot.point("Camel"))
