"""One player."""

from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar

from ratna_models.core.checks import require
from ratna_models.core.edits import Stamps
from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.names import group_key, name_key, natural_order, roll_key
from ratna_models.profiles.preferences import Preferences

# The id of a kiosk's visitor.
GUEST = "guest"


@dataclass(frozen=True)
class Profile:
    SHARED: ClassVar[tuple[str, ...]] = ("name", "roll", "avatar", "class_id")

    id: str
    # Empty for a profile that the app made by itself; the screen then says "Player".
    name: str = ""
    roll: str = ""
    avatar: str = "tiger"
    preferences: Preferences = field(default_factory=Preferences)
    last_played: date | None = None
    # The name of the child's class, if any. The roster keeps it and `class_id` in step.
    group: str = ""
    # This child's ids on other computers, and those of entries that were joined to this one.
    aliases: tuple[str, ...] = ()
    class_id: str = ""
    stamps: Stamps = field(default_factory=dict)
    # How often each of its ids has been reset. Progress that has missed a reset is void.
    resets: dict[str, int] = field(default_factory=dict)
    # Among the aliases, one for each time that a teacher joined two entries.
    joins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require(self.id.isascii() and self.id.isalnum(), "an id that is safe in a file name")
        require(self.avatar in AVATARS, "a known avatar")

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.aliases}

    @property
    def in_use(self) -> bool:
        """The player that the app began with is nobody, until it is named or played as."""
        return bool(self.name or self.last_played)

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.name), roll_key(self.roll)

    @property
    def class_key(self) -> tuple[str, str, str]:
        """Two named profiles share it only after edits on two computers have met."""
        return *self.key, group_key(self.group)

    @property
    def register_order(self) -> tuple[bool, str, str, str]:
        """By roll number, then by name, and alike on every computer."""
        return not self.roll, natural_order(self.roll), natural_order(self.name), min(self.ids)

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.roll})" if self.roll else self.name
