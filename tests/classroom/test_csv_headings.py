"""The report's CSV headings are an interface: people's formulas and scripts name them."""

import csv
from pathlib import Path

import pytest

from ratna_models.profiles.profile import Profile
from support.process import run


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_headings_are_as_released(open_store, tmp_path, language):
    store = open_store()
    store.update(Profile("a1", "Asha", group="3"))
    store.folder.close()
    report = tmp_path / "report.csv"
    assert run("report", report, "--lang", language, "--data-dir", tmp_path).returncode == 0
    # Each line has the headings that one release added, after those of the line above.
    released = Path(__file__).with_name(f"headings-{language}.csv").read_bytes().splitlines()
    headings = report.read_bytes().splitlines()[0]
    assert headings == b",".join(released)
    (names,) = csv.reader([headings.decode()])
    assert len(set(names)) == len(names)
