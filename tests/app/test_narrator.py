"""The narrator's queue, with a stand-in for the sound card. test_voice.py really listens."""

import re
import shutil
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal
from PySide6.QtTest import QTest

from kit.testing.non_reader import NonReader
from kit.testing.robot import spin, wait_until
from kit.testing.tour.together import invite
from kit.testing.tour.words import stall
from kit.voice import CLIPS, clips, script
from ratna_models.audio import lines
from ratna_models.games.jewel_sorter.content.path import STRANDS
from ratna_models.games.number_magic.rules import tricks
from ratna_models.games.story_merge.rules.game import GARDEN
from ratna_models.profiles.profile import GUEST
from support.duos import dealt, swap_well
from support.path import PUZZLES

INSTRUCTION = "turn-off-all-the-blue-crystals-pressing-a-tile-also"


class Player(QObject):
    finished = Signal()
    played = None

    def __init__(self, folder, parent):
        super().__init__(parent)
        Player.played, Player.newest = [], self

    def play(self, language, line_id, volume):
        assert lines.built_in(language, line_id).startswith(b"OggS")
        Player.played.append(line_id)
        return True

    def stop(self):
        pass


@pytest.fixture
def hear(start, monkeypatch):
    """Starts the app. A line lasts until `rest` is called."""
    monkeypatch.setitem(sys.modules, "ratna_models.audio.speaker", None)
    stand_in = SimpleNamespace(ClipPlayer=Player)
    monkeypatch.setitem(sys.modules, "ratna_models.audio.clip_player", stand_in)
    Player.played = []
    return lambda *flags, **options: start(*flags, mute=False, **options)


def saying(robot):
    return wait_until(lambda: robot.app.narrator.words)


def rest(robot):
    """Lets all that waits be said, and gives it."""
    said = [saying(robot)]
    spin(120)
    while robot.app.narrator.words:
        Player.newest.finished.emit()
        said += filter(None, [robot.app.narrator.words])
    return said


def test_emoji_are_not_read_out():
    assert lines.speakable("🏵️ बस! ↻ 8 ✨") == "बस! 8"


def test_a_line_ends_with_its_screen_or_under_a_dialog(hear):
    robot = hear("--game", "gem-flip")
    assert saying(robot).startswith("Turn off all")
    assert Player.played == [INSTRUCTION]
    robot.keys("F1")
    wait_until(lambda: saying(robot) == "Turn off all the blue crystals.")
    robot.keys("Esc")
    assert robot.app.narrator.words == ""
    robot.click("Read aloud")
    saying(robot)
    robot.click("Home")
    assert robot.app.narrator.words == ""


def test_one_tap_silences_it_until_another_repeats_the_line(hear):
    robot = hear("--game", "gem-flip")
    saying(robot)
    robot.click("Stop reading")
    robot.keys("F1")
    spin(120)
    robot.keys("Esc")
    assert (robot.app.narrator.words, Player.played) == ("", [INSTRUCTION])
    robot.click("Read aloud")
    assert (Player.played, robot.app.narrator.automatic) == ([INSTRUCTION] * 2, True)


def test_a_change_of_language_changes_the_voice(hear):
    robot = hear()
    assert saying(robot).startswith("Welcome")
    robot.app.settings.chooseLanguage("hi")
    wait_until(lambda: saying(robot).startswith("मेले में"))


def test_a_mouse_that_rests_on_a_stall_has_it_named_only_after_the_welcome(hear):
    robot = hear()
    QTest.mouseMove(robot.window, robot.point(stall("Gem Flip")))
    spin(900)
    assert saying(robot).startswith("Welcome")
    rest(robot)
    assert saying(robot) == "This is Gem Flip!"


def test_the_first_trick_speaks_only_when_asked(hear):
    robot = hear("--game", "number-magic", host=True)
    NonReader(robot).watch(dawdle=False)
    robot.click("START GAME")
    spin(400)
    assert Player.played == []
    robot.click("Read aloud")
    assert saying(robot).startswith("Now multiply your number by 2")


def test_a_jewel_does_not_name_its_box_but_an_empty_hand_may_ask_one(hear):
    robot = hear("--game", "jewel-sorter")
    robot.click("Start Level 1 →")
    wait_until(lambda: saying(robot).startswith("Welcome to Color"))
    assert rest(robot) == ["Welcome to Color Garden!", "Sort by color."]
    robot.click("Box: BLUE")
    assert rest(robot) == ["This box is for: BLUE"]
    assert robot.sees("This box is for: BLUE")
    robot.click(re.compile("Jewel .*: RED.*"))
    assert robot.app.narrator.words == ""
    robot.click("Box: BLUE")
    assert rest(robot) == ["Try again. Look carefully and use the clue evidence."]


def test_a_line_that_is_written_nowhere_is_shown_by_mitthu(hear):
    robot = hear("--game", "eva")
    saying(robot)
    wait_until(lambda: Player.newest.finished.emit() and "fill the bar" in saying(robot))
    perch = wait_until(lambda: NonReader(robot).part("perch"))
    assert perch.property("words") == "Match crystals to fill the bar."


