"""Spoils all that the app reads. Each input must be refused clearly, or else work throughout."""

import io
import json
import shutil
import wave
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent

from kit.testing import players, school
from kit.testing.endurance import any_puzzle, fairs, fuzz_lists, usage
from kit.testing.endurance.spoiling import spoilt, spoilt_bytes
from ratna_mela import resources
from ratna_mela.catalog import GAMES
from ratna_models.audio import decoding
from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.files import FileProblemError
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.steps import finish
from ratna_models.classroom.sync import stick
from ratna_models.classroom.sync.news import News
from ratna_models.classroom.sync.sync import Sync
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.fair.fair_model import FairModel
from ratna_models.play.puzzle import CodeProblem, Puzzle
from ratna_models.playing_time.time_limits_model import TimeLimitsModel
from ratna_models.qt.properties import member_of
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.shell.puzzles_model import PuzzlesModel
from ratna_models.storage import ini_format
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.journal import Journal

# Those of every kind, and those that no kind has yet.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def run(folder: Path, count: int, rng: SeededRandom) -> str:
    resources.install()
    good, outcomes = folder / "good", Counter[str]()
    _make_good(good, rng)
    trials = (_save, _journal, _backup, _code, _save, _stick, fuzz_lists.class_list, _voice)
    for number in range(count):
        work, trial = shutil.copytree(good, folder / "work"), trials[number % len(trials)]
        outcomes[f"{trial.__name__.lstrip('_')}: {trial(work, rng)}"] += 1
        shutil.rmtree(work)
        # With no event loop, the models that were left would pile up.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return f"{count} inputs: {dict(sorted(outcomes.items()))}"


def _make_good(folder: Path, rng: SeededRandom) -> None:
    with players.without_window(folder) as table:
        store = table.store
        store_pin(store, "2468")
        store.switch(school.enrol(store, "2 A", count=1, weeks=1)[0].id)
        store.remove(*(each.id for each in store.roster.players if not each.group))
        store.progress().put_history(school.history(1, 3))
        for game in GAMES:
            move = players.begin(table, game.id)
            for _ in range(8):
                move()
            assert table.games.current
            table.games.current.open_puzzle(game.load_rules().kinds[-1].puzzle(0, rng.draw()))
        TimeLimitsModel(store).setDaily(store.roster.current_id, 30)
        fairs.give_tickets(store, 400)
        fair = FairModel(*table, GAMES)
        fair.choose(fair.outfits[0].id)
        for _ in range(3):
            fairs.move(fair, rng)
            usage.play_together(table, rng)
        finish(Transfer(store, GAMES).export(store.roster.players, folder / "backup"))
        _sync(store, folder)


def _save(folder: Path, rng: SeededRandom) -> str:
    path, texts, change = _spoilt_key(folder, rng)
    if rng.chance(15):
        path.write_bytes(spoilt_bytes(path.read_bytes(), rng))
    else:
        # Under a good checksum, so that the checks behind it are reached.
        ini_format.write(path, texts | change)
    return _open(folder, rng)


def _journal(folder: Path, rng: SeededRandom) -> str:
    path, texts, change = _spoilt_key(folder, rng)
    journal, by_bytes = Journal(path), rng.chance(30)
    for changes in (texts, texts if by_bytes else change):
        journal.add(ini_format.checksum_of(texts), changes)
    if by_bytes:
        (written,) = folder.rglob("*.journal")
        written.write_bytes(spoilt_bytes(written.read_bytes(), rng))
    return _open(folder, rng)


def _spoilt_key(folder: Path, rng: SeededRandom) -> tuple[Path, dict[str, str], dict[str, str]]:
    """A file, its texts, and one of them spoilt. Every key of every file is as likely."""
    files = {path: ini_format.read(path, []).texts for path in sorted(folder.rglob("*.ini"))}
    path, key = rng.choice([(path, key) for path, texts in files.items() for key in sorted(texts)])
    return path, files[path], {key: json.dumps(spoilt(json.loads(files[path][key]), rng))}


def _open(folder: Path, rng: SeededRandom) -> str:
    with players.without_window(folder) as table:
        usage.use(table, rng)
        return "notice" if any(file.fault for file in table.store.folder.files) else "usable"


def _backup(folder: Path, rng: SeededRandom) -> str:
    _spoil_backup(folder / "backup", rng)
    with players.without_window(folder / "other") as table:
        transfer = Transfer(table.store, GAMES)
        try:
            finish(transfer.merge(finish(transfer.preview(folder / "backup")), ()))
        except FileProblemError as error:
            return error.problem
        table.store.switch(table.store.roster.players[-1].id)
        usage.use(table, rng)
    usage.require_whole(folder / "other", rng)
    return "usable"


def _stick(folder: Path, rng: SeededRandom) -> str:
    """It comes to a computer that knows the child, or to a new one."""
    (path,) = stick.files_in(folder / stick.FOLDER)
    whole = json.loads(path.read_bytes())
    head = whole["school"][0]
    head["data"]["writer"]["edition"] = "unread"
    in_head = rng.chance(60)
    whole["school"] = [spoilt(head, rng) if in_head else head, backup_file.checksum_of([head])]
    path.write_text(json.dumps(whole))
    if not in_head:
        _spoil_backup(path, rng)
    saves = rng.choice((folder, folder / "other"))
    with players.without_window(saves) as table:
        try:
            news = _sync(table.store, folder)
        except FileProblemError as error:
            return error.problem
        table.store.switch(table.store.roster.players[-1].id)
    usage.require_whole(saves, rng)
    with players.without_window(folder / "third") as table:
        if any(each.file_name != path.name for each in _sync(table.store, folder).passed_over):
            raise AssertionError("a sync left a file that the next computer can't read")
    return news.passed_over[0].problem if news.passed_over else "usable"


def _sync(store: AppStore, place: Path) -> News:
    return finish(Sync(store, ProgressFiles(store, GAMES), place).run())


def _spoil_backup(path: Path, rng: SeededRandom) -> None:
    if rng.chance(25):
        path.write_bytes(spoilt_bytes(path.read_bytes(), rng))
    else:
        whole = json.loads(path.read_bytes())
        (player,) = whole["players"] = [spoilt(whole["players"][0], rng)]
        path.write_text(json.dumps(whole | {"checksum": backup_file.checksum_of([player])}))


def _code(folder: Path, rng: SeededRandom) -> str:
    seed = rng.below(rng.choice((3, 99, 2**22)))
    wild = Puzzle(rng.choice(_LETTERS), rng.below(rng.choice((4, 64))), seed, rng.choice((1, 1, 2)))
    code = rng.choice((any_puzzle(rng), wild, wild)).code.encode()
    typed = (spoilt_bytes(code, rng) if rng.chance(25) else code).decode("utf-8", "replace")
    with players.without_window(folder) as table:
        problem = PuzzlesModel(table.store, table.games, GAMES).openCode(typed)
        usage.read_all(table.games.current or table.games)
    return member_of(CodeProblem, problem)


def _voice(_folder: Path, rng: SeededRandom) -> str:
    """A school's own recording, so short that its head is mostly what is spoilt."""
    recording = io.BytesIO()
    with wave.open(recording, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(range(32)))
    try:
        decoding.decode(spoilt_bytes(recording.getvalue(), rng))
    except decoding.UnplayableError:
        return "unplayable"
    return "usable"
