"""The bytes of a save file: an INI file of versioned JSON values, under one checksum.

QSettings reads a cut or garbled file without complaint, so the checksum is what finds damage.
"""

import zlib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QSettings

from ratna_models.core.section import Section

T = TypeVar("T")

FORMAT = 1


class DamagedError(Exception):
    pass


class NewerError(Exception):
    pass


class _Envelope(msgspec.Struct):
    version: int
    data: Any = None


def encode(section: Section[T], value: T) -> str:
    return msgspec.json.encode(_Envelope(section.version, value)).decode()


def decode(section: Section[T], text: str) -> T:
    try:
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.version > section.version:
            raise NewerError(section.key)
        if envelope.version < 1:
            raise DamagedError(section.key)
        data = envelope.data
        for migrate in section.migrations[envelope.version - 1 :]:
            data = migrate(data)
        return msgspec.convert(data, section.kind)
    except (ValueError, LookupError, TypeError, RecursionError, msgspec.MsgspecError) as error:
        raise DamagedError(f"{section.key}: {error}") from error


def read(path: Path, sections: list[Section[Any]]) -> tuple[dict[str, str], dict[str, Any]]:
    """Every key's text, and the values of the given sections."""
    # QSettings would take a file that it may not read for an empty one.
    path.open("rb").close()
    ini = QSettings(str(path), QSettings.Format.IniFormat)
    texts = {key: str(ini.value(key)) for key in ini.allKeys()}
    checksum, file_format = texts.pop("checksum", ""), texts.pop("format", "")
    # Versions come before the checksum, which a newer release may work out differently.
    if file_format.isdecimal() and file_format.isascii() and float(file_format) > FORMAT:
        raise NewerError("format")
    values = {each.key: decode(each, texts[each.key]) for each in sections if each.key in texts}
    if file_format != str(FORMAT) or checksum != _checksum(texts):
        raise DamagedError("checksum")
    return texts, values


def write(path: Path, texts: dict[str, str]) -> None:
    """Replaces the file in one step. The caller must be the folder's only writer."""
    # A kill can leave QSettings' lock behind, and it would then wait half a minute for it.
    for lock in (".lock", ".lock.rmlock"):
        path.with_name(path.name + lock).unlink(missing_ok=True)
    # A new object each time, because a QSettings that failed once reports failure for ever.
    ini = QSettings(str(path), QSettings.Format.IniFormat)
    ini.clear()
    for key, text in {**texts, "format": str(FORMAT), "checksum": _checksum(texts)}.items():
        ini.setValue(key, text)
    ini.sync()
    if ini.status() != QSettings.Status.NoError:
        raise OSError(f"could not write {path}")


def _checksum(texts: dict[str, str]) -> str:
    lines = "".join(f"{key}={texts[key]}\n" for key in sorted(texts))
    return f"{zlib.crc32(lines.encode(errors='replace')):08x}"
