"""Which characters the app can show by itself."""

import re
import string

from kit import ROOT

# These shape their neighbours and have no glyph of their own.
_INVISIBLE = set("\u200c\u200d\ufe0e\ufe0f\ufeff")


def in_use() -> set[str]:
    files = [*ROOT.glob("qml/**/*.qml"), *ROOT.glob("translations/*.ts")]
    text = "".join(path.read_text("utf-8") for path in files)
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
    return set(text) - set(string.whitespace) - _INVISIBLE
