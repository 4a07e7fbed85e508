# PyInstaller's recipe. tools/package.py draws the icons first, and then runs it.

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PySide6.QtCore import QLibraryInfo

from kit import ROOT
from kit.packaging import DATA
from kit.packaging import MAC_APP
from kit.packaging import NAME
from kit.packaging import PROBE
from kit.packaging import WORK
from kit.packaging import contents
from kit.packaging import licences
from kit.packaging import prune
from kit.packaging import qml_imports
from kit.packaging.linking import direct_links
from ratna_mela import __version__

APP = ROOT / "app" / "ratna_mela"
ICON = {"win32": f"{NAME}.ico", "darwin": f"{NAME}.icns"}.get(sys.platform)
ICON = ICON and str(WORK / "icons" / ICON)

found = Analysis(
    [str(APP / "__main__.py")],
    pathex=[str(ROOT / "app"), str(ROOT / "python_models")],
    datas=[(str(APP / "resources.rcc"), "ratna_mela"), *contents.game_content()],
    hiddenimports=[*contents.app_modules(), *contents.MODULES],
    excludes=contents.UNUSED_MODULES,
)
qt_qml = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.QmlImportsPath))
files = prune.pruned(
    [prune.Entry(*entry) for entry in (*found.binaries, *found.datas)],
    qml_imports.reachable(ROOT / "qml", qt_qml, contents.QML_MODULES),
    direct_links,
)
licences.gather(WORK / "licences", [*files, *(prune.Entry(*entry) for entry in found.pure)])
modules = PYZ(found.pure)


def program(name, scripts, *, console):
    # UTF-8 whatever the system's code page, or Hindi couldn't pass through a pipe.
    options = [("X utf8", None, "OPTION")]
    return EXE(
        modules, scripts, options, name=name, console=console, icon=ICON, exclude_binaries=True
    )


programs = [program(NAME, found.scripts, console=sys.platform == "linux")]
if sys.platform == "win32":
    # A windowed program there has no terminal to read or print in.
    programs.append(program(f"{NAME}-console", found.scripts, console=True))

# The probe takes the app's place after PyInstaller's own start-up scripts. It is not analysed,
# so it can use only what the app's build has; and not collected, so it isn't handed out.
probe = ("probe", str(DATA.with_name("probe.py")), "PYSOURCE")
program(PROBE.stem, [*found.scripts[:-1], probe], console=True)

folder = COLLECT(*programs, [tuple(entry) for entry in files], name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=MAC_APP,
        icon=ICON,
        version=__version__,
        bundle_identifier=NAME,
        info_plist={"CFBundleLocalizations": ["en", "hi"], "LSMinimumSystemVersion": "14.4"},
    )
