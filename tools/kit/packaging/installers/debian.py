"""The .deb, for Debian and Ubuntu. The folder goes to /opt, since it has its own Qt and Python."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from kit.packaging import NAME
from ratna_mela import __version__
from ratna_mela.main import PORTABLE_SAVES

# The package of each library that the folder leaves to the desktop. These are Debian 12's names,
# which later releases and Ubuntu still answer to.
_REQUIRED = {
    r"(ld-linux.*|lib(c|dl|m|pthread|resolv|rt|util))": "libc6",
    r"libstdc\+\+": "libstdc++6",
    "libgcc_s": "libgcc-s1",
    "libz": "zlib1g",
    "libGL": "libgl1",
    "libEGL": "libegl1",
    "libdrm": "libdrm2",
    "libX11": "libx11-6",
    "libX11-xcb": "libx11-xcb1",
    "libxcb": "libxcb1",
    "libxcb-dri3": "libxcb-dri3-0",
    "libwayland-client": "libwayland-client0",
    "libwayland-cursor": "libwayland-cursor0",
    "libwayland-egl": "libwayland-egl1",
    "libfontconfig": "libfontconfig1",
    "libfreetype": "libfreetype6",
    "libdbus-1": "libdbus-1-3",
    r"lib(glib|gobject|gio|gthread)-2\.0": "libglib2.0-0",
    "libpulse": "libpulse0",
    "libspeechd": "libspeechd2",
}
# For the plugin that follows a GTK desktop's theme, which is loaded only where GTK is.
_OPTIONAL = r"lib(g[dt]k-3|gdk_pixbuf-2\.0|pango.*|cairo.*|atk-1\.0|harfbuzz)"
# The keyboard's layouts, which are opened by name.
_DATA_PACKAGES = ["xkb-data"]

_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Ratna Mela developers
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: speech-dispatcher-espeak-ng
Section: games
Priority: optional
Description: puzzle games for children, in Hindi and English
 Five games for families, primary classrooms and library kiosks. They work
 offline, with no ads, accounts or payments.
"""


def make(folder: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = folder.with_name(f"{NAME}_{__version__}_{architecture}.deb")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        lay_out(folder, root)
        files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
        control = _CONTROL.format(
            name=NAME,
            version=__version__,
            architecture=architecture,
            kilobytes=sum(path.stat().st_size for path in files) // 1024,
            depends=", ".join(dependencies(files)),
        )
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN/control").write_text(control)
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        build = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build"]
        subprocess.run([*build, root, package], check=True, stdout=subprocess.DEVNULL)
    return package


def lay_out(folder: Path, root: Path) -> None:
    home = root / "opt" / NAME
    shutil.copytree(folder, home, symlinks=True)
    (home / "add-to-menu.sh").unlink()
    shutil.rmtree(home / PORTABLE_SAVES, ignore_errors=True)
    (root / "usr/bin").mkdir(parents=True)
    (root / "usr/bin" / NAME).symlink_to(f"/opt/{NAME}/{NAME}")
    (home / "share").rename(root / "usr/share")
    notes = root / "usr/share/doc" / NAME
    notes.mkdir(parents=True)
    summary = (home / "licences/README.txt").read_text("utf-8")
    (notes / "copyright").write_text(f"{summary}\nThese are in /opt/{NAME}/licences/.\n", "utf-8")


def dependencies(files: list[Path]) -> list[str]:
    """Read from the binaries' own links, so that no need can be left out unnoticed."""
    binaries = [path for path in files if path.name == NAME or ".so" in path.suffixes]
    headers = subprocess.check_output(["objdump", "-p", *binaries], text=True)
    needed = set(re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE))
    packages = set(_DATA_PACKAGES)
    for library in sorted(needed - {path.name for path in files}):
        stem = library.partition(".so")[0]
        if not re.fullmatch(_OPTIONAL, stem):
            known = (name for pattern, name in _REQUIRED.items() if re.fullmatch(pattern, stem))
            packages.add(next(known, None) or sys.exit(f"No package is known for {library}."))
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted(packages - {"libc6"})]
