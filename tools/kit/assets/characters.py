"""Which characters the app can show by itself."""

import string
from functools import cache

from kit import ROOT

# These shape their neighbours and have no glyph of their own.
_INVISIBLE = set("\u200c\u200d\ufe0e\ufe0f\ufeff")
_SOURCES = (
    "qml/**/*.qml",
    "translations/*.ts",
    "python_models/**/*.toml",
    "python_models/**/path/*.py",
    "python_models/**/shows/*.py",
    "python_models/**/avatars.py",
    "python_models/**/level_index.py",
)


@cache
def source_text() -> str:
    files = [path for pattern in _SOURCES for path in ROOT.glob(pattern)]
    return "".join(path.read_text("utf-8") for path in files)


def in_use() -> set[str]:
    return set(source_text()) - set(string.whitespace) - _INVISIBLE
