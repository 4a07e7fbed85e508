"""Who plays on this computer."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cached_property

from ratna_models.core.checks import require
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

LANGUAGES = ("en", "hi")
PROFILE_LIMIT = 1000
# The id of a kiosk's visitor.
GUEST = "guest"
AVATARS = (
    *("tiger", "peacock", "elephant", "monkey", "parrot", "rabbit"),
    *("panda", "lion", "butterfly", "turtle", "dolphin", "owl"),
)


class NameProblem(StrEnum):
    NONE = ""
    EMPTY = "empty"
    LONG_NAME = "long-name"
    LONG_ROLL = "long-roll"
    TAKEN = "taken"
    FULL = "full"


@dataclass(frozen=True)
class Preferences:
    language: str = "en"
    reduced_motion: bool = False
    marks: bool = False
    flat_board: bool = False
    rich_lighting: bool = True
    music: bool = True
    music_volume: int = 50
    effects_volume: int = 70
    text_percent: int = 100
    relaxed_timing: bool = False
    # Off for a profile that was saved without it. See `new`.
    read_aloud: bool = False
    # Whether Mitthu and the hand come unasked.
    host: bool = True

    @classmethod
    def new(cls, language: str = "en") -> "Preferences":
        return cls(language, read_aloud=True)

    def __post_init__(self) -> None:
        require(self.language in LANGUAGES, "a known language")
        require(0 <= self.music_volume <= 100 and 0 <= self.effects_volume <= 100, "volumes in %")
        require(100 <= self.text_percent <= 200, "a text size from 100 to 200%")


@dataclass(frozen=True)
class Profile:
    id: str
    # Empty for a profile that the app made by itself; the screen then says "Player".
    name: str = ""
    roll: str = ""
    avatar: str = AVATARS[0]
    preferences: Preferences = Preferences()
    last_played: date | None = None
    # The name of the child's class, if any.
    group: str = ""
    # This child's ids on other computers, once a backup has been matched with them.
    aliases: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require(self.id.isascii() and self.id.isalnum(), "an id that is safe in a file name")
        require(self.avatar in AVATARS, "a known avatar")

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.name), roll_key(self.roll)

    @property
    def class_key(self) -> tuple[str, str, str]:
        """No two named profiles share it."""
        return *self.key, group_key(self.group)


@dataclass(frozen=True)
class Roster:
    profiles: tuple[Profile, ...] = ()
    current_id: str = ""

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
    def players(self) -> list[Profile]:
        """Everyone but a kiosk's guest."""
        return [profile for profile in self.profiles if profile.id != GUEST]

    @property
    def groups(self) -> list[str]:
        return sorted({profile.group for profile in self.profiles} - {""}, key=natural_order)

    def members(self, group: str) -> list[Profile]:
        """As in a register: by roll number, then by name."""
        return sorted(
            (profile for profile in self.players if profile.group == group),
            key=lambda each: (not each.roll, natural_order(each.roll), natural_order(each.name)),
        )

    def search(self, typed: str) -> list[Profile]:
        """All who have it in their name, or as their roll number."""
        name, roll = search_key(typed), roll_key(typed)
        return [
            each for each in self.players if name in search_key(each.name) or roll == each.key[1]
        ]

    def named(self, name: str) -> list[Profile]:
        key = name_key(name)
        return [profile for profile in self.profiles if name_key(profile.name) == key]

    def name_problem(self, name: str, roll: str, own_id: str = "") -> NameProblem:
        if not name_key(name):
            return NameProblem.EMPTY
        if len(tidy(name)) > NAME_LIMIT:
            return NameProblem.LONG_NAME
        if len(tidy(roll)) > ROLL_LIMIT:
            return NameProblem.LONG_ROLL
        if not own_id and len(self.players) >= PROFILE_LIMIT:
            return NameProblem.FULL
        twins = [other for other in self.named(name) if roll_key(other.roll) == roll_key(roll)]
        if own_id:
            twins = [each for each in twins if each.group == self[own_id].group]
        return NameProblem.TAKEN if any(twin.id != own_id for twin in twins) else NameProblem.NONE

    def spare_avatar(self) -> str:
        worn = [profile.avatar for profile in self.profiles]
        return min(AVATARS, key=worn.count)

    def put(self, *profiles: Profile) -> "Roster":
        """Adds each profile, or replaces the one with its id."""
        by_id = {each.id: each for each in (*self.profiles, *profiles)}
        return Roster(
            tuple(by_id.values()), self.current_id if self.profiles else next(iter(by_id), "")
        )

    def without(self, *profile_ids: str) -> "Roster":
        others = tuple(profile for profile in self.profiles if profile.id not in profile_ids)
        if self.current_id not in profile_ids:
            return replace(self, profiles=others)
        return Roster(others, others[0].id if others else "")
