"""The disk image, from which the app is dragged to Applications. It has never been run."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from kit.packaging import NAME
from ratna_mela import __version__


def make(folder: Path) -> Path:
    image = folder.with_name(f"{NAME}-{__version__}-macos-{platform.machine()}-untried.dmg")
    with tempfile.TemporaryDirectory() as scratch:
        contents = shutil.copytree(folder, Path(scratch, NAME), symlinks=True)
        (contents / "Applications").symlink_to("/Applications")
        options = ["-volname", "Ratna Mela", "-format", "UDZO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", contents, image], check=True)
    return image
