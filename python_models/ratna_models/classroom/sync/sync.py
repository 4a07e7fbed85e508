"""One sync: it takes in what is new on the stick, and then leaves all that this computer knows."""

import os
from dataclasses import replace
from pathlib import Path

from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.backup_file import Backup, Record
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.steps import Steps, scaled
from ratna_models.classroom.sync import rescue, roster_merge, stick
from ratna_models.classroom.sync.news import News, PassedOver
from ratna_models.classroom.sync.roster_merge import Child, missed_a_reset
from ratna_models.classroom.sync.stick import School
from ratna_models.play.corrections import Progress
from ratna_models.play.history import HISTORY, History
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import PROFILE_LIMIT
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ids import new_id
from ratna_models.storage.sightings import Sighting

# The share of the time that goes on taking in, and of that on checking a file.
_TAKING, _CHECKING = 0.7, 0.35


class Sync:
    """Cut short anywhere, it has lost nothing, and the next one finishes the work."""

    def __init__(self, store: AppStore, files: ProgressFiles, place: Path) -> None:
        self._store, self._files, self._place = store, files, place
        self._news = News()

    def run(self) -> Steps[News]:
        folder, store = stick.folder_in(self._place), self._store
        self._files.claim()
        # What a backup brought is about to spread, and could then not be taken back.
        store.forget_last_merge()
        rescue.drop_old(store.folder.path, store.today())
        own = stick.file_of(folder, store.computer_id)
        unread = self._unread(folder, own)
        try:
            self._note_changes([school for _, school in unread])
            # With every file's classes, so that a name that was given up is not taken for a match.
            classes = tuple(each for _, school in unread for each in school.classes)
            for _, school in reversed(unread):
                yield from self._take_roster(replace(school, classes=classes))
            for path, school in reversed(unread):
                if school.writer not in store.sightings.latest:
                    yield from scaled(self._take_progress(path, school, own), 0, _TAKING)
        finally:
            store.progressReplaced.emit()
        try:
            yield from scaled(self._leave(own), _TAKING, 1)
        except FileProblemError as error:
            self._require_stick()
            self._news.not_left = error.problem
        store.save_settings(replace(store.settings, stick_folder=str(self._place.absolute())))
        return self._news

    def _unread(self, folder: Path, own: Path) -> list[tuple[Path, School]]:
        """The one that knows most comes last. It usually holds all the others' news."""
        found = []
        for path in stick.files_in(folder):
            try:
                found.append((path, stick.read_school(path)))
            except FileProblemError as error:
                self._pass_over(path, error.problem, own)
        unread = (each for each in found if each[1].writer not in self._store.sightings.latest)
        return sorted(unread, key=lambda each: sum(x.number for x in each[1].sightings.latest))

    def _note_changes(self, schools: list[School]) -> None:
        """A rehearsal from the least knowing, which puts each change down to where it was made."""
        roster = self._store.roster
        for school in schools:
            merged = roster_merge.merge(roster, school.roster, self._store.today())
            self._news.note_roster(school.writer.name, roster, merged)
            roster = merged.roster.without(*(each.id for each in merged.leaving))

    def _take_roster(self, school: School) -> Steps[None]:
        store, before = self._store, self._store.roster
        yield 0
        merged = roster_merge.merge(before, school.roster, store.today())
        if len(merged.children) > PROFILE_LIMIT:
            raise FileProblemError(FileProblem.TOO_MANY)
        if played := [each for each in merged.voided if each.last_played]:
            kept = yield from rescue.keep(store.folder.path, played, self._files, store.today())
            self._news.rescue = str(kept.parent)
        # The files change first, since the old roster is what shows that they must.
        for child in merged.children:
            self._gather_own(child)
        store.folder.flush()
        store.remove(*(each.id for each in merged.leaving), roster=merged.roster)
        self._news.note_pictures(school.writer.name, before, store.roster)
        if store.folder.unsaved:
            raise FileProblemError(FileProblem.DISK_FULL)

    def _take_progress(self, path: Path, school: School, own: Path) -> Steps[None]:
        store = self._store
        try:
            backup = yield from scaled(backup_file.check(path, self._files.sections), 0, _CHECKING)
        except FileProblemError as error:
            self._pass_over(path, error.problem, own)
            return
        yield from scaled(self._merge_progress(backup, school), _CHECKING, 1)
        store.save_sightings(store.sightings.plus(*school.sightings.latest))

    def _gather_own(self, child: Child) -> None:
        if child.ours and missed_a_reset(child.ours[0], child.profile):
            self._store.erase(child.profile.id)
        for other in child.ours[1:]:
            if not missed_a_reset(other, child.profile):
                ours, theirs = self._files.read(child.profile), self._files.portable(other)
                self._files.write(child.profile, self._files.merged(ours, theirs))

    def _merge_progress(self, backup: Backup, school: School) -> Steps[None]:
        owners = {each: child for child in self._store.roster.players for each in child.ids}
        try:
            for place, (entry, theirs) in enumerate(backup.records()):
                yield place / len(backup.profiles)
                if (owner := owners.get(entry.id)) and not missed_a_reset(entry, owner):
                    self._merge_child(owner, theirs, school)
        except FileProblemError as error:
            if error.problem is FileProblem.INTERRUPTED:
                raise FileProblemError(FileProblem.STICK_PULLED) from error
            raise

    def _merge_child(self, child: Profile, theirs: Progress, school: School) -> None:
        with self._store.folder.briefly():
            before = self._files.read(child)
            after = self._files.merged(before, theirs)
            if after != before:
                self._files.write(child, after)
        old, new, brought = (each.get(HISTORY.key, History()) for each in (before, after, theirs))
        self._news.note_results(school.writer.name, school.sightings, old, new)
        if old.disowned != brought.disowned:
            self._store.update(replace(child, last_played=new.last_day))

    def _leave(self, own: Path) -> Steps[None]:
        store, roster = self._store, self._store.roster
        earlier = [each.number for each in store.sightings.latest if each.computer == own.stem]
        if roster.profiles:
            # What is shared must not grow, or moving it to another child would drop the rest.
            store.progress().begin_turn()
        number = max(earlier, default=0) + 1
        writer = Sighting(own.stem, number, new_id(), store.computer_name, store.today())
        # The nameless player that every computer begins with is nobody in particular.
        named = tuple(each for each in roster.players if each.name)
        school = School(writer, store.sightings.plus(writer), named, roster.classes, roster.deleted)
        records = (Record(each, self._files.portable(each)) for each in named)
        for written in stick.write(own, school, records, self._files.sections):
            yield written / len(named)
        store.save_sightings(school.sightings)

    def _pass_over(self, path: Path, problem: FileProblem, own: Path) -> None:
        """This computer's own file is about to be replaced, unless a later release wrote it."""
        self._require_stick()
        if path == own and problem is FileProblem.NEWER:
            raise FileProblemError(problem)
        if path != own:
            names = (x.name for x in self._store.sightings.latest if x.computer == path.stem)
            self._news.passed_over.append(PassedOver(next(names, ""), path.name, problem))

    def _require_stick(self) -> None:
        if not os.path.isdir(self._place):  # noqa: PTH112
            raise FileProblemError(FileProblem.STICK_PULLED)
