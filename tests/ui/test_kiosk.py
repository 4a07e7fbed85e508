import re
import signal
from types import SimpleNamespace

import pytest
import shiboken6
from PySide6.QtCore import SIGNAL, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtTest import QTest

from kit.testing.robot import area_of, wait_until
from kit.testing.tour.admin import PIN, enter, type_digits
from kit.testing.tour.words import stall
from ratna_mela import error_log
from ratna_mela.kiosk import KioskGuard
from ratna_models.games.gem_flip.rules import moves as rules
from ratna_models.profiles.preferences import Preferences
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.shell.visit_model import VisitPhase
from support.copier import copied_elsewhere, copy, held
from support.gem_flip import tile

INVITATION = "छूकर खेलो · Touch to play"
CLASS_LIST = "1\tआशा वर्मा\r\n2\tRavi Kumar\r\n"


@pytest.fixture
def kiosk(start, open_store):
    def start_kiosk(*flags):
        robot = start("--kiosk", *flags)
        robot.app.settings.reduceMotion(True)
        robot.window.showFullScreen()
        return robot

    store = open_store()
    store_pin(store, PIN)
    store.folder.close()
    yield start_kiosk
    while QGuiApplication.overrideCursor():
        QGuiApplication.restoreOverrideCursor()


def test_the_slideshows_title_keeps_below_the_bunting(kiosk):
    robot = kiosk()
    shiboken6.delete(robot.app.guard)
    robot.window.showNormal()
    robot.resize(1024, 600)
    robot.app.visit.end()
    robot.settle()
    bunting, title = (
        next(area_of(each) for each in robot.items() if each.property(name))
        for name in ("swags", "wordsWidth")
    )
    assert title.top() >= bunting.bottom()


@pytest.fixture(params=["here", "elsewhere"])
def copied_list(request, qapp):
    if request.param == "here":
        copy(CLASS_LIST)
        yield
    elif qapp.platformName() == "offscreen":
        pytest.skip("needs a clipboard that programs share")
    else:
        with copied_elsewhere(CLASS_LIST):
            yield


def paste_list(robot):
    enter(robot, "Add a class list")
    robot.click("Paste")
    robot.find(re.compile("Row .*: Ravi Kumar"))


def leave_corner(robot):
    robot.keys("Esc")
    wait_until(lambda: not robot.app.admin_lock.open)


def pasted_as_code(robot):
    robot.click("Today's Mela")
    robot.click("Puzzle code")
    box = robot.find("Code")
    robot.keys("Ctrl+V")
    QTest.mouseClick(robot.window, Qt.MouseButton.MiddleButton, pos=robot.point(box))
    return box.property("text")


def go_idle(robot):
    visit = robot.app.visit
    visit.idle_timer.start(1)
    wait_until(lambda: visit.phase is VisitPhase.WARNING)
    visit.countdown.start(1)
    wait_until(lambda: visit.phase is not VisitPhase.WARNING)
    visit.countdown.setInterval(1000)


def test_it_first_asks_staff_for_a_pin(start):
    robot = start("--kiosk", "--game", "gem-flip")
    robot.find("New PIN")
    robot.keys("Esc")
    assert robot.sees("New PIN")
    assert robot.app.games.current is None
    for _ in range(2):
        type_digits(robot, PIN)
    robot.find("Moves: 0")


def test_a_visitor_finds_no_way_out_no_names_no_shop_and_no_music(kiosk):
    robot = kiosk()
    robot.keys("Esc", "F11", "Ctrl+Q", "Alt+F4")
    assert not robot.window.close()
    assert robot.window.visibility() == QWindow.Visibility.FullScreen
    robot.click("Change player: Guest")
    assert not robot.sees(re.compile("Asha.*|Change player|Full screen.*"))
    assert not robot.app.settings.music
    robot.keys("Esc")
    robot.click(stall("Gem Flip"))
    assert not robot.sees("Diamond Shop")


def test_logging_out_may_close_it(kiosk):
    robot = kiosk()
    robot.app.guard._allow_logout()
    assert robot.window.close()


@pytest.mark.parametrize(("system", "heeded"), [("win32", 1), ("darwin", 0)])
def test_on_macos_a_quit_does_not_pass_for_a_logout(kiosk, qapp, monkeypatch, system, heeded):
    robot, signal_name = kiosk(), SIGNAL("commitDataRequest(QSessionManager&)")
    before = qapp.receivers(signal_name)
    monkeypatch.setattr("ratna_mela.kiosk.sys", SimpleNamespace(platform=system))
    KioskGuard(robot.window, robot.app.activity, robot.app.games)
    assert qapp.receivers(signal_name) - before == heeded


@pytest.mark.linux
def test_the_window_fits_a_small_screen_with_its_title_bar(desktop, spawn):
    app = spawn(size=None, DISPLAY=desktop[0], QT_QPA_PLATFORM="xcb")
    wait_until(lambda: app.ask("window", "height") < 600)
    wait_until(lambda: app.ask("frame") == [0, 0, 1024, 600])


def test_a_touch_stops_the_countdown_and_makes_no_move(kiosk):
    robot = kiosk("--game", "gem-flip", "--idle-seconds", "777")
    assert robot.app.visit.idle_timer.interval() == 777_000
    point = robot.point(tile(0))
    robot.app.visit.idle_timer.start(1)
    robot.find("Still playing?")
    assert 15 <= robot.app.visit.secondsLeft <= 20
    robot.touch(press={0: point})
    robot.touch(release={0: point})
    robot.find("Moves: 0")


def test_after_the_countdown_a_dialog_has_the_keyboard_again(kiosk):
    robot = kiosk()
    robot.click("Today's Mela")
    robot.click("Puzzle code")
    robot.app.visit.idle_timer.start(1)
    robot.find("Still playing?")
    robot.keys("Return")
    wait_until(lambda: robot.focused() == "Code")


