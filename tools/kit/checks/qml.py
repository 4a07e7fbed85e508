"""qmllint, qmlformat, and the modules' qmldir files."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from kit import ROOT
from kit.checks import qml_types, qt_tool

QML = ROOT / "qml"
_TYPES = ROOT / "build" / "qmltypes"


def sources() -> list[Path]:
    return sorted([*QML.rglob("*.qml"), *(ROOT / "tools").rglob("*.qml")])


def lint() -> bool:
    return subprocess.call(lint_command(QML, sources(), _TYPES)) == 0


def lint_command(modules: Path, files: list[Path], types: Path) -> list[str]:
    """Writes the Python types into `types` first."""
    qml_types.write(types)
    # Without `-W 0`, qmllint exits 0 on warnings.
    flags = ["-W", "0", "-I", str(modules), "-I", str(types)]
    return [*qt_tool("qmllint"), *flags, f"@{_listed(files, types)}"]


def reformat(files: list[Path] | None = None) -> None:
    style = ["--inplace", "--newline", "unix", "--ignore-settings"]
    with tempfile.TemporaryDirectory() as scratch:
        listed = _listed(files or sources(), Path(scratch))
        subprocess.run([*qt_tool("qmlformat"), *style, "--files", listed], check=True)


def unformatted() -> list[str]:
    """qmlformat has no flag for checking, so it formats a copy."""
    with tempfile.TemporaryDirectory() as scratch:
        twins = {
            source: Path(shutil.copy(source, f"{scratch}/Copy{number}.qml"))
            for number, source in enumerate(sources())
        }
        reformat(list(twins.values()))
        return [
            f"{source.relative_to(ROOT)} is not formatted"
            for source, twin in twins.items()
            if source.read_bytes() != twin.read_bytes()
        ]


def outdated_listings() -> list[str]:
    return [
        f"{path.relative_to(ROOT)} doesn't list its module's files"
        for path, text in _listings()
        if not path.exists() or path.read_text("utf-8") != text
    ]


def update_listings() -> None:
    for path, text in _listings():
        path.write_text(text, "utf-8", newline="\n")


def _listed(files: list[Path], folder: Path) -> Path:
    """As arguments they would pass the 32,767 characters that Windows allows a command."""
    path = folder / "files.txt"
    path.write_text("".join(f"{each}\n" for each in files), "utf-8")
    return path


def _listings() -> Iterator[tuple[Path, str]]:
    """Each module's qmldir, which names the files in all its folders."""
    for folder in (QML / "Ui", QML / "GameKit", QML / "Shell", QML / "Admin", *QML.glob("Games/*")):
        lines = [f"module {'.'.join(folder.relative_to(QML).parts)}"]
        for path in sorted(folder.rglob("*.qml"), key=lambda path: path.stem):
            singleton = "singleton " * ("pragma Singleton" in path.read_text("utf-8"))
            lines.append(f"{singleton}{path.stem} 1.0 {path.relative_to(folder).as_posix()}")
        yield folder / "qmldir", "\n".join(lines) + "\n"
