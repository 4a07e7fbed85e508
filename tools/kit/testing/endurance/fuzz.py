"""Spoils saves, backups and codes. Each must be refused clearly, or else work throughout."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject

from kit.testing import players, school
from kit.testing.endurance import any_puzzle
from kit.testing.players import Table
from ratna_mela import admin, resources
from ratna_mela.catalog import GAME_IDS, GAMES
from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.files import FileProblemError
from ratna_models.classroom.steps import finish
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import CodeProblem, Puzzle
from ratna_models.profiles.profiles_model import ProfilesModel
from ratna_models.qt.properties import member_of
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.shell.puzzles_model import PuzzlesModel
from ratna_models.storage import ini_format

_ODD_VALUES: tuple[object, ...] = (
    *(None, True, -1, 0, 1, 2, 7, 63, 99, 2**31, 2**63, -(2**40), 10**30, 1.5),
    *("", "x" * 300, "../up", "guest", "0001-01-01", "9999-12-31", [], {}, [[]], [0]),
)


def run(folder: Path, count: int, rng: SeededRandom) -> str:
    resources.install()
    good, outcomes = folder / "good", Counter[str]()
    _make_good(good, rng)
    for number in range(count):
        work = shutil.copytree(good, folder / "work")
        trial = (_save, _save, _backup, _code)[number % 4]
        outcomes[trial(work, rng)] += 1
        shutil.rmtree(work)
    return f"{count} inputs: {dict(sorted(outcomes.items()))}"


def _make_good(folder: Path, rng: SeededRandom) -> None:
    with players.without_window(folder) as table:
        store_pin(table.store, "2468")
        table.store.progress().put_history(school.history(1, 3))
        for game in GAMES:
            move = players.begin(table, game.id)
            for _ in range(8):
                move()
            assert table.games.current
            table.games.current.open_puzzle(game.load_rules().kinds[-1].puzzle(0, rng.draw()))
        finish(Transfer(table.store, GAMES).export(table.store.roster.players, folder / "backup"))


def _save(folder: Path, rng: SeededRandom) -> str:
    path = rng.choice(sorted(folder.rglob("*.ini")))
    if rng.chance(15):
        path.write_bytes(_spoilt_bytes(path.read_bytes(), rng))
    else:
        # Under a good checksum, so that the checks behind it are reached.
        texts = ini_format.read(path, []).texts
        key = rng.choice(sorted(texts))
        ini_format.write(path, texts | {key: json.dumps(_spoilt(json.loads(texts[key]), rng))})
    with players.without_window(folder) as table:
        _use(table)
        return "save: notice" if any(f.fault for f in table.store.folder.files) else "save: usable"


def _backup(folder: Path, rng: SeededRandom) -> str:
    path = folder / "backup"
    if rng.chance(25):
        path.write_bytes(_spoilt_bytes(path.read_bytes(), rng))
    else:
        whole = json.loads(path.read_bytes())
        (player,) = whole["players"] = [_spoilt(whole["players"][0], rng)]
        path.write_text(json.dumps(whole | {"checksum": backup_file.checksum_of([player])}))
    with players.without_window(folder / "other") as table:
        transfer = Transfer(table.store, GAMES)
        try:
            finish(transfer.merge(finish(transfer.preview(path)), ()))
        except FileProblemError as error:
            return f"backup: {error.problem}"
        table.store.switch(table.store.roster.players[-1].id)
        _use(table)
    with players.without_window(folder / "other") as table:
        _use(table)
        if any(file.fault for file in table.store.folder.files):
            raise AssertionError("an accepted backup left saves that don't open")
    return "backup: usable"


def _code(folder: Path, rng: SeededRandom) -> str:
    wild = Puzzle(rng.choice("BDEFGJMNPSTVXZ"), rng.below(64), rng.below(99), 1 + rng.below(2))
    code = rng.choice((any_puzzle(rng), wild)).code.encode()
    typed = (_spoilt_bytes(code, rng) if rng.chance(50) else code).decode("utf-8", "replace")
    with players.without_window(folder) as table:
        problem = PuzzlesModel(table.store, table.games, GAMES).openCode(typed)
        _read_all(table.games.current or table.games)
    return f"code problem: {member_of(CodeProblem, problem)}"


def _use(table: Table) -> None:
    store = table.store
    _read_all(ProfilesModel(store))
    _read_all(table.games)
    _read_all(PuzzlesModel(store, table.games, GAMES))
    for game_id in GAME_IDS:
        table.games.close()
        table.games.open(game_id)
        _read_all(table.games.current or table.games)
        players.begin(table, game_id)()
    admin.reports(store, lambda: "en").of(store.roster.current.group)


def _read_all(model: QObject) -> None:
    """As QML would, so that a number too large for Qt shows."""
    meta = model.metaObject()
    for index in range(meta.propertyCount()):
        if not str(meta.property(index).typeName()).endswith("*"):
            meta.property(index).read(model)


def _spoilt_bytes(good: bytes, rng: SeededRandom) -> bytes:
    at, noise = rng.below(len(good)), bytes(rng.below(256) for _ in range(rng.below(4)))
    return good[:at] + noise + rng.choice((b"", good[at:], good[at + 1 :], good[at + 9 :]))


def _spoilt(whole: Any, rng: SeededRandom) -> Any:
    holder, key = rng.choice(list(_places(whole)))
    if rng.chance(15):
        del holder[key]
    elif isinstance(holder, list) and rng.chance(20):
        holder.append(holder[key])
    else:
        alike = [each for each in _ODD_VALUES if type(each) is type(holder[key])]
        holder[key] = rng.choice(alike if alike and rng.chance(80) else _ODD_VALUES)
    return whole


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    # Only the start of a list, or a board's cells would get nearly all the attention.
    keys = (
        value
        if isinstance(value, dict)
        else range(len(value))[:2]
        if isinstance(value, list)
        else ()
    )
    for key in keys:
        yield value, key
        yield from _places(value[key])
