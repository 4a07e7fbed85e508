"""The words in the games' content files, in a form that lupdate can read."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from typing import get_type_hints

from ratna_mela.catalog import GAMES, syllabus
from ratna_models.album.pages import page_of
from ratna_models.fair import content as fair
from ratna_models.play.content import Record, Text
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.levels import Track


def of_game(game: GameEntry) -> list[str]:
    content = importlib.import_module(f"{game.package}.content")
    inner = pkgutil.iter_modules(content.__path__, f"{content.__name__}.")
    packages = [content, *(importlib.import_module(each.name) for each in inner if each.ispkg)]
    constants = [value for each in packages for name, value in vars(each).items() if name.isupper()]
    return list(dict.fromkeys(_texts([*constants, page_of(game)])))


def as_python() -> str:
    texts = [(game.name, text) for game in GAMES for text in of_game(game)]
    texts += [("Fair", text) for text in _texts([fair.things(), fair.outfits()])]
    # The report's CSV has its own translations of the ideas' names.
    texts += [("Spreadsheet", topic.name) for topic in syllabus().topics.values()]
    texts += [("Blackboard", topic.suggestion) for topic in syllabus().topics.values()]
    return "".join(f"QT_TRANSLATE_NOOP({context!r}, {text!r})\n" for context, text in texts)


def _texts(value: object) -> Iterator[str]:
    match value:
        case Record():
            for name, kind in get_type_hints(type(value)).items():
                field = getattr(value, name)
                yield from [field] if kind is Text and field else _texts(field)
        case Track():
            yield from _texts(value.levels)
        case Mapping():
            yield from _texts(list(value.values()))
        case list() | tuple():
            for each in value:
                yield from _texts(each)
