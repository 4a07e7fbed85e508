"""On Windows a file can't be replaced while a virus scanner or a spreadsheet has it open."""

from dataclasses import replace
from pathlib import Path

import pytest

from kit.testing.robot import wait_until
from ratna_models.classroom import files
from ratna_models.shell.saves_model import SaveObstacle
from support.gem_flip import tile


@pytest.fixture
def scanner(monkeypatch):
    """Makes the next renames to each kind of file fail."""
    holds, usual = {}, Path.replace

    def replace_unless_held(source, target):
        if holds.get(target.suffix):
            holds[target.suffix] -= 1
            raise PermissionError
        return usual(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    return holds


@pytest.mark.parametrize("suffix", [".ini", ".bak"])
def test_a_moments_hold_is_waited_out(open_store, scanner, suffix):
    store = open_store()
    scanner[suffix] = 2
    store.save_settings(replace(store.settings, window_width=777))
    assert (scanner[suffix], store.folder.unsaved) == (0, [])


@pytest.mark.parametrize("suffix", [".ini", ".bak"])
def test_a_longer_hold_is_saved_later_and_never_shown(start, scanner, suffix):
    robot = start("--game", "gem-flip")
    robot.click(tile(0))
    saves, shown = robot.app.saves, []
    saves.changed.connect(lambda: shown.append(saves.obstacle))
    scanner[suffix] = 1000
    robot.app.games.current.press(1)
    robot.app.store.folder.rest.timeout.emit()
    assert robot.app.store.folder.unsaved
    scanner.clear()
    wait_until(lambda: not robot.app.store.folder.unsaved)
    assert (shown, saves.obstacle) == ([], SaveObstacle.NONE)


@pytest.mark.windows
def test_a_report_that_is_open_elsewhere_is_not_called_a_full_disk(tmp_path):
    report = tmp_path / "report.csv"
    report.write_text("old")
    with report.open(), pytest.raises(files.FileProblemError) as refusal:
        files.write(report, b"new")
    assert (refusal.value.problem, report.read_text()) == (files.FileProblem.IN_USE, "old")
