from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.classroom import files
from ratna_models.core.section import Section
from ratna_models.games.gem_flip.state import SECTION as GEM_FLIP
from ratna_models.storage import ini_format
from ratna_models.storage.save_file import Fault, SaveFile


@dataclass(frozen=True)
class Note:
    text: str = ""
    count: int = 0


NOTE = Section("note", Note)


def write(path, value, section=NOTE):
    file = SaveFile(path, [section])
    file.put(section, value)
    file.flush()


def write_plainly(path, text):
    files.write(path, text.encode())


@given(text=st.text() | st.sampled_from(["@Variant(x)", 'a,b;"c"\\', "[x]\n=", "%41"]))
def test_any_text_comes_back_exactly(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("text")
    write(folder / "a.ini", Note(text))
    # Under another name, so that QSettings reads the disk and not its cache.
    (folder / "b.ini").write_bytes((folder / "a.ini").read_bytes())
    assert SaveFile(folder / "b.ini", [NOTE]).get(NOTE) == Note(text)


def test_no_cut_or_changed_byte_gives_a_wrong_value(tmp_path):
    write(tmp_path / "good.ini", Note("आशा", 12))
    good = (tmp_path / "good.ini").read_bytes()
    cuts = [good[:length] for length in range(len(good))]
    flips = [good[:at] + bytes([good[at] ^ 0x41]) + good[at + 1 :] for at in range(len(good))]
    for number, damaged in enumerate(cuts + flips):
        (tmp_path / f"{number}.ini").write_bytes(damaged)
        (tmp_path / f"{number}.ini.bak").write_bytes(good)
        assert SaveFile(tmp_path / f"{number}.ini", [NOTE]).get(NOTE) == Note("आशा", 12), damaged


@pytest.mark.parametrize(
    "data",
    [
        '{"diamonds":-1}',
        '{"diamonds":4294967296}',
        '{"diamonds":"9"}',
        '{"attempt":{"hints":-1}}',
        '{"stars":[4]}',
        "[]",
    ],
)
def test_an_impossible_value_is_damage_even_under_a_good_checksum(tmp_path, data):
    ini_format.write(tmp_path / "a.ini", {"gem-flip": f'{{"version":1,"data":{data}}}'})
    assert SaveFile(tmp_path / "a.ini", [GEM_FLIP]).fault is Fault.LOST


def test_an_older_version_is_migrated(tmp_path):
    write(tmp_path / "a.ini", Note("old", 2))
    second = Section("note", Note, migrations=(lambda data: data | {"count": data["count"] * 10},))
    assert SaveFile(tmp_path / "a.ini", [second]).get(second) == Note("old", 20)


def test_a_key_that_this_release_does_not_know_is_kept(tmp_path):
    sixth = Section("sixth-game", Note)
    write(tmp_path / "a.ini", Note("theirs"), sixth)
    write(tmp_path / "a.ini", Note("ours"))
    assert SaveFile(tmp_path / "a.ini", [sixth]).get(sixth) == Note("theirs")


def test_each_damaged_file_is_kept(tmp_path):
    write(tmp_path / "a.ini", Note("good"))
    for garbage in (b"first", b"the second"):
        (tmp_path / "a.ini").write_bytes(garbage)
        SaveFile(tmp_path / "a.ini", [NOTE]).flush()
    kept = sorted(tmp_path.glob("*.damaged-*"))
    assert [path.read_bytes() for path in kept] == [b"first", b"the second"]


@pytest.mark.linux
@pytest.mark.parametrize("save", [lambda path, text: write(path, Note(text)), write_plainly])
def test_a_disk_that_fills_during_a_long_write_leaves_the_old_file(tmp_path, save):
    import resource

    save(tmp_path / "a.ini", "old")
    before = (tmp_path / "a.ini").read_bytes()
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, usual[1]))
    try:
        with pytest.raises((OSError, files.FileProblemError)):
            save(tmp_path / "a.ini", "x" * 2_000_000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (tmp_path / "a.ini").read_bytes() == before


def test_a_recovered_copy_brings_its_stars_to_a_game_played_since(tmp_path):
    copy = tmp_path / "a.ini.damaged-1"
    write(copy, GEM_FLIP.kind(stars={"diagonal": 3, "cross": 1}), GEM_FLIP)
    write(tmp_path / "a.ini", GEM_FLIP.kind(stars={"diagonal": 1, "ring": 2}), GEM_FLIP)
    file = SaveFile(tmp_path / "a.ini", [GEM_FLIP])
    file.recover(copy, [GEM_FLIP])
    assert file.get(GEM_FLIP).stars == {"cross": 1, "diagonal": 3, "ring": 2}
