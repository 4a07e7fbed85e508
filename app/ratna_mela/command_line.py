"""The flags. They are part of the interface: add to them, but never change one."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from ratna_mela import __version__
from ratna_mela.catalog import GAME_IDS
from ratna_models.core.generator import SEED_LIMIT
from ratna_models.core.names import NAME_LIMIT, name_key, tidy
from ratna_models.core.roster import LANGUAGES
from ratna_models.storage.app_store import LARGEST_SIDE, SMALLEST_SIDE

PROGRAM = "ratna-mela"


class UsageError(Exception):
    """A bad flag or value. The message is one line, and the exit status is 2."""


@dataclass(frozen=True)
class Options:
    game: str | None = None
    lang: str | None = None
    profile: str | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    kiosk: bool = False
    data_dir: Path | None = None
    seed: int | None = None
    renderer: str = "auto"
    mute: bool = False
    list_games: bool = False
    doctor: bool = False


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(" ".join(message.split()))


def parse(arguments: Sequence[str] | None) -> Options:
    # No abbreviations: a later flag could make one ambiguous and break a script.
    parser = _Parser(PROGRAM, description="Puzzle games in Hindi and English.", allow_abbrev=False)
    add = parser.add_argument
    add("--game", choices=GAME_IDS, metavar="ID", help="open this game where it was left")
    add("--lang", choices=LANGUAGES, help="set the player's language")
    add("--profile", type=_name, metavar="NAME", help="play as NAME, who is added if missing")
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 1024x600")
    add("--fullscreen", action="store_true", help="start in full screen")
    add("--kiosk", action="store_true", help="stay in full screen, with no editing of profiles")
    add("--data-dir", type=_folder, metavar="DIR", help="keep the saves in DIR")
    add("--seed", type=_seed, metavar="N", help="make the games' random choices repeatable")
    add("--renderer", choices=("auto", "gpu", "software"), default="auto", help="how to draw")
    add("--mute", action="store_true", help="make no sound")
    add("--list-games", action="store_true", help="print the games' ids and exit")
    add("--doctor", action="store_true", help="check this computer and exit")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return Options(**vars(parser.parse_args(arguments)))


def _name(text: str) -> str:
    if not name_key(text) or len(tidy(text)) > NAME_LIMIT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a name of 1 to {NAME_LIMIT} characters")
    return text


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not WIDTHxHEIGHT with each from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        )
    return int(match[1]), int(match[2])


def _folder(text: str) -> Path:
    try:
        path = Path(text).expanduser().resolve()
    except (OSError, RuntimeError) as error:
        raise argparse.ArgumentTypeError(f"{text!r} can't be used: {error}") from error
    try:
        blocked = any(each.exists() and not each.is_dir() for each in (path, *path.parents))
    except PermissionError:
        blocked = False  # The app plays on, and says that it isn't saving.
    except OSError:
        blocked = True
    if blocked or not text.strip():
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return path


def _seed(text: str) -> int:
    if not re.fullmatch(r"\d{1,20}", text.strip()) or int(text) >= SEED_LIMIT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 2^64 - 1")
    return int(text)
