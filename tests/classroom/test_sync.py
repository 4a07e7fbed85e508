"""The stick: what spreads, and what stays."""

import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from ratna_models.classroom.sync import stick as sticks
from ratna_models.classroom.sync.news import Change
from ratna_models.profiles.profiles_model import ProfilesModel
from support.lab import TODAY
from support.stick import CLOCKS, LIST, edit, go_round, results

SAVES = Path(__file__).parents[1] / "saves"


def test_it_says_what_came_and_from_where(pair, computer, stick):
    one, two = pair
    one.turn("Asha", "count-3")
    one.sync(stick)
    two.turn("Ravi", "count-3")
    two.turn("Ravi", "count-5")
    edit(two, "Meena", name="Mina")
    two.register.set_work("1 A", ["C"], [])
    two.today += timedelta(2)
    assert two.sync(stick).changes == {"PC 1": {Change.RESULTS: 1}}
    three = computer()
    assert three.sync(stick).changes == {
        "PC 1": {Change.RESULTS: 1, Change.ADDED: 3, Change.CLASSES: 1},
        "PC 2": {Change.RESULTS: 2, Change.EDITED: 1, Change.WORK: 1},
    }
    assert one.sync(stick).changes["PC 2"][Change.EDITED] == 1
    assert one.sync(stick).changes == {}
    seen = {each.name: each.day for each in one.store.sightings.latest}
    assert (seen["PC 1"], seen["PC 2"]) == (TODAY, TODAY + timedelta(2))


@pytest.mark.parametrize("first", CLOCKS)
@pytest.mark.parametrize("second", CLOCKS)
def test_a_correction_beats_what_it_corrects_whatever_the_clocks(pair, stick, first, second):
    one, two = pair
    one.today, two.today = first, second
    edit(one, "Asha", name="Aasha")
    one.sync(stick)
    two.sync(stick)
    edit(two, "Aasha", name="आशा")
    for pc in (one, two, one):
        pc.sync(stick)
    assert one.names() == two.names() == ["आशा", "Ravi", "Meena"]


def test_a_promotion_takes_along_a_newcomer_and_spares_a_move(pair, stick):
    one, two = pair
    one.register.rename_class("1 A", "2 A", promote=True)
    one.add_list("1 A", "Roll\tName\n1\tAsha")
    two.add_list("1 A", "Tara")
    edit(two, "Ravi", group="1 B")
    go_round(stick, two, one)
    roster = two.store.roster
    assert {group: [each.name for each in roster.members(group)] for group in roster.groups} == {
        "1 A": ["Asha"],
        "1 B": ["Ravi"],
        "2 A": ["Asha", "Meena", "Tara"],
    }


def test_a_reset_and_a_deletion_stay_and_later_play_counts(pair, stick, tmp_path_factory):
    one, two = pair
    for name in ("Asha", "Ravi"):
        two.turn(name, "count-3")
    go_round(stick, two, one)
    forgotten = shutil.copytree(stick, tmp_path_factory.mktemp("old") / "stick")
    one.store.reset(one.child("Asha").id)
    one.store.delete(one.child("Ravi").id)
    one.turn("Asha", "count-5")
    go_round(stick, two, one)
    go_round(forgotten, one, two)
    assert two.names() == ["Asha", "Meena"]
    assert results(two, "Asha") == 1
    assert list(two.progress.read(two.child())["jewel-sorter"].lessons) == ["count-5"]
    assert not any(b"Ravi" in each.read_bytes() for each in sticks.files_in(stick / sticks.FOLDER))


def test_one_list_typed_in_on_each_computer_is_one_class(computer, stick):
    computers = [computer() for _ in range(3)]
    for pc, group in zip(computers, ("1 A", "1-A", "1a"), strict=True):
        pc.add_list(group, LIST)
        pc.register.set_work(group, ["C"], [])
        pc.turn("Asha")
    go_round(stick, *computers)
    roster = computers[0].store.roster
    assert (computers[0].names(), len(roster.classes)) == (["Asha", "Ravi", "Meena"], 1)
    assert (results(computers[0], "Asha"), len(roster.classes[0].assignments)) == (3, 1)


def test_namesakes_in_two_classes_stay_two_children(pair, stick):
    one, two = pair
    two.add_list("1 B", "Roll\tName\n1\tAsha")
    go_round(stick, one, two)
    assert sorted(each.group for each in one.store.roster.named("Asha")) == ["1 A", "1 B"]


def test_joined_entries_keep_both_halves_even_if_the_double_is_deleted_elsewhere(pair, stick):
    one, two = pair
    one.add_list("1 A", "Aasha")
    one.turn("Aasha", "count-3")
    go_round(stick, one, two)
    two.turn("Asha", "count-5")
    two.store.delete(two.child("Aasha").id)
    one.register.join(one.child("Asha"), one.child("Aasha"))
    go_round(stick, one, two)
    assert (sorted(two.names()), results(two, "Asha")) == (["Asha", "Meena", "Ravi"], 2)


