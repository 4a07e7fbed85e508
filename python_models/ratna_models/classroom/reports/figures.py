"""A report's numbers. Each comes from the recorded results and the saved progress."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from ratna_models.play import first_tries
from ratna_models.play.first_tries import Score
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.history import History
from ratna_models.play.ledger import UNDATED, believable
from ratna_models.play.results import monday_of
from ratna_models.play.summary import Summary
from ratna_models.profiles.roster import Profile
from ratna_models.storage.app_store import AppStore

FEWEST_TRIES = 6
HELP_BELOW_PERCENT = 70
SECURE_FROM_PERCENT = 90
_WEEKS = 8


class Standing(StrEnum):
    UNTRIED = "untried"
    TOO_FEW = "too-few"
    NEEDS_HELP = "needs-help"
    NEARLY = "nearly"
    SECURE = "secure"


def percent(score: Score) -> int:
    """Rounded down, so that a figure never crosses a limit that the child hasn't."""
    return 100 * score.right // max(1, score.tries)


def standing(score: Score) -> Standing:
    if score.tries < FEWEST_TRIES:
        return Standing.TOO_FEW if score.tries else Standing.UNTRIED
    if percent(score) < HELP_BELOW_PERCENT:
        return Standing.NEEDS_HELP
    return Standing.SECURE if percent(score) >= SECURE_FROM_PERCENT else Standing.NEARLY


@dataclass(frozen=True)
class Child:
    profile: Profile
    readable: bool
    scores: dict[str, Score]
    # By each game's title.
    summaries: dict[str, Summary]
    seconds: dict[str, int]
    # The Mondays up to the last week played, and the seconds played in each week.
    weeks: dict[date, int]

    def ideas(self, *standings: Standing) -> list[str]:
        """The weakest first."""
        found = (idea for idea, score in self.scores.items() if standing(score) in standings)
        return sorted(found, key=lambda idea: self.scores[idea].share)

    @property
    def mix_ups(self) -> list[tuple[tuple[str, str], int]]:
        return sum((score.mix_ups for score in self.scores.values()), Counter()).most_common()

    @property
    def next_idea(self) -> str | None:
        unknown = (i for i, score in self.scores.items() if score.tries < FEWEST_TRIES)
        return next(iter([*self.ideas(Standing.NEEDS_HELP, Standing.NEARLY), *unknown]), None)


def gather(
    store: AppStore,
    profile: Profile,
    catalog: Sequence[GameEntry],
    ideas: Mapping[str, Sequence[str]],
) -> Child:
    with store.folder.briefly():
        progress = store.progress(profile.id)
        history, readable = progress.history, store.readable(profile)
        summaries = {each.title: each.summarize(progress.load(each.section)) for each in catalog}
    by_game, by_week = _seconds(history, store.today())
    last = max(by_week, default=None)
    mondays = (
        [last - timedelta(weeks=back) for back in range(_WEEKS)] if last and last.year > 1 else []
    )
    return Child(
        profile,
        readable,
        first_tries.latest(history, ideas),
        summaries,
        {each.title: by_game[each.id] for each in catalog},
        {monday: by_week[monday] for monday in reversed(mondays)},
    )


def _seconds(history: History, today: date) -> tuple[Counter[str], Counter[date]]:
    by_game, by_week = Counter[str](), Counter[date]()
    for entry in history.timeline():
        record = entry.record
        trusted = (believable(record.day) and record.day <= today) or entry.latest_day == UNDATED
        by_game[record.game] += record.seconds
        by_week[monday_of(record.day if trusted else entry.latest_day)] += record.seconds
    return by_game, by_week
