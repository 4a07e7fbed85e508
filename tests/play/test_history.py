from dataclasses import replace
from datetime import date, timedelta

from ratna_models.play import history as limits
from ratna_models.play.history import HISTORY, RECENT_LIMIT, History
from ratna_models.play.results import FirstTry, Outcome, Result
from ratna_models.storage import ini_format

MISS = (FirstTry("red", "blue", False),)


def result(number, origin="here", days=None):
    outcome = Outcome.WON if number % 2 else Outcome.ABANDONED
    day = date(2026, 1, 1) + timedelta(days=number // 10 if days is None else days)
    return Result(origin, number, "gem-flip", 1, day, outcome, 3, 1, MISS, "BMK4-7X3B")


def released(count, numbers, rolled=0, day="2026-12-01"):
    """A history as version 1 wrote it, where `count` was the last number used."""
    common = {"origin": "pc", "game": "eva", "day": day, "outcome": "won"}
    recent = [common | {"number": n, "level": 1, "seconds": 1, "hints": 0} for n in numbers]
    weeks = [{"monday": "2026-11-02", "game": "eva", "attempts": rolled}] if rolled else []
    ledger = {"origin": "pc", "count": count, "recent": recent, "weeks": weeks}
    return ini_format.decode(HISTORY, {"version": 1, "data": {"ledgers": [ledger]}})


def test_old_results_roll_into_weeks_and_nothing_is_lost():
    history = History()
    for number in range(1, 501):
        history = history.plus(result(number))
    ledger = history.ledger("here")
    rolled = 500 - RECENT_LIMIT
    assert [each.number for each in ledger.recent] == list(range(rolled + 1, 501))
    assert sum(week.attempts for week in ledger.weeks) == rolled
    assert sum(week.wins for week in ledger.weeks) == rolled // 2
    assert sum(week.seconds for week in ledger.weeks) == 3 * rolled
    assert sum(count for week in ledger.weeks for _, count in week.first_tries) == rolled
    assert {week.monday.weekday() for week in ledger.weeks} == {0}
    assert history.plus(result(7)) == history


def test_origins_are_counted_apart():
    history = History().plus(result(1)).plus(result(1, "there")).plus(result(1))
    assert [(each.origin, each.count) for each in history.ledgers] == [("here", 1), ("there", 1)]


def test_its_size_stops_growing_and_its_count_does_not(monkeypatch):
    monkeypatch.setattr(limits, "RECENT_LIMIT", 5)
    monkeypatch.setattr(limits, "RUN_LIMIT", 10)
    history, copies = History(), []
    for run in range(60):
        history = history.plus(*(result(n, f"run-{run:02}", run) for n in (1, 2)))
        history = history.plus(
            replace(result(1, days=run), outcome=Outcome.UNFINISHED, attempt=f"{run:02}")
        )
        copies.append(history)
    sizes = [len(ini_format.encode(HISTORY, each)) for each in copies]
    assert sizes[-1] < sizes[19] + 10
    assert [each.count for each in copies] == list(range(2, 122, 2))
    assert {history.merged(old).count for old in copies} == {120}
    assert {old.merged(history).count for old in copies} == {120}


def test_a_released_ledger_that_lost_its_start_is_filled_from_another_copy():
    teacher, lab = released(10, range(1, 11)), released(11, [11])
    assert (lab.count, teacher.merged(lab).count, lab.merged(teacher).count) == (1, 11, 11)


def test_released_clones_that_used_the_same_numbers_keep_both_results():
    one, other = released(2, [1, 2]), released(2, [1, 2], day="2026-12-02")
    assert one.merged(other).merged(one).count == 4


def test_a_released_ledger_counts_once_whether_or_not_it_had_rolled():
    early, late = released(150, range(1, 151)), released(260, range(61, 261), rolled=60)
    assert early.merged(late).count == late.merged(early).count == 260
