from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.profiles.names import name_key, tidy
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import NameProblem, Roster


def roster_of(name, roll=""):
    return Roster().put(Profile("a1", name, roll))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Asha Rao", "  ASHA\u00a0 rao\r\n"),
        ("Asha", "\ufeffＡｓｈａ\u200b"),
        ("José", "Jose\u0301"),
        ("\u095bोया", "ज\u093cोया"),
        ("लक्ष्मी", "लक्\u200dष्मी"),
        ("Straße", "STRASSE"),
    ],
)
def test_the_same_name_typed_another_way_is_taken(first, second):
    assert roster_of(first).name_problem(second, "") is NameProblem.TAKEN


@pytest.mark.parametrize("roll", ["7", " 07", "७", "००७"])
def test_the_same_roll_number_typed_another_way_is_taken(roll):
    assert roster_of("Asha", "7").name_problem("asha", roll) is NameProblem.TAKEN


@pytest.mark.parametrize(("name", "roll"), [("Asha", "70"), ("Asha", ""), ("Aasha", "7")])
def test_another_name_or_roll_number_is_free(name, roll):
    assert roster_of("Asha", "7").name_problem(name, roll) is NameProblem.NONE


def test_vowel_marks_make_a_different_name():
    assert roster_of("कमल").name_problem("कमला", "") is NameProblem.NONE


@pytest.mark.parametrize(
    "spellings",
    [
        ("जोया", "ज\u093cोया", "\u095bोया"),
        ("नन", "न\u0929", "नन\u093c"),
        ("अँजली", "अंजली"),
        ("D'Souza", "D’Souza", "d‘souza", "DʼSouza"),
        ("लक्ष्मी", "लक्\u200dष्मी", "लक्\u200cष्मी"),
        ("José", "Jose\u0301"),
    ],
)
def test_a_search_finds_a_name_by_any_of_its_spellings(spellings):
    for name, typed in product(spellings, repeat=2):
        roster = roster_of(f"{name} Rao").put(Profile("b2", "जया Souza"))
        assert [each.id for each in roster.search(typed)] == ["a1"], (name, typed)


@pytest.mark.parametrize(
    ("first", "second"), [("ज\u093cोया", "जोया"), ("अँजली", "अंजली"), ("D’Souza", "D'Souza")]
)
def test_names_that_a_search_finds_together_are_still_two_children(first, second):
    assert roster_of(first).name_problem(second, "") is NameProblem.NONE


def test_a_profile_may_keep_its_own_name():
    assert roster_of("Asha").name_problem("ASHA", "", own_id="a1") is NameProblem.NONE


@pytest.mark.parametrize("name", ["", "  \t", "\u200b", "\u200d", "\u3164", "\0"])
def test_a_name_must_show_something(name):
    assert Roster().name_problem(name, "") is NameProblem.EMPTY


def test_limits():
    assert Roster().name_problem("क" * 40, "1" * 12) is NameProblem.NONE
    assert Roster().name_problem("क" * 41, "") is NameProblem.LONG_NAME
    assert Roster().name_problem("क", "1" * 13) is NameProblem.LONG_ROLL


@given(st.text(st.characters(exclude_categories=())))
def test_tidying_is_final_and_keeps_who_it_is(text):
    assert tidy(tidy(text)) == tidy(text)
    assert name_key(tidy(text)) == name_key(text)
    assert tidy(text).encode().decode() == tidy(text)
