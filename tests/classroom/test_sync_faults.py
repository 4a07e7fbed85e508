"""A stick that is damaged, pulled, full or hard to find."""

import json
import shutil

import pytest

from kit.testing import school
from ratna_models.classroom.backups.backup_file import checksum_of
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.sync import stick as sticks
from ratna_models.classroom.sync.sync import Sync
from support.process import run
from support.stick import go_round, results


@pytest.mark.parametrize(
    "spoil",
    [
        lambda x: x[: len(x) // 2],
        lambda x: b"",
        lambda x: x.replace(b"Asha", b"Usha"),
        lambda x: x.replace(b"1 A", b"1 B", 1),
        lambda x: bytes(len(x)),
    ],
)
def test_a_damaged_file_is_named_and_mended_by_its_own_computer(pair, stick, spoil):
    one, two = pair
    one.turn("Asha", "count-3")
    one.sync(stick)
    file = sticks.file_of(stick / sticks.FOLDER, one.store.computer_id)
    file.write_bytes(spoil(file.read_bytes()))
    before = two.saves().history
    assert two.sync(stick).passed_over == [("PC 1", file.name, FileProblem.DAMAGED)]
    assert two.saves().history == before
    assert one.sync(stick).passed_over == two.sync(stick).passed_over == []
    assert results(two, "Asha") == 1


def test_a_stick_that_is_pulled_at_any_step_loses_nothing(pair, stick, tmp_path_factory):
    one, two = pair
    one.turn("Asha", "count-3")
    one.register.join(one.child("Ravi"), one.child("Meena"))
    one.sync(stick)
    two.turn("Meena", "count-3")
    image, pulls = two.image(), 0
    while True:
        place = shutil.copytree(stick, tmp_path_factory.mktemp("pulled") / "stick")
        steps = Sync(two.store, two.progress, place).run()
        if len(list(zip(range(pulls + 1), steps, strict=False))) <= pulls:
            break
        steps.close()
        two.start()
        two.sync(place)
        earlier = one.image()
        go_round(place, one, two)
        assert [results(one, name) for name in one.names()] == [1, 1]
        one.restore(earlier)
        two.restore(image)
        pulls += 1
    assert pulls > 3


def test_a_stick_that_goes_away_is_said_to_have(pair, stick, tmp_path_factory):
    one, two = pair
    one.sync(stick)
    place = shutil.copytree(stick, tmp_path_factory.mktemp("pulled") / "stick")
    steps = Sync(two.store, two.progress, place).run()
    next(steps)
    shutil.rmtree(place, ignore_errors=True)
    with pytest.raises(FileProblemError, match=FileProblem.STICK_PULLED):
        list(steps)
    with pytest.raises(FileProblemError, match=FileProblem.NO_STICK):
        two.sync(place)


@pytest.mark.linux
def test_a_full_stick_keeps_its_old_file_and_the_news_still_comes(pair, stick):
    one, two = pair
    one.add_list("1 A", "Tara")
    one.sync(stick)
    for seed, name in enumerate(two.names()):
        two.give(name, {}, school.history(seed, 60))
    two.quit()
    before = {each: each.read_bytes() for each in stick.rglob("*.*")}
    ran = run("sync", stick, "--data-dir", two.path, under=("prlimit", "--fsize=60000"))
    assert (ran.returncode, "news was not left: the disk is full" in ran.stderr) == (1, True)
    assert "From PC 1: children added: 1" in ran.stdout
    assert {each: each.read_bytes() for each in stick.rglob("*.*")} == before
    assert run("sync", stick, "--data-dir", two.path).returncode == 0
    one.sync(stick)
    assert results(one, "Asha") == 60


def test_the_stick_is_found_without_asking_unless_there_is_a_doubt(tmp_path):
    first, second, folder = (tmp_path / name for name in "abc")
    assert sticks.find([first], "") == first
    assert sticks.find([], str(folder)) is sticks.find([first, second], "") is None
    for place in (second, folder):
        (place / sticks.FOLDER).mkdir(parents=True)
    assert sticks.find([first, second], str(folder)) == second
    assert sticks.find([], str(folder)) == folder


def rewrite_head(pc, stick, key, **fields):
    """Changes the first of its profiles or classes, under a good checksum."""
    pc.sync(stick)
    file = sticks.file_of(stick / sticks.FOLDER, pc.store.computer_id)
    whole = json.loads(file.read_bytes())
    head = whole["school"][0]
    head["data"][key][0] |= fields
    file.write_text(json.dumps(whole | {"school": [head, checksum_of([head])]}))
    return file


@pytest.mark.parametrize(
    ("key", "fields"),
    [
        ("profiles", {"name": "x" * 41}),
        ("profiles", {"roll": "1\n2"}),
        ("profiles", {"id": "guest"}),
        ("classes", {"name": "x" * 41}),
    ],
)
def test_what_no_backup_may_hold_is_not_taken_from_a_stick(pair, stick, key, fields):
    one, two = pair
    file, before = rewrite_head(one, stick, key, **fields), two.store.roster
    assert two.sync(stick).passed_over == [("PC 1", file.name, FileProblem.DAMAGED)]
    assert two.store.roster == before


def test_a_child_who_last_played_on_the_calendars_first_day_is_synced(pair, stick):
    one, two = pair
    rewrite_head(one, stick, "profiles", last_played="0001-01-01")
    assert two.sync(stick).passed_over == []
