"""Backing up and merging in the window: the wait, the preview, undoing and running short."""

import itertools
import re
import shutil

import pytest

from kit.testing import school
from kit.testing.tour.admin import PIN, enter
from ratna_mela import command_line, commands
from ratna_mela.catalog import GAMES
from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.steps import finish
from ratna_models.profiles.policy import Policy
from ratna_models.profiles.profile import Profile
from ratna_models.shell.admin_lock_model import store_pin
from support.process import run


@pytest.fixture
def room(start, open_store, tmp_path):
    """A kiosk with Class 3's Aarav, in the room for backups."""
    store = open_store()
    store.save_policy(Policy(export_folder=str(tmp_path)))
    store_pin(store, PIN)
    store.update(Profile("a3", "Aarav", "1", group="3"))
    store.folder.close()
    robot = start("--kiosk")
    enter(robot, "Stick and backups")
    return robot


def run_out_of_memory(*_):
    raise MemoryError


def test_a_namesake_of_another_class_is_added_and_the_merge_is_undone(room, computer, tmp_path):
    shutil.copy(computer(("Aarav", "1", "5")).export(), tmp_path / "five.ratna")
    assert not room.sees("Undo the last merge")
    for step in ("Merge a backup", "five.ratna"):
        room.click(step)
    row = room.find("Aarav, Roll no. 1 · Class: 5")
    assert row.property("detail") == "Another child, to be added · Class here: 3"
    for step in ("Merge", "OK"):
        room.click(step)
    assert [each.group for each in room.app.store.roster.named("Aarav")] == ["3", "5"]
    for step in ("Undo the last merge", "Yes, undo"):
        room.click(step)
    room.find("Everything is as it was before.")
    room.click("OK")
    assert [each.group for each in room.app.store.roster.named("Aarav")] == ["3"]
    assert not room.sees("Undo the last merge")


def test_the_window_lives_during_a_backup_and_can_stop_it(room, tmp_path, monkeypatch):
    def for_ever(path, records, sections, write=backup_file.write):
        return (min(n, 1) for n in write(path, itertools.cycle(records), sections))

    monkeypatch.setattr(backup_file, "write", for_ever)
    room.click("Back up everyone")
    room.find("50%")
    room.click("Cancel")
    room.find("Back up some")
    assert list(tmp_path.glob("*.ratna*")) == []


def test_running_out_of_memory_is_one_line_in_the_window(room, monkeypatch):
    monkeypatch.setattr(ProgressFiles, "portable", run_out_of_memory)
    room.click("Back up everyone")
    assert room.find(re.compile("The computer ran out of memory.*"))


def test_running_out_of_memory_is_one_line_in_a_command(computer, monkeypatch):
    monkeypatch.setattr(ProgressFiles, "portable", run_out_of_memory)
    pc = computer("Asha")
    with pytest.raises(command_line.CommandError, match="ran out of memory"):
        commands.run(pc.path, command_line.parse(["export", str(pc.path / "x.ratna")]))


@pytest.mark.linux
def test_a_full_disk_is_one_line_and_a_second_try_completes_the_merge(computer):
    source, target = computer("Asha", "Ravi"), computer()
    source.give("Ravi", {}, school.history(1, 60))
    target.quit()
    for command in (
        ("export", target.path / "x.ratna", "--data-dir", source.path),
        ("import", source.export(), "--data-dir", target.path),
    ):
        ran = run(*command, under=("prlimit", "--fsize=9000"))
        assert ran.returncode == 1, command
        (line,) = ran.stderr.splitlines()
        assert "disk is full" in line
    assert list(target.path.glob("x.*")) == []
    target.start()
    assert target.merge(source.export()).everything() == source.everything()


def test_a_merge_that_was_cut_short_is_named_until_it_is_done(room, computer, tmp_path):
    file = shutil.copy(computer("Asha", "Ravi").export(), tmp_path / "two.ratna")
    transfer = Transfer(room.app.store, GAMES)
    steps = transfer.merge(finish(transfer.preview(file)), ())
    while not transfer.last_merged:
        next(steps)
    steps.close()
    room.keys("Esc")
    enter(room)
    warning = re.compile("The merge of two.ratna was cut short.*")
    assert room.sees(warning)
    for step in ("Stick and backups", "Merge a backup", "two.ratna", "Merge", "OK", "Close"):
        room.click(step)
    enter(room)
    assert (room.sees("This week"), room.sees(warning)) == (True, False)
