"""A move is saved without waiting for the disk, and a kill loses none."""

import os
import shutil
import threading
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.core.section import Section
from ratna_models.play.learnt import LEARNT, Learnt
from ratna_models.storage import ini_format, journal
from ratna_models.storage.save_file import Fault, SaveFile
from ratna_models.storage.save_folder import SaveFolder


@pytest.fixture
def folder(qapp, tmp_path):
    with closing(SaveFolder(tmp_path / "live")) as folder:
        move(folder, "first")
        yield folder


def move(folder, *names):
    for name in names:
        folder.open("a.ini", [LEARNT]).put(LEARNT, Learnt((name,)))
        folder.flush_quickly()


def after_a_kill(folder):
    (name,) = SaveFile(folder.path / "a.ini", [LEARNT]).get(LEARNT).mechanics
    return name


def test_a_move_neither_writes_the_file_nor_syncs_on_the_windows_thread(folder, monkeypatch):
    syncs, before = [], (folder.path / "a.ini").read_bytes()
    monkeypatch.setattr(os, "fsync", lambda _: syncs.append(threading.current_thread()))
    move(folder, "second", "third")
    assert (after_a_kill(folder), (folder.path / "a.ini").read_bytes()) == ("third", before)
    folder.rest.timeout.emit()
    assert (len(syncs), threading.main_thread() in syncs) == (2, False)
    assert sorted(path.name for path in folder.path.glob("a.*")) == ["a.ini", "a.ini.bak"]
    assert after_a_kill(folder) == "third"


def test_a_journal_that_is_cut_anywhere_gives_the_moves_before_the_cut(folder):
    move(folder, "second", "third")
    path = folder.path / "a.ini.journal"
    whole = path.read_bytes()
    first_line = whole.index(b"\n")
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        moves = (length >= first_line) + (length >= len(whole) - 1)
        assert after_a_kill(folder) == ("first", "second", "third")[moves]


def test_play_after_a_kill_does_not_add_to_a_cut_journal(folder, tmp_path):
    move(folder, "second")
    copy = shutil.copytree(folder.path, tmp_path / "killed", ignore=lambda *_: ["running.lock"])
    with (copy / "a.ini.journal").open("ab") as file:
        file.write(b"0000")
    with closing(SaveFolder(copy)) as again:
        move(again, "third", "fourth")
        assert after_a_kill(again) == "fourth"


def test_the_journal_goes_with_the_spare_and_with_no_other_file(folder):
    move(folder, "second")
    path = folder.path / "a.ini"
    path.write_bytes(b"")
    assert after_a_kill(folder) == "second"
    ini_format.write(path, {"learnt": ini_format.encode(LEARNT, Learnt(("elsewhere",)))})
    assert after_a_kill(folder) == "elsewhere"


def test_a_newer_releases_move_is_kept_untouched(folder):
    newer = Section("learnt", Learnt, migrations=(dict,))
    folder.open("a.ini", []).put(newer, Learnt(("later",)))
    folder.flush_quickly()
    file = SaveFile(folder.path / "a.ini", [LEARNT])
    assert (file.fault, file.keeps(LEARNT)) == (Fault.PARTLY_NEWER, False)


def test_a_full_journal_gives_way_to_a_whole_write(folder, monkeypatch):
    monkeypatch.setattr(journal, "_ROOM_BYTES", 1)
    move(folder, "second", "third")
    assert not (folder.path / "a.ini.journal").exists()
    assert after_a_kill(folder) == "third"


def test_erasing_takes_the_journal_too(folder):
    move(folder, "second")
    folder.open("a.ini", []).erase()
    folder.flush_quickly()
    assert list(folder.path.glob("a.*")) == []


@given(st.binary(max_size=60))
def test_any_bytes_are_no_change(tmp_path_factory, noise):
    path = tmp_path_factory.getbasetemp() / "noise.ini"
    path.with_name("noise.ini.journal").write_bytes(noise)
    assert journal.Journal(path).read("00000000") == {}
