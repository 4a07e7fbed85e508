"""Who may touch what: see docs/architecture.md."""

import ast
import re

from kit import ROOT
from ratna_mela.catalog import GAMES

MODELS = ROOT / "python_models" / "ratna_models"
PACKAGES = {game.model.split(".")[1] for game in GAMES}
FOLDERS = {game.qml_folder for game in GAMES}
IMPURE = re.compile(r"(PySide6|shiboken6|random|secrets|time|ratna_models\.(storage|shell))\b")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_rules_use_no_qt_no_clock_and_no_global_randomness():
    rules = [
        path
        for package in ("core", *PACKAGES)
        for path in (MODELS / package).glob("*.py")
        if not path.name.endswith("_model.py")
    ]
    assert len(rules) > 10
    for path in rules:
        assert not [name for name in imports(path) if IMPURE.match(name) or "_model." in name], path
        assert not re.search(r"\.(today|now)\(", path.read_text("utf-8")), path


def test_only_the_catalog_imports_a_game_from_outside_it():
    for path in (*MODELS.rglob("*.py"), *(ROOT / "app").rglob("*.py")):
        used = {name.split(".")[1] for name in imports(path) if name.startswith("ratna_models.")}
        assert path.name == "catalog.py" or used & PACKAGES <= {path.parent.name}, path


def test_models_know_nothing_of_the_app_or_its_items():
    for path in MODELS.rglob("*.py"):
        assert not [n for n in imports(path) if re.match(r"ratna_mela|PySide6\.QtQuick", n)], path


def test_qml_of_a_game_is_used_by_that_game_alone():
    for path in (ROOT / "qml").rglob("*.qml"):
        text = path.read_text("utf-8")
        used = set(re.findall(r'(?:^import (?:Ratna\.)?|"\.\./)(\w+)', text, re.MULTILINE))
        assert used & FOLDERS <= {path.parent.name}, path
        assert "Shell" not in used or path.parent.name in ("Shell", "Corner", "qml"), path
