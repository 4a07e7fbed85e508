"""A teacher's changes to the classes and their children. Each spreads with the next sync."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ratna_models.classroom.progress import ProgressFiles
from ratna_models.play import corrections
from ratna_models.play.history import HISTORY
from ratna_models.profiles import assignment, roster_edits
from ratna_models.profiles.assignment import Assignment
from ratna_models.profiles.names import NAME_LIMIT, group_key, tidy
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import NameProblem
from ratna_models.profiles.school_class import SchoolClass
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ids import new_id


def class_name_problem(name: str) -> NameProblem:
    if not group_key(name):
        return NameProblem.EMPTY
    return NameProblem.LONG_NAME if len(tidy(name)) > NAME_LIMIT else NameProblem.NONE


class Register:
    def __init__(self, store: AppStore, files: ProgressFiles) -> None:
        self._store, self._files = store, files

    def rename_class(self, group: str, name: str, *, promote: bool = False) -> NameProblem:
        """A promotion also ends the old year's work."""
        roster, theirs = self._store.roster, self._class(group)
        if problem := class_name_problem(name):
            return problem
        if any(group_key(each) == group_key(name) for each in roster.groups if each != group):
            return NameProblem.TAKEN
        began = self._after_all_work(theirs) if promote else theirs.year_began
        self._store.update_class(replace(theirs, name=tidy(name), year_began=began))
        return NameProblem.NONE

    def set_for_class(self, group: str, **settings: Any) -> None:
        self._store.update_class(replace(self._class(group), **settings))

    def delete_class(self, group: str) -> None:
        roster = self._store.roster
        members = roster.members(group)
        rest = roster_edits.without_class(roster, self._class(group))
        rest = roster_edits.remembering(rest, (one for each in members for one in each.ids))
        self._store.remove(*(each.id for each in members), roster=rest)

    def move(self, child: Profile, group: str) -> NameProblem:
        problem = self._store.roster.name_problem(child.name, child.roll, child.id, group)
        if not problem:
            self._store.update(replace(child, group=group))
        return problem

    def join(self, kept: Profile, other: Profile) -> None:
        """Two entries of one child become `kept`, with the progress of both."""
        store, files = self._store, self._files
        files.claim(kept, other)
        files.write(kept, files.merged(files.read(kept), files.portable(other)))
        store.forget_last_merge()
        both = store.roster.put(roster_edits.joined(kept, other, new_id(), store.moment()))
        if both.current_id == other.id:
            both = replace(both, current_id=kept.id)
        store.remove(other.id, roster=both)
        store.progressReplaced.emit()

    def move_turn(self, child: Profile, origin: str, owner: Profile | None) -> None:
        """A turn that was not this child's goes to its owner, or with none is removed."""
        store, files = self._store, self._files
        files.claim(child, *([owner] if owner else []))
        progress = files.read(child)
        # The owner first: cut short after that, the turn is with both and can be removed here.
        if owner:
            turn, work = progress[HISTORY.key].handed_over(origin), store.roster.work_of(owner)
            files.write(owner, corrections.with_turn(files.read(owner), turn, work, files.catalog))
        files.write(child, corrections.without(progress, {origin}, files.catalog))
        store.forget_last_merge()
        store.update(*map(self._as_last_played, filter(None, (child, owner))))
        store.progressReplaced.emit()

    def set_work(self, group: str, steps: Sequence[str], children: Sequence[Profile]) -> None:
        """With no children it is the whole class's, in place of what that had."""
        theirs, ids = self._class(group), sorted(min(each.ids) for each in children)
        # The same work, set by hand on two computers in one day, must count as one.
        mark = zlib.crc32(" ".join([group_key(group), *steps, *ids]).encode())
        stem = f"{self._store.today().isoformat()}-{mark:08x}"
        repeats = sum(each.id.startswith(stem) for each in theirs.assignments)
        new = Assignment(
            f"{stem}-{repeats}", tuple(steps), tuple(ids), self._after_all_work(theirs)
        )
        self.set_for_class(group, assignments=assignment.merged((new, *theirs.assignments)))

    def end_work(self, group: str, assignment_id: str) -> None:
        theirs = self._class(group)
        now = self._after_all_work(theirs)
        work = (
            replace(x, ended_at=now) if x.id == assignment_id else x for x in theirs.assignments
        )
        self.set_for_class(group, assignments=tuple(work))

    def _as_last_played(self, child: Profile) -> Profile:
        return replace(child, last_played=self._files.read(child)[HISTORY.key].last_day)

    def _after_all_work(self, theirs: SchoolClass) -> int:
        """A stamp, as in core/edits.py."""
        latest = max([theirs.year_began, *(each.set_at for each in theirs.assignments)])
        return max(self._store.moment(), latest + 1)

    def _class(self, group: str) -> SchoolClass:
        theirs = self._store.roster.class_named(group)
        assert theirs
        return theirs
