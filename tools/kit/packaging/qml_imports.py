"""Finds which of Qt's QML modules the app can reach."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

# In a .qml file or a qmldir. A qmldir's "optional import" is left out on purpose.
_IMPORT = re.compile(r"^\s*(?:import|depends|default import) +([A-Z][\w.]*)", re.MULTILINE)


def reachable(app_qml: Path, qt_qml: Path, also: Iterable[str]) -> set[Path]:
    """The files of those modules, relative to Qt's QML folder."""
    waiting = {*also, *_imports(app_qml.rglob("*.qml"))}
    seen: set[str] = set()
    found: set[Path] = set()
    while waiting:
        seen.add(module := waiting.pop())
        folder = qt_qml.joinpath(*module.split("."))
        if (folder / "qmldir").exists():
            files = list(_own_files(folder))
            found.update(file.relative_to(qt_qml) for file in files)
            sources = (file for file in files if file.suffix == ".qml" or file.name == "qmldir")
            waiting |= _imports(sources) - seen
    return found


def _imports(files: Iterable[Path]) -> set[str]:
    return {name for file in files for name in _IMPORT.findall(file.read_text("utf-8"))}


def _own_files(folder: Path) -> Iterator[Path]:
    """Not the modules nested in it, nor what is for editors, nor other styles' "+" variants."""
    for path in folder.iterdir():
        if path.is_file():
            if path.suffix != ".qmltypes":
                yield path
        elif not (path.name == "designer" or path.name[0] == "+" or (path / "qmldir").exists()):
            yield from _own_files(path)
