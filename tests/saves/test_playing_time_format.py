"""The released sample of the daily playing time. Like the others, it must never change."""

import shutil
from datetime import date
from pathlib import Path

from ratna_models.playing_time.allowance import Allowance, Reading


def test_playing_time_1(open_store, tmp_path):
    shutil.copytree(Path(__file__).with_name("playing-time-1"), tmp_path, dirs_exist_ok=True)
    store = open_store()
    seen = Reading(date(2026, 12, 29), 61_200, "3f1c9a52-7b04-4e6d-9c21-5d8e0a47b6f3", 2400)
    assert store.allowances.of(store.roster.current) == Allowance(
        minutes=30, used_ms=1_920_000, added_ms=1_020_000, seen=seen, began=300
    )
    assert not any(file.fault for file in store.folder.files)
