from datetime import date, timedelta

from ratna_models.core.results import RECENT_LIMIT, FirstTry, History, Outcome, Result


def result(number, origin="here"):
    outcome = Outcome.WON if number % 2 else Outcome.ABANDONED
    day = date(2026, 1, 1) + timedelta(days=number // 10)
    return Result(
        origin, number, "gem-flip", 1, day, outcome, 3, 1, (FirstTry("red", "blue", False),)
    )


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
