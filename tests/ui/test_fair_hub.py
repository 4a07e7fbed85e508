"""The child's fair as the hub shows it."""

import re

from kit.testing.robot import area_of
from kit.testing.tour.fair import grow
from kit.testing.tour.words import stall
from ratna_models.fair import content
from ratna_models.fair.state import FAIR, Fair
from support.fair import garments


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
