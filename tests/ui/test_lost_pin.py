"""Once a PIN has been set, no damage to settings.ini lets a visitor set another."""

import re
import shutil
from pathlib import Path

import pytest

from kit.testing.tour.admin import PIN, enter
from ratna_models.shell.admin_lock_model import store_pin
from support.process import run

SAVES = Path(__file__).parents[1] / "saves"


def change_a_digit(path):
    path.write_bytes(re.sub(rb'(rounds\\":)\d', rb"\g<1>9", path.read_bytes()))


DAMAGE = {
    "a changed digit": change_a_digit,
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "emptied": lambda path: path.write_bytes(b""),
    "missing": Path.unlink,
    "a newer format": lambda path: path.write_bytes(b"[General]\nformat=2\n"),
}


@pytest.fixture(params=["new", "released"])
def settings_files(request, open_store, tmp_path):
    if request.param == "released":
        shutil.copytree(SAVES / "classroom-1", tmp_path, dirs_exist_ok=True)
    else:
        store = open_store()
        store_pin(store, PIN)
        store.folder.close()
    return list(tmp_path.glob("settings.ini*"))


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_kiosk_stays_locked_start_after_start(start, settings_files, damage):
    for path in settings_files:
        DAMAGE[damage](path)
    for _ in range(2):
        robot = start("--kiosk")
        robot.find("ratna-mela set-pin")
        robot.keys("Esc", "1", "1", "1", "1", "Return")
        assert robot.sees("Please ask the staff")
        assert not robot.app.admin_lock.setPin("1111")


def test_set_pin_is_the_way_back_and_the_sum_is_not(start, spawn, open_store, tmp_path):
    store = open_store()
    store_pin(store, "1357")
    store.folder.close()
    for path in tmp_path.glob("settings.ini*"):
        path.unlink()
    robot = spawn()
    robot.click("Settings")
    robot.click("Grown-ups' corner")
    robot.find("ratna-mela set-pin")
    assert not robot.sees("Press and hold")
    robot.kill()
    assert run("set-pin", "--data-dir", tmp_path, typed=PIN).returncode == 0
    robot = start("--kiosk")
    enter(robot)
    assert robot.app.admin_lock.open


def test_a_pin_that_was_removed_is_not_a_lost_one(start):
    robot = start()
    store_pin(robot.app.store, PIN)
    enter(robot)
    robot.app.admin_lock.removePin()
    assert start("--kiosk").find("New PIN")


@pytest.mark.parametrize("first", ["a plain start", "an import"])
def test_a_repair_does_not_forget_the_loss(start, settings_files, tmp_path, first):
    for path in settings_files:
        path.unlink()
    if first == "an import":
        assert run("import", SAVES / "backup-1.ratna", "--data-dir", tmp_path).returncode == 0
    else:
        start()
    assert start("--kiosk").find("ratna-mela set-pin")
