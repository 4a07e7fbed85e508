"""Makes .wine/: a Windows Python with the locked packages, and a Wine prefix in which Qt starts."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from kit import ROOT
from kit.wine import HOME, PREFIX, PYTHON, environment, windows_path

# Newer ones crash on Wine 8.
_PYTHON_VERSION = "3.11"
_ICU_VERSION = "78"
_PACKAGES = PYTHON / "Lib/site-packages"
_SYSTEM = PREFIX / "drive_c/windows/system32"
_COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


def bring_up_to_date() -> None:
    _once("a Windows Python", _PYTHON_VERSION, _install_python)
    _once("its packages", f"{ROOT}\n{(ROOT / 'uv.lock').read_text()}", _install_packages)
    _once("the Wine prefix", Path(__file__).read_text(), _make_prefix)


def _once(what: str, recipe: str, make: Callable[[], None]) -> None:
    """Again whenever the recipe changes, or the last try was cut short."""
    stamp = HOME / "made" / what
    if not stamp.exists() or stamp.read_text() != recipe:
        print(f"Setting up {what} in {HOME}", file=sys.stderr)
        make()
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_text(recipe)


def _run(*command: str | Path, variables: dict[str, str] | None = None) -> None:
    subprocess.run(command, check=True, stdout=sys.stderr, env=variables)


def _from_conda_forge(folder: Path, *packages: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("micromamba is missing. It fetches the Windows Python: install it and try again.")
    shutil.rmtree(folder, ignore_errors=True)
    source = ["--platform", "win-64", "--channel", "conda-forge", "--override-channels"]
    places: list[str | Path] = ["--root-prefix", HOME / "conda", "--prefix", folder]
    _run("micromamba", "create", "--quiet", "--yes", *places, *source, *packages)


def _install_python() -> None:
    shutil.rmtree(HOME / "made", ignore_errors=True)
    _from_conda_forge(PYTHON, f"python={_PYTHON_VERSION}")


def _install_packages() -> None:
    uv, wanted = os.environ["UV"], HOME / "requirements.txt"
    _run(uv, "export", "-q", "--project", ROOT, "--all-groups", "--no-emit-project", "-o", wanted)
    windows = ["--python-platform", "windows", "--python-version", _PYTHON_VERSION]
    _run(uv, "pip", "sync", "-q", "--only-binary", ":all:", *windows, "--target", _PACKAGES, wanted)
    sources = (windows_path(ROOT / name) for name in ("app", "python_models", "tools"))
    (_PACKAGES / "ratna-mela.pth").write_text("\n".join(sources))


def _make_prefix() -> None:
    _run("wine", "wineboot", "--init", variables=environment())
    _run("wine", "winecfg", "-v", "win10", variables=environment())
    # Wine links the desktop and the like to the real home, where a setup would leave its shortcuts.
    for link in filter(Path.is_symlink, list(PREFIX.glob("drive_c/users/*/*"))):
        link.unlink()
        link.mkdir()
    _add_missing_libraries()


def _add_missing_libraries() -> None:
    """Windows has these and Wine lacks them. They are for this prefix, and must never ship."""
    _from_conda_forge(HOME / "icu", "--no-deps", f"icu={_ICU_VERSION}")
    for name in ("icuuc", "icudt"):
        shutil.copy(HOME / f"icu/Library/bin/{name}{_ICU_VERSION}.dll", _SYSTEM)
    core = _PACKAGES / "PySide6/Qt6Core.dll"
    imports = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", core], text=True)
    converters = set(re.findall(r"\bucnv_\w+", imports, re.IGNORECASE))
    _link("icuuc", {name: f"icuuc{_ICU_VERSION}.{name}_{_ICU_VERSION}" for name in converters})
    _link("mscms", dict.fromkeys(_COLOUR_FUNCTIONS, "give_zero"))


def _link(library: str, exports: dict[str, str]) -> None:
    """Each export is another library's function, or `give_zero`."""
    with tempfile.TemporaryDirectory() as scratch:
        source, code, listing = (Path(scratch, name) for name in ("a.s", "a.o", "a.def"))
        source.write_text(".globl give_zero\ngive_zero: xor %eax, %eax\nret\n")
        listing.write_text("EXPORTS\n" + "".join(f"{a} = {b}\n" for a, b in exports.items()))
        _run("x86_64-w64-mingw32-as", source, "-o", code)
        target = _SYSTEM / f"{library}.dll"
        _run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", code, listing, "-o", target)
