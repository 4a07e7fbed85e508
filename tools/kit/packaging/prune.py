"""Cuts PyInstaller's list of files, which has most of Qt, down to what the app can load."""

import posixpath
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from kit.packaging import contents

_QT_FOLDER = re.compile(r"PySide6/(?:Qt/)?(plugins|qml|translations)/(.+)")
_FRAMEWORK = re.compile(r".*?\.framework/")


class Entry(NamedTuple):
    """A line of PyInstaller's list. A SYMLINK's source is what it points at."""

    target: str
    source: str
    kind: str

    @property
    def path(self) -> str:
        return self.target.replace("\\", "/")


def pruned(
    entries: Iterable[Entry], qml_files: set[Path], links_of: Callable[[str], Iterable[str]]
) -> list[Entry]:
    wanted = [entry for entry in entries if _is_wanted(entry.path, qml_files)]
    unused = _unlinked_libraries(wanted, links_of)
    # On macOS a library is a folder, which goes as a whole.
    frameworks = tuple(found[0] for entry in unused if (found := _FRAMEWORK.match(entry.path)))
    kept = [entry for entry in wanted if not (entry in unused or entry.path.startswith(frameworks))]
    paths = {entry.path for entry in kept}
    return [entry for entry in kept if not _dangles(entry, paths)]


def _is_wanted(path: str, qml_files: set[Path]) -> bool:
    if locale := re.fullmatch(r"babel/locale-data/(.+)\.dat", path):
        return bool(re.fullmatch(contents.LOCALES, locale[1]))
    if not (found := _QT_FOLDER.fullmatch(path)):
        systems_own = (contents.LINUX_DESKTOP_LIBRARIES, contents.WINDOWS_LIBRARIES)
        return not any(re.fullmatch(pattern, path) for pattern in systems_own)
    if found[1] == "plugins":
        folder, _, name = found[2].partition("/")
        return folder in contents.PLUGINS and bool(re.search(contents.PLUGINS[folder], name))
    # Qt's own translations all go: it has no Hindi.
    return found[1] == "qml" and Path(found[2]) in qml_files


def _unlinked_libraries(
    entries: list[Entry], links_of: Callable[[str], Iterable[str]]
) -> set[Entry]:
    unlinked = {entry for entry in entries if entry.kind == "BINARY" and not _is_opened(entry)}
    waiting = [entry for entry in entries if entry.kind == "EXTENSION" or _is_opened(entry)]
    while waiting:
        names = {posixpath.basename(name).lower() for name in links_of(waiting.pop().source)}
        linked = {entry for entry in unlinked if posixpath.basename(entry.path).lower() in names}
        unlinked -= linked
        waiting += linked
    return unlinked


def _is_opened(entry: Entry) -> bool:
    """Whether it is a library that is loaded by name: a plugin, or Python itself."""
    name = posixpath.basename(entry.path).lower()
    return entry.kind == "BINARY" and bool(
        _QT_FOLDER.fullmatch(entry.path) or re.match("(lib)?python", name)
    )


def _dangles(entry: Entry, paths: set[str]) -> bool:
    # A framework's own links point at folders and at each other, and stay or go with it.
    if entry.kind != "SYMLINK" or _FRAMEWORK.match(entry.path):
        return False
    destination = posixpath.join(posixpath.dirname(entry.path), entry.source)
    return posixpath.normpath(destination) not in paths
