"""Two computers' rosters as one. The outcome is the same whichever of them works it out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ratna_models.core import edits
from ratna_models.play.ledger import believable
from ratna_models.profiles import assignment
from ratna_models.profiles.names import group_key
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster
from ratna_models.profiles.school_class import SchoolClass


class Child(NamedTuple):
    """One child's entries, on either computer."""

    # As it is to be. It has the id of the first of `ours`, if there is one.
    profile: Profile
    ours: list[Profile]
    theirs: list[Profile]


class Merged(NamedTuple):
    # It still lists those who are `leaving`.
    roster: Roster
    children: list[Child]
    # Entries here that were deleted elsewhere.
    deleted: list[Profile]

    @property
    def voided(self) -> list[Profile]:
        """The entries here whose progress goes."""
        reset = (x for each in self.children for x in each.ours if missed_a_reset(x, each.profile))
        return [*self.deleted, *reset]

    @property
    def leaving(self) -> list[Profile]:
        """Also each entry that has been joined to another."""
        return [*self.deleted, *(each for child in self.children for each in child.ours[1:])]


class _Entry(NamedTuple):
    profile: Profile
    is_ours: bool


def missed_a_reset(entry: Profile, child: Profile) -> bool:
    """An entry with no name lost its count with the roster, so it is not held against it."""
    missed = (child.resets.get(each, 0) > entry.resets.get(each, 0) for each in entry.ids)
    return bool(entry.name) and any(missed)


def merge(ours: Roster, theirs: Roster, today: date) -> Merged:
    deleted = {*ours.deleted, *theirs.deleted}
    classes = _classes((*ours.classes, *theirs.classes), deleted)
    names = {each_id: each.name for each in classes for each_id in each.ids}
    # The current player's entry comes first, so that it is the one that stays.
    here = sorted(ours.players, key=lambda each: each.id != ours.current_id)
    entries = [*(_Entry(each, True) for each in here), *(_Entry(x, False) for x in theirs.players)]
    living, gone = [], []
    for group in edits.linked(entries, lambda entry: entry.profile.ids):
        child = _child(group, names, today)
        if _is_deleted(child.profile, deleted):
            deleted |= child.profile.ids
            gone += child.ours
        else:
            living.append(child)
    children = _with_namesakes_joined(living, names, today)
    roster = replace(ours, classes=tuple(classes), deleted=tuple(sorted(deleted)))
    return Merged(roster.put(*(each.profile for each in children)), children, gone)


def _classes(copies: Iterable[SchoolClass], deleted: set[str]) -> list[SchoolClass]:
    """Those with one id are one class, and so are those that then have one name.

    It adds to `deleted` the other ids of a class that is in it.
    """
    by_id = [_one_class(group) for group in edits.linked(copies, lambda each: each.ids)]
    for each in by_id:
        if each.ids & deleted:
            deleted |= each.ids
    living = (each for each in by_id if not each.ids & deleted)
    by_name = edits.linked(living, lambda each: [group_key(each.name)])
    return sorted(map(_one_class, by_name), key=lambda each: each.id)


def _one_class(copies: Sequence[SchoolClass]) -> SchoolClass:
    first, *others = sorted({each_id for each in copies for each_id in each.ids})
    work = assignment.merged(one for each in copies for one in each.assignments)
    return edits.settled(
        replace(copies[0], id=first, aliases=tuple(others), assignments=work), copies
    )


def _child(entries: Sequence[_Entry], class_names: dict[str, str], today: date) -> Child:
    copies = [each.profile for each in entries]
    ids = {each_id for each in copies for each_id in each.ids}
    resets = {each_id: max(each.resets.get(each_id, 0) for each in copies) for each_id in ids}
    settled = edits.settled(copies[0], copies)
    child = Child(
        replace(
            settled,
            group=class_names.get(settled.class_id, ""),
            aliases=tuple(sorted(ids - {settled.id})),
            joins=tuple(sorted({join for each in copies for join in each.joins})),
            resets={each_id: count for each_id, count in sorted(resets.items()) if count},
        ),
        [each.profile for each in entries if each.is_ours],
        [each.profile for each in entries if not each.is_ours],
    )
    played = _last_played((x for x in copies if not missed_a_reset(x, child.profile)), today)
    return child._replace(profile=replace(child.profile, last_played=played))


def _last_played(copies: Iterable[Profile], today: date) -> date | None:
    """A day in the future comes from a wrong clock, and would outlast every true one."""
    days = [each.last_played for each in copies if each.last_played]
    if not believable(today):
        return max(days, default=None)
    possible = (day for day in days if (day - today).days <= 1)
    return max(possible, default=today if days else None)


def _is_deleted(profile: Profile, deleted: set[str]) -> bool:
    """A double may be deleted on one computer and joined on another. The child outlives that."""
    joins = set(profile.joins)
    return profile.ids - joins <= deleted or (bool(profile.ids & deleted) and joins <= deleted)


def _with_namesakes_joined(
    children: Sequence[Child], class_names: dict[str, str], today: date
) -> list[Child]:
    """A list that was typed in on two computers gives each an entry that the other lacks."""
    arriving = {each.profile.class_key: each for each in children if not each.ours}
    found, matched = [], set()
    for child in children:
        # A name alone, with no class or roll number, is too little to go by.
        profile = child.profile
        only_here = profile.name and (profile.group or profile.roll) and not child.theirs
        if only_here and (twin := arriving.pop(child.profile.class_key, None)):
            entries = [_Entry(x, True) for x in child.ours] + [
                _Entry(x, False) for x in twin.theirs
            ]
            found.append(_child(entries, class_names, today))
            matched.add(twin.profile.id)
        else:
            found.append(child)
    return [each for each in found if each.profile.id not in matched]
