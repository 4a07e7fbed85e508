import math
import re
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import SIGNAL
from PySide6.QtGui import QInputDevice, QWindow
from PySide6.QtTest import QSignalSpy, QTest

from kit import ROOT
from kit.testing.robot import area_of, wait_until, words_of
from ratna_mela import __version__
from ratna_mela.catalog import GAME_IDS, GAMES
from support.gem_flip import lit, tile
from support.process import environment
from support.stillness import comes_to_rest


def test_the_language_switches_in_mid_game_in_two_taps(start):
    robot = start("--game", "gem-flip")
    robot.click(tile(0))
    board = lit(robot)
    robot.tap("Settings for Player")
    robot.tap("हिन्दी")
    robot.tap("बंद करो")
    assert {"चालें: 1", "पंक्ति 1, कॉलम 1: चमक रही है", "लक्ष्य: 5 चालें"} <= set(robot.names())
    assert robot.window.title() == "रत्न मेला"
    robot.tap("खिलाड़ी की सेटिंग")
    robot.tap("English")
    robot.keys("Esc")
    assert lit(robot) == board


@pytest.mark.parametrize("lang", ["en", "hi"])
def test_in_hindi_each_stall_adds_its_name_in_devanagari(start, lang):
    robot = start(lang=lang, size="1024x600")
    shown = [words_of(item) for item in robot.items()]
    local = ["जेम फ़्लिप", "रत्न छाँटो", "ईवा: क्रिस्टल का सफ़र", "नंबर का जादू", "कहानी का बगीचा"]
    assert [name for name in local if name in shown] == (local if lang == "hi" else [])
    assert all(shown.count(game.title) == 1 for game in GAMES)
    heights = [
        (item.property("contentHeight"), item.height())
        for item in robot.items()
        if item.inherits("QQuickFlickable")
    ]
    assert heights == [(600, 600)]


def test_about_shows_the_version_and_the_licences(start):
    robot = start()
    robot.click("Settings")
    robot.click("About Ratna Mela")
    assert robot.sees(re.compile(f"Version {__version__}.*", re.DOTALL))
    for button, words in (("App licence", "GNU GENERAL PUBLIC"), ("Font licence", "SIL OPEN FONT")):
        robot.click(button)
        robot.find(re.compile(f"(?s).*{words}.*"))
        robot.keys("Esc")


def test_a_dialog_holds_the_keyboard_and_gives_it_back(start):
    robot = start()
    robot.tab_to("Settings")
    robot.keys("Return")
    for _ in range(12):
        robot.keys("Tab")
        assert robot.window.activeFocusItem() in robot.items()
    robot.keys("Esc")
    assert robot.focused() == "Settings"


def test_f11_toggles_full_screen(start):
    robot = start()
    robot.keys("F11")
    assert robot.window.visibility() == QWindow.Visibility.FullScreen
    robot.keys("F11")
    assert robot.window.visibility() == QWindow.Visibility.Windowed
    assert start("--fullscreen").window.visibility() == QWindow.Visibility.FullScreen


def test_the_window_remembers_its_size(start):
    start().resize(700, 520)
    assert start(size=None).window.size().toTuple() == (700, 520)


def test_the_hub_rests_without_input_and_wakes_with_it(start):
    robot = start(gpu=True)
    assert robot.app.activity.rest_timer.interval() == 20_000
    robot.app.activity.rest_timer.start(1)
    assert comes_to_rest(robot)
    robot.app.activity.rest_timer.setInterval(20_000)
    robot.keys("Shift")
    frames = QSignalSpy(robot.window.frameSwapped)
    wait_until(lambda: frames.count() > 20)


@pytest.mark.parametrize("game", ["", *GAME_IDS])
def test_with_less_motion_nothing_moves_by_itself(start, game):
    robot = start(gpu=True)
    robot.click("Settings")
    robot.click("Less motion")
    robot = start(*(["--game", game] if game else []))
    robot.app.activity.rest_timer.start(600_000)
    assert comes_to_rest(robot)


def test_the_clock_stops_under_a_dialog_and_in_a_hidden_window(start):
    robot = start("--game", "gem-flip")
    clock = robot.app.games.current.session.clock
    assert clock.running
    robot.click("Settings for Player")
    assert not clock.running
    robot.click("Close")
    assert clock.running
    robot.window.hide()
    assert not clock.running
    played = clock.elapsed_ms
    assert start("--game", "gem-flip").app.games.current.session.clock.elapsed_ms >= played > 0


def test_the_hub_loads_no_games_model(qapp, tmp_path):
    shutil.copytree(ROOT / "tests/saves/classroom-1", tmp_path, dirs_exist_ok=True)
    script = f"""
import re, sys
from pathlib import Path
from ratna_mela import application
from ratna_mela import command_line
from ratna_mela import display
from ratna_mela import renderer
from ratna_models.storage.save_folder import SaveFolder
qt = display.connect()
renderer.choose("software")
app = application.Application(SaveFolder(Path({str(tmp_path)!r})), command_line.Options())
print([x for x in sys.modules if re.fullmatch(r"ratna_models.games.*(_model|content)", x)])
app.close()
"""
    assert subprocess.check_output([sys.executable, "-c", script], env=environment()).split() == [
        b"[]"
    ]


def test_a_picture_is_painted_once_for_a_new_size(start):
    robot = start(size="1280x800")
    pictures = [item for item in robot.items() if item.property("pixels") is not None]
    paintings = [QSignalSpy(picture, SIGNAL("pixelsChanged()")) for picture in pictures]
    robot.resize(1200, 700)
    assert max(spy.count() for spy in paintings) == 1
    for picture in pictures:
        assert picture.property("pixels").width() == math.ceil(picture.width())
        assert not picture.property("source").isEmpty()


def test_an_upright_tablet_shows_every_stall_and_the_arrows_reach_the_last(start):
    robot = start(size="800x1280")
    last = f"{GAMES[-1].title}: Play"
    assert area_of(robot.find(last)).bottom() <= 1280
    robot.keys("Right", "Down", "Down")
    assert robot.focused() == last


def test_a_finger_on_a_trackpad_is_no_tap(start):
    robot = start("--game", "story-merge")
    trackpad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)
    piece = robot.find_all(re.compile("Row .*"))[0]
    point = robot.point(piece)
    for phase in ("press", "release"):
        event = QTest.touchEvent(robot.window, trackpad, False)
        getattr(event, phase)(0, point, robot.window)
        event.commit()
    robot.settle()
    assert not piece.property("selected")
    robot.tap(piece)
    assert piece.property("selected")