def test_it_is_on_for_a_new_player_but_not_for_an_earlier_one_or_a_visitor(start, open_store):
    store = open_store()
    store.folder.close()
    assert not start().app.narrator.automatic
    app = start("--profile", "Ravi").app
    assert app.narrator.automatic
    for staff_want_it in (True, False):
        app.store.save_policy(replace(app.store.policy, kiosk_voice=staff_want_it))
        app.store.seat_new_guest()
        assert (app.store.roster.current_id, app.narrator.automatic) == (GUEST, staff_want_it)


def test_every_generated_trick_and_garden_has_its_lines():
    recorded = " ".join(f"<{cue.words}>" for cue in script.cues()["en"].values())
    sums = {
        tricks.Operation.ADD: ("Now add {} to it", "Add {}: "),
        tricks.Operation.SUBTRACT: ("Now take {} away", "Take away {}: "),
        tricks.Operation.MULTIPLY: ("your number by {}.", "multiply the whole answer by {}."),
        tricks.Operation.DIVIDE: ("divide the whole answer by {}.", "Divide by {}: "),
    }
    wanted = set()
    for seed in range(3000):
        trick = tricks.TRICK.generate(tricks.TRICK.puzzle(0, seed))
        wanted.add(f"Your answer is {tricks.answer(trick)}!")
        wanted |= {t.format(step.operand) for step in trick for t in sums.get(step.operation, ())}
    assert {text for text in wanted if text not in recorded} == set()
    assert recorded.count("<Merge pairs until") == GARDEN.settings


def test_the_check_finds_a_missing_a_stale_and_a_stray_clip(tmp_path):
    folder = shutil.copytree(CLIPS, tmp_path / "clips")
    assert clips.problems(folder) == []
    clips.path_of("hi", "well-done", folder).rename(clips.path_of("hi", "gone", folder))
    index = folder / "en.json"
    digest = clips.read_index("en")["well-done"].digest
    index.write_text(index.read_text("utf-8").replace(digest, "0"), "utf-8")
    assert clips.problems(folder)[:3] == [
        "en/well-done: its clip is stale",
        "hi/gone: no line has this clip",
        "hi/well-done: its clip is missing",
    ]


@pytest.mark.qt_log_ignore("No recorded line")
def test_a_text_with_no_line_is_a_warning_which_fails_any_other_test(start, qtlog):
    start().app.narrator.add(["Nobody recorded this."], "en", 1, False)
    assert any("Nobody recorded this" in each.message for each in qtlog.records)


def test_the_hands_line_comes_before_the_screens_own(hear):
    robot = hear(host=True)
    wait_until(lambda: NonReader(robot).part("perch"))
    robot.app.games.open("story-merge")
    assert saying(robot).startswith("Slide one on to its twin")
    wait_until(lambda: robot.app.narrator.waiting)
    assert rest(robot)[-1].startswith("Mira finds")


def test_a_miss_on_the_path_is_counted_aloud(hear):
    robot = hear("--code", PUZZLES["tens"].code)
    path = robot.app.games.current.path
    rest(robot)
    bundles = len(path.table.pieces[0].face.marks)
    robot.keys(str((path.table.pieces[0].box + 1) % 3 + 1))
    said = []
    while len(said) <= bundles:
        said += rest(robot)
    assert said == ["Each bundle has ten sticks.", *(f"{n + 1}0" for n in range(bundles))]


def test_a_strands_word_is_said_in_its_own_language(hear):
    robot = hear("--code", PUZZLES[STRANDS["hindi"].levels[2].id].code, lang="en")
    first = robot.app.games.current.path.table.pieces[0]
    rest(robot)
    robot.keys(str((first.box + 1) % 3 + 1))
    assert rest(robot) == [f"यह है {first.name.text}।", "See how it begins."]


def test_the_boxes_of_a_lesson_say_what_they_are_for(hear):
    robot = hear("--code", PUZZLES[STRANDS["world"].levels[2].id].code)
    said = rest(robot)
    said += rest(robot) if len(said) == 1 else []
    assert said[1:] == [f"This box is for: {label}" for label in ("Sky", "Land", "Water")]


def test_evas_first_turn_is_called_and_so_is_one_that_is_taken_up_again(hear):
    robot = hear()
    for call in ("Orange, it is your turn!", "Blue, it is your turn!"):
        invite(robot, "Guest")
        robot.click("EVA: Crystal Journey")
        dealt(robot.app.games.current)
        said = rest(robot)
        assert (said[-1], said.count(call)) == (call, 1)
        swap_well(robot.app.games.current)
        assert rest(robot)[-1] != call
        robot.click("Home")


def test_two_who_sort_are_each_told_which_lesson_is_theirs(hear):
    robot = hear()
    invite(robot, "Guest")
    robot.click("Jewel Sorter")
    lesson = ["Is it an animal, a fruit, or a vehicle?"]
    lesson += [f"This box is for: {each}" for each in ("Animals", "Fruits", "Vehicles")]
    said = []
    while said.count(lesson[-1]) < 2:
        said += [line for line in rest(robot) if "jar" not in line]
    orange, blue = (["This is for Orange.", *lesson], ["This is for Blue.", *lesson])
    # Whichever side is ready first.
    assert said in (orange + blue, blue + orange)
    robot.app.games.current.friendSide.path.open("legs")
    assert rest(robot)[:2] == ["This is for Blue.", "How many legs does it have?"]
