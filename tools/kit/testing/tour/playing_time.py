"""The daily playing time: the goodbye, and the page to which it leads a grown-up."""

from collections.abc import Iterator
from dataclasses import replace

from kit.testing.robot import Robot
from kit.testing.tour.admin import answer_to
from kit.testing.tour.words import said
from ratna_mela.application import Application
from ratna_models.playing_time import clocks
from ratna_models.playing_time.allowance import MINUTE_MS, USUAL_MINUTES, Allowance
from ratna_models.profiles.profile import Profile


def leave_minutes(app: Application, minutes: float, child: Profile | None = None) -> None:
    """Of the usual daily time, as if the rest had been played today."""
    store, used = app.store, round((USUAL_MINUTES - minutes) * MINUTE_MS)
    allowance = Allowance(USUAL_MINUTES).spend(used, clocks.read(store.today()))
    store.save_allowances(store.allowances.put(child or store.roster.current, allowance))
    app.playing_time.review()


def ask_for_more(robot: Robot) -> None:
    """From the goodbye. The lock is opened directly, since its long press takes a while."""
    robot.click(said("Goodbye", "Grown-ups: add time"))
    robot.find(said("AdminLockDialog", "Press and hold"))
    lock = robot.app.admin_lock
    lock.unlock(answer_to(lock.sum))
    robot.settle()


def scenes(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    before, roster = store.allowances, store.roster
    sister = replace(roster.current, id="sister", name="मीरा", roll="", avatar="peacock")
    store.update(sister)
    leave_minutes(robot.app, 18, sister)
    leave_minutes(robot.app, 0)
    robot.settle()
    yield "goodbye"
    ask_for_more(robot)
    yield "admin-playing-time"
    store.remove(sister.id)
    store.save_allowances(before)
    robot.keys("Esc")
