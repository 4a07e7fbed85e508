"""The computers that this one has heard of through the stick."""

from dataclasses import dataclass
from datetime import date

from ratna_models.core.section import Section


@dataclass(frozen=True, order=True)
class Sighting:
    """One computer's latest sync. Whoever holds it also holds all the news that it left."""

    computer: str
    # Counts that computer's syncs, since its clock can't be trusted to order them.
    number: int
    # Random, so that two computers made from one disk image are never taken for each other.
    edition: str
    name: str
    day: date


@dataclass(frozen=True)
class Sightings:
    latest: tuple[Sighting, ...] = ()

    def name_for(self, origin: str) -> str:
        """Of the computer where results with that origin were played, if it is known."""
        return next((each.name for each in self.latest if origin.startswith(each.computer)), "")

    def plus(self, *others: Sighting) -> "Sightings":
        by_computer = {each.computer: each for each in sorted((*self.latest, *others))}
        return Sightings(tuple(by_computer.values()))


SIGHTINGS = Section("computers", Sightings)
