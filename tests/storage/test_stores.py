import shutil
from dataclasses import replace

import pytest

from kit.testing import players
from ratna_mela.catalog import GAMES, SECTIONS
from ratna_models.games.gem_flip.state import SECTION, State
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.profiles.preferences import Preferences
from ratna_models.storage import ini_format
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.profile_store import OUTBOX
from ratna_models.storage.save_folder import SaveFolder

GAME_SECTIONS = [game.section for game in GAMES]
WON = AttemptResult("BMK4-7X3B", 1, Outcome.WON)


def numbers(store):
    return [each.record.number for each in store.progress().history.timeline()]


def test_results_survive_a_kill_at_any_point_of_their_filing(open_store, tmp_path):
    store = open_store()
    for _ in range(5):
        store.progress().save(SECTION, State(), WON)
    store = open_store()
    assert numbers(store) == [1, 2, 3, 4, 5]
    unfiled = {path: path.read_bytes() for path in tmp_path.glob("profiles/*.games.*")}
    store.progress().file_results()
    assert store.progress().load(OUTBOX).results == ()
    assert numbers(open_store()) == [1, 2, 3, 4, 5]
    for path, content in unfiled.items():
        path.write_bytes(content)
    store = open_store()
    store.progress().save(SECTION, State(), WON)
    assert numbers(store) == [1, 2, 3, 4, 5, 1]


def test_a_copied_folder_numbers_its_results_apart(open_store, tmp_path, tmp_path_factory):
    store = open_store()
    store.progress().save(SECTION, State(), WON)
    store.folder.close()
    copy = shutil.copytree(tmp_path, tmp_path_factory.mktemp("copy") / "saves")
    both = [open_store(), AppStore(SaveFolder(copy), SECTIONS)]
    for each in both:
        each.progress().save(SECTION, State(), WON)
    merged = both[0].progress().history.merged(both[1].progress().history)
    assert merged.count == 3
    both[1].folder.close()


def test_a_move_writes_only_the_games_files_journal(open_store, tmp_path):
    store = open_store()
    store.progress().save(SECTION, State(), WON)
    before = {path: path.stat().st_ino for path in tmp_path.rglob("*.ini*")}
    store.progress().save(SECTION, State(diamonds=1))
    changed = [x.name for x in tmp_path.rglob("*.ini*") if x.stat().st_ino != before.get(x)]
    assert changed == [f"{store.roster.current_id}.games.ini.journal"]


def test_result_ids_do_not_repeat_after_a_reset(open_store):
    store, origins = open_store(), set()
    for _ in range(2):
        store.progress().save(SECTION, State(), WON)
        origins.add(store.progress().history.ledgers[0].origin)
        store.reset(store.roster.current_id)
    assert len(origins) == 2
    assert all(origin.startswith(store.settings.installation) for origin in origins)


def test_deleting_leaves_no_file_and_no_name_behind(open_store, tmp_path):
    store = open_store()
    store.progress().save(SECTION, State(), WON)
    store.delete(store.roster.current_id)
    assert list(tmp_path.glob("profiles/*")) == []
    assert not any(b"Asha" in path.read_bytes() for path in tmp_path.glob("settings.*"))
    assert open_store().roster.current.name == ""


def test_progress_outlives_the_loss_of_the_index(open_store, tmp_path):
    store = open_store()
    store.progress().save(SECTION, State(diamonds=77))
    store.folder.close()
    for path in tmp_path.glob("settings.*"):
        path.write_bytes(b"")
    store = AppStore(SaveFolder(tmp_path), SECTIONS)
    store.adopt_unlisted(Preferences())
    assert store.progress().load(SECTION).diamonds == 77


def test_only_the_holder_of_the_folder_writes(open_store, tmp_path):
    first = open_store()
    second = AppStore(SaveFolder(tmp_path), SECTIONS)
    second.update(replace(second.roster.current, name="Intruder"))
    assert second.folder.in_use_elsewhere
    assert not first.folder.in_use_elsewhere
    assert b"Intruder" not in (tmp_path / "settings.ini").read_bytes()
    second.folder.frozen = True


def test_one_players_blocked_file_does_not_stop_anothers_saves(open_store, tmp_path):
    store = open_store()
    store.progress().save(SECTION, State(diamonds=1))
    # A folder in the way of the spare copy makes every write of this file fail.
    (tmp_path / f"profiles/{store.roster.current_id}.games.ini.bak.new").mkdir()
    store.progress().save(SECTION, State(diamonds=2))
    store.add("Ravi", "", "owl", Preferences())
    store.progress().save(SECTION, State(diamonds=777))
    store.folder.rest.timeout.emit()
    assert len(store.folder.unsaved) == 1
    assert open_store().progress().load(SECTION).diamonds == 777


def test_an_index_that_was_removed_in_mid_play_is_written_again(open_store, tmp_path):
    store = open_store()
    for path in tmp_path.glob("settings.*"):
        path.unlink()
    store.progress().save(SECTION, State(diamonds=5))
    assert store.roster.current_id == open_store().roster.current_id


@pytest.mark.parametrize("game", GAME_SECTIONS, ids=lambda section: section.key)
@pytest.mark.parametrize("spoilt", ["by the disk", "by its writer"])
def test_a_fault_in_one_game_costs_no_other_anything(open_store, tmp_path, game, spoilt):
    with players.without_window(tmp_path) as table:
        for each in GAME_SECTIONS:
            move = players.begin(table, each.key)
            move()
        table.games.close()
        before = {each.key: table.store.progress().load(each) for each in GAME_SECTIONS}
    assert all(before[each.key] != each.kind() for each in GAME_SECTIONS)
    for path in tmp_path.glob("profiles/*.games.*"):
        if spoilt == "by the disk":
            start = f'{game.key}="{{'.encode()
            path.write_bytes(path.read_bytes().replace(start, start + b"\xfe"))
        else:
            ini_format.write(path, ini_format.read(path, []).texts | {game.key: "[]"})
    for fault in ("lost", None):
        progress = open_store().progress()
        assert progress.files[0].fault == fault
        after = {each.key: progress.load(each) for each in GAME_SECTIONS}
        assert after == before | {game.key: game.kind()}
