"""The app's own settings and its index of profiles."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from PySide6.QtCore import QObject, QSysInfo, Signal

from ratna_models.core.checks import require
from ratna_models.core.edits import SECONDS_A_DAY
from ratna_models.core.section import Section
from ratna_models.play.history import HISTORY
from ratna_models.play.ledger import believable
from ratna_models.playing_time.allowance import PLAYING_TIME, Allowances
from ratna_models.profiles import roster_edits
from ratna_models.profiles.names import tidy
from ratna_models.profiles.policy import PlayOptions, Policy
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.profiles.roster import ROSTER, Roster
from ratna_models.profiles.school_class import SchoolClass
from ratna_models.storage.ids import new_id
from ratna_models.storage.pin_marks import PinMarks
from ratna_models.storage.profile_store import OUTBOX, ProfileStore, Recorder
from ratna_models.storage.save_file import Fault, SaveFile
from ratna_models.storage.save_folder import SaveFolder
from ratna_models.storage.sightings import SIGHTINGS, Sightings

SMALLEST_SIDE = 360
LARGEST_SIDE = 8192


@dataclass(frozen=True)
class AppSettings:
    installation: str = ""
    window_width: int = 1180
    window_height: int = 740
    # Those with which a 3D board has come out empty.
    flat_drivers: tuple[str, ...] = ()
    # Where a file dialog was last answered, and where the stick was last found.
    last_folder: str = ""
    stick_folder: str = ""

    def __post_init__(self) -> None:
        sides = (self.window_width, self.window_height)
        require(all(0 < side <= LARGEST_SIDE for side in sides), "a window size")


APP = Section("app", AppSettings)
POLICY = Section("policy", Policy, salvage=False)


class AppStore(QObject):
    policyChanged = Signal()  # noqa: N815
    rosterChanged = Signal()  # noqa: N815
    # Another player's turn began, or this player's progress was reset.
    progressReplaced = Signal()  # noqa: N815

    def __init__(
        self,
        folder: SaveFolder,
        sections: list[Section[Any]],
        *,
        kiosk: bool = False,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__()
        self.folder = folder
        self.kiosk = kiosk
        self.today = today
        # What it takes to undo the last merge of a backup.
        self.undo_folder = folder.path / "last-merge"
        self.guest_language = "en"
        # What each player has: one for every game and every feature.
        self.sections = sections
        self._file = folder.open("settings.ini", [APP, POLICY, ROSTER, SIGHTINGS, PLAYING_TIME])
        # Without the index, any profile written now would be an orphan.
        folder.frozen |= self._file.frozen or bool(self._file.newer)
        self._recorders: dict[str, Recorder] = {}
        vanished = not self._file.has(APP) and os.path.lexists(folder.path / "profiles")
        lost = vanished or self._file.fault is Fault.LOST
        self._pin_marks = PinMarks(folder.path, settings_lost=lost)
        if (spread := roster_edits.with_own_avatars(self.roster)) is not self.roster:
            self._file.put(ROSTER, spread)
        if not self.settings.installation:
            self._file.put(APP, replace(self.settings, installation=new_id()))

    @property
    def settings(self) -> AppSettings:
        return self._file.get(APP)

    @property
    def roster(self) -> Roster:
        return self._file.get(ROSTER)

    @property
    def policy(self) -> Policy:
        return self._file.get(POLICY)

    @property
    def computer_id(self) -> str:
        """It begins the origin of every result that is played here."""
        return f"{self.settings.installation}-{self.folder.identity}"

    @property
    def computer_name(self) -> str:
        """A lab's computers often have one host name."""
        return (
            self.policy.computer_name
            or f"{QSysInfo.machineHostName()} {self.settings.installation[:4]}"
        )

    @property
    def sightings(self) -> Sightings:
        return self._file.get(SIGHTINGS)

    @property
    def allowances(self) -> Allowances:
        return self._file.get(PLAYING_TIME)

    @property
    def pin_lost(self) -> bool:
        doubtful = self.kiosk and (self._pin_marks.policy_was_lost or self.folder.frozen)
        return self.policy.pin is None and (self._pin_marks.had_pin or doubtful)

    @property
    def play_options(self) -> PlayOptions:
        policy, theirs = self.policy, self.roster.current_class
        return PlayOptions(
            all_levels_open=policy.all_levels_open,
            shop=self.has_shop and (theirs is None or theirs.shop),
            relaxed=self.roster.preferences.relaxed_timing or not policy.timers,
        )

    @property
    def has_shop(self) -> bool:
        return not self.kiosk if self.policy.shop is None else self.policy.shop

    @property
    def shows_profiles(self) -> bool:
        return not self.kiosk or self.policy.kiosk_profiles

    def moment(self) -> int:
        """The clock's reading in seconds, to stamp an edit with. 0 if it is plainly wrong."""
        day, now = self.today(), datetime.now()
        seconds = (now.hour * 60 + now.minute) * 60 + now.second
        return day.toordinal() * SECONDS_A_DAY + seconds if believable(day) else 0

    def progress(self, profile_id: str = "") -> ProfileStore:
        profile_id = profile_id or self.roster.current_id
        if profile_id not in self._recorders:
            installation = self.settings.installation
            self._recorders[profile_id] = Recorder(installation, self.computer_id, self.today)
        recorder = self._recorders[profile_id]
        return ProfileStore(self.folder, self._file, profile_id, recorder, self.sections)

    def readable(self, profile: Profile) -> bool:
        with self.folder.briefly():
            progress = self.progress(profile.id)
            return not any(file.frozen for file in progress.open_all()) and progress.keeps(HISTORY)

    def files_in_use(self) -> list[SaveFile]:
        return [self._file, *self.progress().files]

    def save_settings(self, settings: AppSettings) -> None:
        self._file.put(APP, settings)
        self.folder.flush()

    def save_sightings(self, sightings: Sightings) -> None:
        self._file.put(SIGHTINGS, sightings)
        self.folder.flush()

    def save_allowances(self, allowances: Allowances) -> None:
        if allowances != self.allowances:
            self._file.put(PLAYING_TIME, allowances)
            self.folder.flush_quickly()

    def save_policy(self, policy: Policy) -> None:
        if self.policy.pin and not policy.pin:
            self._pin_marks.had_pin = False
        if policy.kiosk_voice != self.policy.kiosk_voice and self.roster.current_id == GUEST:
            guest = self.roster.current
            voiced = replace(guest.preferences, read_aloud=policy.kiosk_voice)
            self.update(replace(guest, preferences=voiced))
        self._file.put(POLICY, policy)
        self.folder.flush()
        self.mark_pin()
        self.policyChanged.emit()

    def mark_pin(self) -> None:
        self._pin_marks.update(has_pin=self.policy.pin is not None)

    def seat_new_guest(self) -> None:
        """The last visitor's progress and settings go."""
        quiet = Preferences(self.guest_language, music=False, read_aloud=self.policy.kiosk_voice)
        guest = Profile(GUEST, preferences=quiet)
        self.progress(GUEST).erase()
        self.save_roster(replace(self.roster.put(guest), current_id=GUEST), replaced=True)

    def adopt_unlisted(self, preferences: Preferences) -> None:
        """After the index is lost for good, lists the profiles whose files remain, unnamed."""
        if self.folder.frozen:
            return
        for path in sorted(self.folder.path.glob("profiles/*.games.ini")):
            profile_id = path.name.split(".")[0]
            if profile_id.isascii() and profile_id.isalnum():
                avatar = self.roster.spare_avatar()
                played = date.fromtimestamp(path.stat().st_mtime)
                found = Profile(profile_id, "", "", avatar, preferences, played)
                self._file.put(ROSTER, self.roster.put(found))

    def add(self, name: str, roll: str, avatar: str, preferences: Preferences) -> None:
        """Makes a profile, whose turn it then is."""
        profile = Profile(new_id(), tidy(name), tidy(roll), avatar, preferences)
        self.save_roster(replace(self.roster.put(profile), current_id=profile.id))

    def update(self, *profiles: Profile) -> None:
        """Also adds those that are new, and any class that they name."""
        if profiles and (not self.roster.profiles or profiles != (self.roster.current,)):
            edited = roster_edits.with_profiles(self.roster, profiles, self.moment(), new_id)
            self.save_roster(edited)

    def with_new_id(self, profile: Profile) -> Profile:
        """Moves the player's progress to it. A nameless player has one id in every disk image."""
        old, fresh = self.progress(profile.id), replace(profile, id=new_id())
        if not (self.readable(profile) and all(map(old.keeps, self.sections))):
            return profile
        new = self.progress(fresh.id)
        for section in (*self.sections, OUTBOX):
            new.put(section, old.load(section))
        new.put_history(old.history)
        self._file.put(PLAYING_TIME, self.allowances.renamed(profile.id, fresh.id))
        roster = self.roster.put(fresh)
        current_id = fresh.id if roster.current_id == profile.id else roster.current_id
        self.save_roster(replace(roster, current_id=current_id))
        if not self.folder.unsaved:
            self.remove(profile.id)
        return fresh

    def update_class(self, edited: SchoolClass) -> None:
        self.save_roster(roster_edits.with_class(self.roster, edited, self.moment()))

    def switch(self, profile_id: str) -> None:
        self.progress(profile_id).begin_turn()
        self.save_roster(replace(self.roster, current_id=profile_id))

    def reset(self, profile_id: str) -> None:
        self.erase(profile_id)
        self.update(roster_edits.reset(self.roster[profile_id]))
        if profile_id == self.roster.current_id:
            self.progressReplaced.emit()

    def delete(self, *profile_ids: str) -> None:
        """Here, and on every computer that syncs with this one."""
        ids = (each for one in profile_ids for each in self.roster[one].ids)
        self.remove(*profile_ids, roster=roster_edits.remembering(self.roster, ids))

    def remove(self, *profile_ids: str, roster: Roster | None = None) -> None:
        """From this computer only. `roster` is saved with that, if it has other changes."""
        before = roster or self.roster
        after = before.without(*profile_ids)
        if before.profiles and not after.profiles:
            language = before.current.preferences.language
            after = after.put(Profile(new_id(), preferences=Preferences.new(language)))
        if self.kiosk and before.current_id in profile_ids:
            after = replace(after, current_id=GUEST)
        for profile_id in profile_ids:
            self.erase(profile_id)
        self.save_roster(after)
        self.save_allowances(self.allowances.only(after.profiles))

    def erase(self, profile_id: str) -> None:
        """The player's progress, at the next flush."""
        self.progress(profile_id).erase()
        # It holds the child's name and results, and undoing would bring them back.
        if os.path.lexists(self.undo_folder / f"{profile_id}.json"):
            self.forget_last_merge()

    def forget_last_merge(self) -> None:
        shutil.rmtree(self.undo_folder, ignore_errors=True)

    def save_roster(self, roster: Roster, *, replaced: bool = False) -> None:
        turn_changed = replaced or roster.current_id != self.roster.current_id
        self._file.put(ROSTER, roster_edits.with_own_avatars(roster))
        if roster.profiles:
            # Opening the player's files may repair them, which this flush should write too.
            self.progress()
        self.folder.flush()
        self.rosterChanged.emit()
        if turn_changed:
            self.progressReplaced.emit()
