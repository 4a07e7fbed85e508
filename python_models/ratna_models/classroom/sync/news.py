"""What a sync brought, to tell the teacher."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ratna_models.classroom.files import FileProblem
from ratna_models.classroom.sync.roster_merge import Merged
from ratna_models.play.history import History
from ratna_models.profiles.roster import Roster
from ratna_models.storage.sightings import Sightings


class Change(StrEnum):
    RESULTS = "results"
    ADDED = "children added"
    EDITED = "children renamed or moved"
    PICTURES = "pictures changed"
    RESET = "children reset"
    JOINED = "entries joined"
    DELETED = "children deleted"
    TURNS = "turns corrected"
    CLASSES = "classes changed"
    WORK = "work set or ended"


class PassedOver(NamedTuple):
    """A file on the stick that could not be taken in."""

    # The computer's, if it is known.
    name: str
    file_name: str
    problem: FileProblem


@dataclass
class News:
    # By the name of the computer that it came from.
    changes: dict[str, Counter[Change]] = field(default_factory=dict)
    passed_over: list[PassedOver] = field(default_factory=list)
    # The backup of whatever was deleted or reset here, if anything was.
    rescue: str = ""
    # Why this computer's own news could not be left.
    not_left: FileProblem = FileProblem.NONE

    def note(self, computer: str, change: Change, count: int) -> None:
        if count > 0:
            self.changes.setdefault(computer, Counter())[change] += count

    def note_roster(self, computer: str, before: Roster, merged: Merged) -> None:
        known = [each for each in merged.children if each.ours]
        old_classes = {each_id: each for each in before.classes for each_id in each.ids}
        for change, count in {
            Change.ADDED: len(merged.children) - len(known),
            Change.EDITED: sum(
                (each.ours[0].name, each.ours[0].roll) != (each.profile.name, each.profile.roll)
                or merged.roster.class_of(each.ours[0]) != merged.roster.class_of(each.profile)
                for each in known
            ),
            Change.RESET: len(merged.voided) - len(merged.deleted),
            Change.JOINED: len(merged.leaving) - len(merged.deleted),
            Change.DELETED: len(merged.deleted),
        }.items():
            self.note(computer, change, count)
        for new in merged.roster.classes:
            old = next((old_classes[each] for each in new.ids if each in old_classes), None)
            edited = not old or any(getattr(old, x) != getattr(new, x) for x in new.SHARED)
            self.note(computer, Change.CLASSES, edited)
            fresh = set(new.assignments) - set(old.assignments if old else ())
            self.note(computer, Change.WORK, len(fresh))

    def note_pictures(self, computer: str, before: Roster, after: Roster) -> None:
        had = {each.id: each.avatar for each in before.players if each.name}
        changed = (had.get(each.id, each.avatar) != each.avatar for each in after.players)
        self.note(computer, Change.PICTURES, sum(changed))

    def note_results(self, carrier: str, seen: Sightings, before: History, after: History) -> None:
        """Each is put down to the computer where it was played, whichever file brought it."""
        held = {each.origin: each.count for each in (*before.ledgers, *before.unfinished)}
        for ledger in (*after.ledgers, *after.unfinished):
            origin = ledger.recent[0].origin if ledger.recent else ledger.origin
            count = ledger.count - held.get(ledger.origin, 0)
            self.note(seen.name_for(origin) or carrier, Change.RESULTS, count)
        self.note(carrier, Change.TURNS, len(after.disowned) - len(before.disowned))
