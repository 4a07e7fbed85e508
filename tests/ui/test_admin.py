import re

from kit.testing.robot import wait_until
from kit.testing.tour.admin import PIN, enter, type_digits, unlock_admin
from kit.testing.tour.jewel_sorter import part_sorted
from kit.testing.tour.words import open_on, stall
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.profiles.pin import Pin
from ratna_models.shell.admin_lock_model import store_pin
from support.process import run


def ask_for_admin(robot):
    robot.click("Settings")
    robot.click("Grown-ups' corner")


def test_without_a_pin_it_takes_a_long_press_and_a_sum(start):
    robot = start()
    ask_for_admin(robot)
    robot.click("Press and hold")
    assert not robot.sees(re.compile("What is .*"))
    robot.touch(press={0: (point := robot.point("Press and hold"))})
    robot.find(re.compile("What is .*"))
    robot.touch(release={0: point})
    type_digits(robot, "1")
    assert robot.sees("Not quite. Try this one.")
    assert robot.app.admin_lock.adminModel is None
    first, second = map(int, re.findall(r"\d+", robot.app.admin_lock.sum))
    robot.keys(*str(first * second), "Return")
    assert robot.sees("Stick and backups")


def test_it_locks_when_left_and_when_idle(start):
    robot = start()
    enter(robot)
    robot.keys("Esc")
    assert not robot.app.admin_lock.open
    enter(robot, "Games")
    robot.app.admin_lock.idle_timer.start(1)
    robot.find(stall("Gem Flip"))
    ask_for_admin(robot)
    assert robot.sees("Press and hold")


def test_a_pin_is_set_by_touch_stored_hashed_and_slows_wrong_tries(start, tmp_path):
    robot = start()
    enter(robot, "This computer")
    robot.tap("Set a PIN")
    for typed in ("97531864", "97531865"):
        type_digits(robot, typed)
    assert robot.sees("The two were different. Start again.")
    for _ in range(2):
        type_digits(robot, "97531864")
    assert b"97531864" not in (tmp_path / "settings.ini").read_bytes()

    robot = start()
    ask_for_admin(robot)
    for _ in range(3):
        type_digits(robot, "1111")
    assert robot.sees(re.compile(r"Too many wrong tries\. Wait \d seconds?\."))
    robot = start()
    assert not robot.app.admin_lock.unlock("97531864")
    robot.app.admin_lock.wait_timer.start(1)
    wait_until(lambda: not robot.app.admin_lock.waitSeconds)
    assert robot.app.admin_lock.unlock("९७५३१८६४")


def test_the_wait_doubles_up_to_five_minutes_and_each_pin_has_its_own_salt(open_store):
    waits = [Pin(b"", b"", wrong_tries=n).wait_seconds for n in (0, 2, 3, 4, 8, 9, 10**6)]
    assert waits == [0, 0, 5, 10, 160, 300, 300]
    store, digests = open_store(), set()
    for _ in range(2):
        store_pin(store, PIN)
        digests.add(store.policy.pin.digest)
    assert len(digests) == 2


def test_set_pin_replaces_a_forgotten_one(start, tmp_path):
    assert run("set-pin", "--data-dir", tmp_path, typed="1111\n").returncode == 0
    refused = run("set-pin", "--data-dir", tmp_path, typed="12ab\n")
    assert (refused.returncode, "4 to 12 digits" in refused.stderr) == (2, True)
    assert run("--data-dir", tmp_path, "set-pin", typed=f"\ufeff{PIN}\r\n").returncode == 0
    robot = start()
    busy = run("set-pin", "--data-dir", tmp_path, typed="3333\n")
    assert (busy.returncode, "close it first" in busy.stderr) == (1, True)
    ask_for_admin(robot)
    unlock_admin(robot)
    assert robot.sees("This computer")


def test_the_rules_for_games_take_effect_and_are_saved(start):
    robot = start()
    enter(robot, "Games")
    hidden = ("Jewel Sorter", "EVA: Crystal Journey", "Number Magic", "Story Merge")
    for switch in (*hidden, "Gem Flip"):
        robot.click(switch)
    assert robot.sees("At least one game must show.")
    for switch in ("All levels are open", "Gem Flip's demo shop", "Timers"):
        robot.click(switch)

    robot = start()
    assert [name for name in robot.names() if name.endswith(": Play")] == ["Gem Flip: Play"]
    open_on(robot.app, gem_flip.SECTION, gem_flip.State(diamonds=2))
    robot.click("Play level 8")
    robot.click("Free hint")
    assert robot.app.games.current.ringCell >= 0
    assert {"Level 8", "2 diamonds"} <= set(robot.names())
    assert not robot.sees(re.compile("(?i).*(shop|buy).*"))
    open_on(robot.app, jewel_sorter.SECTION, part_sorted(17, 0))
    robot.find("Mistakes: 0")
    assert not robot.sees(re.compile("⏱️.*"))


def test_a_hindi_name_by_touch_alone(start):
    robot = start(size="360x640")
    for step in ("Change player: Player", "+ Add a player", "Touch keyboard for Name"):
        robot.tap(step)
    keys = ("अ आ", "आ", "क ख", "श", "ष", "Rub out", "◌ा", "Space", "ABC", "K", "a")
    for key in (*keys, "Done", "Save"):
        robot.tap(key)
    assert robot.sees("Change player: आशा Ka")


def test_joined_and_dotted_letters_have_keys_of_their_own(start):
    robot = start(size="360x640")
    letters = ("क्ष", "त्र", "ज्ञ", "श्र", "ड़", "ढ़")
    for step in ("Change player: Player", "+ Add a player", "Touch keyboard for Name", "क ख"):
        robot.tap(step)
    for key in (*letters, "◌ी", "Done", "Save"):
        robot.tap(key)
    assert robot.sees(f"Change player: {''.join(letters)}ी")
