"""Moving progress between computers. Merging twice, or in any order, gives the same progress."""

import itertools
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ratna_models.classroom import backup, files
from ratna_models.classroom.backup import Record
from ratna_models.classroom.files import Trouble, TroubleError
from ratna_models.core.names import NAME_LIMIT, name_key, roll_key
from ratna_models.core.roster import PROFILE_LIMIT, Profile
from ratna_models.core.stamps import STAMPS
from ratna_models.game_model import GameEntry
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.profile_store import HISTORY


class Match(StrEnum):
    NEW = "new"
    KNOWN = "known"
    # Another profile with this name and roll number: the teacher decides.
    BY_NAME = "by-name"


class Arrival(NamedTuple):
    record: Record
    match: Match
    # The profile here, unless it is new.
    here: Profile | None


class Transfer:
    def __init__(self, store: AppStore, catalog: Sequence[GameEntry]) -> None:
        self._store = store
        mergeable = (*(entry.section for entry in catalog), STAMPS)
        self._merges = {section: section.merge for section in mergeable if section.merge}
        self._sections = [*self._merges, HISTORY]

    def export(self, profiles: Sequence[Profile], path: Path) -> int:
        """Gives how many players it wrote. An attempt under way stays on its computer."""
        self._require_saves(profiles)
        records = [self._record(each) for each in profiles if each.name or each.last_played]
        if not records:
            raise TroubleError(Trouble.NOBODY)
        files.write(path, backup.encode(records, self._sections))
        return len(records)

    def preview(self, path: Path) -> list[Arrival]:
        players = self._store.roster.players
        by_id = {known: each for each in players for known in (*each.aliases, each.id)}
        by_id |= {each.id: each for each in players}
        by_name = {each.key: each for each in players if each.name}
        arrivals = []
        for record in backup.read(path, self._sections):
            theirs = record.profile
            known = next((by_id[i] for i in (theirs.id, *theirs.aliases) if i in by_id), None)
            here = known or by_name.get(theirs.key)
            match = Match.KNOWN if known else Match.BY_NAME if here else Match.NEW
            arrivals.append(Arrival(record, match, here))
        return arrivals

    def apply(self, arrivals: Sequence[Arrival], apart: Collection[str] = ()) -> None:
        """`apart` has the ids of namesakes who are other children. A refusal changes nothing."""
        store = self._store
        profiles = {each.id: each for each in store.roster.players}
        taken = {each.key for each in profiles.values()}
        destined = []
        for record, _, here in arrivals:
            if here and record.profile.id not in apart:
                profile = _joined(profiles[here.id], record.profile)
            else:
                profile = _with_free_name(record.profile, taken)
                taken.add(profile.key)
            profiles[profile.id] = profile
            destined.append((profile, record))
        if len(profiles) > PROFILE_LIMIT:
            raise TroubleError(Trouble.TOO_MANY)
        self._require_saves([profile for profile, _ in destined])
        if not store.folder.claim():
            raise TroubleError(Trouble.SAVES_BLOCKED)
        store.update(*profiles.values())
        for profile, record in destined:
            self._merge_into(profile, record)
        store.progressReplaced.emit()
        if store.folder.unsaved:
            raise TroubleError(Trouble.DISK_FULL)

    def _record(self, profile: Profile) -> Record:
        with self._store.folder.briefly():
            progress = self._store.progress(profile.id)
            values = {
                section.key: merge(section.kind(), progress.load(section))
                for section, merge in self._merges.items()
            }
            return Record(profile, values | {HISTORY.key: progress.history})

    def _merge_into(self, profile: Profile, record: Record) -> None:
        with self._store.folder.briefly():
            progress = self._store.progress(profile.id)
            for section, merge in self._merges.items():
                theirs = record.values.get(section.key, section.kind())
                progress.put(section, merge(progress.load(section), theirs))
            history = record.values.get(HISTORY.key, HISTORY.kind())
            progress.put_history(progress.history.merged(history))
            self._store.folder.flush()

    def _require_saves(self, profiles: Sequence[Profile]) -> None:
        if self._store.folder.frozen or not all(map(self._store.readable, profiles)):
            raise TroubleError(Trouble.SAVES_BLOCKED)


def _joined(ours: Profile, theirs: Profile) -> Profile:
    """The name, the avatar and the settings stay as they are here."""
    return replace(
        ours,
        group=ours.group or theirs.group,
        aliases=tuple(sorted({*ours.aliases, *theirs.aliases, theirs.id} - {ours.id})),
        last_played=max(filter(None, (ours.last_played, theirs.last_played)), default=None),
    )


def _with_free_name(profile: Profile, taken: Collection[tuple[str, str]]) -> Profile:
    if not profile.name or profile.key not in taken:
        return profile
    names = (f"{profile.name[: NAME_LIMIT - 7].strip()} ({n})" for n in itertools.count(2))
    free = next(name for name in names if (name_key(name), roll_key(profile.roll)) not in taken)
    return replace(profile, name=free)
