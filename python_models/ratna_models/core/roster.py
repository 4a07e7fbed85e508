"""Who plays on this computer."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Literal

from ratna_models.core.checks import require
from ratna_models.core.names import NAME_LIMIT, ROLL_LIMIT, name_key, roll_key, tidy

LANGUAGES = ("en", "hi")
AVATARS = (
    *("tiger", "peacock", "elephant", "monkey", "parrot", "rabbit"),
    *("panda", "lion", "butterfly", "turtle", "dolphin", "owl"),
)


class NameProblem(StrEnum):
    EMPTY = "empty"
    LONG_NAME = "long-name"
    LONG_ROLL = "long-roll"
    TAKEN = "taken"


@dataclass(frozen=True)
class Preferences:
    language: str = "en"
    reduced_motion: bool = False
    marks: bool = False
    flat_board: bool = False
    rich_lighting: bool = True
    sorting_glow: Literal["always", "after-miss", "never"] = "always"
    music: bool = True
    music_volume: int = 50
    effects_volume: int = 70

    def __post_init__(self) -> None:
        require(self.language in LANGUAGES, "a known language")
        require(0 <= self.music_volume <= 100 and 0 <= self.effects_volume <= 100, "volumes in %")


@dataclass(frozen=True)
class Profile:
    id: str
    # Empty for a profile that the app made by itself; the screen then says "Player".
    name: str = ""
    roll: str = ""
    avatar: str = AVATARS[0]
    preferences: Preferences = Preferences()
    last_played: date | None = None

    def __post_init__(self) -> None:
        require(self.id.isascii() and self.id.isalnum(), "an id that is safe in a file name")
        require(self.avatar in AVATARS, "a known avatar")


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

    @property
    def current(self) -> Profile:
        return self[self.current_id]

    def named(self, name: str) -> list[Profile]:
        key = name_key(name)
        return [profile for profile in self.profiles if name_key(profile.name) == key]

    def name_problem(self, name: str, roll: str, own_id: str = "") -> NameProblem | None:
        if not name_key(name):
            return NameProblem.EMPTY
        if len(tidy(name)) > NAME_LIMIT:
            return NameProblem.LONG_NAME
        if len(tidy(roll)) > ROLL_LIMIT:
            return NameProblem.LONG_ROLL
        twins = [other for other in self.named(name) if roll_key(other.roll) == roll_key(roll)]
        return NameProblem.TAKEN if any(twin.id != own_id for twin in twins) else None

    def spare_avatar(self) -> str:
        worn = [profile.avatar for profile in self.profiles]
        return min(AVATARS, key=worn.count)

    def put(self, profile: Profile) -> "Roster":
        """Adds the profile, or replaces the one with its id."""
        by_id = {each.id: each for each in self.profiles} | {profile.id: profile}
        return Roster(tuple(by_id.values()), self.current_id or profile.id)

    def without(self, profile_id: str) -> "Roster":
        others = tuple(profile for profile in self.profiles if profile.id != profile_id)
        if profile_id != self.current_id:
            return replace(self, profiles=others)
        return Roster(others, others[0].id if others else "")
