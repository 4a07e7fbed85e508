"""Which lesson comes next, tried with simulated learners."""

from datetime import date, timedelta
from statistics import median

import pytest

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content.path import LESSONS, STRANDS
from ratna_models.games.jewel_sorter.rules.path import adapting, marking
from support.path import played

MONDAY = date(2027, 4, 5)
NUMBERS = STRANDS["numbers"]
every_strand = pytest.mark.parametrize("strand", STRANDS.values(), ids=list(STRANDS))


class Learner:
    def __init__(self, knows=lambda lesson: True, slip_percent=0, seed=1):
        self.knows, self.slip_percent, self.rng = knows, slip_percent, SeededRandom(seed)
        self.records, self.today = {}, MONDAY

    def play(self, lesson):
        def is_right(choices):
            if self.knows(lesson):
                return not self.rng.chance(self.slip_percent)
            return self.rng.below(choices) == 0

        marks = marking.marks_of(played(lesson, self.rng, is_right))
        self.records = adapting.recorded(
            self.records, lesson, self.today, stars=marks.stars, known=marks.known
        )
        return marks

    def next(self, strand):
        return adapting.next_lesson(strand, self.records, self.today)

    def follow(self, strand, lessons, a_day=2):
        """Presses the big button so many times, and gives the lessons' numbers."""
        numbers = []
        for count in range(1, lessons + 1):
            numbers.append((lesson := self.next(strand)).number)
            self.play(lesson)
            self.today += timedelta(count % a_day == 0)
        return numbers


@every_strand
def test_one_who_knows_two_thirds_reaches_new_work_within_eight_lessons(strand):
    known = 2 * len(strand.levels) // 3
    numbers = Learner(lambda lesson: lesson.number <= known).follow(strand, 14, a_day=8)
    assert max(numbers[:8]) > known
    assert known + 1 in numbers


@every_strand
def test_so_does_one_who_comes_only_once_a_week(strand):
    known = 2 * len(strand.levels) // 3
    learner, numbers = Learner(lambda lesson: lesson.number <= known), []
    for _ in range(8):
        numbers += learner.follow(strand, 1)
        learner.today += timedelta(7)
    assert max(numbers) > known


def test_a_guesser_masters_under_one_lesson_in_fifty_and_stays_at_the_start():
    guesser = Learner(lambda _: False)
    mastered = [guesser.play(lesson).mastered for _ in range(30) for lesson in LESSONS.values()]
    assert sum(mastered) / len(mastered) < 0.02
    for strand in STRANDS.values():
        assert max(Learner(lambda _: False).follow(strand, 70)) <= 3


@every_strand
def test_one_who_slips_a_tenth_of_the_time_is_not_held_back(strand):
    count, plays = len(strand.levels), []
    for seed in range(20):
        numbers = Learner(slip_percent=10, seed=seed).follow(strand, 3 * count // 2)
        plays.append(numbers.index(count) + 1)
    assert median(plays) <= 0.6 * count


def test_one_who_struggles_gets_the_step_before_and_then_tries_again():
    learner = Learner(lambda lesson: lesson.number <= 6)
    assert learner.follow(NUMBERS, 9, a_day=9) == [1, 5, 9, 6, 7, 6, 7, 6, 7]


def test_a_lesson_picked_by_hand_moves_nobody():
    for knows in (True, False):
        learner = Learner(lambda _, knows=knows: knows)
        learner.play(NUMBERS.levels[29])
        assert learner.next(NUMBERS).number == 1


@every_strand
def test_the_skipped_lessons_come_too_and_then_the_path_goes_on_for_ever(strand):
    learner, count = Learner(), len(strand.levels)
    assert sorted(learner.follow(strand, count, a_day=99)) == list(range(1, count + 1))
    assert len(set(learner.follow(strand, count, a_day=99))) == count


def test_a_mastered_lesson_returns_after_ever_longer_rests():
    learner = Learner()
    learner.follow(NUMBERS, 35, a_day=99)
    for rest in adapting.REST_DAYS:
        learner.today += timedelta(rest - 1)
        assert not adapting.due(NUMBERS, learner.records, learner.today)
        learner.today += timedelta(1)
        assert len(set(learner.follow(NUMBERS, 35, a_day=99))) == 35


def test_reviews_are_every_third_lesson_even_after_a_wrong_clock():
    learner = Learner(lambda lesson: lesson.number <= 13)
    learner.today = date(2099, 1, 1)
    learner.follow(NUMBERS, 6, a_day=99)
    learner.today = MONDAY
    assert [each for each in learner.follow(NUMBERS, 12, a_day=99) if each < 13] == [1, 5, 9]


def test_each_day_begins_with_the_strand_that_has_waited_longest():
    learner, days = Learner(), []
    for _ in range(4):
        first = adapting.next_strand(learner.records, "hi", learner.today)
        learner.play(learner.next(first))
        assert adapting.next_strand(learner.records, "hi", learner.today) is first
        days.append(first.id)
        learner.today += timedelta(1)
    assert days == ["world", "numbers", "hindi", "world"]


def test_a_lesson_that_is_too_hard_twice_gives_way_to_another_strand():
    learner, strands = Learner(lambda _: False), []
    for _ in range(5):
        strands.append(adapting.next_strand(learner.records, "en", learner.today))
        learner.play(learner.next(strands[-1]))
    assert [each.id for each in strands] == ["world", "world", "numbers", "numbers", "english"]
