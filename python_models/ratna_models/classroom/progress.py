"""All of one child's progress at once: reading it, merging two copies, and writing it back."""

from collections.abc import Sequence

from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.play import corrections
from ratna_models.play.corrections import Progress
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.history import HISTORY
from ratna_models.profiles.profile import Profile
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.profile_store import ProfileStore


class ProgressFiles:
    """It holds one child's files at a time, so a whole school takes little memory."""

    def __init__(self, store: AppStore, catalog: Sequence[GameEntry]) -> None:
        self._store, self.catalog = store, catalog
        self.sections = [*store.sections, HISTORY]

    def claim(self, *profiles: Profile) -> None:
        """Refuses unless the saves, and these players' files, can be changed."""
        if self._store.folder.frozen or not self._store.folder.claim():
            raise FileProblemError(FileProblem.SAVES_BLOCKED)
        for profile in profiles:
            with self._store.folder.briefly():
                self._open(profile)

    def read(self, profile: Profile) -> Progress:
        with self._store.folder.briefly():
            saves = self._open(profile)
            values = {each.key: saves.load(each) for each in self._store.sections}
            return values | {HISTORY.key: saves.history}

    def portable(self, profile: Profile) -> Progress:
        """What goes to another computer. An attempt under way stays here."""
        with self._store.folder.briefly():
            saves, values = self._open(profile), self.read(profile)
            # What a newer release wrote can't be read here, and its default would be a lie.
            return {
                each.key: values[each.key] if each is HISTORY else each.portable(values[each.key])
                for each in self.sections
                if each.travels and saves.keeps(each)
            }

    def merged(self, ours: Progress, theirs: Progress) -> Progress:
        """Each first gives up the turns that the other knows to be another child's."""
        theirs = {each.key: each.kind() for each in self.sections} | theirs
        disowned = {*ours[HISTORY.key].disowned, *theirs[HISTORY.key].disowned}
        first, second = (corrections.without(x, disowned, self.catalog) for x in (ours, theirs))
        return {each.key: each.merged(first[each.key], second[each.key]) for each in self.sections}

    def write(self, profile: Profile, values: Progress) -> None:
        folder = self._store.folder
        with folder.briefly():
            saves = self._open(profile)
            for each in self._store.sections:
                saves.put(each, values[each.key])
            saves.put_history(values[HISTORY.key])
            folder.flush()
        if any(file.refused for file in folder.unsaved):
            raise FileProblemError(FileProblem.DISK_FULL)

    def _open(self, profile: Profile) -> ProfileStore:
        saves = self._store.progress(profile.id)
        if any(file.frozen for file in saves.open_all()):
            raise FileProblemError(FileProblem.SAVES_BLOCKED)
        return saves
