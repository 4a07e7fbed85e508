"""Changes to the roster, stamped so that they spread to other computers and stay."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from ratna_models.core import edits
from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster
from ratna_models.profiles.school_class import SchoolClass


def with_profiles(
    roster: Roster, profiles: Iterable[Profile], moment: int, new_id: Callable[[], str]
) -> Roster:
    """Adds or replaces each. One goes in the class that its `group` names, which may be new."""
    before, after = {each.id: each for each in roster.profiles}, []
    for profile in profiles:
        old = before.get(profile.id)
        if old and old.group == profile.group:
            placed = replace(profile, class_id=old.class_id)
        else:
            roster, placed = _placed(roster, profile, new_id)
        after.append(edits.stamped(old, placed, moment) if old else placed)
    return roster.put(*after)


def with_class(roster: Roster, edited: SchoolClass, moment: int) -> Roster:
    """Replaces the class with its id. An empty class that had its new name goes."""
    old = next(each for each in roster.classes if each.id == edited.id)
    namesake = roster.class_named(edited.name)
    if namesake and namesake.id != old.id and not roster.members(namesake.name):
        roster = without_class(roster, namesake)
    new = edits.stamped(old, edited, moment)
    members = (replace(each, group=new.name) for each in roster.members(old.name))
    classes = tuple(new if each.id == new.id else each for each in roster.classes)
    return replace(roster.put(*members), classes=classes)


def without_class(roster: Roster, gone: SchoolClass) -> Roster:
    others = tuple(each for each in roster.classes if each.id != gone.id)
    return remembering(replace(roster, classes=others), gone.ids)


def remembering(roster: Roster, deleted_ids: Iterable[str]) -> Roster:
    return replace(roster, deleted=tuple(sorted({*roster.deleted, *deleted_ids})))


def reset(profile: Profile) -> Profile:
    resets = {each: profile.resets.get(each, 0) + 1 for each in sorted(profile.ids)}
    return replace(profile, last_played=None, resets=resets)


def joined(kept: Profile, other: Profile, join_id: str, moment: int) -> Profile:
    """One entry for both, whose name, class and picture outrank whatever the other had."""
    both = edits.settled(kept, (kept, other))
    return replace(
        kept,
        aliases=tuple(sorted({*kept.aliases, *other.ids, join_id})),
        joins=tuple(sorted({*kept.joins, *other.joins, join_id})),
        resets=dict(sorted((other.resets | kept.resets).items())),
        stamps={name: max(moment, both.stamps.get(name, 0) + 1) for name in kept.SHARED},
        last_played=max(filter(None, (kept.last_played, other.last_played)), default=None),
    )


def with_own_avatars(roster: Roster) -> Roster:
    """No two in a class have one picture, while there are enough. Who had it first keeps it.

    It uses no clock, so two computers that hold the same roster make the same changes.
    """
    changed = []
    for group in roster.groups:
        members = [each for each in roster.players if each.group == group]
        worn = {each.avatar for each in members}
        if len(worn) == min(len(members), len(AVATARS)):
            continue
        spare = [avatar for avatar in reversed(AVATARS) if avatar not in worn]
        kept = set[str]()
        for member in sorted(members, key=_seniority):
            if member.avatar in kept and spare:
                changed.append(edits.stamped(member, replace(member, avatar=spare.pop()), 0))
            kept.add(member.avatar)
    return roster.put(*changed) if changed else roster


def promoted_name(name: str) -> str:
    """The name "3 A" gives "4 A". A name with no class's number in it stays."""

    def following(number: re.Match[str]) -> str:
        zero = ord(number[0][0]) - int(number[0][0])
        return "".join(chr(zero + int(digit)) for digit in str(int(number[0]) + 1))

    return re.sub(r"(?<!\d)\d\d?(?!\d)", following, name, count=1)


def _seniority(member: Profile) -> tuple[int, bool, tuple[bool, str, str, str]]:
    since = max(member.stamps.get("avatar", 0), member.stamps.get("class_id", 0))
    return since, not member.last_played, member.register_order


def _placed(roster: Roster, profile: Profile, new_id: Callable[[], str]) -> tuple[Roster, Profile]:
    if not profile.group:
        return roster, replace(profile, class_id="")
    theirs = roster.class_named(profile.group)
    if theirs is None:
        # A child from a backup brings the id that the class has on the other computer.
        used = not profile.class_id or profile.class_id in roster.deleted
        theirs = SchoolClass(
            new_id() if used or roster.class_of(profile) else profile.class_id, profile.group
        )
        roster = replace(roster, classes=(*roster.classes, theirs))
    class_id = profile.class_id if profile.class_id in theirs.ids else theirs.id
    return roster, replace(profile, group=theirs.name, class_id=class_id)
