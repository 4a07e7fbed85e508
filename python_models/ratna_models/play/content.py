"""A game's content: records in TOML files, checked as they are read."""

import json
from collections.abc import Iterable
from functools import cache
from importlib import resources
from typing import Annotated, NewType, TypeVar

import msgspec

from ratna_models.core.checks import require

# English words that a player sees. The checks copy them into the translation files.
Text = NewType("Text", str)
# Saves hold these, so one that has been released never changes.
Id = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Count = Annotated[int, msgspec.Meta(ge=1)]


class Record(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A misspelt or missing field is refused."""


class Named(Record, frozen=True, kw_only=True):
    id: Id


R = TypeVar("R", bound=Record)
N = TypeVar("N", bound=Named)


class ContentError(Exception):
    pass


def load(package: str, file_name: str, kind: type[R]) -> R:
    file = resources.files(package) / file_name
    try:
        return msgspec.toml.decode(file.read_bytes(), type=kind)
    except msgspec.MsgspecError as error:
        raise ContentError(f"{file}: {error}") from error


def by_id(records: Iterable[N]) -> dict[str, N]:
    found: dict[str, N] = {}
    for record in records:
        require(record.id not in found, f"the id {record.id!r} only once")
        found[record.id] = record
    return found


def level_count(game_id: str) -> int:
    """Counted by the build hook, so that the hub can show it without reading the levels."""
    return _level_counts()[game_id]


@cache
def _level_counts() -> dict[str, int]:
    counts: dict[str, int] = json.loads(
        (resources.files("ratna_models.games") / "level_counts.json").read_bytes()
    )
    return counts