def test_idleness_resets_the_guest_and_spares_named_players(kiosk):
    robot = kiosk()
    enter(robot, "This computer")
    robot.click("A kiosk shows the players' names")
    robot.keys("Esc")
    for player in ("Guest", "Asha"):
        if player != "Guest":
            robot.click("Change player: Guest")
            robot.click(player)
        robot.click(stall("Gem Flip"))
        robot.click(tile(0))
        robot.app.settings.setTextPercent(150)
        robot.click(f"Settings for {player}")
        robot.click("हिन्दी")
        go_idle(robot)
        robot.tap(INVITATION)
        assert {"Change player: Guest", "Gem Flip: Play"} <= set(robot.names())
        assert robot.app.store.roster.current.preferences == Preferences(music=False)
    robot.click("Change player: Guest")
    robot.click("Asha")
    assert robot.sees("Gem Flip: आगे खेलो")


def test_the_guest_is_gone_outside_the_kiosk(kiosk, start):
    kiosk()
    assert [profile.name for profile in start().app.store.roster.profiles] == ["Asha"]


def test_a_locked_game_has_no_way_home_and_comes_back_fresh(kiosk):
    robot = kiosk("--game", "gem-flip")
    robot.click(tile(0))
    robot.keys("Esc")
    assert robot.sees("Moves: 1")
    assert not robot.sees("Home")
    go_idle(robot)
    robot.find(INVITATION)
    robot.keys("A")
    robot.find("Moves: 0")


def test_the_pointer_hides_under_touch(kiosk):
    robot = kiosk()
    robot.tap("Settings")
    assert QGuiApplication.overrideCursor().shape() == Qt.CursorShape.BlankCursor
    QTest.mouseMove(robot.window, QPoint(9, 9))
    assert QGuiApplication.overrideCursor() is None


@pytest.mark.qt_no_exception_capture
@pytest.mark.no_qt_log
def test_an_error_is_logged_and_leads_to_the_hub(kiosk, tmp_path, monkeypatch):
    robot, log = kiosk(), tmp_path / "errors.log"
    log.write_bytes(b"old\n" * error_log.LIMIT_BYTES)
    robot.click(stall("Gem Flip"))
    monkeypatch.setattr(rules, "press", lambda *_, **__: 1 / 0)
    robot.click(tile(0))
    robot.find(stall("Gem Flip"))
    assert "division by zero" in log.read_text()
    assert log.stat().st_size <= error_log.LIMIT_BYTES


def test_staff_can_paste_a_list_and_the_next_visitor_cannot(copied_list, kiosk):
    robot = kiosk()
    paste_list(robot)
    leave_corner(robot)
    assert pasted_as_code(robot) == ""
    assert held() == {""}


def test_a_visit_leaves_nothing_to_paste(copied_list, kiosk):
    robot = kiosk()
    go_idle(robot)
    robot.tap(INVITATION)
    assert pasted_as_code(robot) == ""
    assert held() == {""}


def test_outside_a_kiosk_locking_clears_a_pasted_list(copied_list, start):
    robot = start()
    paste_list(robot)
    robot.click("Row 1")
    robot.app.admin_lock.idle_timer.start(1)
    wait_until(lambda: not robot.app.admin_lock.open)
    assert held() == {""}


@pytest.mark.parametrize("other", ["Milk\nRice", "Ravi"])
def test_outside_a_kiosk_other_copied_text_stays(start, other):
    robot = start()
    copy(CLASS_LIST)
    paste_list(robot)
    copy(other)
    leave_corner(robot)
    robot.app.visit.end()
    assert held() == {other}


@pytest.mark.linux
@pytest.mark.parametrize("way_out", ["admin", "SIGTERM", "SIGHUP"])
def test_under_a_real_window_manager(kiosk, desktop, spawn, tmp_path, way_out):
    display, xdotool = desktop
    app = spawn("--kiosk", "--lang", "en", DISPLAY=display, QT_QPA_PLATFORM="xcb")
    window = xdotool("getactivewindow")
    xdotool("key", "Escape", "F11", "ctrl+q", "alt+F4")
    xdotool("windowminimize", "--sync", window)
    wait_until(lambda: "FullScreen" in app.ask("window", "visibility"))
    wait_until(lambda: app.ask("window", "isActive"))
    assert "1024x600" in xdotool("getwindowgeometry", window)
    if way_out == "admin":
        for step in ("Settings", "Grown-ups' corner", *PIN, "OK"):
            app.click(step)
        x, y = map(str, app.ask("place", "Close the kiosk"))
        xdotool("mousemove", x, y, "click", "1")
    else:
        app.process.send_signal(getattr(signal, way_out))
    assert app.process.wait(20) == 0
    assert not (tmp_path / "running.lock").exists()


@pytest.mark.linux
def test_showing_the_desktop_is_undone(kiosk, desktop, spawn):
    display, xdotool = desktop
    app = spawn("--kiosk", "--lang", "en", DISPLAY=display, QT_QPA_PLATFORM="xcb")
    window = xdotool("getactivewindow")
    app.click("Today's Mela")
    app.click("Puzzle code")
    for times in (1, 2):
        xdotool("key", "super+d")
        wait_until(lambda times=times: app.ask("vanishings") >= times)
        wait_until(lambda: app.ask("window", "isExposed") and app.ask("window", "isActive"))
        assert "1024x600" in xdotool("getwindowgeometry", window)
        assert app.ask("focused") == "Code"
    xdotool("key", "Escape")
    app.wait_gone("Code")
    assert app.ask("vanishings") == 2
