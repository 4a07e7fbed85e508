"""Which child here, if any, each row of a backup is."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ratna_models.play.ledger import believable
from ratna_models.profiles.names import NAME_LIMIT, group_key
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster
from ratna_models.storage.ids import new_id


class Match(StrEnum):
    NEW = "new"
    KNOWN = "known"
    # The same name and roll number. The teacher decides, and usually it is the same child.
    BY_NAME = "by-name"
    # The same name and roll number in another class: another child, unless the teacher says not.
    OTHER_CLASS = "other-class"


class MatchedRow(NamedTuple):
    profile: Profile
    match: Match
    # The profile here, unless it is new.
    here: Profile | None = None


def match(rows: Sequence[Profile], players: Sequence[Profile]) -> list[MatchedRow]:
    """The surest matches are made first, and as a rule no player is matched twice."""
    by_id = {each.id: each for each in players}
    by_alias, by_name = defaultdict(list), defaultdict(list)
    for each in players:
        for known in (each.id, *each.aliases):
            by_alias[known].append(each)
        if each.name:
            by_name[each.key].append(each)
    namesakes = Counter(row.key for row in rows)

    def candidates() -> Iterator[MatchedRow]:
        for row in rows:
            if row.id in by_id:
                yield MatchedRow(row, Match.KNOWN, by_id[row.id])
        for row in rows:
            for known in (row.id, *row.aliases):
                yield from (MatchedRow(row, Match.KNOWN, here) for here in by_alias[known])
        for row in rows:
            for here in by_name[row.key]:
                # With no class on one side, only a name that is rare enough can be trusted.
                alone = namesakes[row.key] == len(by_name[row.key]) == 1
                if here.class_key == row.class_key or (alone and not (row.group and here.group)):
                    yield MatchedRow(row, Match.BY_NAME, here)
        for row in rows:
            yield from (MatchedRow(row, Match.OTHER_CLASS, here) for here in by_name[row.key])

    found: dict[str, MatchedRow] = {}
    taken = set[str]()
    for each_match in candidates():
        assert each_match.here
        # Two rows may be one child only if the teacher has joined them here.
        was_joined = each_match.match is Match.KNOWN and each_match.here.joins
        if each_match.profile.id not in found and (was_joined or each_match.here.id not in taken):
            found[each_match.profile.id] = each_match
            taken.add(each_match.here.id)
    return [found.get(row.id, MatchedRow(row, Match.NEW)) for row in rows]


def destinations(
    arrivals: Sequence[MatchedRow], apart: Collection[str], roster: Roster, today: date
) -> list[Profile]:
    """The profile that each row joins or becomes. `apart` has the ids of other children."""
    players, deleted = roster.players, set(roster.deleted)
    groups = {group_key(each.group): each.group for each in players}
    taken = {each.class_key for each in players}
    ids = {each.id for each in players} | {each.profile.id for each in arrivals}
    found = []
    for theirs, kind, here in arrivals:
        # A class keeps the spelling that it has here.
        row = replace(theirs, group=groups.get(group_key(theirs.group), theirs.group))
        is_here = here and (kind is Match.KNOWN or row.id not in apart)
        if kind is not Match.KNOWN and row.ids & deleted:
            # Under its old ids, the next sync would delete it again.
            row = replace(row, id=new_id(), aliases=(), joins=(), resets={})
        if here and is_here:
            profile = _joined(here, row, ids)
            taken.discard(here.class_key)
        else:
            profile = replace(row, aliases=tuple(each for each in row.aliases if each not in ids))
        if profile.last_played and believable(today):
            profile = replace(profile, last_played=min(profile.last_played, today))
        found.append(_with_free_name(profile, taken))
        taken.add(found[-1].class_key)
    return found


def _joined(ours: Profile, theirs: Profile, ids: Collection[str]) -> Profile:
    """The name, the avatar and the settings stay as they are here, unless they were lost."""
    others = {*ours.aliases, *(each for each in theirs.aliases if each not in ids)}
    return replace(
        theirs if theirs.name and not ours.name else ours,
        id=ours.id,
        group=ours.group or theirs.group,
        joins=ours.joins,
        resets={x: n for x, n in theirs.resets.items() if x not in ours.ids} | ours.resets,
        aliases=tuple(sorted((others | {theirs.id}) - {ours.id})),
        last_played=max(filter(None, (ours.last_played, theirs.last_played)), default=None),
    )


def _with_free_name(profile: Profile, taken: Collection[tuple[str, str, str]]) -> Profile:
    stem = profile.name[: NAME_LIMIT - 7].strip()
    numbered = (replace(profile, name=f"{stem} ({n})") for n in itertools.count(2))
    choices = itertools.chain([profile], numbered)
    return next(each for each in choices if not each.name or each.class_key not in taken)
