"""Prepares a new machine. Standard library only: this runs before anything is installed."""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from kit import ROOT

_TOOLS = ROOT / ".tools"
_OWN_UV = _TOOLS / ("Scripts/uv.exe" if os.name == "nt" else "bin/uv")

# What Qt's wheels link to, and the Debian package of each.
_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    # For sound.
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
    # For reading aloud.
    "libspeechd.so.2": "libspeechd2",
}
_TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "setpriv": "util-linux",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
    "speech-dispatcher": "speech-dispatcher-espeak-ng",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "objdump": "binutils",
}


def run_in_project(command: list[str], *, for_checks: bool) -> int:
    """Installs whatever is missing, then runs the command with the locked dependencies."""
    if sys.version_info < (3, 11):  # noqa: UP036  (an older Python gets this far)
        sys.exit("Ratna Mela needs Python 3.11 or newer.")
    if sys.platform == "linux":
        provide(missing_packages(for_checks))
    lock = ["--locked"] if for_checks else ["--frozen", "--no-dev"]
    arguments = [_uv(), "run", "--project", str(ROOT), *lock, *command]
    if os.name == "posix":
        sys.stdout.flush()
        os.execv(arguments[0], arguments)
    return subprocess.call(arguments)


def missing_packages(for_checks: bool) -> list[str]:
    packages = [package for library, package in _LIBRARIES.items() if not _loads(library)]
    if not _find_uv() and not importlib.util.find_spec("ensurepip"):
        packages.append("python3-venv")
    if for_checks:
        packages += [package for name, package in _TEST_PROGRAMS.items() if not shutil.which(name)]
        if _is_debian() and not any(Path("/usr/lib").glob("*/dri/*_dri.so")):
            packages.append("libgl1-mesa-dri")
    return packages


def provide(packages: list[str]) -> None:
    """Installs the packages where that is possible and allowed, and otherwise names them."""
    if not packages:
        return
    names = " ".join(packages)
    if not _is_debian():
        _tell(f"Missing system packages (by their Debian names): {names}")
        return
    sudo = [] if _is_root() else ["sudo"]
    if sudo and not (shutil.which("sudo") and _agrees(f"Install {names} with sudo? [y/N] ")):
        _tell(f"Missing system packages. To install them: sudo apt-get install {names}")
        return
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"], stdout=sys.stderr)
    install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    if subprocess.call(install, stdout=sys.stderr):
        _tell(f"Could not install: {names}")


def _uv() -> str:
    if found := _find_uv():
        return found
    _tell(f"Installing uv into {_TOOLS}")
    pip = [str(_OWN_UV.with_name("python")), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    for step in ([sys.executable, "-m", "venv", str(_TOOLS)], [*pip, "install", "uv"]):
        if subprocess.call(step, stdout=sys.stderr):
            sys.exit("Could not install uv. The first start needs the internet.")
    return str(_OWN_UV)


def _find_uv() -> str | None:
    return str(_OWN_UV) if _OWN_UV.exists() else shutil.which("uv")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _is_debian() -> bool:
    return Path("/etc/debian_version").exists() and shutil.which("apt-get") is not None


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _agrees(question: str) -> bool:
    try:
        return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
