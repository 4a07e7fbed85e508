"""qmllint, told about the Python types, and qmlformat."""

import re
import shutil
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import PySide6

from kit import ROOT

QML = ROOT / "qml"
_TYPES = ROOT / "build" / "qmltypes"


def sources() -> list[Path]:
    return sorted([*QML.rglob("*.qml"), *(ROOT / "tools").rglob("*.qml")])


def lint() -> bool:
    _describe_python_types()
    # Without `-W 0`, qmllint exits 0 on warnings.
    command = ["pyside6-qmllint", "-W", "0", "-I", QML, "-I", _TYPES, *sources()]
    return subprocess.call([str(part) for part in command]) == 0


def reformat(files: list[Path] | None = None) -> None:
    style = ["--inplace", "--newline", "unix", "--ignore-settings"]
    subprocess.run(["pyside6-qmlformat", *style, *(files or sources())], check=True)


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


def _amend(dump: Path) -> None:
    # The dumper can't follow a base class into another file, and qmllint knows no members of
    # Qt's lists and maps, which are plain arrays and objects at run time. A float is a double.
    text = dump.read_text("utf-8").replace('"object": false', '"object": true')
    text = text.replace('"type": "float"', '"type": "double"')
    dump.write_text(re.sub(r'"QVariant(List|Map)"', '"QVariant"', text), "utf-8")


def _describe_python_types() -> None:
    modules: dict[str, list[Path]] = defaultdict(list)
    for path in sorted((ROOT / "python_models").rglob("*.py")):
        if name := re.search(r'^QML_IMPORT_NAME = "(.+)"', path.read_text("utf-8"), re.MULTILINE):
            modules[name[1]].append(path)
    shutil.rmtree(_TYPES, ignore_errors=True)
    qt_types = Path(PySide6.__file__).parent.rglob("qt6core*_metatypes.json")
    foreign = [str(path) for path in qt_types]
    # The games' models derive from a type in Ratna.Game, so it comes first.
    for module in sorted(modules, key=lambda module: module != "Ratna.Game"):
        folder = _TYPES.joinpath(*module.split("."))
        folder.mkdir(parents=True)
        dump = folder / "metatypes.json"
        subprocess.run(["pyside6-metaobjectdump", "-o", dump, *modules[module]], check=True)
        _amend(dump)
        registrar = [
            *("pyside6-qmltyperegistrar", "--import-name", module),
            *("--major-version", "1", "--minor-version", "0"),
            *("--generate-qmltypes", str(folder / "types.qmltypes")),
            *("-o", str(folder / "unused.cpp"), f"--foreign-types={','.join(foreign)}", str(dump)),
        ]
        subprocess.run(registrar, check=True)
        needs = "QtQml" if module == "Ratna.Game" else "Ratna.Game"
        (folder / "qmldir").write_text(
            f"module {module}\ntypeinfo types.qmltypes\ndepends QtQml\ndepends {needs}\n"
        )
        if module == "Ratna.Game":
            foreign.append(str(dump))
