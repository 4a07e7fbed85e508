"""qmllint gives up on some files without a word, so this plants slips for it to find."""

import re
import shutil
import subprocess
from pathlib import Path

from kit.checks import qml


def test_a_slip_is_found_in_every_file_and_in_a_record_or_an_enum(tmp_path):
    copy = shutil.copytree(qml.QML, tmp_path / "qml")
    files = sorted(copy.rglob("*.qml"))
    for path in files:
        text = path.read_text("utf-8").replace("Venue.CARD", "Venue.CRAD")
        text = text.replace("game.level.number", "game.level.numbre").rstrip().removesuffix("}")
        path.write_text(text + "readonly property int probe: Qt.plantedSlip\n}\n", "utf-8")
    command = qml.lint_command(copy, files, tmp_path / "types")
    found = subprocess.run(
        command, capture_output=True, text=True, errors="replace", check=False
    ).stderr
    checked = re.findall(r'Warning: (.+):\d+:\d+: Member "plantedSlip"', found)
    assert set(map(Path, checked)) == set(files)
    assert 'Member "CRAD"' in found
    assert 'Member "numbre"' in found
