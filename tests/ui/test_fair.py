"""Earning, choosing and placing, in the real window."""

import re
from contextlib import closing

import pytest
from PySide6.QtCore import QMetaObject, QObject, QPoint
from PySide6.QtQml import QQmlExpression, qmlContext

from kit.testing.non_reader import NonReader, singleton
from kit.testing.robot import Robot, area_of, descendants, name_of, wait_until
from kit.testing.tour.fair import grow
from kit.testing.tour.words import stall
from ratna_mela import command_line
from ratna_mela.application import Application
from ratna_models.fair import content
from ratna_models.fair.state import FAIR, Fair, Spot
from ratna_models.storage.save_folder import SaveFolder
from support.gem_flip import tile
from support.stillness import comes_to_rest

FIRST_WIN = (0, 6, 12, 18, 24)


@pytest.fixture
def rich(start):
    """At the fair's gate, with tickets for everything."""

    def begin(fair=None, **options):
        robot = start(**options)
        robot.app.store.progress().put(FAIR, Fair(kept={"eva": 9999}).merged(fair or Fair()))
        robot.app.store.progressReplaced.emit()
        return robot

    return begin


def saved(robot):
    return robot.app.store.progress().load(FAIR)


def garments(robot):
    sources = (each.property("source") for each in descendants(robot.window.contentItem()))
    return {x.fileName() for x in sources if x and "outfits" in x.path()}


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


def test_mitthu_greets_once_and_gives_thanks_for_an_outfit(rich):
    robot = rich(host=True)
    host = singleton(robot, "GameKit", "Host")
    for step in ("My fair", "Choose something", "Mitthu's crown", "I want this"):
        robot.click(step)
    assert host.property("remark") == "Thank you! How do I look?"
    robot.click("Home")
    assert host.property("remark") == ""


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


def test_mitthu_wears_what_was_chosen_until_it_is_taken_off(rich):
    robot = rich()
    for step in ("My fair", "Choose something", "Mitthu's crown", "I want this"):
        robot.tap(step)
    assert garments(robot) == {"crown.svg"}
    for step in ("Choose something", "Mitthu's crown", "My fair"):
        robot.tap(step)
    assert (garments(robot), saved(robot).owned) == (set(), ("crown",))


@pytest.mark.parametrize("lang", ["en", "hi"])
def test_each_thing_is_named_aloud_and_shows_its_trick_with_no_warning(rich, lang):
    robot = rich(lang=lang)
    robot.app.settings.reduceMotion(True)
    robot.click(re.compile("My fair|मेरा मेला"))
    robot.click(re.compile("Choose something|कुछ चुनो"))
    tiles = [each for each in robot.items() if each.property("offered")]
    for each in tiles:
        each.clicked.emit()
        robot.next_frame()
    assert len(set(map(name_of, tiles))) == len(tiles) == 42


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


def test_each_child_has_their_own_fair_and_the_stalls_stay_in_reach(start):
    robot = start("--profile", "Asha")
    grow(robot.app, sittings=80)
    robot.find(re.compile(r"Things in your fair: \d\d"))
    assert all(area_of(x).bottom() <= 600 for x in robot.find_all(re.compile(".*: Continue")))
    robot.click("My fair")
    robot.app.store.add("Ravi", "", "tiger", robot.app.store.roster.preferences)
    robot.settle()
    assert (robot.app.fair.things, robot.app.fair.tickets, garments(robot)) == ([], 0, set())
    assert not robot.sees("Carousel")


def test_a_slow_double_tap_neither_shuts_the_shop_nor_drops_the_new_thing(rich):
    robot = rich()
    for step in ("My fair", "Choose something", "Camel", "I want this"):
        point = robot.point(step)
        for _ in range(2):
            robot.touch(press={0: point})
            robot.touch(release={0: point})
            robot.next_frame()
            for guard in robot.items():
                if guard.objectName() == "tapGuard":
                    QMetaObject.invokeMethod(guard, "lower")
    assert (robot.app.fair.inHand, saved(robot).owned) == ("camel", ("camel",))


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


def test_the_hand_asks_once_in_a_visit_and_shows_the_wardrobe_when_nothing_else_is_left(rich):
    things = tuple(content.things())
    robot = rich(Fair(things, dict.fromkeys(things, Spot(1, 500, 500))), host=True)
    robot.app.settings.reduceMotion(True)
    for step in ("touch", "move"):
        robot.app.tutorial.learn(f"fair/{step}")
    robot.tap("My fair")
    reader = NonReader(robot)
    reader.watch()
    tutorial = singleton(robot, "GameKit", "Tutorial")
    wait = QQmlExpression(qmlContext(tutorial), tutorial, "patience.interval")
    wait_until(lambda: wait.evaluate()[0] > 60 * 60 * 1000)
    for _ in range(2):
        reader.copy()
    assert robot.find("I want this").isEnabled()


def test_the_shop_shows_the_bar_to_a_child_who_has_too_few_tickets(start):
    robot = start()
    robot.app.store.progress().put(FAIR, Fair(kept={"eva": 3}))
    robot.app.store.progressReplaced.emit()
    for step in ("My fair", "Choose something"):
        robot.tap(step)
    parts = descendants(robot.find("Tickets: 3 of 4"))
    assert 0.75 in [each.property("fraction") for each in parts]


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


def test_large_text_on_a_phone_on_its_side_leaves_room_for_the_picture_and_the_button(rich):
    robot = rich(size="640x360", lang="hi")
    robot.app.settings.setTextPercent(200)
    for step in ("मेरा मेला", "कुछ चुनो", "कठपुतली का खेल"):
        robot.tap(step)
    assert area_of(robot.find("मुझे यह चाहिए")).bottom() <= 360
    assert max(each.property("side") or 0 for each in robot.items()) >= 80


def test_the_stalls_come_to_rest_when_the_language_changes_over_a_fair(rich):
    robot = rich(Fair(owned=("carousel",)))
    robot.resize(777, 555)
    for language in ("hi", "en"):
        robot.app.settings.chooseLanguage(language)
        robot.settle()
    widths = {robot.find(stall(title)).width() for title in ("Gem Flip", "Jewel Sorter")}
    assert max(widths) - min(widths) <= 1
    assert min(widths) > 360


def test_a_click_on_the_hubs_fair_opens_it_while_a_finger_rests_there(rich):
    robot = rich(Fair(owned=("carousel",)))
    skyline = robot.find("Things in your fair: 1")
    point = robot.point(skyline)
    robot.touch(press={0: point})
    robot.click(skyline)
    robot.touch(release={0: point})
    robot.find("Choose something")


def test_the_hub_follows_a_fair_that_loses_things(rich):
    robot = rich(Fair(owned=tuple(sorted(content.things()))[:4]))
    robot.find("Things in your fair: 4")
    robot.settle()
    robot.app.store.progress().put(FAIR, Fair(owned=("carousel",)))
    robot.app.store.progressReplaced.emit()
    robot.find("Things in your fair: 1")
