"""The stamps of Today's Mela. They are only ever added to, so no clock can take one away."""

from dataclasses import dataclass, field
from datetime import date

from ratna_models.core.section import Section
from ratna_models.play.feature import Feature
from ratna_models.play.results import AttemptResult, Outcome


@dataclass(frozen=True)
class Stamps:
    # For each game, the days whose puzzle was finished: bit n of a month's number is day n.
    months: dict[str, dict[str, int]] = field(default_factory=dict)

    def has(self, game: str, day: date) -> bool:
        return bool(self.months.get(game, {}).get(_month(day), 0) >> day.day & 1)

    def plus(self, game: str, day: date) -> "Stamps":
        return self.merged(Stamps({game: {_month(day): 1 << day.day}}))

    def merged(self, other: "Stamps") -> "Stamps":
        months = {game: dict(days) for game, days in self.months.items()}
        for game, theirs in other.months.items():
            for month, days in theirs.items():
                ours = months.setdefault(game, {})
                ours[month] = ours.get(month, 0) | days
        return Stamps(months)

    @property
    def count(self) -> int:
        return sum(days.bit_count() for game in self.months.values() for days in game.values())


def name_of(game: str, day: date) -> str:
    """What QML asks for a stamp's picture by."""
    return f"{game}/{day.isoformat()}"


def _react(stamps: Stamps, game: str, result: AttemptResult) -> Stamps:
    earned = result.daily if result.outcome is Outcome.WON else None
    return stamps.plus(game, earned) if earned else stamps


STAMPS = Section("stamps", Stamps, Stamps.merged)
FEATURE = Feature(STAMPS, _react)


def _month(day: date) -> str:
    return day.isoformat()[:7]
