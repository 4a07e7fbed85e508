"""The daily playing time through the real window, on a clock that the test moves."""

import re
import shutil
from contextlib import closing
from datetime import date, timedelta

import pytest

from kit.testing.robot import wait_until, words_of
from kit.testing.tour.playing_time import ask_for_more, leave_minutes
from kit.testing.tour.together import invite
from kit.testing.tour.words import stall
from ratna_mela.catalog import SECTIONS
from ratna_models.games.gem_flip.content import CAMPAIGN
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.playing_time import clocks
from ratna_models.playing_time.phases import TimePhase
from ratna_models.profiles.profile import Profile
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_folder import SaveFolder
from support.gem_flip import lit, tile

NOTICE = "Today's playing time is nearly over. Just a few more minutes!"
GOODBYE = "That is all for today!"
RAVI = Profile("ravi", "Ravi", avatar="owl")


@pytest.fixture
def let_pass(monkeypatch):
    """Lets these seconds pass, ten at a time, as the app's own timer would."""
    now = [0.0]
    monkeypatch.setattr(clocks, "steady", lambda: now[0])

    def pass_seconds(app, seconds, tick=10):
        for _ in range(seconds // tick):
            now[0] += tick
            app.playing_time.review()

    return pass_seconds


def seconds_left(store, child=None):
    return store.allowances.of(child or store.roster.current).left_ms // 1000


def solve(robot):
    for cell in shortest_solution(sum(1 << cell for cell in lit(robot))):
        robot.click(tile(cell))


def test_notice_the_last_level_a_goodbye_and_more_time(start, let_pass):
    robot = start("--game", "gem-flip")
    app = robot.app
    assert not app.playing_time.limited
    leave_minutes(app, 5.1)
    let_pass(app, 10)
    robot.find(NOTICE)
    robot.click(tile(0))
    leave_minutes(app, 0)
    robot.find("Time is up. Finish this one, and then we will say bye-bye.")
    solve(robot)
    wait_until(app.playing_time.result.isActive)
    app.playing_time.result.start(1)
    robot.find(GOODBYE)
    robot.keys("Esc")
    assert robot.sees(GOODBYE)
    assert not robot.sees("Someone else's turn")

    ask_for_more(robot)
    robot.find("Today: 30 min played, 0 min left")
    robot.click("Add 15 minutes today: Player")
    robot.click("More time each day for Player")
    let_pass(app, 60)
    assert {"45 minutes a day", "Today: 30 min played, 30 min left"} <= set(robot.names())
    robot.click("Daily playing time for Player")
    assert not robot.sees("45 minutes a day")
    robot.click("Daily playing time for Player")
    robot.click("Close")
    robot.find(stall("Gem Flip"))
    assert seconds_left(app.store) == 15 * 60


def test_no_switch_kill_or_restart_gives_more_but_the_next_day_does(start, let_pass, tmp_path):
    robot = start(host=True)
    app = robot.app
    app.store.update(RAVI)
    leave_minutes(app, 0.5)
    wait_until(lambda: NOTICE in map(words_of, robot.items()))
    let_pass(app, 20)
    killed = shutil.copytree(tmp_path, tmp_path.with_name("killed"))
    with closing(SaveFolder(killed)) as folder:
        assert seconds_left(AppStore(folder, SECTIONS)) == 10
    let_pass(app, 10)
    robot.click("Someone else's turn")
    assert not robot.sees("+ Add a player")
    robot.click("Ravi")
    robot.click("Change player: Ravi")
    robot.click("Player")
    robot.find(GOODBYE)

    robot = start("--game", "gem-flip")
    robot.find(GOODBYE)
    robot.app.store.today = lambda: date.today() + timedelta(days=1)
    let_pass(robot.app, 10)
    robot.find(tile(0))


def test_what_counts_and_the_grace_of_a_play_with_no_end(start, let_pass):
    robot = start("--game", "gem-flip")
    app = robot.app
    app.store.update(RAVI)
    leave_minutes(app, 20)
    robot.window.hide()
    let_pass(app, 60)
    robot.window.show()
    robot.window.requestActivate()
    wait_until(lambda: not app.activity.away)
    app.playing_time.presence.stop()
    app.playing_time.review()
    let_pass(app, 60)
    robot.click(tile(0))
    assert seconds_left(app.store) == 1200
    let_pass(app, 3600, tick=3600)
    assert seconds_left(app.store) == 1180

    leave_minutes(app, 0.5, RAVI)
    app.games.leave()
    invite(robot, RAVI.name)
    robot.click("Jewel Sorter")
    let_pass(app, 30)
    assert (seconds_left(app.store), seconds_left(app.store, RAVI)) == (1150, 0)
    robot.click("Home")
    robot.find(stall("Gem Flip"))
    assert app.playing_time.phase is TimePhase.FREE
    robot.click("Play together")
    assert (robot.sees("Guest"), robot.sees(re.compile(f".*{RAVI.name}.*"))) == (True, False)
    robot.keys("Esc")

    leave_minutes(app, 1, RAVI)
    invite(robot, RAVI.name)
    robot.click("Jewel Sorter")
    leave_minutes(app, -5, RAVI)
    robot.find("Your friend's playing time is over for today.")
    robot.click(stall("Gem Flip"))
    leave_minutes(app, -4)
    robot.find("One last minute! You can go on from here tomorrow.")
    let_pass(app, 60)
    robot.find(GOODBYE)


def test_set_work_is_neither_counted_nor_kept_from_a_child(start, let_pass, computer, tmp_path):
    pc = computer()
    pc.add_list("1 A", "Roll\tName\n1\tAsha")
    pc.register.set_work("1 A", [CAMPAIGN.puzzle_of(CAMPAIGN.levels[2]).code], [])
    pc.quit()
    shutil.copytree(pc.path, tmp_path, dirs_exist_ok=True)
    robot = start()
    app = robot.app
    (asha,) = app.store.roster.members("1 A")
    leave_minutes(app, 0, asha)
    app.visit.choose(asha.id)
    robot.find(tile(0))
    let_pass(app, 600)
    assert seconds_left(app.store) == 0
    solve(robot)
    wait_until(app.playing_time.result.isActive)
    app.games.current.advance()
    robot.find(GOODBYE)
    robot.click("Someone else's turn")
    robot.find("Who is playing?")
