"""A year of play in every mode of every game. What the app writes, it must read back."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent

from kit.testing import players
from kit.testing.drivers import driver_of
from kit.testing.drivers.child import Child, expect
from ratna_mela.catalog import GAMES, SECTIONS
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.game_entry import GameEntry
from ratna_models.storage import ini_format
from ratna_models.storage.app_store import AppStore

# On average. An even interval could keep landing on one puzzle's last move.
_MOVES_A_SITTING = 100
# Several times what any game needs, so that a far end out of reach fails and doesn't hang.
_MOVES_FOR_CAMPAIGNS, _MOVES_A_DAY = 10_000, 1000


def run(folder: Path, count: int, rng: SeededRandom, games: Sequence[GameEntry] = GAMES) -> str:
    """One child plays `count` days of each game."""
    began, total, moves = time.monotonic(), Counter[str](), {}
    for entry in games:
        figures = _play(folder, entry, count, rng)
        total += figures
        moves[entry.id] = figures["moves"]
    summary = ", ".join(f"{number} {name}" for name, number in total.items())
    return f"{count} days: {summary} in {time.monotonic() - began:.0f} s; moves: {moves}"


def _play(folder: Path, entry: GameEntry, days: int, rng: SeededRandom) -> Counter[str]:
    driver, figures = driver_of(entry.id), Counter(moves=0, results=0, reopenings=0)
    with ExitStack() as app:
        table = app.enter_context(players.without_window(folder, rng.draw()))
        child = Child(entry.section, rng, *table)
        earlier_results = child.store.progress().history.count

        def check() -> None:
            if child.game:
                driver.settle(child.game)
            state = child.state
            text = ini_format.encode(entry.section, state)
            expect(ini_format.decode(entry.section, text) == state, f"to read back {text}")

        def reopen() -> None:
            playing, play = child.game is not None, child.state.play
            child.games.close()
            check()
            before = _everything(child.store)
            app.close()
            # With no event loop, the models that were left would pile up.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            child.store, child.games = app.enter_context(players.without_window(folder, rng.draw()))
            after = _everything(child.store)
            faults = [file.fault for file in child.store.folder.files if file.fault]
            expect(not faults, f"no fault in the files, but found {faults}")
            for key, value in before.items():
                expect(after[key] == value, f"{key} on the disk as it was: {value}")
            figures["reopenings"] += 1
            if playing:
                child.enter()
                check()
                if play and not play.in_campaign:
                    child.game.open_puzzle(play.puzzle)
                    check()

        child.enter()
        check()
        for _ in driver.year(child, days):
            check()
            figures["moves"] += 1
            expect(
                figures["moves"] < _MOVES_FOR_CAMPAIGNS + days * _MOVES_A_DAY,
                f"{entry.id} to reach its far end",
            )
            if rng.below(_MOVES_A_SITTING) == 0:
                reopen()
        reopen()
        child.games.close()
        figures["results"] = child.store.progress().history.count - earlier_results
    expect(figures["results"], f"results of {entry.id}")
    return figures


def _everything(store: AppStore) -> dict[str, Any]:
    progress = store.progress()
    states = {section.key: progress.load(section) for section in SECTIONS}
    return states | {"history": progress.history}
