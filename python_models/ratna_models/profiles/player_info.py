"""A player, as the screen shows them."""

from datetime import date
from typing import NamedTuple

from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.qt.properties import expose


class PlayerInfo(NamedTuple):
    id: str
    name: str
    roll: str
    avatar: str
    emoji: str
    group: str
    is_guest: bool
    # Since they last played, or -1 if they never have.
    days_away: int

    @classmethod
    def of(cls, profile: Profile, today: date) -> "PlayerInfo":
        played = profile.last_played
        return cls(
            profile.id,
            profile.name,
            profile.roll,
            profile.avatar,
            AVATARS[profile.avatar],
            profile.group,
            is_guest=profile.id == GUEST,
            days_away=max((today - played).days, 0) if played else -1,
        )


expose("Ratna.Shell", PlayerInfo)