def test_a_join_gathers_unsynced_play_though_one_entry_was_once_reset(pair, stick):
    one, two = pair
    one.store.reset(one.child("Asha").id)
    go_round(stick, one, two)
    two.turn("Meena", "count-3")
    old_backup = two.export()
    one.register.join(one.child("Asha"), one.child("Meena"))
    go_round(stick, one, two)
    assert (one.merge(old_backup).names(), results(one, "Asha")) == (["Asha", "Ravi"], 1)


def test_a_backup_brings_a_deleted_child_back_for_good(pair, stick):
    one, two = pair
    one.turn("Asha", "count-3")
    backup = one.export()
    one.register.delete_class("1 A")
    go_round(stick, one, two)
    assert two.names() == []
    one.merge(backup, backup)
    go_round(stick, two, one)
    assert (len(two.store.roster.members("1 A")), results(two, "Asha")) == (3, 1)


def test_play_that_the_deleter_never_saw_can_be_brought_back_for_a_month(pair, stick):
    one, two = pair
    for name in ("Asha", "Ravi"):
        two.turn(name, "count-3")
    one.store.delete(one.child("Asha").id)
    one.store.reset(one.child("Ravi").id)
    one.sync(stick)
    (kept,) = Path(two.sync(stick).rescue).iterdir()
    go_round(stick, two.merge(kept), one)
    assert [results(one, name) for name in ("Asha", "Ravi")] == [1, 1]
    two.today += timedelta(31)
    two.sync(stick)
    assert not kept.exists()


def test_a_new_computers_class_is_not_taken_for_last_years_of_that_name(pair, computer, stick):
    one, _ = pair
    one.register.rename_class("1 A", "2 A", promote=True)
    one.sync(stick)
    new = computer()
    new.add_list("1 A", "Roll\tName\n1\tAsha")
    new.sync(stick)
    assert [len(new.store.roster.members(group)) for group in ("1 A", "2 A")] == [1, 3]


def test_the_first_player_of_a_disk_image_becomes_two_children(computer, stick):
    one, two = computer(), computer()
    one.turn(one.store.roster.current, "count-3")
    two.restore(one.image())
    for pc, name in ((one, "Asha"), (two, "Ravi")):
        ProfilesModel(pc.store).save(pc.store.roster.current_id, name, "", "owl", "")
        assert (len(pc.store.roster.players), results(pc, name)) == (1, 1)
    go_round(stick, one, two)
    assert one.names() == ["Asha", "Ravi"]


def test_a_name_alone_joins_nobody(computer, stick):
    one, two = computer(("Rahul", "", "")), computer(("Rahul", "", ""))
    go_round(stick, one, two)
    assert one.names() == ["Rahul", "Rahul"]


def test_a_turn_that_went_on_after_a_sync_keeps_its_later_results(pair, stick):
    one, two = pair
    two.store.switch(two.child().id)
    two.play()
    go_round(stick, two, one)
    two.play(2)
    one.register.move_turn(one.child(), one.saves().history.results[0].origin, one.child("Ravi"))
    go_round(stick, one, two)
    assert [results(two, name) for name in ("Asha", "Ravi")] == [2, 1]


def test_a_backup_of_version_1_does_not_undo_a_promotion(computer, stick):
    one, two = (computer().merge(SAVES / "backup-1.ratna") for _ in range(2))
    one.register.rename_class("3 A", "4 A", promote=True)
    go_round(stick, one, two)
    assert list(two.school()[1]) == ["4 A"]


def test_undoing_a_merge_is_no_edit(computer, stick):
    one = computer("Asha")
    two = computer().merge(one.export())
    one.add_list("1 A", "Ravi")
    edit(one, "Asha", group="1 A")
    two.today += timedelta(1)
    two.merge(one.export()).undo()
    go_round(stick, two, one)
    assert one.child().group == "1 A"


def test_undoing_a_merge_deletes_nobody_elsewhere(pair, computer, stick):
    one, _ = pair
    other = computer().merge(one.export())
    other.undo()
    go_round(stick, other, one)
    assert one.names() == ["Asha", "Ravi", "Meena"]


def test_the_stick_names_the_children_again_after_the_index_is_lost(pair, stick):
    one, two = pair
    one.store.reset(one.child().id)
    go_round(stick, one, two)
    one.turn("Asha", "count-3")
    one.lose("settings.ini*")
    go_round(stick, one, two)
    assert (sorted(one.names()), results(two, "Asha")) == (["Asha", "Meena", "Ravi"], 1)


def test_two_computers_from_one_disk_image_lose_nothing(pair, stick):
    one, two = pair
    image = one.image()
    one.turn("Asha", "count-3")
    one.sync(stick)
    two.sync(stick)
    one.restore(image)
    one.turn("Asha", "count-5")
    go_round(stick, one, two)
    assert results(two, "Asha") == 2
