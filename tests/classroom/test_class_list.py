import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.classroom import class_list
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster

NAMES = ["आशा वर्मा", "Ravi Kumar", "ज़ोया", "=1+1", "<b>Asha</b>"]
ROLLS = ["7", "12", "13", "21", "30"]


def lines(form, ending="\n"):
    hindi = "१२३४५"
    return ending.join(
        form.format(name=name, roll=roll, n=n + 1, hindi=hindi[n])
        for n, (name, roll) in enumerate(zip(NAMES, ROLLS, strict=True))
    )


def read(text):
    return [entry[:2] for entry in class_list.read(text)]


@pytest.mark.parametrize(
    "text",
    [
        *map(
            lines,
            ["{name}", "  {name} \t", "{name},", '"{name}"', "*{name}*", "\u200e{name}\u00a0"],
        ),
        *map(lines, ["{n}. {name}", "{n}){name}", "({n}) {name}", "{n} - {name}", "{n} {name}"]),
        *map(lines, ["{hindi}. {name}", "• {name}", "- {name}", "{n}.\t{name}", "{n}.  {name}"]),
        lines("{name}", "\r\n\r\n"),
        lines("{name}", "\r"),
        "Class 3 A students:\n" + lines("{n}\ufe0f\u20e3 {name}"),
        "क्रम संख्या\tछात्र/छात्रा का नाम\n" + lines("{n}\t{name}"),
        lines("{name}", ", "),
        "\ufeffName\n" + lines("{name}"),
        "कक्षा 3\n\nछात्र का नाम\n" + lines("{name}") + "\n\t\n",
        "S.No.\tStudent Name\tFather\n" + lines("{n}\t{name}\tमोहन"),
        unicodedata.normalize("NFD", lines("{name}")).replace(" ", "  "),
    ],
)
def test_names_as_people_paste_them(text):
    assert read(text) == [(name, "") for name in NAMES]


@pytest.mark.parametrize(
    "text",
    [
        *map(lines, ["{roll}\t{name}", "{name}\t{roll}", "{roll},{name}", "{name}; {roll}"]),
        *map(lines, ["{roll} {name}", "{name}   {roll}", "{name} - {roll}", "{name} ({roll})"]),
        *map(lines, ["{n}\t{roll}\t{name}", "{n}. {name}, {roll}", "{roll}.0\t{name}"]),
        *map(lines, ["| {roll} | {name} |", '"{roll}","{name}"', "{roll}\t{name}\t9876543210"]),
        "Class 3 A,,\r\nRoll No.,Name,Age\r\n" + lines("{roll},{name},8", "\r\n"),
        *map(lines, ["{roll}\t{name}\t3A", "{roll}\t{name}\tF\t1{n}/03/2018", "{name} {roll}"]),
        *map(lines, ["{name}-{roll}", "Roll {roll} - {name}"]),
        "क्रमांक\tनाम\n" + lines("{roll}\t{name}"),
        "Roll No Name\n" + lines("{roll} {name}"),
        "नाम\tरोल नंबर\n" + lines("{name}\t{roll}"),
    ],
)
def test_roll_numbers_as_people_paste_them(text):
    assert read(text) == list(zip(NAMES, ROLLS, strict=True))


def test_each_line_that_needs_a_look_says_why():
    text = f"1\tAsha\n01\tASHA\n1\tRavi\n5\tMeena\n9\n6\t{'x' * 41}"
    roster = Roster().put(Profile("a", "meena", "5"))
    assert class_list.problems(class_list.read(text), roster) == [
        *("", "repeated", "same-roll", "already-here", "empty", "long-name")
    ]


@given(st.text(st.one_of(st.characters(), st.sampled_from('\t,;"\n.1 -(\0'))))
def test_any_text_is_read_into_tidy_names(text):
    for entry in class_list.read(text):
        assert entry.name == class_list.tidy(entry.name)
