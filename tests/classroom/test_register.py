"""A teacher's changes on one computer, and the work that they set."""

from datetime import timedelta

import pytest

from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import NameProblem
from ratna_models.profiles.roster_edits import promoted_name
from ratna_models.storage.profile_store import OUTBOX, Outbox
from support.path import PUZZLES


@pytest.fixture
def pc(computer):
    made = computer()
    made.add_list("1 A", "Roll\tName\n1\tAsha\n2\tRavi")
    return made


def code(lesson):
    return PUZZLES[lesson].code


def lessons(pc, name):
    records = pc.progress.read(pc.child(name))["jewel-sorter"].lessons
    return {lesson: record.stars for lesson, record in records.items()}


def last_turn(pc, name):
    return pc.saves(name).history.results[-1].origin


def test_own_work_comes_first_and_new_class_work_replaces_only_the_old(pc):
    pc.register.set_work("1 A", [code("count-10")], [])
    pc.register.set_work("1 A", [code("count-5")], [pc.child("Asha")])
    pc.register.set_work("1 A", [code("count-3"), "C"], [])
    *named, next_step = pc.turn("Asha")
    assert (named, next_step in ("count-3", "count-5")) == (["count-5", "count-3"], False)
    assert (pc.turn("Asha"), pc.turn("Ravi")[0]) == ([], "count-3")
    pc.register.set_work("1 A", [code("count-3"), "C"], [])
    assert len(pc.turn("Asha")) == 2


def test_ended_work_does_not_bring_back_what_it_replaced(pc):
    for lesson in ("count-3", "count-5"):
        pc.register.set_work("1 A", [code(lesson)], [])
    pc.register.end_work("1 A", pc.store.roster.work_of(pc.child())[0].id)
    assert pc.turn("Asha") == []


def test_each_childs_next_step_follows_that_child(pc):
    pc.register.set_work("1 A", ["C", "C"], [])
    assert pc.turn("Asha")[1] != "count-3"
    assert pc.turn("Ravi", missing=True) == ["count-3", "count-3"]


def test_a_turn_moves_with_its_stars_and_its_work_and_stays_moved(pc, computer, tmp_path):
    other = computer()
    pc.turn("Asha", "count-3", missing=True)
    pc.register.set_work("1 A", [code("count-3"), code("count-5")], [])
    pc.turn("Asha")
    backup = pc.export()
    pc.sync(tmp_path)
    other.sync(tmp_path)
    other.turn("Asha", "count-10")
    pc.register.move_turn(pc.child("Asha"), last_turn(pc, "Asha"), pc.child("Ravi"))
    for each in (other, pc.merge(backup), other):
        each.sync(tmp_path)
    for each in (pc, other):
        assert lessons(each, "Asha") == {"count-3": 1, "count-10": 3}
        assert lessons(each, "Ravi") == {"count-3": 3, "count-5": 3}
        assert [each.saves(name).history.count for name in ("Asha", "Ravi")] == [2, 2]
        assert [each.report(name).steps for name in ("Asha", "Ravi")] == [(1, 2), (2, 2)]


def test_a_turn_can_be_given_back_or_removed(pc):
    pc.store.switch(pc.child().id)
    pc.play(level=1)
    pc.play(level=2, jewels=4, misses=4)
    for name, owner in (("Asha", "Ravi"), ("Ravi", "Asha")):
        pc.register.move_turn(pc.child(name), last_turn(pc, name), pc.child(owner))
        pc.start()
        assert [len(pc.saves(each).history.results) for each in (name, owner)] == [0, 2]
        assert [pc.report(each).stars["campaign"][0] for each in (name, owner)] == [0, 3]
    pc.register.move_turn(pc.child("Asha"), last_turn(pc, "Asha"), None)
    assert (pc.saves().history.results, pc.child().last_played) == ([], None)


def test_stars_that_are_older_than_the_results_outlive_a_removed_turn(pc):
    pc.turn("Asha", "count-3", missing=True)
    pc.saves().put(OUTBOX, Outbox())
    assert pc.saves().history.results == []
    pc.turn("Asha", "count-3")
    pc.register.move_turn(pc.child(), last_turn(pc, "Asha"), None)
    assert lessons(pc, "Asha") == {"count-3": 1}


def test_two_wrong_turns_leave_no_stars_and_an_old_win_does_no_new_work(pc):
    pc.turn("Asha", "count-5")
    pc.today += timedelta(1)
    pc.register.set_work("1 A", [code("count-5")], [])
    for lesson in ("count-3", "count-3", "count-5"):
        pc.turn("Asha", lesson)
    for result in pc.saves().history.results[1:]:
        pc.register.move_turn(pc.child(), result.origin, None)
    assert (lessons(pc, "Asha"), pc.report().steps) == ({"count-5": 3}, (0, 1))


def test_a_name_is_taken_only_within_a_class(pc):
    pc.add_list("1 B", "Roll\tName\n1\tAsha")
    asha, _ = pc.store.roster.members("1 A")
    assert pc.register.move(asha, "1 B") is NameProblem.TAKEN
    assert pc.register.rename_class("1 A", "1-b") is NameProblem.TAKEN
    assert pc.register.rename_class("1 A", " - ") is NameProblem.EMPTY
    assert pc.register.rename_class("1 A", "1a") is NameProblem.NONE


@pytest.mark.parametrize(
    ("name", "promoted"),
    [("3 A", "4 A"), ("कक्षा २ ब", "कक्षा ३ ब"), ("2026 Class 9", "2026 Class 10"), ("UKG", "UKG")],
)
def test_the_name_that_a_promotion_suggests(name, promoted):
    assert promoted_name(name) == promoted


def test_every_child_of_a_class_has_their_own_picture_and_a_newcomer_gives_way(pc):
    pc.store.update(*(Profile(f"p{n}", f"Child {n}", group="5") for n in range(len(AVATARS) - 1)))
    before = {each.id: each.avatar for each in pc.store.roster.members("5")}
    pc.register.move(pc.child("Asha"), "5")
    after = {each.id: each.avatar for each in pc.store.roster.members("5")}
    assert (before.items() <= after.items(), set(after.values())) == (True, set(AVATARS))
    assert len(set(AVATARS.values())) == len(AVATARS)


def test_a_class_has_its_own_settings_and_no_shop(pc):
    store = pc.store
    assert store.play_options.shop
    store.switch(pc.child().id)
    assert (store.play_options.shop, store.play_options.relaxed) == (False, False)
    pc.register.set_for_class("1 A", language="hi", music=False, relaxed_timing=True, shop=True)
    assert (store.roster.preferences.language, store.roster.preferences.music) == ("hi", False)
    assert (store.play_options.shop, store.play_options.relaxed) == (True, True)
    pc.register.set_for_class("1 A", music=None)
    assert store.roster.preferences.music
