"""Packs the translations, sounds, emoji and qml/ into one file, and counts each game's levels."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def _expand(root: Path) -> Path:
    """resources.qrc names whole folders, which rcc would flatten. This lists their files."""
    listing = ElementTree.Element("RCC")
    files = ElementTree.SubElement(listing, "qresource", prefix="/")
    for entry in ElementTree.parse(root / "resources.qrc").iter("file"):
        source = root / (entry.text or "")
        for path in filter(Path.is_file, sorted([source, *source.rglob("*")])):
            alias = Path(entry.get("alias", entry.text or "")) / path.relative_to(source)
            ElementTree.SubElement(files, "file", alias=alias.as_posix()).text = path.as_posix()
    expanded = root / "build" / "resources.qrc"
    ElementTree.ElementTree(listing).write(expanded, encoding="utf-8")
    return expanded


def _count_levels(games: Path) -> None:
    counts = Counter[str]()
    for path in sorted(games.glob("*/content/**/*.toml")):
        content = tomllib.loads(path.read_text("utf-8"))
        game = path.relative_to(games).parts[0].replace("_", "-")
        counts[game] += len(content.get("levels", content.get("lessons", ())))
    (games / "level_counts.json").write_text(json.dumps(counts), "utf-8")


class ResourceHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path.insert(0, str(root / "tools"))
        import emoji
        import sounds
        from kit.assets import characters
        from kit.checks import qt_tool

        def run(tool: str, *arguments: str | Path) -> None:
            subprocess.run([*qt_tool(tool), *arguments], check=True)

        _count_levels(root / "python_models" / "ratna_models" / "games")
        compiled = root / "build" / "translations"
        shutil.rmtree(compiled, ignore_errors=True)
        compiled.mkdir(parents=True)
        for source in sorted(root.glob("translations/*.ts")):
            run("lrelease", "-silent", source, "-qm", compiled / f"{source.stem}.qm")
        emoji.draw_all(characters.in_use(), root / "build" / "emoji")
        sounds.make_all(root / "build" / "sounds")
        # A running app has the old bundle mapped, so it is replaced and not written over.
        fresh = root / "build" / f"resources-{os.getpid()}.rcc"
        run("rcc", "--binary", "--no-compress", _expand(root), "-o", fresh)
        fresh.replace(root / "app" / "ratna_mela" / "resources.rcc")
