"""`--doctor`: can this computer run the app? It changes no save."""

import itertools
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QObject, QTimer, QtMsgType
from PySide6.QtQuick import QQuickWindow

from ratna_mela import __version__, console, resources, specimen
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS, GAMES, SECTIONS
from ratna_mela.command_line import PROGRAM, Options
from ratna_mela.renderer import Renderer
from ratna_models.audio import lines
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.profiles.preferences import LANGUAGES
from ratna_models.qt import messages
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_file import Fault
from ratna_models.storage.save_folder import SaveFolder

_FRAME_TIMEOUT_MS = 20_000
_FEWEST_COLOURS = 20
_FAULTS = {
    Fault.RESTORED: "is damaged; its spare copy will be used",
    Fault.LOST: "is damaged, and has no good copy",
    Fault.RECOVERED: "has a copy that was set aside; its progress will be merged in",
    Fault.NEWER: "is from a newer release",
    Fault.PARTLY_NEWER: "has a part from a newer release",
    Fault.UNREADABLE: "can't be read",
}


class Finding(NamedTuple):
    healthy: bool
    subject: str
    detail: str

    def __str__(self) -> str:
        return f"{'ok' if self.healthy else 'FAULT':5} {self.subject}: {self.detail}"


def examine(renderer: Renderer, data_dir: Path, options: Options) -> int:
    findings = [
        Finding(True, "renderer", str(renderer)),
        _fonts(),
        _sound(),
        _data_folder(data_dir),
        *voice(data_dir),
        *_saves(data_dir),
        *_screens(renderer, options),
    ]
    healthy = all(finding.healthy for finding in findings)
    report = "\n".join([f"{PROGRAM} {__version__}", *map(str, findings)])
    print(report)
    if console.is_missing():
        console.show_box(report, fault=not healthy)
    return 0 if healthy else 1


def _fonts() -> Finding:
    wanted = [resources.TEXT_FAMILY, *resources.SYMBOL_FAMILIES]
    if missing := [family for family in wanted if family not in resources.install()]:
        return Finding(False, "fonts", f"not loaded: {', '.join(missing)}")
    return Finding(True, "fonts", ", ".join(wanted))


def _sound() -> Finding:
    """Silence is no fault: every game can be played without sound."""
    try:
        from PySide6.QtMultimedia import QMediaDevices

        with messages.intercepted(messages.everything):
            device = QMediaDevices.defaultAudioOutput().description()
    except ImportError as error:
        return Finding(True, "sound", f"none ({error})")
    return Finding(True, "sound", device or "none (no output device)")


def voice(data_dir: Path) -> Iterator[Finding]:
    """Tries a line of the app's in each language, and every recording of the school's."""
    from ratna_models.audio import decoding

    counts = []
    for language in LANGUAGES:
        script, own = lines.script(language), lines.own_recordings(data_dir, language)
        decoding.decode(lines.built_in(language, next(iter(script))))
        counts.append(f"{len(script)} lines in {language}")
        for path in own:
            try:
                if lines.id_of(path) not in script:
                    raise decoding.UnplayableError("no line has that id; see the `lines` command")
                decoding.decode_file(path)
            except decoding.UnplayableError as error:
                yield Finding(False, "recording", f"{path} is not used: {error}")
    for path in sorted((data_dir / lines.OWN_FOLDER).glob("[!.]*")):
        if path.suffix.lower() in lines.OWN_SUFFIXES or (
            path.is_dir() and path.name not in LANGUAGES
        ):
            places = " or ".join(f"{lines.OWN_FOLDER}/{each}" for each in LANGUAGES)
            yield Finding(False, "recording", f"{path} is not used: recordings go in {places}")
    yield Finding(True, "voice", ", ".join(counts))


def _data_folder(path: Path) -> Finding:
    try:
        nearest = next(each for each in (path, *path.parents) if each.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
            probe.write(bytes(4096))
    except OSError as error:
        return Finding(False, "data folder", f"{path} can't be written: {error.strerror}")
    return Finding(True, "data folder", str(path))


def _saves(path: Path) -> Iterator[Finding]:
    folder = SaveFolder(path)
    # Opening a file may repair it, which must not reach the disk.
    folder.frozen = True
    store = AppStore(folder, SECTIONS)
    for profile in store.roster.profiles:
        with folder.briefly():
            store.progress(profile.id).open_all()
    if store.pin_lost:
        yield Finding(False, "PIN", "it is damaged or missing; run set-pin")
    if name := Transfer(store, GAMES).cut_short:
        yield Finding(False, "merge", f"that of {name} was cut short; merge the file again")
    for file in folder.files:
        if file.fault:
            yield Finding(
                file.fault is Fault.RECOVERED, "save", f"{file.path} {_FAULTS[file.fault]}"
            )


def _screens(renderer: Renderer, options: Options) -> list[Finding]:
    warnings: list[str] = []

    def note(kind: QtMsgType, message: str) -> bool:
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and "qrc:" in message:
            warnings.append(message)
        return True

    quiet = Options(size=options.size, mute=True, no_host=True)
    with (
        messages.intercepted(note),
        tempfile.TemporaryDirectory() as scratch,
        closing(Application(SaveFolder(Path(scratch)), quiet, renderer)) as app,
    ):
        findings = []
        for game_id in ("", *GAME_IDS):
            app.games.leave()
            app.games.open(game_id)
            fault = _page_fault(app) or next(iter(warnings), "")
            findings.append(Finding(not fault, game_id or "hub", fault or "opens"))
            warnings.clear()
        return [*_lettering(app.window), *findings]


def _lettering(window: QQuickWindow) -> Iterator[Finding]:
    squares = specimen.photograph(window, lambda: _draws(window))
    for subject, shown in (
        ("emoji", specimen.shows_emoji(squares)),
        ("Devanagari", specimen.shows_devanagari(squares)),
    ):
        yield Finding(shown, subject, "seen on the screen" if shown else "blank or wrongly drawn")


def _page_fault(app: Application) -> str:
    window, graphics = app.window, app.graphics
    failed_before = graphics.failsAt3d

    def has_judged_its_3d() -> bool:
        in_3d = any(each.inherits("QQuick3DViewport") for each in window.findChildren(QObject))
        return not in_3d or graphics.has_drawn_3d

    if not _draws(window, has_judged_its_3d):
        return "no frame was drawn"
    if graphics.failsAt3d and not failed_before:
        return "its 3D board is empty here, so the game will use its flat board"
    small = window.grabWindow().scaled(64, 64)
    if len({small.pixel(x, y) for x in range(64) for y in range(64)}) < _FEWEST_COLOURS:
        return "the window is blank"
    return ""


def _draws(window: QQuickWindow, is_ready: Callable[[], bool] = lambda: True) -> bool:
    """Waits for frames of the whole page, with any part that loads in the background."""
    loop, whole_frames = QEventLoop(), itertools.count()

    def count_frame() -> None:
        loaders = (each for each in window.findChildren(QObject) if each.inherits("QQuickLoader"))
        loading = any(
            each.property("asynchronous")
            and each.property("active")
            and each.property("source").isValid()
            and not each.property("item")
            for each in loaders
        )
        if not loading and is_ready() and next(whole_frames) == 2:
            loop.quit()
        window.update()

    timeout = QTimer(singleShot=True, interval=_FRAME_TIMEOUT_MS)
    timeout.timeout.connect(loop.quit)
    timeout.start()
    window.afterAnimating.connect(count_frame)
    window.update()
    loop.exec()
    window.afterAnimating.disconnect(count_frame)
    return timeout.isActive()
