"""Pruning, on made-up lists in the layout of each system."""

from pathlib import Path

import pytest

from kit.packaging import qml_imports
from kit.packaging.prune import Entry, pruned

QT = "PySide6/Qt"
# Each line: whether it stays, the file, its kind, and what it links to or points at.
LINUX = f"""
    + libpython3.11.so.1.0 BINARY
    + PySide6/QtGui.abi3.so EXTENSION libQt6Gui.so.6 libstdc++.so.6
    + {QT}/lib/libQt6Gui.so.6 BINARY libfontconfig.so.1
    + libQt6Gui.so.6 SYMLINK {QT}/lib/libQt6Gui.so.6
    - libstdc++.so.6 BINARY
    - libfontconfig.so.1 BINARY libexpat.so.1
    - libexpat.so.1 BINARY
    - {QT}/plugins/multimedia/libffmpegmediaplugin.so BINARY libavcodec.so.63
    - {QT}/lib/libavcodec.so.63 BINARY
    - libavcodec.so.63 SYMLINK {QT}/lib/libavcodec.so.63
    + {QT}/plugins/platforms/libqwayland.so BINARY
    + {QT}/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so BINARY
    - {QT}/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so BINARY
    + {QT}/qml/QtQuick/qmldir DATA
    - {QT}/qml/QtCharts/qmldir DATA
    + babel/locale-data/en_IN.dat DATA
    - babel/locale-data/hil.dat DATA
"""
WINDOWS = r"""
    + python311.dll BINARY vcruntime140.dll
    + VCRUNTIME140.dll BINARY ucrtbase.dll
    - ucrtbase.dll BINARY
    - icuuc.dll BINARY icuuc78.dll
    - icuuc78.dll BINARY
    + PySide6\plugins\platforms\qwindows.dll BINARY Qt6Gui.dll
    + PySide6\Qt6Gui.dll BINARY icuuc.dll
    - PySide6\Qt6Charts.dll BINARY Qt6Gui.dll
    + PySide6\plugins\texttospeech\qtexttospeech_sapi.dll BINARY
    - PySide6\plugins\texttospeech\qtexttospeech_mock.dll BINARY
    + PySide6\qml\QtQuick\qmldir DATA
"""
MACOS = f"""
    + Python.framework/Versions/3.11/Python BINARY
    + {QT}/plugins/platforms/libqcocoa.dylib BINARY @rpath/QtGui.framework/Versions/A/QtGui
    + {QT}/lib/QtGui.framework/Versions/A/QtGui BINARY
    + {QT}/lib/QtGui.framework/Versions/Current SYMLINK A
    + QtGui SYMLINK {QT}/lib/QtGui.framework/Versions/A/QtGui
    - {QT}/lib/QtCharts.framework/Versions/A/QtCharts BINARY
    - {QT}/lib/QtCharts.framework/Versions/A/Resources/Info.plist DATA
    - {QT}/lib/QtCharts.framework/Versions/Current SYMLINK A
    - QtCharts SYMLINK {QT}/lib/QtCharts.framework/Versions/A/QtCharts
"""


@pytest.mark.parametrize("listing", [LINUX, WINDOWS, MACOS], ids=["linux", "windows", "macos"])
def test_only_what_can_be_loaded_stays(listing):
    rows = [line.split() for line in listing.strip().splitlines()]
    entries = [Entry(name, " ".join(links), kind) for _, name, kind, *links in rows]
    kept = pruned(entries, {Path("QtQuick/qmldir")}, str.split)
    assert [entry.target for entry in kept] == [row[1] for row in rows if row[0] == "+"]


def test_qml_modules_are_followed_through_their_imports(tmp_path):
    needed = {
        "A/qmldir": "depends B auto\noptional import Unused auto",
        "A/parts/Part.qml": "import B.Inner as Inner",
        "B/qmldir": "depends A",
        "B/Inner/qmldir": "",
        "Asked/qmldir": "",
    }
    others = {"A/+Style/Part.qml": "import Unused", "A/Nested/qmldir": "", "Unused/qmldir": ""}
    for name, text in (needed | others | {"app/Main.qml": "import A\nimport Common"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert qml_imports.reachable(tmp_path / "app", tmp_path, ["Asked"]) == set(map(Path, needed))
