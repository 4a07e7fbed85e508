"""Lists and reports that change while they are on the screen."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtGui import QGuiApplication

from kit.testing import school
from kit.testing.tour.admin import PIN, enter
from ratna_models.profiles.names import tidy
from ratna_models.profiles.policy import Policy
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.profiles_model import ProfilesModel
from ratna_models.shell.admin_lock_model import store_pin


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
    robot.click("Find a name")
    robot.fill("Find your name or roll number", "bel")
    robot.keys("Return", "Return")
    assert robot.sees("Change player: Bela")


def test_a_report_follows_the_class(robot):
    enter(robot)
    for old, new in ("35", "53", "35"):
        robot.find(re.compile(f"{old} · .*"))
        click(robot, f"Class: {old}", new)
    click(robot, "Children", "Diya", "Class: 5", "3")
    assert not robot.sees("Diya")
    click(robot, "Bela", "Sheet for a parent")
    robot.find(re.compile(r".*ratna-mela-Bela-.*\.pdf"))
    robot.keys("Esc")
    robot.click("Aarav")
    assert robot.sees(re.compile("Practise next: .*"))
    robot.app.admin_lock.lock()
    robot.find("Who is playing?")


def paste(robot, text):
    enter(robot, "Add a class list")
    QGuiApplication.clipboard().setText(text)
    robot.click("Paste")
    robot.fill("Name of the class", "3")


def added(robot):
    return [each.full_name for each in robot.app.store.roster.members("3")]


def test_rows_are_left_out_cells_edited_and_numbers_taken_for_rolls(robot):
    paste(robot, "1. Esha\n2. Farhan\n3. Bela")
    assert robot.sees(re.compile("Already in this class.*"))
    click(robot, "Row 1", "Column 1: Not stored", "Roll number", "Row 2, column 2: Farhan")
    robot.fill("What the cell holds", " फ़रहान ")
    robot.keys("Return", "Return")
    robot.fill("What the cell holds", "Gita")
    click(robot, "Save", "Add 3 children")
    assert added(robot) == [tidy("फ़रहान (2)"), "Bela (3)", "Aarav", "Bela", "Gita"]
    assert robot.sees("3 · 5")


def test_names_side_by_side_are_asked_about(robot):
    paste(robot, "Aarti, Rahul, Meena\nKiran, Sonu, Tara")
    assert robot.sees(re.compile("Which column has .*"))
    assert not robot.find("Add 0 children").isEnabled()
    click(robot, "Every cell is a child", "Add 6 children")
    assert len(added(robot)) == 8


def test_columns_that_ran_together_are_split_and_the_table_waits_for_the_teacher(robot):
    paste(robot, "1 आरती रमेश OBC\n2 राहुल सुरेश SC")
    assert not robot.find("Add 0 children").isEnabled()
    click(robot, "Split the names into columns at each space", "Children", "Add a class list")
    robot.click("Add 2 children")
    assert added(robot) == ["Aarav", "Bela", "आरती", "राहुल"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ø-la-\tNk= dk uke\n1\tvkjrh", "These look like Hindi names typed in an old font.*"),
        ("Asha\n\U0010fffd", "This computer has no font for .* 1 name, .*"),
        ("\n".join(f"Child {n}" for n in range(998)), "One computer holds at most 1000 players.*"),
    ],
    ids=("old font", "no font", "too many"),
)
def test_a_list_gets_its_warning(robot, text, message):
    paste(robot, text)
    assert robot.sees(re.compile(message))


def test_a_kiosk_opens_a_list_from_its_folder_and_names_can_be_typed(robot, tmp_path):
    (tmp_path / "bad.xlsx").write_bytes(b"PK\3\4")
    (tmp_path / "list.csv").write_text("Name,Class\nEsha,3\n")
    enter(robot, "Add a class list")
    click(robot, "Open CSV or XLSX", "bad.xlsx")
    assert robot.sees(re.compile("That is no CSV or XLSX file.*"))
    click(
        robot, "Open CSV or XLSX", "list.csv", "Add 1 child", "Add a class list", "Type the names"
    )
    robot.keys("A", "L", "I", "Return", "Return")
    robot.fill("Name of the class", "3")
    robot.click("Add 1 child")
    assert added(robot) == ["Aarav", "ali", "Bela", "Esha"]


def test_a_child_is_added_moved_and_joined_and_the_class_promoted(robot):
    enter(robot, "Children")
    robot.click("Add a child")
    robot.fill("Name", "Diya")
    assert (robot.sees("Tiger"), robot.sees("Owl")) == (False, True)
    click(robot, "Save", "Diya", "Move to a class", "5")
    assert robot.sees(re.compile("That class has a child with this name.*"))
    robot.click("Join two entries")
    robot.fill("Find a name or roll number, in any class", "diy")
    robot.click("Diya")
    robot.click("Yes, join")
    (diya,) = robot.app.store.roster.named("Diya")
    assert (diya.group, robot.app.store.progress(diya.id).history.count) == ("3", 24)
    click(robot, "Move to a class", "5", "Class settings", "Promote", "Save")
    assert [each.name for each in robot.app.store.roster.members("4")] == ["Aarav", "Bela"]
    click(robot, "Delete the class", "Yes, delete")
    assert robot.app.store.roster.groups == ["5"]


def test_a_turn_under_the_wrong_name_is_moved(robot):
    store = robot.app.store
    enter(robot, "Children")
    robot.click("Aarav")
    for button, answer in ((r"Move: .*", "Bela"), (r"Remove: .*", "Yes, remove")):
        click(robot, robot.find_all(re.compile(button))[0], answer)
    assert [store.progress(name).history.count for name in ("Aarav", "Bela")] == [15, 28]


def test_only_the_chosen_children_are_backed_up(robot, computer, tmp_path):
    enter(robot, "Stick and backups")
    click(robot, "Class: 3", "5", "Back up some", "Diya", "Back up 1 player", "OK")
    assert computer().merge(*tmp_path.glob("*.ratna")).names() == ["Diya"]


def test_the_teachers_answer_about_a_namesake_is_kept(robot, computer, tmp_path):
    shutil.copy(computer("Gita", ("Bela", "", "3")).export(), tmp_path / "other.ratna")
    enter(robot, "Stick and backups")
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


def test_a_plain_start_loads_nothing_of_the_classroom_or_the_album():
    script = "import sys, ratna_mela.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert not re.findall(r"ratna_models\.(?:album|classroom|shell\.admin_model)\S*", loaded)
