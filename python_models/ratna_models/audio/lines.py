"""The recorded lines: which words have which id, and where the sound of each is."""

import unicodedata
from functools import cache
from pathlib import Path

import msgspec
from PySide6.QtCore import QResource

from ratna_models.play.content import Record

VOICE_RATE = 24_000
# In the data folder, with a folder for each language inside.
OWN_FOLDER = "voice"
OWN_SUFFIXES = (".wav", ".mp3", ".ogg", ".flac")
OWN_LIMIT_MEGABYTES = 5


class Line(Record, frozen=True):
    words: str
    # Of all that went into its clip, so that a stale one can be told.
    digest: str


def speakable(text: str) -> str:
    """Without emoji and arrows, which are not said."""
    kept = (c for c in text if unicodedata.category(c) != "So" and c not in "\ufe0f→↻")
    return " ".join("".join(kept).split())


@cache
def script(language: str) -> dict[str, Line]:
    """By id."""
    return msgspec.json.decode(_resource(f"{language}.json"), type=dict[str, Line])


@cache
def ids_by_words(language: str) -> dict[str, str]:
    return {line.words: line_id for line_id, line in script(language).items()}


def built_in(language: str, line_id: str) -> bytes:
    return _resource(f"{language}/{line_id}.ogg")


def own_recordings(data_folder: Path, language: str) -> list[Path]:
    """Without the hidden files that a Mac or Windows leaves in a folder."""
    found = sorted((data_folder / OWN_FOLDER).glob(f"{language}/[!.]*"))
    return [path for path in found if path.name.lower() not in ("desktop.ini", "thumbs.db")]


def id_of(recording: Path) -> str:
    """Windows hides a name's ending, so people type it twice."""
    return recording.name.split(".")[0].strip().lower()


def _resource(name: str) -> bytes:
    return bytes(QResource(f":/voice/{name}").uncompressedData().data())
