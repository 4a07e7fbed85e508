"""Runs PyInstaller, and puts the folder together from what it made."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from kit.packaging import DATA, FOLDER, MAC_APP, NAME, WORK, icons
from ratna_mela import __version__


def build() -> None:
    for stale in filter(Path.exists, (WORK, FOLDER)):
        shutil.rmtree(stale)
    icons.write_all(WORK / "icons")
    frozen = WORK / "frozen"
    places = ["--workpath", str(WORK), "--distpath", str(frozen), str(DATA / f"{NAME}.spec")]
    print("Building, which takes a minute or two", flush=True)
    if subprocess.call([sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places]):
        sys.exit("PyInstaller failed.")
    FOLDER.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "darwin":
        # The rest goes beside the bundle, since a change inside it would break its signature.
        FOLDER.mkdir()
        shutil.move(frozen / MAC_APP, FOLDER / MAC_APP)
    else:
        shutil.move(frozen / NAME, FOLDER)
    shutil.copytree(WORK / "licences", FOLDER / "licences")
    if sys.platform == "linux":
        add_desktop_entry(FOLDER, WORK / "icons")


def add_desktop_entry(folder: Path, drawn_icons: Path) -> None:
    shutil.copytree(drawn_icons / "hicolor", folder / "share/icons/hicolor")
    (folder / "share/applications").mkdir()
    shutil.copy(DATA / f"{NAME}.desktop", folder / "share/applications")
    Path(shutil.copy(DATA / "add-to-menu.sh", folder)).chmod(0o755)


def describe(folder: Path) -> str:
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    return f"{sum(path.stat().st_size for path in files) / 1e6:.0f} MB in {len(files)} files"


def archive() -> Path:
    """Tar where the folder has links and executable bits, which a zip would lose."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = FOLDER.with_name(f"{NAME}-{__version__}-{system}-{platform.machine().lower()}")
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, FOLDER.parent, FOLDER.name))


def announce(file: Path) -> None:
    print(f"{file}: {file.stat().st_size / 1e6:.0f} MB", flush=True)
