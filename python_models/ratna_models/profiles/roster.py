"""Who plays on this computer, and their classes."""

import zlib
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import Any

from ratna_models.core import edits
from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.profiles import assignment
from ratna_models.profiles.assignment import Assignment
from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.names import (
    NAME_LIMIT,
    ROLL_LIMIT,
    group_key,
    name_key,
    natural_order,
    roll_key,
    search_key,
    tidy,
)
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.profiles.school_class import SchoolClass

PROFILE_LIMIT = 1000


class NameProblem(StrEnum):
    NONE = ""
    EMPTY = "empty"
    LONG_NAME = "long-name"
    LONG_ROLL = "long-roll"
    TAKEN = "taken"
    FULL = "full"


@dataclass(frozen=True)
class Roster:
    profiles: tuple[Profile, ...] = ()
    current_id: str = ""
    classes: tuple[SchoolClass, ...] = ()
    # The ids of deleted children and classes, so that no other computer brings them back.
    deleted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        ids = {profile.id for profile in self.profiles}
        require(len(ids) == len(self.profiles), "no id twice")
        require(not ids or self.current_id in ids, "a current profile that exists")

    def __getitem__(self, profile_id: str) -> Profile:
        return next(profile for profile in self.profiles if profile.id == profile_id)

    @cached_property
    def current(self) -> Profile:
        return self[self.current_id]

    @property
    def current_class(self) -> SchoolClass | None:
        return self.class_of(self.current)

    @cached_property
    def preferences(self) -> Preferences:
        """The current player's, with whatever is set for their class."""
        theirs = self.current_class
        return replace(self.current.preferences, **(theirs.fixed if theirs else {}))

    @property
    def players(self) -> list[Profile]:
        """Everyone but a kiosk's guest."""
        return [profile for profile in self.profiles if profile.id != GUEST]

    @property
    def groups(self) -> list[str]:
        """The names of the classes that have anyone in them."""
        return sorted({profile.group for profile in self.profiles} - {""}, key=natural_order)

    def class_of(self, profile: Profile) -> SchoolClass | None:
        return next((each for each in self.classes if profile.class_id in each.ids), None)

    def class_named(self, name: str) -> SchoolClass | None:
        alike = [each for each in self.classes if group_key(each.name) == group_key(name)]
        return min(alike, key=lambda each: each.name != name, default=None) if name else None

    def work_of(self, profile: Profile, until: date = date.max) -> list[Assignment]:
        """Leaving out what was set after that day."""
        if (theirs := self.class_of(profile)) is None:
            return []
        span = range(theirs.year_began + 1, (until.toordinal() + 1) * edits.SECONDS_A_DAY)
        return assignment.standing((x for x in theirs.assignments if x.set_at in span), profile.ids)

    def members(self, group: str) -> list[Profile]:
        found = (profile for profile in self.players if profile.group == group)
        return sorted(found, key=lambda each: each.register_order)

    def search(self, typed: str) -> list[Profile]:
        """All who have it in their name, or as their roll number."""
        name, roll = search_key(typed), roll_key(typed)
        return [
            each for each in self.players if name in search_key(each.name) or roll == each.key[1]
        ]

    def named(self, name: str) -> list[Profile]:
        key = name_key(name)
        return [profile for profile in self.profiles if name_key(profile.name) == key]

    def name_problem(self, name: str, roll: str, own_id: str = "", group: str = "") -> NameProblem:
        """For a new player of that class, or else the one with this id."""
        if not name_key(name):
            return NameProblem.EMPTY
        if len(tidy(name)) > NAME_LIMIT:
            return NameProblem.LONG_NAME
        if len(tidy(roll)) > ROLL_LIMIT:
            return NameProblem.LONG_ROLL
        if not own_id and len(self.players) >= PROFILE_LIMIT:
            return NameProblem.FULL
        key = name_key(name), roll_key(roll), group_key(group)
        taken = any(each.class_key == key and each.id != own_id for each in self.players)
        return NameProblem.TAKEN if taken else NameProblem.NONE

    def spare_avatar(self, group: str = "") -> str:
        worn = Counter(profile.avatar for profile in self.profiles if profile.group == group)
        return min(AVATARS, key=lambda avatar: worn[avatar])

    def put(self, *profiles: Profile) -> "Roster":
        """Adds each profile, or replaces the one with its id."""
        by_id = {each.id: each for each in (*self.profiles, *profiles)}
        current_id = self.current_id if self.profiles else next(iter(by_id), "")
        return replace(self, profiles=tuple(by_id.values()), current_id=current_id)

    def without(self, *profile_ids: str) -> "Roster":
        others = tuple(profile for profile in self.profiles if profile.id not in profile_ids)
        if self.current_id not in profile_ids:
            return replace(self, profiles=others)
        return replace(self, profiles=others, current_id=others[0].id if others else "")


def first_class_id(name: str) -> str:
    """Of a class from version 1, which had only its name. Every computer works out the same."""
    return f"class{zlib.crc32(name.encode()):08x}"


def with_class_id(profile: Any) -> Any:
    """Migrates a profile from version 1."""
    return (
        profile | {"class_id": first_class_id(profile["group"])}
        if profile.get("group")
        else profile
    )


def _from_version_1(data: Any) -> Any:
    data["profiles"] = [with_class_id(each) for each in data.get("profiles", ())]
    names = sorted({each["group"] for each in data["profiles"] if each.get("group")})
    return data | {"classes": [{"id": first_class_id(name), "name": name} for name in names]}


ROSTER = Section("roster", Roster, migrations=(_from_version_1,))
