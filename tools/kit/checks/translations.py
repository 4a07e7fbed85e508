"""Keeps the .ts files in step with the sources, and finds what a translation has lost."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from kit import ROOT
from kit.checks import content_texts, qt_tool

FOLDER = ROOT / "translations"
_CONTENT = ROOT / "build" / "content_texts.py"
_SOURCES = (ROOT / "qml", ROOT / "python_models", ROOT / "app", _CONTENT)
# The sources are English, so its file holds only plural forms.
_SOURCE_LANGUAGE_FILE = "ratna_mela_en.ts"


def update(folder: Path, sources: Sequence[Path] = _SOURCES) -> None:
    if _CONTENT in sources:
        _CONTENT.write_text(content_texts.as_python(), "utf-8")
    for path in sorted(folder.glob("*.ts")):
        flags = ["-silent", "-extensions", "qml,py", "-locations", "none", "-no-obsolete"]
        if path.name == _SOURCE_LANGUAGE_FILE:
            flags.append("-pluralonly")
        subprocess.run([*qt_tool("lupdate"), *flags, *sources, "-ts", path], check=True)


def problems(folder: Path = FOLDER, sources: Sequence[Path] = _SOURCES) -> list[str]:
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        fresh = shutil.copytree(folder, Path(scratch) / "fresh")
        update(fresh, sources)
        for path in sorted(folder.glob("*.ts")):
            have, want = _messages(path), _messages(fresh / path.name)
            faults = [(key, "missing") for key in want if key not in have]
            faults += [(key, "stale") for key in have if key not in want]
            faults += [(key, fault) for key in have if (fault := _fault(key[1], have[key]))]
            found += [f"{path.name}: {fault}: {key[0]}: {key[1]!r}" for key, fault in faults]
    return found


def _messages(path: Path) -> dict[tuple[str, str, str], ElementTree.Element]:
    return {
        (
            context.findtext("name", ""),
            each.findtext("source", ""),
            each.findtext("comment", ""),
        ): each
        for context in ElementTree.parse(path).iter("context")
        for each in context.iter("message")
    }


def _fault(source: str, message: ElementTree.Element) -> str | None:
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        return "unfinished"
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if not all(form.strip() for form in forms):
        return "unfinished"
    if any(_placeholders(form) != _placeholders(source) for form in forms):
        return "placeholders differ"
    return None


def _placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:\d|n)", text))
