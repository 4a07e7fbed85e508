from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from kit.testing import school
from ratna_mela import admin, resources
from ratna_mela.catalog import GAMES, syllabus
from ratna_models.classroom.reports import figures
from ratna_models.classroom.reports.child_texts import ChildTexts
from ratna_models.classroom.reports.words import ReportWords
from ratna_models.play import first_tries
from ratna_models.play.first_tries import Score
from ratna_models.play.history import History
from ratna_models.play.results import FirstTry, Outcome, Result, WeekTotal
from ratna_models.profiles.policy import Policy

MONDAY = date(2026, 3, 2)
RIGHT, WRONG = FirstTry("large", "large", False), FirstTry("large", "medium", False)


def played(*days):
    history = History()
    for number, (day, tries) in enumerate(days, 1):
        when = MONDAY + timedelta(day)
        history = history.plus(
            Result("a", number, "jewel-sorter", 3, when, Outcome.WON, 2000, 0, tries)
        )
    return history


@pytest.mark.parametrize(
    ("tries", "wrong", "standing"),
    [
        (0, 0, "untried"),
        (5, 5, "too-few"),
        (6, 2, "needs-help"),
        (10, 3, "nearly"),
        (1000, 301, "needs-help"),
        (10, 1, "secure"),
        (6, 1, "secure"),
    ],
)
def test_the_limits(tries, wrong, standing):
    assert figures.standing(Score(tries, Counter({("a", "b"): wrong}))) == standing


def test_only_the_latest_days_and_only_unhinted_tries_count():
    hinted = FirstTry("large", "small", True)
    history = played(
        (0, (WRONG,) * 9), (1, (RIGHT,) * 11 + (WRONG,)), (2, (RIGHT,) * 9 + (hinted,) * 9)
    )
    assert first_tries.latest(history, syllabus().clues)["size"] == Score(
        21, Counter({("large", "medium"): 1})
    )


def test_time_adds_up_by_game_and_week_after_results_have_rolled(open_store):
    store, history = open_store(), school.history(1, 260)
    store.progress().put_history(history)
    child = figures.gather(store, store.roster.current, GAMES, syllabus())
    records = [each.record for each in history.timeline()]
    assert (history.count, isinstance(records[0], WeekTotal)) == (260, True)
    assert sum(child.seconds.values()) == sum(each.seconds for each in records)
    last = max(child.weeks)
    assert child.weeks[last] == sum(each.seconds for each in records if each.day >= last)


def test_babel_writes_dates_and_durations_in_hindi(open_store):
    store = open_store()
    store.progress().put_history(played((0, (WRONG,) * 9), (1, ())))
    profile = replace(store.roster.current, last_played=MONDAY)
    wording = ChildTexts(ReportWords(GAMES, syllabus(), "hi", MONDAY + timedelta(3)))
    child = wording.results(figures.gather(store, profile, GAMES, syllabus()))
    assert (child.last_played, child.time) == ("3 दिन पहले", "1 घंटा 7 मिनट")


def test_last_weeks_report_is_of_last_weeks_work_and_names_a_silent_computer(computer, tmp_path):
    pc, other = computer(), computer()
    other.store.save_policy(Policy(computer_name="PC 2"))
    other.sync(tmp_path)
    pc.sync(tmp_path)
    pc.add_list("1 A", "Asha\nRavi")
    pc.register.set_work("1 A", ["C"], [])
    pc.turn("Asha")
    pc.today += timedelta(7)
    pc.register.set_work("1 A", ["H"], [])
    resources.install()
    this, last = (admin.reports(pc.store, lambda: "en").of("1 A", n).summary for n in (0, 1))
    assert [len(each) for each in (last.finished, last.absent, last.moved_on)] == [1, 1, 1]
    assert [len(each) for each in (this.finished, this.absent, this.moved_on)] == [0, 2, 0]
    assert (this.caution.endswith("PC 2"), last.caution) == (True, "")


def test_one_slip_is_no_finding(open_store):
    store = open_store()
    store.progress().put_history(played((0, (RIGHT,) * 5 + (WRONG,))))
    child = figures.gather(store, store.roster.current, GAMES, syllabus())
    assert (child.mix_ups, child.topics("needs-help", "nearly")) == ([], [])
