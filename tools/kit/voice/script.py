"""Works out every line from the translation file and voice/script.toml."""

import re
import tomllib
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import msgspec

from kit import ROOT
from kit.voice import FOLDER, path_lines
from ratna_models.audio.lines import speakable
from ratna_models.play.content import Record

_TRANSLATIONS = ROOT / "translations" / "ratna_mela_hi.ts"
_GAMES = ROOT / "python_models" / "ratna_models" / "games"
_ID_WORDS = 10


class Fill(Record, frozen=True):
    """What can stand in a text's %1, or in its %1 and %2."""

    text: str
    # A number, or an English text that is translated in turn.
    values: tuple[int | str | tuple[int | str, ...], ...] = ()
    # Or else a pattern for content files, and the keys that lead down to them in each.
    content: tuple[str, ...] = ()

    def all_values(self) -> list[Any]:
        if not self.content:
            return list(self.values)
        files = sorted(_GAMES.glob(self.content[0]))
        found = [tomllib.loads(file.read_text("utf-8")) for file in files]
        for key in self.content[1:]:
            inner = (table[key] for table in found if key in table)
            found = [
                each for held in inner for each in (held if isinstance(held, list) else [held])
            ]
        return found


class Voice(Record, frozen=True):
    name: str
    accent: str
    speed: float
    # How to spell a word or a sign so that it is said rightly.
    respell: dict[str, str]
    # The same for a whole line.
    reword: dict[str, str] = msgspec.field(default_factory=dict)
    # Said before a number that would begin a line.
    lead_in: str = ""


class Rules(Record, frozen=True):
    grown_up_contexts: frozenset[str]
    unspoken: frozenset[str]
    also: frozenset[str]
    fills: tuple[Fill, ...]
    released_ids: dict[str, str]
    voices: dict[str, Voice]


class Cue(NamedTuple):
    """One line in one language."""

    words: str
    said: str
    voice: Voice

    @property
    def digest(self) -> str:
        recipe = f"{self.said} {self.voice.name} {self.voice.accent} {self.voice.speed}"
        return f"{zlib.crc32(recipe.encode()):08x}"


class ScriptError(Exception):
    pass


def cues(
    rules_file: Path = FOLDER / "script.toml", translations: Path = _TRANSLATIONS
) -> dict[str, dict[str, Cue]]:
    """By language, and then by id."""
    rules = msgspec.toml.decode(rules_file.read_bytes(), type=Rules)
    namesakes = defaultdict(set)
    numbers = ((str(number),) * 2 for number in path_lines.NUMBERS)
    path_texts = set(_path_pairs(translations))
    for english, hindi in (*_pairs(rules, translations), *path_texts, *numbers):
        pair = speakable(english), speakable(hindi)
        words = re.findall(r"[a-z0-9]+", pair[0].lower().replace("'", ""))
        # Or the path's "Sky" would change the id of the jewels' "SKY", which a school may use.
        prefix = "path-" if (english, hindi) in path_texts else ""
        name = rules.released_ids.get(english, prefix + "-".join(words[:_ID_WORDS]))
        namesakes[name].add(pair)
    found: dict[str, dict[str, Cue]] = {"en": {}, "hi": {}}
    for name, pairs in sorted(namesakes.items()):
        for pair in sorted(pairs):
            mark = f"-{zlib.crc32(''.join(pair).encode()) % 1000:03}" if len(pairs) > 1 else ""
            for (language, lines), text in zip(found.items(), pair, strict=True):
                lines[name + mark] = _cue(text, rules.voices[language])
    for language, lines in found.items():
        shared = {cue.words for cue in lines.values()}
        for name, text in path_lines.in_one_language(language).items():
            if text not in shared:
                lines[name] = _cue(text, rules.voices[language])
    return found


def hindi_texts(translations: Path = _TRANSLATIONS) -> dict[str, str]:
    """Jewel Sorter's content, by its English."""
    return {
        text: hindi for context, text, hindi in _messages(translations) if context == "JewelSorter"
    }


def _messages(translations: Path) -> list[tuple[str, str, str]]:
    return [
        (
            context.findtext("name", ""),
            each.findtext("source", ""),
            each.findtext("translation", ""),
        )
        for context in ElementTree.parse(translations).iter("context")
        for each in context.iter("message")
    ]


def _cue(words: str, voice: Voice) -> Cue:
    said = voice.reword.get(words, words)
    if voice.lead_in and said[:1].isdigit():
        said = f"{voice.lead_in} {said}{'।' * said.isdigit()}"
    for written, spelt in voice.respell.items():
        said = said.replace(written, spelt)
    # The model would spell out a word in capitals.
    return Cue(words, re.sub(r"\b[A-Z]{2,}\b", lambda word: word[0].lower(), said), voice)


def _pairs(rules: Rules, translations: Path) -> Iterator[tuple[str, str]]:
    """Every sentence that a child meets is a line, unless the rules say otherwise."""
    messages = _messages(translations)
    grown_up = rules.grown_up_contexts | {each.stem for each in ROOT.glob("qml/Admin/**/*.qml")}
    # A child's context comes last, and so wins.
    messages.sort(key=lambda message: message[0] not in grown_up)
    hindi_of = {source: hindi for _, source, hindi in messages}
    fills = defaultdict[str, list[Any]](list)
    for fill in rules.fills:
        fills[fill.text] += fill.all_values()
    if unknown := (rules.unspoken | rules.also | fills.keys()) - hindi_of.keys():
        raise ScriptError(f"script.toml names texts that the app lacks: {sorted(unknown)}")
    for context, source, hindi in messages:
        is_sentence = speakable(source).endswith((".", "!", "?", "…"))
        wanted = is_sentence or source in rules.also or source in fills
        if not wanted or context in grown_up or source in rules.unspoken:
            continue
        if "%" in source and source not in fills:
            raise ScriptError(f"script.toml must fill in {source!r}, or list it as unspoken")
        for value in fills.get(source, [()]):
            parts = value if isinstance(value, tuple) else (value,)
            in_hindi = [hindi_of[part] if isinstance(part, str) else part for part in parts]
            yield _filled(source, list(parts)), _filled(hindi, in_hindi)


def _path_pairs(translations: Path) -> Iterator[tuple[str, str]]:
    hindi_of = hindi_texts(translations)
    for text, part in path_lines.fills():
        if text in hindi_of:
            in_hindi = hindi_of[part] if isinstance(part, str) else part
            yield _filled(text, [part]), _filled(hindi_of[text], [in_hindi])


def _filled(text: str, parts: list[int | str]) -> str:
    return re.sub(r"%(\d)", lambda place: str(parts[int(place[1]) - 1]), text)
