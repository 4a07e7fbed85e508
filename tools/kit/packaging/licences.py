"""Gathers the licences of everything in the folder."""

import json
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from kit import ROOT
from kit.packaging import DATA, NAME
from kit.packaging.prune import Entry
from ratna_mela import __version__

_COMMON_LICENCES = Path("/usr/share/common-licenses")


def gather(folder: Path, shipped: Iterable[Entry]) -> None:
    texts = {
        "GPL-3.0.txt": ROOT / "LICENSE",
        "fonts-OFL.txt": ROOT / "qml/assets/fonts/OFL.txt",
        "python.txt": _python_licence(),
    }
    sources = {Path(entry.source) for entry in shipped if entry.kind != "SYMLINK"}
    for wheel in metadata.distributions():
        files = [Path(str(file.locate())) for file in wheel.files or []]
        # PyInstaller's launcher is in each executable, though on no list.
        if wheel.name == "pyinstaller" or (wheel.name != NAME and sources.intersection(files)):
            named = (file for file in files if file.name.startswith(("LICEN", "COPYING")))
            texts |= {f"{wheel.name}/{file.name}": file for file in named}
    texts |= _debian_notices(sources) | _conda_notices(sources)
    for name, source in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    summary = (DATA / "licences.txt").read_text("utf-8")
    versions = {"app": __version__, "qt": metadata.version("PySide6-Essentials")}
    summary = summary.format(python=platform.python_version(), **versions)
    (folder / "README.txt").write_text(summary, "utf-8")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (path := Path(folder, name)).exists():
                return path
    sys.exit(f"This Python has no LICENSE.txt to ship: {sys.base_prefix}")


def _conda_notices(sources: set[Path]) -> dict[str, Path]:
    """A Python from conda-forge keeps these apart. One from python.org has them in its licence."""
    notices: dict[str, Path] = {}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if sources.intersection(Path(sys.base_prefix, file) for file in package["files"]):
            found = list(Path(package["extracted_package_dir"]).glob("info/licenses/*"))
            if not found:
                sys.exit(f"{package['name']} is in the folder, but has no licence to ship.")
            texts = (path for path in found if path.suffix.lower() not in (".docx", ".rtf"))
            notices |= {f"system/{package['name']}/{path.name}": path for path in texts}
    return notices


def _debian_notices(sources: set[Path]) -> dict[str, Path]:
    """For the libraries that were copied from this system."""
    libraries = sorted(path for path in sources if str(path).startswith(("/lib", "/usr/lib")))
    if not libraries:
        return {}
    if not shutil.which("dpkg-query"):
        print("Add the licences of these yourself:", *libraries, sep="\n  ", file=sys.stderr)
        return {}
    # By the end of the path, since dpkg knows a file under only one of /lib and /usr/lib.
    patterns = [f"*/{path.parent.name}/{path.name}" for path in libraries]
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
    packages = {line.partition(":")[0] for line in owners.splitlines() if "diversion" not in line}
    notices = {f"system/{name}.txt": Path("/usr/share/doc", name, "copyright") for name in packages}
    # Debian's notices refer to these and don't quote them.
    quoted = "".join(path.read_text("utf-8", "replace") for path in notices.values())
    common = (path for path in _COMMON_LICENCES.iterdir() if str(path) in quoted)
    return notices | {f"system/common-licenses/{path.name}": path for path in common}
