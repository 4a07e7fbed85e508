"""Whom the current player may ask to play."""

from itertools import chain

from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.profiles.roster import Roster


def candidates(roster: Roster, *, names_shown: bool) -> list[Profile]:
    """Classmates, then the guest, and then the others class by class."""
    host = roster.current

    def members(group: str) -> list[Profile]:
        known = roster.members(group) if names_shown else []
        return [each for each in known if each.in_use and each.id != host.id]

    others = (group for group in (*roster.groups, "") if group != host.group)
    return [*members(host.group), guest_of(host), *chain.from_iterable(map(members, others))]


def guest_of(host: Profile) -> Profile:
    """It is in no roster, and never has the host's picture."""
    return Profile(GUEST, avatar=next(x for x in ("kite", *AVATARS) if x != host.avatar))


def find(roster: Roster, friend_id: str, *, names_shown: bool) -> Profile:
    """A guest takes the seat of a friend who has since been deleted or hidden."""
    others = roster.players if names_shown else []
    found = (each for each in others if friend_id in each.ids and each.id != roster.current_id)
    return next(found, guest_of(roster.current))
