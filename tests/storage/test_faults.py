"""Each fault that a save can meet, with the real app in processes of its own."""

import re

import pytest

from kit.testing.robot import wait_until
from ratna_mela.catalog import SECTIONS
from ratna_models.games.number_magic import state as number_magic
from ratna_models.storage import ini_format
from ratna_models.storage.save_file import SaveFile
from support.gem_flip import lit, tile
from support.process import run
from support.systems import unreadable

GAME = ("--game", "gem-flip")
NOT_SAVING = re.compile("Not saving: the disk is full or the save folder is read-only.*")
NEWER = "Not saving: this save is from a newer Ratna Mela."


@pytest.fixture
def games_file(spawn, tmp_path):
    """The save of an app that was killed two moves into a level."""
    app = spawn(*GAME)
    app.click(tile(0))
    app.click(tile(7))
    app.kill()
    (path,) = tmp_path.glob("profiles/*.games.ini")
    return path


def test_a_killed_game_resumes_on_the_same_move(spawn):
    app = spawn(*GAME, "--profile", "आशा")
    for cell in (0, 6, 12, 18, 24):
        app.click(tile(cell))
    app.click("Next level →")
    app.click(tile(3))
    app.click("◆ Hint (5)")
    before = app.names()
    app.kill()
    app = spawn(*GAME)
    assert app.names() == before
    assert {"Level 2", "Moves: 1", "30 diamonds", "Settings for आशा"} <= set(before)


def test_a_kill_under_the_win_dialog_pays_once(spawn):
    app = spawn(*GAME)
    for cell in (0, 6, 12, 18, 24):
        app.click(tile(cell))
    app.kill()
    app = spawn(*GAME)
    app.click("Next level →")
    assert {"Level 2", "35 diamonds"} <= set(app.names())


def test_a_kill_amid_moves_loses_none_that_was_shown(spawn):
    shown = 0
    for burst in (2, 5, 3):
        app = spawn(*GAME)
        (moves,) = (int(name[7:]) for name in app.names() if name.startswith("Moves: "))
        assert moves >= shown
        for _ in range(burst + 20):
            app.send("click", tile(1))
        for _ in range(burst):
            assert app.process.stdout.readline()
        app.kill()
        shown = moves + burst


def test_stale_locks_do_not_block_the_next_move(spawn, games_file, tmp_path):
    lock = games_file.with_name(games_file.name + ".new.lock")
    lock.write_bytes(b"")
    (tmp_path / "running.lock").write_bytes(b"")
    app = spawn(*GAME)
    age = lock.stat().st_mtime if lock.exists() else None
    app.click(tile(3))
    app.kill()
    # QSettings takes over a lock only once it is 30 seconds old, so this shows that it didn't wait.
    assert age is None or games_file.stat().st_mtime - age < 30
    assert spawn(*GAME).sees("Moves: 3")


@pytest.mark.parametrize("damage", [lambda good: good[: len(good) // 2], lambda good: bytes(400)])
def test_a_damaged_file_gives_way_to_the_last_good_copy(spawn, games_file, damage):
    damaged = damage(games_file.read_bytes())
    games_file.write_bytes(damaged)
    app = spawn(*GAME)
    app.find("Your game is back")
    app.click("OK")
    assert app.sees("Moves: 2")
    assert app.ask("focused").startswith("Row 1, column 1")
    assert games_file.with_name(games_file.name + ".damaged-1").read_bytes() == damaged
    app.kill()
    assert spawn(*GAME).sees("Moves: 2")


def test_two_damaged_files_are_each_reported(spawn, games_file, tmp_path):
    for path in (tmp_path / "settings.ini", *games_file.parent.glob("*.games.*")):
        path.write_bytes(b"\xff\xfe garbage")
    app = spawn(*GAME)
    for title in ("Your game is back", "A saved game was damaged"):
        app.find(title)
        app.click("OK")
    assert app.sees("Moves: 0")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("profiles/*.games.ini", b"format=1", b"format=2"),
        ("settings.ini", b"format=1", b"format=2"),
    ],
)
def test_a_newer_save_is_never_overwritten(spawn, games_file, tmp_path, name, old, new):
    (path,) = tmp_path.glob(name)
    path.write_bytes(path.read_bytes().replace(old, new))
    before = {each: each.read_bytes() for each in (path, *tmp_path.glob("profiles/*"))}
    app = spawn(*GAME)
    app.find("This save is newer")
    app.click("OK")
    app.click(tile(0))
    assert {"Moves: 1", NEWER} <= set(app.names())
    app.process.terminate()
    app.process.wait()
    assert {each: each.read_bytes() for each in (path, *tmp_path.glob("profiles/*"))} == before


def test_a_newer_game_is_left_alone_and_the_others_are_saved(spawn, games_file):
    newer = '{"version":99,"data":"from the future"}'
    ini_format.write(games_file, ini_format.read(games_file, []).texts | {"gem-flip": newer})
    app = spawn(*GAME)
    app.find("This save is newer")
    app.click("OK")
    app.click(tile(0))
    assert {"Moves: 1", NEWER} <= set(app.names())
    app.click("Home")
    app.click(re.compile("Number Magic.*"))
    app.click(re.compile("(?i)start game"))
    assert not app.sees(NEWER)
    app.kill()
    assert ini_format.read(games_file, SECTIONS).texts["gem-flip"] == newer
    assert SaveFile(games_file, SECTIONS).get(number_magic.SECTION).attempt.stage == 2


def test_an_unreadable_save_is_not_taken_for_an_empty_one(spawn, games_file):
    before = games_file.read_bytes()
    with unreadable(games_file):
        app = spawn(*GAME)
        app.find("A save can't be read")
        app.click("OK")
        app.click(tile(0))
    assert games_file.read_bytes() == before


def play_through_an_outage(spawn, app, end_outage):
    app.click(tile(3))
    app.find(NOT_SAVING)
    app.click(tile(4))
    board = lit(app)
    end_outage()
    app.wait_gone(NOT_SAVING)
    app.kill()
    app = spawn(*GAME)
    assert app.sees("Moves: 4")
    assert lit(app) == board


@pytest.mark.linux
def test_play_goes_on_in_a_read_only_folder_and_saving_resumes(spawn, games_file, tmp_path):
    def permit(mode):
        for folder in (tmp_path, games_file.parent):
            folder.chmod(mode)

    permit(0o555)
    play_through_an_outage(spawn, spawn(*GAME), lambda: permit(0o755))


@pytest.mark.linux
def test_play_goes_on_with_a_full_disk_and_saving_resumes(spawn, games_file):
    import resource

    def allow(size):
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    app = spawn(*GAME)
    allow(40)
    play_through_an_outage(spawn, app, lambda: allow(resource.RLIM_INFINITY))


@pytest.mark.windows
def test_play_goes_on_while_another_program_holds_the_save(spawn, games_file):
    with games_file.open() as held:
        play_through_an_outage(spawn, spawn(*GAME), held.close)


def test_a_second_copy_brings_the_first_forward_and_writes_nothing(spawn, games_file, tmp_path):
    first = spawn(*GAME)
    first.ask("window", "hide")
    wait_until(lambda: not first.ask("window", "isVisible"))
    second = run("--data-dir", tmp_path, "--profile", "Second", "--lang", "hi")
    assert (second.returncode, "already open" in second.stderr) == (0, True)
    wait_until(lambda: first.ask("window", "isVisible"))
    assert b"Second" not in (tmp_path / "settings.ini").read_bytes()
    assert first.sees("Moves: 2")
