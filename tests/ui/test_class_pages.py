"""Lists and reports that change while they are on the screen."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest

from kit.testing import school
from kit.testing.tour.admin import PIN, enter
from ratna_models.profiles.policy import Policy
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.profiles_model import ProfilesModel
from ratna_models.shell.admin_lock_model import store_pin

NAMES = "Names, one a line. Roll numbers may stand beside them."


@pytest.fixture
def robot(start, open_store, tmp_path):
    """A kiosk that asks who is playing, with two classes of one size."""
    store = open_store()
    store.save_policy(Policy(export_folder=str(tmp_path), kiosk_profiles=True))
    store_pin(store, PIN)
    children = (("Aarav", "3"), ("Bela", "3"), ("Chetan", "5"), ("Diya", "5"))
    for seed, (name, group) in enumerate(children):
        store.update(Profile(name, name, group=group))
        store.progress(name).put_history(school.history(seed, results=24))
    store.folder.close()
    return start("--kiosk")


def click(robot, *names):
    for name in names:
        robot.click(name)


def test_who_is_playing_follows_the_class_and_the_search(robot):
    click(robot, "Class: 3", "5")
    assert (robot.sees("Diya"), robot.sees("Bela")) == (True, False)
    robot.fill("Find your name or roll number", "bel")
    robot.keys("Return")
    assert robot.sees("Change player: Bela")


def test_a_report_follows_the_class(robot):
    enter(robot, "Report")
    for old, new in ("35", "53", "35"):
        robot.find(re.compile(r".* \(level \d+, code .*"))
        click(robot, f"Class: {old}", new)
    click(robot, "Child by child", "Diya", "Close", "Class: 5", "3")
    assert not robot.sees("Diya")
    click(robot, "Bela", "Save PDF")
    robot.find(re.compile(r".*ratna-mela-Bela-.*\.pdf"))
    click(robot, "OK", "Close", "Close", "Report", "Child by child", "Aarav")
    assert robot.sees("Practise next")
    robot.app.admin_lock.lock()
    robot.find("Who is playing?")


def test_lines_can_be_left_out_and_their_numbers_taken_for_rolls(robot):
    enter(robot, "Classes")
    robot.click("3")
    robot.fill(NAMES, "1. Esha\n2. Farhan\n3. Bela")
    robot.click("Check the list")
    assert {"Lines to look at: 1", "Add 2 names"} <= set(robot.names())
    click(robot, "Esha", "The list's numbers are roll numbers", "Add 2 names")
    assert robot.find("3").property("detail") == "Children: 4. Tap to add more."
    added = [(each.name, each.roll) for each in robot.app.store.roster.members("3") if each.roll]
    assert added == [("Farhan", "2"), ("Bela", "3")]


def test_one_class_of_two_is_deleted(robot):
    enter(robot, "Classes")
    click(robot, "Delete the class 3", "Yes, delete")
    assert (robot.sees("3"), robot.sees("5")) == (False, True)
    click(robot, "Close", "Players", "Edit Diya", "Delete player", "Yes, delete", "Close")
    robot.click("Classes")
    assert robot.find("5").property("detail") == "Children: 1. Tap to add more."


def test_only_the_chosen_children_are_backed_up(robot, computer, tmp_path):
    enter(robot, "Back up and merge")
    click(robot, "Back up some", "Class: 3", "5", "Chetan", "Back up 1 player", "OK")
    assert computer().merge(*tmp_path.glob("*.ratna")).names() == ["Diya"]


def test_the_teachers_answer_about_a_namesake_is_kept(robot, computer, tmp_path):
    shutil.copy(computer("Gita", ("Bela", "", "3")).export(), tmp_path / "other.ratna")
    enter(robot, "Back up and merge")
    click(robot, "Merge a backup", "other.ratna", "Bela · Class: 3")
    assert robot.sees("New: 2 · Already here: 0 · Same name and roll number: 0")
    click(robot, "Merge", "OK")
    assert robot.app.store.roster.named("Bela (2)")


def test_a_list_of_a_thousand_opens_at_the_current_player(start):
    robot = start()
    children = [replace(each, group="") for each in school.children(999)]
    robot.app.store.update(*children)
    robot.app.store.switch(children[700].id)
    robot.click(re.compile("Change player: .*"))
    assert robot.sees(re.compile("बच्चा 701, .*"))
    robot.fill("Find a name or roll number", "बच्चा 998")
    robot.click(re.compile("बच्चा 998, .*"))
    assert robot.sees("Change player: बच्चा 998")


def test_days_away_are_counted_by_the_stores_clock(open_store):
    store, played = open_store(), date(2030, 1, 1)
    store.today = lambda: played + timedelta(3)
    store.update(replace(store.roster.current, last_played=played))
    assert [each.days_away for each in ProfilesModel(store).find(None, "")] == [3]


def test_a_plain_start_loads_nothing_of_the_classroom():
    script = "import sys, ratna_mela.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert not re.findall(r"ratna_models\.(?:classroom|shell\.admin_model)\S*", loaded)
