"""The shapes and patterns of version 2. Each is a left half, with spaces between its rows."""

from typing import NamedTuple

from ratna_models.games.eva.rules.objective import Aim


class Shape(NamedTuple):
    half: str
    # How many it may be played with. Narrow ones have too few matches with six.
    colours: tuple[int, ...]
    # The moves that it takes, in % of the open board's.
    effort: int


SHAPES = {
    "open": Shape(".... .... .... .... .... .... .... ....", (5, 6), 100),
    "round": Shape("__.. _... .... .... .... .... _... __..", (5, 6), 100),
    "heart": Shape("_.._ .... .... .... .... _... __.. ___.", (4, 5), 105),
    "diamond": Shape("___. __.. _... .... .... _... __.. ___.", (4, 5), 95),
    "cross": Shape("__.. __.. .... .... .... .... __.. __..", (4, 5), 115),
    "ring": Shape("_... .... .... ..._ ..._ .... .... _...", (4, 5), 145),
    "hourglass": Shape(".... .... _... __.. __.. _... .... ....", (4, 5), 125),
    "arch": Shape("__.. _... .... .... .... .... ..._ ..._", (4, 5), 120),
    "cup": Shape("..._ ..._ .... .... .... .... _... __..", (5, 6), 95),
    "mountain": Shape("___. __.. _... _... .... .... .... ....", (5, 6), 95),
    "shield": Shape(".... .... .... .... .... _... _... __..", (5, 6), 110),
    "butterfly": Shape("..__ ..._ .... _... _... .... .... ..._", (4, 5), 115),
    "crown": Shape("._._ .... .... .... .... .... _... _...", (5, 6), 95),
    "mask": Shape("_... .... .... ._.. .... .... _... __..", (4, 5), 115),
    "tower": Shape("_._. _... _... _... _... _... _... ....", (4, 5), 105),
    "lantern": Shape("__.. _... .... .... .... _... __.. _...", (4, 5), 120),
}

# In the marks of a layout. None is over five rows high, which leaves the far three to play in.
PATTERNS = {
    Aim.FROST: (
        "..11 ..12 ..12 ..11",
        "...1 ..11 .112 ..11 ...1",
        ".111 .1.. .1.. .111",
        "1111 1111",
        ".222 .111",
        ".1.1 1.1. .1.1 1.1.",
        "11.. .11. ..22 ...2",
        ".11. .22. .11.",
        "...2 1112 ...2 ...1",
        ".1.. ..1. ...2 ..1. .1..",
    ),
    Aim.VINE: (
        ".vvv",
        "v.v. .v.v",
        "..v. ..v. ..v.",
        "...v ..v. .v.. ..v. ...v",
        ".v.. ..v. ...v",
        "..vv ..vv",
        ".v.v .... .v.v",
        "vv.. .vv.",
    ),
    Aim.STONE: (
        ".sss",
        "...s ..ss .sss",
        ".s.. .s.. .s..",
        "..ss ..ss",
        "s... .s.. ..s.",
        ".s.s .... .s.s",
        "...s ..s. ...s",
        "ss.. ss..",
    ),
    Aim.SHADOW: (
        "...x ...x",
        "..xx ..xx",
        "xx.. x...",
        ".xxx",
        ".x.. .x..",
        "..x. ...x ..x.",
    ),
}

READY_PAIRS = ("-|", "-*", "**", "@-", "@*")
