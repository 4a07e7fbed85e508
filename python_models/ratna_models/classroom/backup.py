"""The backup file. Its format is part of the interface: see docs/saves.md."""

import codecs
import json
import re
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ratna_models.classroom.files import Trouble, TroubleError
from ratna_models.core.checks import require
from ratna_models.core.names import NAME_LIMIT, ROLL_LIMIT, tidy
from ratna_models.core.roster import GUEST, Profile
from ratna_models.core.section import Section
from ratna_models.storage import ini_format

SUFFIX = ".ratna"
LIMIT_MEGABYTES = 200
_MARK = "ratna-mela-backup"
_VERSION = 1
_PROFILE = Section("profile", Profile)


class Record(NamedTuple):
    profile: Profile
    # By each section's key.
    values: dict[str, Any]


class _Head(msgspec.Struct):
    format: Any = None
    version: Any = None
    checksum: Any = None
    players: list[msgspec.Raw] = []


def encode(records: Sequence[Record], sections: Sequence[Section[Any]]) -> bytes:
    players = [
        {
            each.key: json.loads(ini_format.encode(each, {"profile": profile, **values}[each.key]))
            for each in (_PROFILE, *sections)
        }
        for profile, values in records
    ]
    checksum = checksum_of(players)
    whole = {"format": _MARK, "version": _VERSION, "checksum": checksum, "players": players}
    # ASCII, so that no editor or mail program can change a name by changing the encoding.
    content = json.dumps(whole, separators=(",", ":")).encode() + b"\n"
    if len(content) > LIMIT_MEGABYTES * 1_000_000:
        raise TroubleError(Trouble.OVERSIZED)
    return content


def read(path: Path, sections: Sequence[Section[Any]]) -> list[Record]:
    try:
        if not path.is_file():
            raise TroubleError(Trouble.FOREIGN if path.exists() else Trouble.MISSING)
        if path.stat().st_size > LIMIT_MEGABYTES * 1_000_000:
            raise TroubleError(Trouble.OVERSIZED)
        content = path.read_bytes()
    except (OSError, ValueError) as error:
        raise TroubleError(Trouble.UNREADABLE) from error
    return decode(content, sections)


def decode(content: bytes, sections: Sequence[Section[Any]]) -> list[Record]:
    if (encoding := json.detect_encoding(content)) != "utf-8":
        content = content.decode(encoding, errors="replace").encode(errors="replace")
    if _MARK.encode() not in content:
        raise TroubleError(Trouble.FOREIGN)
    # Before anything else is read, since a newer release may lay the rest out differently.
    version = re.match(rb'\s*\{\s*"format"\s*:\s*"[^"]*"\s*,\s*"version"\s*:\s*(\d{1,9})', content)
    if version and int(version[1]) > _VERSION:
        raise TroubleError(Trouble.NEWER)
    try:
        return _records(content.removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a\0"), sections)
    except ini_format.NewerError as error:
        raise TroubleError(Trouble.NEWER) from error
    except (ValueError, RecursionError, msgspec.MsgspecError, ini_format.DamagedError) as error:
        raise TroubleError(Trouble.DAMAGED) from error


def _records(content: bytes, sections: Sequence[Section[Any]]) -> list[Record]:
    head = msgspec.json.decode(content, type=_Head)
    if isinstance(head.version, int) and head.version > _VERSION:
        raise ini_format.NewerError("version")
    checksum = checksum_of(map(msgspec.json.decode, head.players))
    require((head.format, head.version, head.checksum) == (_MARK, _VERSION, checksum), "no damage")
    records = [_record(player, sections) for player in head.players]
    require(len({each.profile.id for each in records}) == len(records), "nobody twice")
    return records


def _record(player: msgspec.Raw, sections: Sequence[Section[Any]]) -> Record:
    texts = msgspec.json.decode(player, type=dict[str, msgspec.Raw])
    known = {each.key: each for each in (_PROFILE, *sections)}
    if texts.keys() - known.keys():
        raise ini_format.NewerError("a game that this release lacks")
    values = {key: ini_format.decode(known[key], bytes(texts[key]).decode()) for key in texts}
    profile = values.pop(_PROFILE.key, None)
    require(profile is not None and profile.id != GUEST and len(profile.id) <= 64, "a player")
    limits = ((profile.name, NAME_LIMIT), (profile.roll, ROLL_LIMIT), (profile.group, NAME_LIMIT))
    require(all(text == tidy(text) and len(text) <= most for text, most in limits), "tidy names")
    return Record(profile, values)


def checksum_of(players: Iterable[object]) -> int:
    """Of the values, whatever the spacing and the order of the keys."""
    checksum = 0
    for player in players:
        checksum = zlib.crc32(msgspec.json.encode(player, order="sorted"), checksum)
    return checksum
