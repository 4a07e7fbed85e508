"""The sample is of an app that was killed three moves into a level. Never change it."""

import shutil
from pathlib import Path

from ratna_models.games.gem_flip.state import SECTION
from ratna_models.storage import ini_format


def test_journal_1_gives_the_moves_that_its_file_lacks(open_store, tmp_path):
    shutil.copytree(Path(__file__).with_name("journal-1"), tmp_path, dirs_exist_ok=True)
    (games_file,) = tmp_path.glob("profiles/*.games.ini")
    assert ini_format.read(games_file, [SECTION]).values[SECTION.key].attempt.presses == ()
    store = open_store()
    assert store.progress().load(SECTION).attempt.presses == (0, 7, 3)
    assert not any(file.fault for file in store.folder.files)
