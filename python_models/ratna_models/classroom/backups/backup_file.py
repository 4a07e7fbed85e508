"""The backup file, a player at a time. Its format is part of the interface: see docs/saves.md."""

import io
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import ijson
import msgspec

from ratna_models.classroom import files
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.steps import Steps
from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.profiles.names import NAME_LIMIT, ROLL_LIMIT, tidy
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.profiles.roster import with_class_id
from ratna_models.storage import ini_format
from ratna_models.storage.ini_format import DamagedError, NewerError

SUFFIX = ".ratna"
LIMIT_MEGABYTES = 1000
_MARK = "ratna-mela-backup"
_VERSION = 1
_PROFILE = Section("profile", Profile, migrations=(with_class_id,))
_CHUNK = 1 << 16
MALFORMED = (ValueError, ArithmeticError, RecursionError, ijson.JSONError, DamagedError)


class Record(NamedTuple):
    profile: Profile
    # By each section's key.
    values: dict[str, Any]


@dataclass(frozen=True)
class Backup:
    """A file that has been checked from end to end."""

    path: Path
    sections: Sequence[Section[Any]]
    profiles: tuple[Profile, ...]
    # The checksum as it stands after each player.
    checksums: tuple[int, ...]

    def records(self) -> Iterator[Record]:
        """Reads it again, and gives out nothing that differs from what was checked."""
        checksum = 0
        try:
            players = (each for _, found in _scan(self.path, {}) for each in found)
            for player, expected in zip(players, self.checksums, strict=True):
                checksum = checksum_of([player], checksum)
                require(checksum == expected, "the same file")
                yield _record(player, self.sections)
        except (OSError, *MALFORMED) as error:
            raise FileProblemError(FileProblem.INTERRUPTED) from error


def write(
    path: Path, records: Iterable[Record], sections: Sequence[Section[Any]], **more: object
) -> Iterator[int]:
    """Yields how many it has written, after each. `more` has other keys, for the file's head."""
    checksum = 0
    with files.replacing(path) as file:
        files.append(file, _head(checksum))
        files.append(file, json.dumps(more | {"players": []}, separators=(",", ":"))[1:-2].encode())
        for number, (profile, values) in enumerate(records, 1):
            held = {_PROFILE.key: profile, **values}
            player = {
                each.key: msgspec.json.decode(ini_format.encode(each, held[each.key]))
                for each in (_PROFILE, *sections)
                if each.key in held
            }
            checksum = checksum_of([player], checksum)
            # ASCII, so that no editor or mail program can change a name by changing the encoding.
            text = "," * (number > 1) + json.dumps(player, separators=(",", ":"))
            files.append(file, text.encode())
            if file.pos() + len(_head(0)) > LIMIT_MEGABYTES * 1_000_000:
                raise FileProblemError(FileProblem.OVERSIZED)
            yield number
        files.append(file, b"]}\n")
        if not file.seek(0):
            raise FileProblemError(FileProblem.DISK_FULL)
        files.append(file, _head(checksum))


def check(path: Path, sections: Sequence[Section[Any]]) -> Steps[Backup]:
    head: dict[str, Any] = dict.fromkeys(("format", "version", "checksum"))
    profiles: list[Profile] = []
    checksums = [0]
    fault: FileProblem | None = None
    try:
        if not path.is_file():
            raise FileProblemError(FileProblem.FOREIGN if path.exists() else FileProblem.MISSING)
        if path.stat().st_size > LIMIT_MEGABYTES * 1_000_000:
            raise FileProblemError(FileProblem.OVERSIZED)
        for done, players in _scan(path, head):
            for player in players:
                checksums.append(checksum_of([player], checksums[-1]))
                try:
                    profiles.append(_record(player, sections).profile)
                except NewerError:
                    # Or damage that looks like it, which only the checksum can tell.
                    fault = FileProblem.NEWER
            yield done
        require((head["version"], head["checksum"]) == (_VERSION, checksums[-1]), "no damage")
        require(len({each.id for each in profiles}) == len(profiles), "nobody twice")
    except OSError as error:
        raise FileProblemError(FileProblem.UNREADABLE) from error
    except MALFORMED:
        fault = FileProblem.DAMAGED
    if head["format"] != _MARK:
        raise FileProblemError(
            FileProblem.DAMAGED if profiles or head["checksum"] else FileProblem.FOREIGN
        )
    if isinstance(head["version"], int) and head["version"] > _VERSION:
        raise FileProblemError(FileProblem.NEWER)
    if fault:
        raise FileProblemError(fault)
    return Backup(path, sections, tuple(profiles), tuple(checksums[1:]))


def checksum_of(players: Iterable[object], checksum: int = 0) -> int:
    """Of the values, whatever the spacing and the order of the keys."""
    for player in players:
        checksum = zlib.crc32(msgspec.json.encode(player, order="sorted"), checksum)
    return checksum


def require_fit(profile: Profile) -> None:
    """What is asked of a player who comes from another computer."""
    require(profile.id != GUEST and len(profile.id) <= 64, "a player")
    require_tidy(profile.name)
    require_tidy(profile.roll, ROLL_LIMIT)
    require_tidy(profile.group)


def require_tidy(text: str, limit: int = NAME_LIMIT) -> None:
    require(text == tidy(text) and len(text) <= limit, "tidy names")


def _head(checksum: int) -> bytes:
    """Always of one length, since it is written again once the checksum is known."""
    return f'{{"format":"{_MARK}","version":{_VERSION},"checksum":{checksum:<10},'.encode()


def _scan(path: Path, head: dict[str, Any]) -> Iterator[tuple[float, list[Any]]]:
    """After each chunk, the share read and the players that it completed. Fills in `head`.

    `ijson.items` would give no pause until it found a player, and a foreign file has none.
    """
    found: dict[str, list[Any]] = {key: ijson.sendable_list() for key in (*head, "players.item")}
    parsers = {key: ijson.items_coro(items, key) for key, items in found.items()}
    players = found["players.item"]
    try:
        for done, chunk in _utf8_chunks(path):
            for key, parser in list(parsers.items()):
                parser.send(chunk)
                if key in head and found[key]:
                    del parsers[key]
            yield done, players
            players.clear()
        parsers["players.item"].close()
    finally:
        head.update((key, found[key][0]) for key in head if found[key])


def _utf8_chunks(path: Path) -> Iterator[tuple[float, bytes]]:
    """Each with the share read. ijson takes only UTF-8, and an editor may have saved another."""
    size = path.stat().st_size
    with path.open("rb") as file:
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
        # Some editors and old copying tools pad a file's end.
        while chunk := text.read(_CHUNK).rstrip("\x1a\0"):
            yield file.tell() / size, chunk.encode()


def _record(player: Any, sections: Sequence[Section[Any]]) -> Record:
    require(isinstance(player, dict), "a player")
    known = {each.key: each for each in (_PROFILE, *sections)}
    if player.keys() - known.keys():
        raise NewerError("a game that this release lacks")
    values = {key: ini_format.decode(known[key], stored) for key, stored in player.items()}
    profile = values.pop(_PROFILE.key, None)
    require(profile is not None, "a player")
    require_fit(profile)
    return Record(profile, values)
