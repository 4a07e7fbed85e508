"""Installs the .deb into a new, bare Debian folder, runs it there, and removes it."""

import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from kit.packaging import NAME
from kit.packaging.stage import FailedError, installed
from kit.testing.screen import xvfb

# In a mount namespace, so that nothing stays mounted. The program finds its folder through /proc.
_ENTER = """
root=$1; shift
mount --rbind /proc "$root/proc"
mount --rbind /tmp/.X11-unix "$root/tmp/.X11-unix"
exec chroot "$root" env -i PATH=/usr/sbin:/usr/bin HOME=/root DISPLAY="$DISPLAY" "$@"
"""


def trials(package: Path) -> Iterator[str]:
    if sys.platform != "linux" or os.geteuid():
        yield "not tried, since debootstrap needs root"
        return
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    with tempfile.TemporaryDirectory() as scratch, xvfb("1280x800") as display:
        root = Path(scratch)
        root.chmod(0o755)

        def inside(*command: str) -> str:
            entering = ["unshare", "--mount", "sh", "-ec", _ENTER, "sh", scratch]
            return _run(*entering, "DEBIAN_FRONTEND=noninteractive", *command, DISPLAY=display)

        _run(installed("debootstrap"), "--variant=minbase", release, scratch)
        (root / "tmp/.X11-unix").mkdir()
        (root / "app.deb").write_bytes(package.read_bytes())
        inside("apt-get", "update")
        inside("apt-get", "install", "--yes", "--no-install-recommends", "/app.deb")
        yield f"installs in a bare {release}"
        yield inside(NAME, "--doctor", "--renderer", "gpu").replace("\n", "\n        ")
        ours = [f"usr/share/applications/{NAME}.desktop", f"usr/share/icons/*/48x48/*/{NAME}.png"]
        if not all(any(root.glob(pattern)) for pattern in ours):
            raise FailedError("the menu entry or its icon is missing")
        inside("apt-get", "purge", "--yes", NAME)
        if left := [*root.glob(f"opt/{NAME}"), *root.glob(f"usr/**/{NAME}*")]:
            raise FailedError(f"removing it leaves {left}")
        yield "has a menu entry, and is removed whole"


def _run(*command: str, **variables: str) -> str:
    ran = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    if ran.returncode:
        raise FailedError(f"status {ran.returncode}\n{ran.stdout[-2000:]}{ran.stderr[-2000:]}")
    return ran.stdout.strip()
