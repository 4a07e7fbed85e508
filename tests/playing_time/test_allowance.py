"""The rules of the daily playing time, and what becomes of it in the saves."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.playing_time.allowance import MINUTE_MS, Allowance, Allowances, Reading
from ratna_models.playing_time.phases import TimePhase, phase_of
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.profiles_model import ProfilesModel

DAY = 86_400
EPOCH, MORNING = datetime(1970, 1, 1), datetime(2026, 12, 29, 9)
WHOLE = 30 * MINUTE_MS


@dataclass
class Computer:
    """With one child, who has 30 minutes a day."""

    clock: datetime = MORNING
    boots: int = 0
    uptime: int = 0
    allowance: Allowance = field(default_factory=lambda: Allowance(30))

    @property
    def reading(self):
        seconds = (self.clock - self.clock.replace(hour=0, minute=0, second=0)).seconds
        return Reading(self.clock.date(), seconds, str(self.boots), self.uptime)

    def wait(self, seconds):
        self.clock += timedelta(seconds=seconds)
        self.uptime += seconds

    def set_clock(self, moment):
        self.clock = moment

    def shift_clock(self, seconds):
        self.clock += timedelta(seconds=seconds)

    def restart(self, seconds_off):
        self.shift_clock(seconds_off)
        self.boots, self.uptime = self.boots + 1, 0

    def restart_at(self, moment):
        self.restart(0)
        self.set_clock(moment)

    def play(self, seconds):
        self.left()
        self.wait(seconds)
        self.allowance = self.allowance.spend(1000 * seconds, self.reading)

    def left(self):
        self.allowance = self.allowance.at(self.reading)
        return self.allowance.left_ms


def step(action, values):
    return st.tuples(st.just(action), values)


MOMENTS = st.just(EPOCH) | st.just(MORNING) | st.datetimes(EPOCH, datetime(2100, 1, 1))
WHILE_ON = (
    step(Computer.wait, st.integers(0, DAY))
    | step(Computer.set_clock, MOMENTS)
    | step(Computer.shift_clock, st.integers(-2 * DAY, 2 * DAY))
)
RESTARTS = step(Computer.restart, st.integers(0, DAY)) | step(Computer.restart_at, MOMENTS)
HISTORIES = st.lists(WHILE_ON | RESTARTS | step(Computer.play, st.integers(0, 3600)))


def used_up_after(history):
    pc = Computer()
    for action, value in history:
        action(pc, value)
    pc.allowance = pc.allowance.spend(WHOLE, pc.reading)
    assert pc.left() <= 0
    return pc


@given(HISTORIES, st.lists(WHILE_ON), st.booleans())
def test_however_the_clock_is_changed_a_day_brings_new_time(history, changes, watched):
    pc = used_up_after(history)
    due, then = pc.uptime + DAY, pc.clock
    for action, value in changes:
        action(pc, value)
        if watched:
            pc.left()
    pc.wait(max(0, due - pc.uptime))
    pc.set_clock(then)
    assert pc.left() == WHOLE


@given(HISTORIES, st.booleans(), st.integers(0, DAY - 1))
def test_so_does_a_day_switched_off_even_if_the_clock_goes_to_1970(history, forgets, opened_after):
    pc = used_up_after(history)
    if forgets:
        pc.restart_at(EPOCH)
    else:
        pc.restart(DAY)
    pc.wait(opened_after)
    assert pc.left() == WHOLE


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 1800)), max_size=12))
def test_with_a_good_clock_no_restart_gives_time_back(sittings):
    pc = Computer()
    for restarted, seconds in sittings:
        if restarted:
            pc.restart(seconds)
        pc.play(seconds)
    assert pc.left() == WHOLE - 1000 * sum(seconds for _, seconds in sittings)


def test_in_1970_the_time_stays_used_until_the_computer_restarts():
    pc = Computer(EPOCH)
    pc.play(1800)
    pc.wait(3600)
    assert pc.left() == 0


def test_a_clock_that_always_starts_on_one_likely_date_is_found_out():
    pc = Computer()
    pc.play(1800)
    pc.restart_at(MORNING)
    pc.wait(7200)
    assert pc.left() == WHOLE


def test_added_time_is_given_whole_and_only_for_today():
    pc = Computer()
    pc.play(34 * 60)
    pc.allowance = pc.allowance.add(15)
    assert pc.left() == 15 * MINUTE_MS
    pc.wait(DAY)
    assert pc.left() == WHOLE


@pytest.mark.parametrize(
    ("minutes", "mid_level", "phase"),
    [
        (6, True, TimePhase.FREE),
        (5, False, TimePhase.NEARLY_OVER),
        (0, False, TimePhase.GOODBYE),
        (0, True, TimePhase.LAST_LEVEL),
        (-4, True, TimePhase.LAST_MINUTE),
        (-5, True, TimePhase.GOODBYE),
    ],
)
def test_the_phases(minutes, mid_level, phase):
    assert phase_of(minutes * MINUTE_MS, mid_level=mid_level) is phase


def test_it_follows_a_child_whom_a_sync_gives_another_id():
    allowances, joined = Allowances({"old": Allowance(20)}), Profile("new", aliases=("old",))
    assert allowances.put(joined, allowances.of(joined)) == Allowances({"new": Allowance(20)})


def test_it_outlasts_naming_and_a_reset_and_goes_with_the_child(open_store):
    store, theirs = open_store(), Allowance(20, used_ms=5000)
    store.update(replace(store.roster.current, name=""))
    store.save_allowances(store.allowances.put(store.roster.current, theirs))
    ProfilesModel(store).save(store.roster.current_id, "Asha", "", "tiger", "")
    store.reset(store.roster.current_id)
    store = open_store()
    assert store.allowances == Allowances({store.roster.current_id: theirs})
    store.delete(store.roster.current_id)
    assert open_store().allowances == Allowances()


def test_a_sync_neither_carries_it_nor_loses_it(computer, tmp_path):
    first, second = computer(), computer()
    for minutes, pc in ((20, first), (45, second)):
        pc.add_list("1 A", "Roll\tName\n1\tAsha")
        (asha,) = pc.store.roster.members("1 A")
        pc.store.save_allowances(pc.store.allowances.put(asha, Allowance(minutes)))
    for pc in (first, second, first):
        pc.sync(tmp_path)
    for minutes, pc in ((20, first), (45, second)):
        (asha,) = pc.store.roster.members("1 A")
        assert (len(asha.ids), pc.store.allowances.of(asha)) == (2, Allowance(minutes))
