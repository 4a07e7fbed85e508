"""Every result counts exactly once, whatever happens to a lab's computers."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from ratna_models.classroom.reports.figures import Standing
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.play import history
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.storage.profile_store import OUTBOX
from support.lab import TODAY, Computer

FUTURE, PAST = date(2099, 5, 5), date(2001, 1, 1)


def results(pc):
    return pc.saves().history.count


def test_a_lost_results_file_costs_the_teacher_nothing(computer):
    pc = computer("Asha")
    pc.play(10)
    teacher = computer().merge(pc.export())
    pc.lose("profiles/*.results.*")
    pc.play()
    assert results(teacher.merge(pc.export())) == 11


def test_a_computer_that_is_reset_every_night(computer):
    pc = computer("Asha")
    pc.play()
    image, stick = pc.image(), pc.export()
    for _ in range(5):
        pc.today += timedelta(1)
        pc.restore(image)
        pc.merge(stick).play(3)
        stick = pc.export()
    assert results(computer().merge(stick)) == 16


def test_an_old_folder_put_back(computer):
    pc = computer("Asha")
    pc.play(2)
    old = pc.image()
    pc.play(30)
    newest = pc.export()
    pc.restore(old)
    pc.merge(newest).play(20)
    assert results(pc) == results(computer().merge(newest, pc.export())) == 52


def test_clones_that_nothing_tells_apart(computer):
    pc = computer("Asha")
    pc.play()
    image, sticks = pc.image(), []
    for lessons in (5, 4):
        pc.restore(image)
        pc.play(lessons)
        sticks.append(pc.export())
    assert results(computer().merge(*sticks)) == 10


def test_a_backup_gives_the_names_back_after_the_index_is_lost(computer):
    pc = computer(*((f"बच्चा {n}", str(n), "3 A") for n in range(1, 46)))
    for name in pc.names():
        pc.play(name=name, jewels=1)
    before, stick = pc.store.roster.members("3 A"), pc.export()
    pc.lose("settings.*")
    assert pc.names() == []
    after = pc.merge(stick).store.roster.members("3 A")
    assert [replace(x, stamps={}) for x in after] == [replace(x, stamps={}) for x in before]
    assert len(pc.names()) == len(pc.store.roster.players) == 45


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("days", [(FUTURE, TODAY), (TODAY, PAST), (FUTURE, PAST)], ids=str)
def test_the_newest_play_counts_whatever_the_clock_said(computer, days, restart):
    pc = computer("Asha")
    for day, misses, standing in zip(days, (8, 0), ("needs-help", "secure"), strict=True):
        pc.today = day
        if restart:
            pc.start()
        pc.play(3, misses=misses)
        assert pc.report().topics(Standing(standing)) == ["color"]
    assert computer().merge(pc.export()).report().topics(Standing.SECURE) == ["color"]


def test_play_on_another_computer_outdates_what_a_fast_clock_dated(computer):
    fast, right, teacher = computer("Asha"), computer("Asha"), computer()
    fast.today = FUTURE
    fast.play(3, misses=8)
    teacher.merge(fast.export())
    right.today = teacher.today = TODAY + timedelta(7)
    right.play(3)
    report = teacher.merge(right.export()).report()
    assert report.topics(Standing.SECURE) == ["color"]
    assert max(report.weeks) <= teacher.today


def test_a_slow_clock_does_not_reorder_what_other_computers_played(computer):
    first, second, slow = computer("Asha"), computer("Asha"), computer()
    for days_ago in (92, 91, 90):
        first.today = TODAY - timedelta(days_ago)
        first.start()
        first.play(misses=8)
    second.play(3)
    slow.today = date(2025, 6, 1)
    teacher = computer().merge(slow.merge(first.export(), second.export()).export())
    assert teacher.report().topics(Standing.SECURE) == ["color"]


def test_of_two_that_arrive_on_one_day_the_well_dated_play_counts(computer):
    fast, right = computer("Asha"), computer("Asha")
    fast.today = FUTURE
    for _ in range(3):
        fast.start()
        fast.play(misses=8)
    right.play(3)
    teacher = computer().merge(right.export(), fast.export())
    assert teacher.report().topics(Standing.SECURE) == ["color"]


def test_a_lesson_that_the_bell_cut_short_is_reported_and_counts_once(computer):
    pc, teacher = computer("Asha"), computer()
    pc.play(misses=8, jewels=8)
    at_the_bell = pc.export()
    for each in (pc, teacher.merge(at_the_bell)):
        assert sum(count for _, count in each.report().mix_ups) == 8
    pc.start()
    pc.play()
    for each in (pc, teacher.merge(pc.export(), at_the_bell)):
        score = each.report().scores["color"]
        assert (score.tries, score.right, results(each)) == (9, 1, 1)


def test_a_result_says_what_was_played_and_how_well(computer):
    pc = computer("Asha")
    pc.play(level=3, misses=2)
    ((*_, result),) = computer().merge(pc.export()).saves().history.timeline()
    assert (result.code, result.stars, result.score) == ("JMV4-7X34", 2, 9)


PCS = st.integers(0, 2)


class Lab(RuleBasedStateMachine):
    """Each result lasts a different power of two of seconds, so a total names its results."""

    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        # So that results roll into totals all the time.
        self.stack.enter_context(pytest.MonkeyPatch.context()).setattr(history, "RECENT_LIMIT", 3)
        self.pcs = [Computer(self.stack, "Asha") for _ in range(3)]
        self.held, self.played = [0, 0, 0], 0
        self.images, self.sticks = [], []

    def teardown(self):
        with self.stack:
            teacher = Computer(self.stack).merge(*(pc.export() for pc in self.pcs))
            self.check(teacher, self.held[0] | self.held[1] | self.held[2])

    @precondition(lambda self: self.played < 25)
    @rule(pc=PCS, count=st.integers(1, 5))
    def play(self, pc, count):
        saves = self.pcs[pc].saves()
        for _ in range(count):
            ending = AttemptResult("BMK4-7X3B", 1, Outcome.WON, active_ms=1000 << self.played)
            saves.save(gem_flip.SECTION, gem_flip.State(), ending)
            saves.file_results()
            self.held[pc] |= 1 << self.played
            self.played += 1

    @rule(pc=PCS)
    def restart(self, pc):
        self.pcs[pc].start()

    @rule(pc=PCS, day=st.sampled_from([PAST, FUTURE, TODAY, TODAY + timedelta(40)]))
    def set_clock(self, pc, day):
        self.pcs[pc].today = day

    @rule(pc=PCS)
    def take_image(self, pc):
        self.images.append((self.pcs[pc].image(), self.held[pc]))

    @precondition(lambda self: self.images)
    @rule(pc=PCS, data=st.data())
    def clone_or_restore(self, pc, data):
        image, self.held[pc] = self.images[data.draw(st.integers(0, len(self.images) - 1))]
        self.pcs[pc].restore(image)

    @rule(pc=PCS, pattern=st.sampled_from(["profiles/*.ini", "profiles/*.bak", "*.ini"]))
    def lose_one_copy(self, pc, pattern):
        folder = self.pcs[pc].path
        if len(list(folder.rglob("*.ini"))) == len(list(folder.rglob("*.bak"))) == 3:
            self.pcs[pc].lose(pattern)

    @rule(pc=PCS)
    def lose_the_results_file(self, pc):
        waiting = self.pcs[pc].saves().load(OUTBOX).results
        self.held[pc] = sum(each.seconds for each in waiting)
        self.pcs[pc].lose("profiles/*.results.*")

    @rule(pc=PCS)
    def back_up(self, pc):
        self.sticks.append((self.pcs[pc].export(), self.held[pc]))

    @precondition(lambda self: self.sticks)
    @rule(pc=PCS, data=st.data())
    def merge(self, pc, data):
        stick, held = self.sticks[data.draw(st.integers(0, len(self.sticks) - 1))]
        self.pcs[pc].merge(stick)
        self.held[pc] |= held

    @invariant()
    def each_computer_counts_what_reached_it_once(self):
        for pc, held in zip(self.pcs, self.held, strict=True):
            self.check(pc, held)

    def check(self, pc, held):
        assert (sum(pc.report().seconds.values()), results(pc)) == (held, held.bit_count())


@pytest.mark.usefixtures("qapp")
class TestAnyLabLife(Lab.TestCase):
    settings = settings(max_examples=40, stateful_step_count=30)
