"""The fair's shop, and Mitthu's wardrobe."""

import re

import pytest
from PySide6.QtQml import QQmlExpression, qmlContext

from kit.testing.non_reader import NonReader, singleton
from kit.testing.robot import area_of, descendants, name_of, wait_until
from ratna_models.fair import content
from ratna_models.fair.state import FAIR, Fair, Spot
from support.fair import garments, saved


def test_mitthu_greets_once_and_gives_thanks_for_an_outfit(rich):
    robot = rich(host=True)
    host = singleton(robot, "GameKit", "Host")
    for step in ("My fair", "Choose something", "Mitthu's crown", "I want this"):
        robot.click(step)
    assert host.property("remark") == "Thank you! How do I look?"
    robot.click("Home")
    assert host.property("remark") == ""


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


def test_a_slow_double_tap_neither_shuts_the_shop_nor_drops_the_new_thing(rich):
    robot = rich()
    for step in ("My fair", "Choose something", "Camel", "I want this"):
        robot.slow_double_click(step)
    assert (robot.app.fair.inHand, saved(robot).owned) == ("camel", ("camel",))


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


def test_large_text_on_a_phone_on_its_side_leaves_room_for_the_picture_and_the_button(rich):
    robot = rich(size="640x360", lang="hi")
    robot.app.settings.setTextPercent(200)
    for step in ("मेरा मेला", "कुछ चुनो", "कठपुतली का खेल"):
        robot.tap(step)
    assert area_of(robot.find("मुझे यह चाहिए")).bottom() <= 360
    assert max(each.property("side") or 0 for each in robot.items()) >= 80
