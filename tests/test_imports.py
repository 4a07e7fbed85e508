"""Who may touch what: see docs/architecture.md."""

import ast
import re

import pytest

from kit import ROOT
from ratna_mela.catalog import GAMES

MODELS = ROOT / "python_models" / "ratna_models"
QML = ROOT / "qml"
IMPURE = re.compile(
    r"(PySide6|shiboken6|random|secrets|time|ratna_models\.(qt|storage|shell))\b|.*_model\."
)
# What each QML module may import of the others. A game's is under Games/.
QML_LAYERS = {
    "Ui": set(),
    "GameKit": {"Ui"},
    "Games": {"Ui", "GameKit"},
    "Shell": {"Ui", "GameKit", "Admin"},
    "Admin": {"Ui", "GameKit", "Shell"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_rules_use_no_qt_no_clock_and_no_global_randomness():
    patterns = (
        "core/**/*.py",
        "games/*/rules/**/*.py",
        "games/*/*state.py",
        "games/*/migrations.py",
        "games/*/content/*.py",
        "play/*.py",
        "playing_time/allowance.py",
        "playing_time/phases.py",
        "fair/*.py",
        "together/rounds.py",
        "together/friends.py",
    )
    found = (path for pattern in patterns for path in MODELS.glob(pattern))
    rules = [path for path in found if not path.stem.endswith("_model")]
    assert MODELS / "games" / "eva" / "rules" / "classic" / "cascade.py" in rules
    for path in rules:
        assert not [name for name in imports(path) if IMPURE.match(name)], path
        assert not re.search(r"\.(today|now)\(", path.read_text("utf-8")), path


def test_only_the_catalog_imports_a_game_from_outside_it():
    for path in (*MODELS.rglob("*.py"), *(ROOT / "app").rglob("*.py")):
        used = {x.split(".")[2] for x in imports(path) if x.startswith("ratna_models.games.")}
        assert path.name == "catalog.py" or used <= set(path.parts), path


def test_models_know_nothing_of_the_app_or_its_items():
    for path in MODELS.rglob("*.py"):
        assert not [n for n in imports(path) if re.match(r"ratna_mela|PySide6\.QtQuick", n)], path


@pytest.mark.parametrize("layer", QML_LAYERS)
def test_qml_imports_only_the_layers_below_it_and_its_own_game(layer):
    games = {game.name for game in GAMES}
    paths = list((QML / layer).rglob("*.qml"))
    assert paths
    for path in paths:
        used = set(re.findall(r"^import ([\w.]+)", path.read_text("utf-8"), re.MULTILINE))
        assert used & QML_LAYERS.keys() <= QML_LAYERS[layer] | {layer}, path
        assert {name.split(".")[-1] for name in used} & games <= set(path.parts), path
        assert layer != "Ui" or not any(name.startswith("Ratna.") for name in used), path


def test_only_what_lasts_as_long_as_the_window_calls_later_by_itself():
    callers = {
        path.stem for path in QML.rglob("*.qml") if "Qt.callLater(" in path.read_text("utf-8")
    }
    # EVA's board and the dialogs call a singleton's function and a model's.
    assert callers == {
        "Later",
        "Main",
        "PageHost",
        "HostLayer",
        "TimeScreens",
        "Board",
        "ShellDialogs",
    }
