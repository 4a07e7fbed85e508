"""Spoils class lists, and takes each as far as the roster."""

import io
import zipfile
from pathlib import Path

import openpyxl
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication

from kit import ROOT
from kit.testing import players
from kit.testing.endurance.spoiling import spoilt_bytes, spoilt_text
from kit.testing.endurance.usage import read_all
from ratna_models.classroom.lists.class_list_model import ClassListModel
from ratna_models.classroom.lists.columns import Role
from ratna_models.classroom.lists.table import ListProblem
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.qt.properties import member_of, number_of

_SAMPLES = ROOT / "tests/classroom/class-lists"


def class_list(folder: Path, rng: SeededRandom) -> str:
    text = rng.choice(sorted(_SAMPLES.iterdir())).read_text(encoding="utf-8")
    with players.without_window(folder / "other") as table:
        model = ClassListModel(table.store)
        if write := rng.choice((_csv, _xlsx, None)):
            (folder / "list").write_bytes(write(text, rng))
            problem = model.open(QUrl.fromLocalFile(folder / "list"))
        else:
            QGuiApplication.clipboard().setText(spoilt_text(text, rng))
            problem = model.paste()
        if refusal := member_of(ListProblem, problem):
            return refusal
        _review(model, rng)
        if not model.chosenCount or model.lacksClass:
            return "nobody"
        model.add()
        roster = table.store.roster
    with players.without_window(folder / "other") as table:
        if table.store.roster != roster:
            raise AssertionError("an accepted list left a roster that doesn't read back")
    return "usable"


def _review(model: ClassListModel, rng: SeededRandom) -> None:
    """As a teacher might."""
    if rng.chance(15):
        model.takeEveryCell()
    elif rng.chance(15) and model.sure:
        model.splitAtSpaces()
    if rng.chance(30):
        model.setRole(rng.below(len(model.columns)), number_of(rng.choice(list(Role))))
    model.setClass("2 A")
    read_all(model)


def _csv(text: str, rng: SeededRandom) -> bytes:
    text = spoilt_text(text.replace("\t", rng.choice(",;\t")), rng)
    content = text.encode(rng.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")), "replace")
    return spoilt_bytes(content, rng) if rng.chance(40) else content


def _xlsx(text: str, rng: SeededRandom) -> bytes:
    """Its cells are spoilt, and sometimes a part inside the archive, or the archive itself."""
    book, good, repacked = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for line in spoilt_text(text, rng).splitlines():
        book.worksheets[0].append(["".join(filter(str.isprintable, x)) for x in line.split("\t")])
    book.save(good)
    with zipfile.ZipFile(good) as source, zipfile.ZipFile(repacked, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, spoilt_bytes(part, rng) if rng.chance(5) else part)
    return spoilt_bytes(repacked.getvalue(), rng) if rng.chance(20) else repacked.getvalue()
