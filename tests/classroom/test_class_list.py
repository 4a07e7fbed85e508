import unicodedata
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_mela import command_line, commands
from ratna_mela.command_line import CommandError
from ratna_models.classroom.lists import table
from ratna_models.classroom.lists.draft import Draft
from ratna_models.classroom.lists.table import ListError
from ratna_models.profiles.names import tidy
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster
from support.process import run

LISTS = Path(__file__).with_name("class-lists")
NAMES = ["आशा वर्मा", "Ravi Kumar", "ज़ोया", "=1+1", "<b>Asha</b>"]
ROLLS = ["7", "12", "13", "21", "30"]


def lines(form, ending="\n"):
    hindi = "१२३४५"
    return ending.join(
        form.format(name=name, roll=roll, n=n + 1, hindi=hindi[n])
        for n, (name, roll) in enumerate(zip(NAMES, ROLLS, strict=True))
    )


def entries(text, roster=None):
    listed = Draft(table.read_text(text))
    listed.group = "3"
    return listed.entries(roster or Roster()) if listed.sure else None


def read(text):
    return [each[:2] for each in entries(text) if each.problem.addable]


@pytest.fixture
def add_class(computer, capsys):
    """Runs the command, and gives the lines that it printed."""
    pc = computer()
    pc.quit()

    def run_it(file, *flags):
        commands.run(pc.path, command_line.parse(["add-class", str(file), *flags]))
        return capsys.readouterr().out.splitlines()

    run_it.pc = pc
    return run_it


@pytest.mark.parametrize(
    "text",
    [
        *map(
            lines,
            ["{name}", "  {name} \t", "{name},", '"{name}"', "*{name}*", "\u200e{name}\u00a0"],
        ),
        *map(lines, ["{n}. {name}", "{n}){name}", "({n}) {name}", "{n} - {name}", "{n} {name}"]),
        *map(lines, ["{hindi}. {name}", "• {name}", "- {name}", "{n}.\t{name}", "{n}.  {name}"]),
        *map(lines, ["25/12/26, 9:14 am - Madam: {name}", "[9:14 am, 25/12/2026] Madam: {name}"]),
        lines("{name}", "\r\n\r\n"),
        lines("{name}", "\r"),
        lines("{n}   {name}   मोहन   OBC"),
        "Class 3 A students:\n" + lines("{n}\ufe0f\u20e3 {name}"),
        "क्रम संख्या\tछात्र/छात्रा का नाम\n" + lines("{n}\t{name}"),
        "\ufeffName\n" + lines("{name}"),
        "कक्षा 3\n\nछात्र का नाम\n" + lines("{name}") + "\n\t\n",
        "S.No.\tStudent Name\tFather\n" + lines("{n}\t{name}\tमोहन") + "\nTotal\t5\t",
        "S.No.\tName\n" + lines("{n}\t{name}") + "\n\tSignature of the teacher",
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
        *map(lines, ["{n}\t{roll}\t{name}", "{roll}.0\t{name}", '"{roll}","{name}"']),
        *map(lines, ["| {roll} | {name} |", "{roll}\t{name}\t9876543210"]),
        "Class 3 A,,\r\nRoll No.,Name,Age\r\n" + lines("{roll},{name},8", "\r\n"),
        "sep=;\nroll_no;student_name\n" + lines("{roll};{name}"),
        "नाम\tरोल नंबर\n" + lines("{name}\t{roll}"),
    ],
)
def test_roll_numbers_as_people_paste_them(text):
    assert read(text) == list(zip(NAMES, ROLLS, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Aarti\tRamesh\nRahul\tSuresh",
        "Aarti, Rahul, Meena",
        "First name,Last name\nAarti,Sharma",
        "No,Name,Name\n1,Aarti,Ramesh",
        "No,Father's name,Kid\n1,Ramesh,Aarti",
    ],
)
def test_it_asks_where_two_columns_could_be_the_names(text):
    assert entries(text) is None


def test_a_name_that_begins_like_a_total_is_a_child():
    names = ["योगेश", "योगिता", "कुलेश्वर", "Classy", "Stella", "Pageni"]
    listed = "\n".join(["Good morning mam", *names, "Girls", "कुल 6", "धन्यवाद"])
    assert read(listed) == [(name, "") for name in names]


@pytest.mark.parametrize(
    "line", ["आरती रमेश OBC", "Meena D/o Dinesh", "Sonu - 9876543210", "Tara 12/03/2019"]
)
def test_no_caste_parent_phone_or_date_becomes_part_of_a_name(add_class, tmp_path, line):
    (tmp_path / "list.txt").write_text(f"Asha\n{line}\nRavi", "utf-8")
    with pytest.raises(CommandError, match="holds more than a name"):
        add_class(tmp_path / "list.txt", "--class", "3")


def test_a_register_with_merged_cells_and_sections(add_class, tmp_path):
    file = tmp_path / "list.csv"
    file.write_text(
        "Roll,नाम,,Class,Section\n,छात्र/छात्रा,पिता,,\n"
        "1,आरती,रमेश,3,A\n2,राहुल,सुरेश,,\n2,राहुल,महेश,,B\n1,मीना,दिनेश,4,A\n,हस्ताक्षर,मोहर,,",
        "utf-8",
    )
    with pytest.raises(CommandError, match="several sections; give --section-column 5"):
        add_class(file)
    assert add_class(file, "--section-column", "5") == [
        *("[3 A] आरती (1)", "[3 A] राहुल (2)", "[3 B] राहुल (2)", "[4 A] मीना (1)")
    ]


