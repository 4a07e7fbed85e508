"""The bytes of a save file: an INI file of versioned JSON values, with checksums.

QSettings reads a cut or garbled file without complaint. The file's checksum finds such damage,
and each key's own tells which values it has spared.
"""

import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QSettings

from ratna_models.core.section import Section

T = TypeVar("T")

FORMAT = 1
# What parsing, a migration or a value's own checks raise for data of the wrong shape.
_MISSHAPEN = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    msgspec.MsgspecError,
)


class DamagedError(Exception):
    pass


class NewerError(Exception):
    pass


class _Envelope(msgspec.Struct):
    version: int
    data: Any = None


class _Unopened(msgspec.Struct):
    version: int
    data: msgspec.Raw = msgspec.Raw(b"null")


@dataclass
class Contents:
    """What one copy of a file holds."""

    # Whether the file's checksum holds.
    intact: bool
    # The keys that are good, or newer than this release; and the values of those that it knows.
    texts: dict[str, str] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    newer: set[str] = field(default_factory=set)
    damaged: set[str] = field(default_factory=set)
    # Among `texts`, those that look right, in a damaged file that has no checksums for its keys.
    doubtful: set[str] = field(default_factory=set)

    @property
    def whole(self) -> bool:
        return self.intact and not self.damaged


def encode(section: Section[T], value: T) -> str:
    return msgspec.json.encode(_Envelope(section.version, value)).decode()


def decode(section: Section[T], stored: object) -> T:
    """Takes what `encode` gave, as text or already parsed."""
    try:
        # A text that needs no migration is read in one pass, which is twice as quick.
        unopened = msgspec.json.decode(stored, type=_Unopened) if isinstance(stored, str) else None
        if unopened and unopened.version == section.version:
            return msgspec.json.decode(unopened.data, type=section.kind)
        parsed = msgspec.json.decode(stored) if isinstance(stored, str) else stored
        envelope = msgspec.convert(parsed, _Envelope)
        if envelope.version > section.version:
            raise NewerError(section.key)
        if envelope.version < 1:
            raise DamagedError(section.key)
        data = envelope.data
        for migrate in section.migrations[envelope.version - 1 :]:
            data = migrate(data)
        return msgspec.convert(data, section.kind)
    except _MISSHAPEN as error:
        raise DamagedError(f"{section.key}: {error}") from error


def read(path: Path, sections: list[Section[Any]]) -> Contents:
    # QSettings would take a file that it may not read for an empty one.
    path.open("rb").close()
    ini = QSettings(str(path), QSettings.Format.IniFormat)
    texts = {key: str(ini.value(key)) for key in ini.allKeys()}
    checksum, file_format = texts.pop("checksum", ""), texts.pop("format", "")
    # The format comes before the checksum, which a newer release may work out differently.
    if file_format.isdecimal() and file_format.isascii() and float(file_format) > FORMAT:
        raise NewerError("format")
    found = Contents(intact=file_format == str(FORMAT) and checksum == checksum_of(texts))
    listed = texts.pop("checksums", "").split()
    known = {section.key: section for section in sections}
    for key, text in texts.items():
        if found.intact or _key_checksum(key, text) in listed:
            _take(found, key, text, known.get(key))
        elif not listed and key in known and known[key].salvage:
            _take(found, key, text, known[key])
            found.doubtful |= {key} - found.newer
        else:
            found.damaged.add(key)
    return found


def contents_of(texts: dict[str, str], sections: list[Section[Any]]) -> Contents:
    """Of texts that something else vouches for."""
    found, known = Contents(intact=True), {section.key: section for section in sections}
    for key, text in texts.items():
        _take(found, key, text, known.get(key))
    return found


def _take(found: Contents, key: str, text: str, section: Section[Any] | None) -> None:
    try:
        if section:
            found.values[key] = decode(section, text)
    except NewerError:
        found.newer.add(key)
    except DamagedError:
        found.damaged.add(key)
        return
    found.texts[key] = text


def write(path: Path, texts: dict[str, str]) -> None:
    """Replaces the file in one step. The caller must be the folder's only writer."""
    draft = path.with_name(path.name + ".new")
    # A kill can leave QSettings' lock behind, and it would then wait half a minute for it.
    for leftover in ("", ".lock", ".lock.rmlock"):
        draft.with_name(draft.name + leftover).unlink(missing_ok=True)
    # A new object each time, because a QSettings that failed once reports failure for ever.
    ini = QSettings(str(draft), QSettings.Format.IniFormat)
    ini.clear()
    texts = texts | {"checksums": " ".join(_key_checksum(*each) for each in sorted(texts.items()))}
    texts |= {"format": str(FORMAT), "checksum": checksum_of(texts)}
    for key, text in texts.items():
        ini.setValue(key, text)
    ini.sync()
    # When the disk fills in the middle of a long last line, QSettings reports no error.
    if ini.status() != QSettings.Status.NoError or draft.read_bytes().count(b"\n") <= len(texts):
        raise OSError(f"could not write {path}")
    draft.replace(path)


def checksum_of(texts: dict[str, str]) -> str:
    lines = "".join(f"{key}={texts[key]}\n" for key in sorted(texts))
    return f"{zlib.crc32(lines.encode(errors='replace')):08x}"


def _key_checksum(key: str, text: str) -> str:
    return f"{key}:{checksum_of({key: text})}"
