"""A report's numbers. Each comes from the recorded results and the saved progress."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from ratna_models.play import first_tries
from ratna_models.play.first_tries import Score
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.ledger import UNDATED, Entry, believable
from ratna_models.play.results import MASTERED_STARS, Result, monday_of
from ratna_models.play.summary import Summary
from ratna_models.play.syllabus import Syllabus
from ratna_models.play.work_done import WORK_DONE
from ratna_models.profiles.assignment import Assignment
from ratna_models.profiles.profile import Profile
from ratna_models.storage.app_store import AppStore

FEWEST_TRIES = 6
HELP_BELOW_PERCENT = 70
SECURE_FROM_PERCENT = 90
# One slip is no finding.
FEWEST_MISSES = 2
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
    if percent(score) >= SECURE_FROM_PERCENT or score.tries - score.right < FEWEST_MISSES:
        return Standing.SECURE
    return Standing.NEEDS_HELP if percent(score) < HELP_BELOW_PERCENT else Standing.NEARLY


@dataclass(frozen=True)
class Child:
    profile: Profile
    readable: bool
    # By each topic's id.
    scores: dict[str, Score]
    # By each game's title.
    summaries: dict[str, Summary]
    seconds: dict[str, int]
    # The seconds played in each week that had any play, by its Monday.
    weeks: dict[date, int]
    # The whole results in the order of play, each with its day as far as that can be trusted.
    results: list[tuple[date, Result]]
    # The stars of each level of the syllabus's game, by its track's id.
    stars: dict[str, list[int]]
    # Each assignment that stands, and how many of its steps are done.
    work: list[tuple[Assignment, int]]

    def topics(self, *standings: Standing) -> list[str]:
        """The weakest first."""
        found = (topic for topic, score in self.scores.items() if standing(score) in standings)
        return sorted(found, key=lambda topic: self.scores[topic].share)

    @property
    def mix_ups(self) -> list[tuple[tuple[str, str], int]]:
        counts = Counter[tuple[str, str]]()
        for score in self.scores.values():
            counts.update(score.mix_ups)
        return [(pair, n) for pair, n in counts.most_common() if n >= FEWEST_MISSES and all(pair)]

    @property
    def last_weeks(self) -> dict[date, int]:
        """Up to the last one played."""
        last = max(self.weeks, default=date.min)
        mondays = (last - timedelta(weeks=back) for back in range(_WEEKS * (last.year > 1)))
        return {monday: self.weeks.get(monday, 0) for monday in sorted(mondays)}

    @property
    def steps(self) -> tuple[int, int]:
        """Of the set work: those done, and all."""
        return sum(done for _, done in self.work), sum(len(work.steps) for work, _ in self.work)

    def advances(self, game_id: str, monday: date) -> list[Result]:
        """The levels that were mastered for the first time in that week."""
        week = (
            result
            for day, result in self.results
            if monday_of(day) == monday and result.game == game_id
        )
        return [
            each
            for each in week
            if each.stars_before is not None and each.stars_before < MASTERED_STARS <= each.stars
        ]

    def stumbled_on(self, clues: Sequence[str]) -> str:
        """The code of the latest lesson in which one of them was missed, if it is still known."""
        for _, result in reversed(self.results):
            if any(x.wanted in clues and x.chosen != x.wanted for x in result.first_tries):
                return result.code
        return ""


def gather(
    store: AppStore,
    profile: Profile,
    catalog: Sequence[GameEntry],
    syllabus: Syllabus,
    until: date = date.max,
) -> Child:
    """Work that was set after `until` is left out."""
    taught = next(each for each in catalog if each.id == syllabus.game_id)
    with store.folder.briefly():
        saves = store.progress(profile.id)
        history, readable = saves.history, store.readable(profile)
        summaries = {each.title: each.summarize(saves.load(each.section)) for each in catalog}
        state, done = saves.load(taught.section), saves.load(WORK_DONE)
    today = store.today()
    played = [(_day(entry, today), entry.record) for entry in history.timeline()]
    by_game, by_week = Counter[str](), Counter[date]()
    for day, record in played:
        by_game[record.game] += record.seconds
        by_week[monday_of(day)] += record.seconds
    rules = taught.load_rules()
    stars = {track: rules.stars_of(state, track) for track in rules.tracks}
    return Child(
        profile,
        readable,
        first_tries.latest(history, syllabus.clues),
        summaries,
        {each.title: by_game[each.id] for each in catalog},
        dict(by_week),
        [(day, record) for day, record in played if isinstance(record, Result)],
        {track.id: [won.get(x.id, 0) for x in track.levels] for track, won in stars.items()},
        [(work, sum(map(bool, done.codes(work)))) for work in store.roster.work_of(profile, until)],
    )


def _day(entry: Entry, today: date) -> date:
    day = entry.record.day
    trusted = (believable(day) and day <= today) or entry.latest_day == UNDATED
    return day if trusted else entry.latest_day
