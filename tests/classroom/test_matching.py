"""A merge never fuses two children unasked, and the last one can be undone."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.classroom.backups import matching
from ratna_models.classroom.files import FileProblemError
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.jewel_sorter import state as sorter
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster
from support.lab import TODAY
from support.process import run

IDS = st.sampled_from("abcdef")
PROFILES = st.lists(
    st.builds(
        Profile,
        IDS,
        st.sampled_from(["", "Aarav", "aarav", "आशा"]),
        st.sampled_from(["", "1"]),
        group=st.sampled_from(["", "3", "5"]),
        aliases=st.lists(IDS, max_size=2, unique=True).map(tuple),
    ),
    max_size=5,
    unique_by=lambda each: each.id,
)


def children(pc):
    named = (each for each in pc.store.roster.players if each.name)
    return sorted(
        (each.group, each.name, pc.store.progress(each.id).history.count) for each in named
    )


@given(rows=PROFILES, players=PROFILES, apart=st.sets(IDS))
def test_two_rows_never_become_one_profile(rows, players, apart):
    found = matching.destinations(
        matching.match(rows, players), apart, Roster().put(*players), TODAY
    )
    assert len({each.id for each in found}) == len(rows)


def test_a_namesake_in_another_class_is_another_child_unless_the_teacher_says_not(computer):
    fifth = computer(("Aarav", "1", "Class 5"))
    fifth.play(2, "Aarav")
    third, promoted = (computer(("Aarav", "1", "Class 3")) for _ in range(2))
    assert children(third.merge(fifth.export())) == [
        ("Class 3", "Aarav", 0),
        ("Class 5", "Aarav", 2),
    ]
    assert children(promoted.merge(fifth.export(), apart=False)) == [("Class 3", "Aarav", 2)]


def test_of_two_namesakes_in_a_backup_the_one_of_this_class_is_matched(computer):
    school = computer(("Aarav", "1", "Class 5"), ("Aarav", "1", "class 3"))
    here = computer(("Aarav", "1", "Class 3"))
    assert [each.match for each in here.preview(school.export()).arrivals] == ["new", "by-name"]


def test_undoing_leaves_all_as_it_was(computer):
    there, here = computer("Asha", "Ravi"), computer("Asha")
    there.play(5, level=2)
    there.play(1, "Ravi")
    here.play(2)
    before = here.everything(), here.store.roster.players
    here.merge(there.export()).start()
    assert here.undo() == 0
    assert (here.everything(), here.store.roster.players) == before
    assert len(list(here.path.glob("profiles/*.games.ini"))) == 1
    with pytest.raises(FileProblemError, match="no-merge"):
        here.undo()


def test_undoing_keeps_what_was_played_since(computer):
    there, here = computer("Asha", "Ravi", "Meena"), computer("Asha")
    there.play(5)
    there.give("Asha", {gem_flip.SECTION: gem_flip.State({"diagonal": 3})})
    here.merge(there.export())
    here.play(1, level=4)
    here.play(1, "Ravi")
    here.store.update(replace(here.child(), avatar="owl"))
    assert here.undo() == 2
    assert children(here) == [("", "Asha", 1), ("", "Ravi", 1)]
    assert here.saves().load(sorter.SECTION).stars["stars"] == 3
    assert here.saves().load(gem_flip.SECTION).stars == {}
    assert (here.child().avatar, here.child().aliases) == ("owl", ())


def test_a_wrong_answer_can_be_undone_and_given_again(computer):
    there, here = computer("Asha"), computer("Asha")
    there.play(3)
    stick = there.export()
    here.merge(stick, stick).undo()
    assert children(here.merge(stick, apart=True)) == [("", "Asha", 0), ("", "Asha (2)", 3)]


def test_a_deleted_child_leaves_no_name_in_what_undoes_a_merge(computer):
    here = computer().merge(computer("Asha", "Ravi").export())
    here.store.delete(here.child().id)
    assert not any(b"Asha" in path.read_bytes() for path in here.path.rglob("*.*"))


def test_the_commands_show_classes_and_undo(computer):
    stick, here = computer(("Aarav", "1", "5 B")).export(), computer(("Aarav", "1", "3 A"))
    here.quit()
    assert run("import", stick, "--data-dir", here.path).stdout.splitlines() == [
        "[5 B] Aarav (1): has a namesake in another class",
        "Players added: 1. Merged: 0.",
    ]
    assert [run("undo-import", "--data-dir", here.path).returncode for _ in range(2)] == [0, 1]
    here.start()
    assert children(here) == [("3 A", "Aarav", 0)]
