"""What someone with no terminal is told."""

import os
import sys

import pytest

from kit.testing.robot import wait_until
from ratna_mela import console
from ratna_mela.main import PORTABLE_SAVES, main
from support.process import run


@pytest.fixture
def boxes(monkeypatch):
    """The windowed program on Windows, which has no streams. Gives the boxes that it shows."""
    shown = []
    monkeypatch.setattr(console, "show_box", lambda text, fault: shown.append(text))
    return shown


def test_with_no_streams_a_bad_shortcut_is_told_in_a_box_in_both_languages(boxes, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["--game", "chess"]) == 2
    (text,) = boxes
    assert all(words in text for words in ("'chess'", "could not start", "शुरू नहीं हो सका"))


def test_a_script_never_waits_at_a_box(boxes, monkeypatch):
    assert main(["--game", "chess"]) == 2
    monkeypatch.setattr(sys, "stderr", None)
    console.complain("a failed export", starting=False)
    assert boxes == []


@pytest.mark.linux
def test_started_from_a_menu_the_desktops_own_box_tells(tmp_path):
    zenity = tmp_path / "zenity"
    zenity.write_text(
        f'#!/bin/sh\necho "$@" > {tmp_path}/draft; mv {tmp_path}/draft {tmp_path}/told'
    )
    zenity.chmod(0o755)
    ran = run("--size", "big", DESKTOP_STARTUP_ID="1", PATH=f"{tmp_path}:{os.environ['PATH']}")
    wait_until((tmp_path / "told").exists)
    assert (ran.returncode, "'big'" in (tmp_path / "told").read_text("utf-8")) == (2, True)


def test_hindi_goes_through_a_pipe_as_it_is():
    assert "'आशा'" in run("--game", "आशा", PYTHONUTF8=None).stderr


def test_the_packaged_program_keeps_its_saves_beside_it_if_there_is_a_folder(tmp_path, monkeypatch):
    from ratna_mela import commands

    used = []
    monkeypatch.setattr(commands, "connect", lambda options: None)
    monkeypatch.setattr(commands, "run", lambda folder, options: used.append(folder))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "ratna-mela.exe"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    main(["undo-import"])
    (tmp_path / PORTABLE_SAVES).mkdir()
    main(["undo-import"])
    main(["undo-import", "--data-dir", str(tmp_path)])
    assert not used[0].is_relative_to(tmp_path)
    assert used[1:] == [tmp_path / PORTABLE_SAVES, tmp_path.resolve()]
