"""Tidying and comparing what people type as a name or a roll number."""

import re
import unicodedata
from functools import lru_cache

NAME_LIMIT = 40
ROLL_LIMIT = 12

# These shape Indic letters and emoji, so a name keeps them; every other invisible mark goes.
_JOINERS = "\u200c\u200d"
# Letters and marks that draw nothing: variation selectors, fillers, the empty Braille cell.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")
# What a search overlooks: a nukta, a chandrabindu for an anusvara, and the shape of an apostrophe.
_SPELLINGS = str.maketrans({"\u093c": "", "\u0901": "\u0902"} | dict.fromkeys("‘’ʼ", "'"))


def tidy(text: str) -> str:
    """The text as it is stored and shown: composed, on one line, with single spaces."""
    kept = "".join(
        character
        for character in text
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(kept.split()))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for two names that a reader would take for the same. Empty if nothing would show."""
    visible = _BLANKS.sub("", re.sub(f"[{_JOINERS}]", "", tidy(name)))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(re.sub(r"\d", lambda digit: str(int(digit[0])), folded).split())


@lru_cache(maxsize=4096)
def search_key(name: str) -> str:
    """Looser than `name_key`: it finds a name, and never decides who is the same child."""
    letters = unicodedata.normalize("NFD", name_key(name))
    return unicodedata.normalize("NFC", letters.translate(_SPELLINGS))


def roll_key(roll: str) -> str:
    """As `name_key`, and 07 is 7."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", name_key(roll))


def natural_order(text: str) -> str:
    """A key for sorting, by which 2 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(NAME_LIMIT), name_key(text))


def group_key(group: str) -> str:
    """As `roll_key`, and "3-A" is "3 A" is "3A". But "1-1" is not "11"."""
    parts = re.sub(r"[\s\-‐-―._/]+", " ", roll_key(group))
    return re.sub(r"(?<!\d) | (?!\d)", "", parts)
