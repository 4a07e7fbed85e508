"""What a report calls things. It calls them what the children see them called."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache

from babel.dates import format_date, format_interval, format_timedelta
from babel.lists import format_list
from babel.units import format_unit
from PySide6.QtCore import QCoreApplication, QObject

from ratna_models.play import level_index
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.syllabus import Syllabus
from ratna_models.profiles.profile import Profile

# A class's report has hundreds of durations, and few that differ.
_in_units = lru_cache(maxsize=256)(format_unit)


class ReportWords(QObject):
    def __init__(
        self, catalog: Sequence[GameEntry], syllabus: Syllabus, language: str, today: date
    ) -> None:
        super().__init__()
        self.catalog, self.syllabus, self.today = catalog, syllabus, today
        self._locale = f"{language}_IN"
        self._game = next(each for each in catalog if each.id == syllabus.game_id)

    def name(self, profile: Profile) -> str:
        return profile.full_name if profile.name else self.tr("Player")

    def topic(self, topic: str) -> str:
        return self._of_game(self.syllabus.topics[topic].name)

    def clue(self, clue: str) -> str:
        topics = self.syllabus.topics.values()
        return self._of_game(next(each.clues[clue] for each in topics if clue in each.clues))

    def suggestion(self, topic: str) -> str:
        return QCoreApplication.translate("Blackboard", self.syllabus.topics[topic].suggestion)

    def track(self, track_id: str) -> str:
        found = next(each for each in self._game.load_rules().tracks if each.id == track_id)
        return self._of_game(found.name) if found.name else self.tr("Sorting jewels")

    def level(self, code: str) -> str:
        """Empty for a puzzle that is no level."""
        place, level = (code and level_index.find(code, self.catalog)) or (None, None)
        if not (place and level):
            return ""
        track, title = (
            QCoreApplication.translate(place.game.name, each) for each in (place.name, level.title)
        )
        return f"{track} {level.number}: {title}" if title else f"{track} {level.number}"

    def day(self, day: date, pattern: str = "long") -> str:
        return format_date(day, pattern, self._locale)

    def days(self, first: date, last: date) -> str:
        return str(format_interval(first, last, "MMMd", locale=self._locale)).replace("\u2009", " ")

    def last_played(self, day: date | None) -> str:
        if day is None:
            return self.tr("never")
        if day >= self.today:
            return self.tr("today") if day == self.today else self.day(day, "medium")
        return format_timedelta(day - self.today, "day", 1, add_direction=True, locale=self._locale)

    def duration(self, seconds: int) -> str:
        hours, minutes = divmod(round(seconds / 60), 60)
        parts = {"hour": hours, "minute": minutes} if seconds >= 60 else {"second": seconds}
        units = [
            _in_units(n, f"duration-{unit}", locale=self._locale) for unit, n in parts.items() if n
        ]
        return " ".join(units) or "–"

    def listed(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self._locale)

    def _of_game(self, english: str) -> str:
        return QCoreApplication.translate(self.syllabus.context, english)


def fill(text: str, *values: object) -> str:
    """In one pass, so that a value is never itself filled in."""
    return re.sub(r"%(\d)", lambda mark: str(values[int(mark[1]) - 1]), text)