def test_each_row_that_needs_a_look_says_why():
    text = f"Roll\tName\n1\tAsha\n01\tASHA\n1\tRavi\n5\tMeena\n9\n6\t{'x' * 41}\n7\tTara"
    roster = Roster().put(Profile("a", "meena", "5", group="3"), Profile("b", "Tara", "7"))
    assert [each.problem for each in entries(text, roster)] == [
        *("", "repeated", "same-roll", "already-here", "empty", "long-name", "")
    ]


@given(st.text(st.one_of(st.characters(), st.sampled_from('\t,;"\n.1 -(\0'))))
def test_any_text_is_refused_or_read_into_tidy_names(text):
    try:
        found = entries(text) or []
    except ListError:
        return
    assert all(each.name == tidy(each.name) for each in found)


@pytest.mark.parametrize(
    ("file", "children"),
    [
        ("hindi-heading.tsv", ["आरती", "राहुल"]),
        ("no-heading.tsv", ["आरती", "राहुल"]),
        ("chat.txt", ["आरती", "राहुल"]),
        ("curly-apostrophe.tsv", ["Aarti", "Rahul"]),
        ("line-breaks-in-cells.tsv", ["Aarti (11)", "Rahul (12)"]),
    ],
)
def test_a_register_gives_its_children_and_nothing_else_is_stored(add_class, file, children):
    assert add_class(LISTS / file, "--class", "3", "--preview") == children
    assert add_class(LISTS / file, "--class", "3") == children
    assert add_class(LISTS / file, "--class", "3") == []
    add_class.pc.start()
    assert [each.full_name for each in add_class.pc.store.roster.members("3")] == children
    assert not any(word in repr(add_class.pc.store.roster) for word in ("रमेश", "Ramesh", "OBC"))


def test_a_list_of_two_classes(add_class):
    file = LISTS / "two-classes.tsv"
    with pytest.raises(CommandError, match="it has the classes 1, 2"):
        add_class(file, "--class", "3")
    assert add_class(file, "--class", "2", "--preview") == ["Pooja (1)", "Rahul (2)"]
    assert add_class(file) == ["[1] Aarti (1)", "[1] Rahul (2)", "[2] Pooja (1)", "[2] Rahul (2)"]


def test_columns_are_named_in_a_refusal_and_joined_only_when_asked(add_class):
    file = LISTS / "commas.txt"
    with pytest.raises(CommandError, match=r'--name-column N, one of: 1 "Aarti", 2 "Rahul", 3 "M'):
        add_class(file, "--class", "3")
    assert add_class(file, "--class", "3", "--name-column", "2") == ["Rahul", "Sonu"]
    both = ("--name-column", "1", "--name-column", "3")
    assert add_class(file, "--class", "3", *both) == ["Aarti Meena", "Kiran Tara"]


def test_an_old_font_is_named(tmp_path):
    command = ("add-class", LISTS / "legacy-font.tsv", "--class", "3", "--data-dir", tmp_path)
    refused, chosen = run(*command), run(*command, "--name-column", "2", "--preview")
    assert (refused.returncode, "Kruti Dev" in refused.stderr) == (1, True)
    assert (chosen.stdout.split(), "Kruti Dev" in chosen.stderr) == (["vkjrh", "jkgqy"], True)
    assert not Draft(table.read_text("rakesh\nakka\njasmine\nd'souza\nlakshmi")).in_old_font


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_it_is_saved(add_class, tmp_path, encoding):
    names = ["José D’Souza", "Zoë"] + ["आशा"] * encoding.startswith("utf")
    (tmp_path / "list.csv").write_text("\n".join(["Name", *names]), encoding)
    assert add_class(tmp_path / "list.csv", "--class", "3") == names


def test_a_workbook(add_class, tmp_path):
    book = openpyxl.Workbook()
    for row in (["School"], [], ["Roll", "Name", "Born"], [7.0, "आशा", date(2019, 3, 1)]):
        book.active.append(row)
    book.create_sheet("Empty")
    book.save(tmp_path / "list.xlsx")
    assert add_class(tmp_path / "list.xlsx", "--class", "3") == ["आशा (7)"]
    book.create_sheet("Class 4").append(["Ravi"])
    book.save(tmp_path / "list.xlsx")
    with pytest.raises(CommandError, match="--sheet NAME, one of: Sheet, Class 4"):
        add_class(tmp_path / "list.xlsx", "--class", "4")
    assert add_class(tmp_path / "list.xlsx", "--class", "4", "--sheet", "class 4") == ["Ravi"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Asha\n" * 2001, "at most 2 MB, with 2000 rows"),
        (b"x" * 2_000_001, "at most 2 MB"),
        (b"a," * 101, "100 columns"),
        (b"PK\3\4cut short", "no CSV or XLSX"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0", "no CSV or XLSX"),
        (b'1,"Asha\n2,Ravi\n', "never closed"),
        (b" \r\n", "nothing in it"),
        (b"Name\n", "no names in it"),
        (b"Asha\nRavi\nasha", "asha is listed twice"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_refused_whole(add_class, tmp_path, content, cause):
    (tmp_path / "list.csv").write_bytes(content)
    before = add_class.pc.files()
    with pytest.raises(CommandError, match=cause):
        add_class(tmp_path / "list.csv", "--class", "3")
    assert add_class.pc.files() == before
