import re
from dataclasses import replace
from datetime import date, timedelta

from kit.testing.robot import words_of
from kit.testing.tour.admin import enter, unlock_admin
from kit.testing.tour.words import stall
from ratna_models.profiles.preferences import Preferences
from support.gem_flip import tile

CHANGE = re.compile("Change player: .*")


def add(robot, name, roll=""):
    robot.click(CHANGE)
    robot.click("+ Add a player")
    robot.fill("Name", name)
    robot.fill("Roll number (optional)", roll)
    robot.click("Save")


def play_a_move(robot):
    robot.click(stall("Gem Flip"))
    robot.click(tile(0))
    robot.click("Home")


def test_each_profile_has_its_own_progress_and_language(start):
    robot = start("--profile", "Asha")
    play_a_move(robot)
    add(robot, "रवि", "12")
    assert {"Change player: रवि", "Gem Flip: Play"} <= set(robot.names())
    robot.click("हिन्दी")

    robot = start(lang=None)
    robot.click("खिलाड़ी बदलो: रवि")
    robot.click("Asha")
    assert {"Change player: Asha", "Gem Flip: Continue"} <= set(robot.names())
    assert start("--profile", " रवि ", lang=None).sees("Gem Flip: खेलो")


def test_changing_player_in_mid_game_shows_their_own_board(start):
    start("--profile", "Ravi")
    robot = start("--profile", "Asha", "--game", "gem-flip")
    robot.click(tile(0))
    for leaving, coming, moves in (("Asha", "Ravi", 0), ("Ravi", "Asha", 1)):
        robot.click(f"Settings for {leaving}")
        robot.click("Change player")
        robot.click(coming)
        assert robot.sees(f"Moves: {moves}")
    robot.keys("Space")
    assert robot.sees("Moves: 2")


def test_a_bad_name_gets_its_reason_and_keeps_what_was_typed(start):
    robot = start("--profile", "Asha")
    add(robot, "  ")
    assert robot.sees("Type a name first.")
    for name, reason in (("ASHA ", "A player with this name.*"), ("x" * 41, ".*at most 40.*")):
        robot.fill("Name", name)
        robot.click("Save")
        assert robot.sees(re.compile(reason))
        assert robot.find("Name").property("text") == name
    robot.fill("Name", "asha")
    robot.fill("Roll number (optional)", "2")
    robot.keys("Return")
    assert robot.sees("Change player: asha")


def test_renaming_keeps_progress_and_a_name_is_never_markup(start):
    name = "<b>Asha</b> & %1 <img src=x>"
    robot = start()
    play_a_move(robot)
    robot.click(CHANGE)
    robot.click("Edit Player")
    robot.fill("Name", name)
    robot.click("Owl")
    robot.click("Save")
    robot.click("Close")
    assert {f"Change player: {name}", "Gem Flip: Continue"} <= set(robot.names())
    assert "🦉" in map(words_of, robot.items())
    robot.click("Settings")
    assert robot.sees(name)


def test_reset_asks_first_and_holds_even_from_inside_a_game(start):
    robot = start("--profile", "Asha", "--game", "gem-flip")
    robot.click(tile(0))
    robot.click("Settings for Asha")
    robot.click("Grown-ups' corner")
    unlock_admin(robot)
    for step in ("Asha", "Reset progress", "Cancel"):
        robot.click(step)
    assert robot.app.games.current.moveCount == 1
    for step in ("Reset progress", "Yes, reset", "Close"):
        robot.click(step)
    assert robot.sees("Moves: 0")
    assert robot.focused().startswith("Row 1, column 1")
    assert {"Change player: Asha", "Gem Flip: Play"} <= set(start().names())


def test_delete_asks_first_and_there_is_always_a_player(start):
    start("--profile", "Ravi")
    robot = start("--profile", "Asha")
    robot.click(CHANGE)
    robot.click("Edit Asha")
    assert not robot.sees(re.compile("Delete|Reset progress"))
    robot.keys("Esc", "Esc")
    enter(robot, "Children")
    for step in ("Asha", "Delete"):
        robot.click(step)
    robot.keys("Return")
    assert robot.app.profiles.count == 2
    for step in ("Delete", "Yes, delete", "Ravi", "Delete", "Yes, delete", "Close"):
        robot.click(step)
    assert robot.sees("Change player: Player")


def test_the_keyboard_reaches_every_player_of_a_long_list(start):
    robot = start("--profile", "Asha")
    for number in range(14):
        robot.app.store.add(f"Child {number}", "", "owl", Preferences())
    robot.app.store.switch(robot.app.store.roster.profiles[0].id)
    robot.tab_to(CHANGE)
    robot.keys("Space")
    robot.tab_to("Child 13")
    robot.keys("Space")
    assert robot.sees("Change player: Child 13")


def test_the_list_says_when_each_last_played(start):
    robot = start(lang="hi")
    store = robot.app.store
    store.update(replace(store.roster.current, last_played=date.today() - timedelta(days=3)))
    robot.click(re.compile("खिलाड़ी बदलो: .*"))
    assert "3 दिन पहले खेला" in map(words_of, robot.items())
