import csv
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kit.testing.screen import xvfb
from ratna_mela import __version__, language
from ratna_mela.catalog import GAME_IDS, GAMES
from ratna_mela.main import main
from ratna_models.play.content import level_count
from ratna_models.play.puzzle import read_code
from ratna_models.profiles.preferences import Preferences
from support.process import run

NO_SCREEN = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None}


@pytest.mark.parametrize(
    "flags",
    [
        ["--game", "chess"],
        ["--lang", "fr"],
        ["--size", "big"],
        ["--size", "100x100"],
        ["--size", "99999x600"],
        ["--seed", "1.5"],
        ["--seed", str(2**64)],
        ["--renderer", "vulkan"],
        ["--profile", "x" * 41],
        ["--profile", " "],
        ["--data-dir", __file__],
        ["--idle-seconds", "0"],
        ["--code", "F123-4567"],
        ["--code", "F123"],
        ["--full"],
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(flags, capsys):
    assert main(flags) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert flags[0] in line
    assert flags[-1] in line


def test_listing_and_version_need_no_screen():
    assert run("--list-games", **NO_SCREEN).stdout.split() == GAME_IDS
    assert run("--version", **NO_SCREEN).stdout == f"ratna-mela {__version__}\n"


@pytest.mark.linux
@pytest.mark.parametrize("screen", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_no_display_is_one_line_and_no_abort(screen, tmp_path):
    ran = run("--data-dir", tmp_path, **(NO_SCREEN | screen))
    (line,) = ran.stderr.splitlines()
    assert (ran.returncode, "display" in line) == (1, True)


@pytest.mark.parametrize(
    ("preferred", "chosen"),
    [
        (["hi-IN"], "hi"),
        (["mr-IN", "hi-Deva-IN", "en"], "hi"),
        (["en-IN", "hi"], "en"),
        (["C"], "en"),
    ],
)
def test_negotiating_the_language(preferred, chosen):
    assert language.negotiate(preferred) == chosen


@pytest.mark.linux
def test_only_a_first_start_follows_the_systems_language(spawn):
    app = spawn(LANGUAGE="hi_IN")
    assert app.sees("रत्न मेला")
    app.kill()
    assert spawn(LANGUAGE="en_US").sees("रत्न मेला")


def test_an_ambiguous_profile_is_refused(open_store, tmp_path):
    store = open_store()
    for roll in "12":
        store.add("Ravi", roll, "owl", Preferences())
    store.folder.close()
    ran = run("--data-dir", tmp_path, "--profile", "ravi")
    assert (ran.returncode, "roll numbers 1, 2" in ran.stderr) == (2, True)


@pytest.mark.linux
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_the_app_cleanly(spawn, tmp_path, number):
    app = spawn("--game", "gem-flip")
    app.process.send_signal(number)
    assert app.process.wait() == 0
    assert not (tmp_path / "running.lock").exists()


def test_doctor_opens_each_game_and_writes_nothing(qapp, tmp_path):
    ran = run("--doctor", "--data-dir", tmp_path / "saves")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    for subject in (
        "renderer",
        "fonts",
        "emoji",
        "Devanagari",
        "sound",
        "data folder",
        "hub",
        *GAME_IDS,
    ):
        assert f"ok    {subject}: " in ran.stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("subject", ["save", pytest.param("data folder", marks=pytest.mark.linux)])
def test_doctor_fails_on_a_fault(qapp, tmp_path, subject):
    if subject == "save":
        (tmp_path / "settings.ini").write_text("garbage")
    else:
        tmp_path.chmod(0o555)
    ran = run("--doctor", "--renderer", "software", "--data-dir", tmp_path)
    assert (ran.returncode, f"FAULT {subject}" in ran.stdout) == (1, True)


@pytest.mark.linux
@pytest.mark.opengl
@pytest.mark.parametrize(
    "lack", [{"QT_XCB_GL_INTEGRATION": "none"}, {"MESA_GL_VERSION_OVERRIDE": "2.1"}]
)
def test_without_usable_opengl_the_software_renderer_is_picked(tmp_path, lack):
    ran = run("--doctor", "--data-dir", tmp_path, **lack)
    assert (ran.returncode, "renderer: software" in ran.stdout) == (0, True)
    refused = run("--renderer", "gpu", "--data-dir", tmp_path, **lack)
    assert (refused.returncode, len(refused.stderr.splitlines())) == (1, 1)


@pytest.mark.linux
@pytest.mark.opengl
def test_a_screen_without_glx_does_not_abort(tmp_path):
    with xvfb("800x600", "-extension", "GLX") as display:
        assert run("--doctor", "--data-dir", tmp_path, DISPLAY=display).returncode == 0


@pytest.mark.parametrize(
    ("flags", "titles"),
    [
        ((), ["Level 1", "Level 3: SIZE SORT", "Mira's garden"]),
        (("--lang", "hi"), ["लेवल 1", "लेवल 3: छोटा-बड़ा छाँटो", "मीरा का बगीचा"]),
    ],
)
def test_levels_lists_a_working_code_for_every_level_whatever_the_console(flags, titles):
    printed = run("levels", *flags, PYTHONIOENCODING="cp1252", **NO_SCREEN)
    assert (printed.returncode, printed.stderr) == (0, "")
    assert printed.stdout.splitlines()[0] == "game,track,id,title,code"
    rows = list(csv.DictReader(printed.stdout.splitlines()))
    by_id = {(row["game"], row["id"]): row for row in rows}
    assert len(by_id) == len(rows) == sum(map(level_count, GAME_IDS))
    for game in GAMES:
        campaign = game.load_rules().campaign
        for level in campaign.levels:
            assert read_code(by_id[game.id, level.id]["code"]) == campaign.puzzle_of(level)
    samples = ("gem-flip", "diagonal"), ("jewel-sorter", "size"), ("story-merge", "miras-garden")
    assert [by_id[each]["title"] for each in samples] == titles
    assert by_id["jewel-sorter", "size"]["code"] == "JMV4-7X34"


def test_levels_writes_a_file_for_a_spreadsheet_or_says_why_not(tmp_path):
    printed = run("levels", "--lang", "hi", **NO_SCREEN).stdout
    assert run("levels", str(tmp_path / "a.csv"), "--lang", "hi", **NO_SCREEN).returncode == 0
    assert (tmp_path / "a.csv").read_text("utf-8") == f"\ufeff{printed}"
    for name, status, cause in (("none/a.csv", 1, "can't be written"), ("hi", 2, ".csv")):
        refused = run("levels", str(tmp_path / name), **NO_SCREEN)
        (line,) = refused.stderr.splitlines()
        assert (refused.returncode, cause in line) == (status, True)


@pytest.mark.linux
def test_levels_on_a_full_disk_fails_in_one_line():
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "ratna_mela", "levels"]
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (1, 1)
