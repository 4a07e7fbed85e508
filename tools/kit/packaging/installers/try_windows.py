"""Installs, upgrades and uninstalls with the setup, in each of its modes. It runs on Windows."""

import ctypes
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from kit.packaging import NAME, console_program
from kit.packaging.stage import FailedError, running
from ratna_mela.main import PORTABLE_SAVES

_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_NOT_WRITABLE, _IN_USE, _BAD_FLAG = 5, 32, 87
# The numbers by which Windows knows the Start menu's programs and the desktop.
_SHORTCUT_FOLDERS = {"/CurrentUser": (0x02, 0x10), "/AllUsers": (0x17, 0x19)}


def trials(setup: Path) -> Iterator[str]:
    if _listed_place("/CurrentUser") or _listed_place("/AllUsers"):
        yield "not tried, since that would replace the Ratna Mela on this computer"
        return
    for flags in ("/AllUser", '/D="C:\\A B"', "/D=C:\\A /AllUsers", "/Portable /D=nowhere"):
        _expect(_silently(setup, flags) == _BAD_FLAG, f"{flags} is refused")
    inside_a_file = f"/D={Path(sys.executable, 'folder')}"
    _expect(
        _silently(setup, inside_a_file) in (_NOT_WRITABLE, _BAD_FLAG), "a bad folder is refused"
    )
    yield "a mistaken flag or folder is refused"
    for mode in ("/CurrentUser", "/AllUsers"):
        if mode == "/AllUsers" and not _is_administrator():
            yield f"{mode} not tried, since it needs an administrator"
            continue
        with tempfile.TemporaryDirectory() as scratch:
            _install_upgrade_uninstall(setup, mode, Path(scratch, "नया folder"))
        yield f"{mode} installs, moves, upgrades in place, waits for a running copy and uninstalls"
    with tempfile.TemporaryDirectory() as stick:
        _put_on_a_stick(setup, Path(stick))
    yield "/Portable keeps the saves beside the program, and leaves other files alone"


def _install_upgrade_uninstall(setup: Path, mode: str, home: Path) -> None:
    first_home = home.with_name("first")
    _expect(_silently(setup, mode, "/Lang=hi", f"/D={first_home}") == 0, "it installs")
    _expect(_silently(setup, mode, f"/D={home}") == 0 and not first_home.exists(), "it moves")
    _expect(_listed_place(mode) == home, "it is listed among the apps")
    _expect(_shortcuts(mode) == ["रत्न मेला.lnk"] * 2, "it has two shortcuts")
    saves = home / PORTABLE_SAVES
    saves.mkdir()
    with running(home / f"{NAME}.exe", "--mute", environment=None):
        _expect(_soon((saves / "settings.ini.bak").exists), "it starts")
        _expect(_silently(setup) == _IN_USE, "a running copy is left alone")
    outdated = home / "_internal/outdated.dll"
    outdated.touch()
    _expect(_soon(lambda: _silently(setup, "/Lang=en") == 0), "it upgrades")
    _expect(_listed_place(mode) == home and not outdated.exists(), "the old files are replaced")
    _expect(_shortcuts(mode) == ["Ratna Mela.lnk"] * 2, "it still has two shortcuts")
    _silently(home / "uninstall.exe")
    _expect(_soon(lambda: not _listed_place(mode)), "it uninstalls")
    _expect(list(home.iterdir()) == [saves] and not _shortcuts(mode), "only the saves are left")
    _expect((saves / "settings.ini").exists(), "the saves are kept")


def _put_on_a_stick(setup: Path, stick: Path) -> None:
    own = stick / "licences" / "driving.txt"
    own.parent.mkdir()
    own.touch()
    home = stick / "Ratna Mela"
    for _ in ("installs", "upgrades"):
        _expect(_silently(setup, "/Portable", f"/D={stick}") == 0, "it goes on to a stick")
        subprocess.run([console_program(home), "set-pin"], input=b"4821\n", capture_output=True)
        _expect((home / PORTABLE_SAVES / "settings.ini").exists(), "the saves are beside it")
    _expect(own.exists() and not _listed_place("/CurrentUser"), "nothing else is touched")


def _silently(program: Path, *flags: str) -> int:
    # As one line, because NSIS takes no quotes round /D.
    return subprocess.call(f'"{program}" /S {" ".join(flags)}')


def _expect(holds: bool, claim: str) -> None:
    if not holds:
        raise FailedError(f"it is not so that {claim}")


def _soon(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + 60
    while not (held := condition()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return held


def _is_administrator() -> bool:
    return sys.platform == "win32" and bool(ctypes.windll.shell32.IsUserAnAdmin())


def _listed_place(mode: str) -> Path | None:
    if sys.platform == "win32":
        import winreg

        hive = winreg.HKEY_LOCAL_MACHINE if mode == "/AllUsers" else winreg.HKEY_CURRENT_USER
        with suppress(OSError), winreg.OpenKey(hive, _KEY) as key:
            return Path(winreg.QueryValueEx(key, "InstallLocation")[0])
    return None


def _shortcuts(mode: str) -> list[str]:
    found, path = [], ctypes.create_unicode_buffer(260)
    for number in _SHORTCUT_FOLDERS[mode]:
        if sys.platform == "win32":
            ctypes.windll.shell32.SHGetFolderPathW(None, number, None, 0, path)
        names = ("Ratna Mela.lnk", "रत्न मेला.lnk")
        found += [name for name in names if Path(path.value, name).exists()]
    return found


if __name__ == "__main__":
    from kit.packaging.verify import report

    sys.exit(not report("installer", trials(Path(sys.argv[1]))))
