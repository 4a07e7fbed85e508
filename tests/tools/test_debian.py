import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo

from kit.packaging.installers import debian

pytestmark = pytest.mark.linux
LIBRARIES = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))


def test_the_dependencies_are_read_from_the_binaries():
    found = debian.dependencies(sorted(LIBRARIES.glob("libicu*.so.*")))
    assert found[0].startswith("libc6 (>= 2.")
    assert ("libstdc++6" in found, "libgl1" in found) == (True, False)


def test_a_library_that_is_neither_shipped_nor_known_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="No package is known for lib"):
        debian.dependencies([Path(shutil.copy(LIBRARIES / "libQt6Core.so.6", tmp_path))])
