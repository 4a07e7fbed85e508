"""Runs inside a copy of the built folder, and tries what `--doctor` doesn't.

It is frozen with the app's modules and no others, so it can't import `kit`.
"""

import importlib
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

import openpyxl
import shiboken6
from babel import dates, lists, numbers, units
from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPdfWriter, QTextDocument
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickItem, QQuickWindow

from ratna_mela import command_line, display, renderer, resources
from ratna_mela.application import Application
from ratna_models.classroom.lists import table
from ratna_models.storage.save_folder import SaveFolder

_HINDI = "रत्न मेला"
_DIALOG = b"""
import QtQuick
import QtQuick.Dialogs
Window {
    width: 800; height: 600; visible: true
    Component.onCompleted: dialog.open()
    FileDialog { id: dialog; currentFolder: Qt.resolvedUrl(".") }
}
"""


def modules(*names: str) -> str:
    for name in names:
        importlib.import_module(name)
    return f"{len(names)} import"


def locales() -> str:
    return "; ".join(
        text
        for locale in ("en_IN", "hi_IN")
        for text in (
            dates.format_date(date(2025, 1, 26), "long", locale),
            lists.format_list(["1", "2"], locale=locale),
            numbers.format_decimal(1234567, locale=locale),
            units.format_unit(5, "duration-minute", locale=locale),
        )
    )


def class_lists() -> str:
    """A workbook needs an XML parser, and a text file its codecs. Each is found only on use."""
    with tempfile.TemporaryDirectory() as folder:
        book, text = Path(folder, "list.xlsx"), Path(folder, "list.csv")
        workbook = openpyxl.Workbook()
        workbook.worksheets[0].append([_HINDI])
        workbook.save(book)
        text.write_text("José Zoë", "cp1252")
        read = [rows for path in (book, text) for rows in table.read_file(path).values()]
    if read != [[[_HINDI]], [["José Zoë"]]]:
        sys.exit(f"they were read as {read!a}")
    return "an XLSX and a CSV file are read"


def board() -> str:
    renderer.choose("gpu")
    options = command_line.parse(["--game", "eva", "--mute", "--size", "800x600", "--seed", "1"])
    with (
        tempfile.TemporaryDirectory() as saves,
        closing(Application(SaveFolder(Path(saves)), options)) as app,
    ):
        for _ in range(60):
            _wait(500)
            for view in app.window.findChildren(QQuickItem):
                if view.inherits("QQuick3DViewport") and (count := _colours(view)) > 500:
                    return f"its View3D drew {count} colours"
    sys.exit("no View3D drew the crystals")


def dialog() -> str:
    """Qt's own, as on a desktop that offers none."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    renderer.choose("auto")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "Dialog.qml").write_bytes(_DIALOG)
        Path(folder, f"{_HINDI}.txt").touch()
        engine = QQmlApplicationEngine(str(Path(folder, "Dialog.qml")))
        for _ in range(40):
            _wait(250)
            windows = [each for each in QGuiApplication.allWindows() if each.isVisible()]
            roots = [each.contentItem() for each in windows if isinstance(each, QQuickWindow)]
            if any(_shows(root, f"{_HINDI}.txt") for root in roots):
                shiboken6.delete(engine)
                return "opens, and lists a file"
    sys.exit("no dialog listed the file")


def pdf() -> str:
    resources.install()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.pdf")
        QTextDocument(_HINDI).print_(QPdfWriter(str(path)))
        content = path.read_bytes()
    if b"/FontFile2" not in content:
        sys.exit("the PDF holds no font")
    return f"{len(content)} bytes, with its font"


def speech() -> str:
    """As the app does it: in a child that is this same executable, over pipes."""
    answer = subprocess.check_output([sys.executable, "speak"], input=_HINDI, encoding="utf-8")
    heard, _, engines = answer.strip().partition(":")
    if heard != _HINDI or not engines or "mock" in engines:
        sys.exit(f"the child answered {answer!r}")
    return f"a child process has{engines}"


def speak() -> str:
    from PySide6.QtTextToSpeech import QTextToSpeech

    return f"{sys.stdin.read()}: {', '.join(QTextToSpeech.availableEngines())}"


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _colours(item: QQuickItem) -> int:
    """In a picture of that item alone, without what lies under it."""
    grab = item.grabToImage()
    _wait(1000)
    image = grab.data().image()
    columns, rows = range(0, image.width(), 2), range(0, image.height(), 2)
    return len({image.pixel(x, y) for x in columns for y in rows})


def _shows(item: QQuickItem, text: str) -> bool:
    return item.isVisible() and (
        item.property("text") == text or any(_shows(child, text) for child in item.childItems())
    )


if __name__ == "__main__":
    qt = display.connect()
    print(globals()[sys.argv[1]](*sys.argv[2:]))
