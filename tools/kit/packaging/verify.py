"""Tries a copy of the built folder. Each trial gives a line to print, or raises."""

import array
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from kit import ROOT
from kit.packaging import NAME, contents
from kit.packaging.stage import FailedError, Stage, installed, running, staged

_NO_SPEECH_ENGINE = {"SPEECHD_ADDRESS": "unix_socket:/nowhere", "SPEECHD_CMD": "/bin/false"}


def _doctor(stage: Stage) -> str:
    report = stage.run(stage.program, "--doctor", "--renderer", "gpu")
    return "\n" + textwrap.indent(report, " " * 8)


def _windowed(stage: Stage) -> str:
    return stage.run(stage.folder / f"{NAME}.exe", "--version")


def _files_used(stage: Stage) -> str:
    log = stage.home.with_name("trace")
    trace = [installed("strace"), "--follow-forks", "--seccomp-bpf", "--trace=%file", "-xx"]
    stage.run(*trace, "-o", log, stage.program, "--doctor")
    quoted = re.findall(r'"((?:\\x\w\w)+)"', log.read_text())
    paths = {Path(os.fsdecode(bytes.fromhex(each.replace("\\x", "")))) for each in quoted}
    banned = (str(ROOT), sys.prefix, sysconfig.get_path("stdlib"))
    ours = {path for path in paths if path.is_relative_to(stage.folder)}
    strays = [
        str(path)
        for path in sorted(paths - ours)
        if any(map(path.is_relative_to, banned))
        or (re.match("lib(Qt6|python)", path.name) and path.is_absolute() and path.exists())
    ]
    if strays or not ours:
        raise FailedError("\n".join(strays) or "the trace shows nothing of the folder")
    return f"none of {len(paths)} paths is the project's, or another Python's or Qt's"


def _sounds(stage: Stage, *flags: str) -> str:
    record = [installed("parec"), "-d", "null.monitor", "--format=s16le", "--latency-msec=50"]
    deadline = time.monotonic() + 40
    with (
        running(*record, environment=stage.environment) as recorder,
        running(stage.program, *flags, environment=stage.environment | _NO_SPEECH_ENGINE),
    ):
        while recorder.stdout and time.monotonic() < deadline:
            if max(array.array("h", recorder.stdout.read(40_000)), default=0) > 100:
                return "it was heard"
    raise FailedError("silence")


def _voiceless(stage: Stage) -> str:
    """The saves of an earlier release, whose player has the voice off."""
    return str(shutil.copytree(ROOT / "tests/saves/format-1", stage.home / "earlier"))


def _menu(stage: Stage) -> str:
    stage.run(stage.folder / "add-to-menu.sh", PATH=os.defpath)
    entry = stage.home / f".local/share/applications/{NAME}.desktop"
    if remarks := stage.run(installed("desktop-file-validate"), entry):
        raise FailedError(remarks)
    return "installs, and is valid"


_TRIALS: dict[str, Callable[[Stage], str]] = {
    "--doctor": _doctor,
    "modules": lambda stage: stage.probe("modules", *contents.app_modules()),
    "3D board": lambda stage: stage.probe("board"),
    "file dialog": lambda stage: stage.probe("dialog"),
    "file dialog, Basic": lambda stage: stage.probe("dialog", QT_QUICK_CONTROLS_STYLE="Basic"),
    "PDF, offscreen": lambda stage: stage.probe("pdf", QT_QPA_PLATFORM="offscreen"),
    "speech": lambda stage: stage.probe("speech"),
    "class lists": lambda stage: stage.probe("class_lists"),
    "locales": lambda stage: stage.probe("locales"),
}
if sys.platform == "linux":
    _TRIALS |= {
        "sound": lambda stage: _sounds(
            stage, "--game", "jewel-sorter", "--data-dir", _voiceless(stage)
        ),
        # The hub has no other sound.
        "voice": lambda stage: _sounds(stage, "--lang", "hi"),
        "files used": _files_used,
        "desktop entry": _menu,
    }
elif sys.platform == "win32":
    _TRIALS["windowed program"] = _windowed


def passes() -> bool:
    with staged() as stage:
        # `map` is lazy, so that `report` sees the failure.
        outcomes = [report(name, map(trial, [stage])) for name, trial in _TRIALS.items()]
    return all(outcomes)


def report(name: str, findings: Iterable[str]) -> bool:
    """Prints each, and gives whether all came without a failure."""
    try:
        for finding in findings:
            _print(f"ok    {name}: {finding}")
    except (FailedError, subprocess.TimeoutExpired) as error:
        _print(f"FAULT {name}: {error}")
        return False
    return True


def _print(line: str) -> None:
    # As bytes, because a pipe on Windows may have a code page with no Hindi.
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.flush()
