"""The flags. They are part of the interface: add to them, but never change one."""

import argparse
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from ratna_mela import __version__
from ratna_mela.catalog import GAME_IDS, GAMES
from ratna_models.core.seeded_random import SEED_LIMIT
from ratna_models.play.game_entry import game_of
from ratna_models.play.puzzle import LENGTH, CodeError, CodeProblem, Puzzle, read_code
from ratna_models.profiles.names import NAME_LIMIT, name_key, tidy
from ratna_models.profiles.policy import LONGEST_IDLE_SECONDS
from ratna_models.profiles.preferences import LANGUAGES
from ratna_models.storage.app_store import LARGEST_SIDE, SMALLEST_SIDE

PROGRAM = "ratna-mela"
# The app's own way to start its speaking process, and no part of the interface.
SPEAK = "speak"
_CODE_PROBLEMS = {
    CodeProblem.LENGTH: f"doesn't have a code's {LENGTH} letters and digits",
    CodeProblem.CHARACTER: "has a character that no code has",
    CodeProblem.SLIP: "has a slip in it: check each character",
    CodeProblem.UNKNOWN: "has a slip in it, or is from a newer Ratna Mela",
}


class UsageError(Exception):
    """A bad flag or value. The message is one line, and the exit status is 2."""


class CommandError(Exception):
    """A command failed. The message is one line, and the exit status is 1."""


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
    no_host: bool = False
    list_games: bool = False
    doctor: bool = False
    idle_seconds: int | None = None
    code: Puzzle | None = None
    command: str | None = None
    file: Path | None = None
    group: str | None = None
    preview: bool = False
    keep_apart: bool = False
    name_columns: list[int] | None = None
    roll_column: int | None = None
    section_column: int | None = None
    sheet: str | None = None

    @property
    def first_game(self) -> str:
        return game_of(self.code, GAMES) if self.code else self.game or ""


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
    add("--kiosk", action="store_true", help="run unattended, with no way out for a visitor")
    add("--idle-seconds", type=_seconds, metavar="N", help="the idle time of a kiosk or a class")
    add("--code", type=_code, help="open the puzzle with this code")
    add("--data-dir", type=_folder, metavar="DIR", help="keep the saves in DIR")
    add("--seed", type=_seed, metavar="N", help="make the games' random choices repeatable")
    add("--renderer", choices=("auto", "gpu", "software"), default="auto", help="how to draw")
    add("--mute", action="store_true", help="make no sound")
    add("--no-host", action="store_true", help="show Mitthu and the hand only when asked")
    add("--list-games", action="store_true", help="print the games' ids and exit")
    add("--doctor", action="store_true", help="check this computer and exit")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    _add_commands(parser)
    options = Options(**vars(parser.parse_args(arguments)))
    if options.game and options.game != options.first_game:
        parser.error(
            f"argument --code: that is a puzzle of {options.first_game}, not {options.game}"
        )
    return options


def _add_commands(parser: _Parser) -> None:
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="without a window")

    def command(name: str, purpose: str) -> Callable[..., object]:
        # Suppressed defaults leave alone a flag that was given before the command.
        sub = commands.add_parser(
            name, help=purpose, allow_abbrev=False, argument_default=argparse.SUPPRESS
        )
        sub.add_argument("--data-dir", type=_folder, metavar="DIR", help="use the saves in DIR")
        return sub.add_argument

    command("set-pin", "read a new PIN from standard input")
    add = command("export", "write the players' progress to a backup file")
    add("file", type=Path, metavar="FILE")
    add("--class", dest="group", metavar="NAME", help="only this class")
    add = command("import", "merge a backup file into the saves")
    add("file", type=Path, metavar="FILE")
    add("--preview", action="store_true", help="list who is in it, and change nothing")
    add("--keep-apart", action="store_true", help="take namesakes for different children")
    command("undo-import", "take back the last merge")
    add = command("sync", "take in the news on a stick, and leave this computer's there")
    add("file", type=Path, metavar="DIR")
    add = command("add-class", "add the children of a CSV or XLSX file")
    add("file", type=Path, metavar="FILE")
    add("--class", dest="group", type=_name, metavar="NAME", help="the class to put them in")
    add(
        "--name-column",
        dest="name_columns",
        action="append",
        type=_column,
        metavar="N",
        help="the column of names, from 1; give a second for surnames",
    )
    add("--roll-column", type=_column, metavar="N", help="the column of roll numbers")
    add("--section-column", type=_column, metavar="N", help="a column to put after the class")
    add("--sheet", metavar="NAME", help="the sheet of a workbook that has several")
    add("--preview", action="store_true", help="list the children, and change nothing")
    add = command("report", "write the progress report")
    add("file", type=_report_file, metavar="FILE.pdf|FILE.csv")
    add("--class", dest="group", metavar="NAME", help="only this class")
    add("--lang", choices=LANGUAGES, help="the report's language")
    add = command("levels", "print every level and its code, as CSV")
    add("file", type=_csv_file, nargs="?", default=None, metavar="FILE.csv", help="write it here")
    add("--lang", choices=LANGUAGES, help="the language of the titles")
    add = command("lines", "print every line of the voice and its id, as CSV")
    add("file", type=_csv_file, nargs="?", default=None, metavar="FILE.csv", help="write it here")
    add("--lang", choices=LANGUAGES, help="the language of the lines")
    commands.add_parser(SPEAK)


def _report_file(text: str) -> Path:
    if Path(text).suffix.lower() not in (".pdf", ".csv"):
        raise argparse.ArgumentTypeError(f"'{text}' ends in neither .pdf nor .csv")
    return Path(text)


def _csv_file(text: str) -> Path:
    if Path(text).suffix.lower() != ".csv":
        raise argparse.ArgumentTypeError(f"'{text}' doesn't end in .csv")
    return Path(text)


def _code(text: str) -> Puzzle:
    try:
        puzzle = read_code(text)
        game_of(puzzle, GAMES)
    except CodeError as error:
        raise argparse.ArgumentTypeError(f"{text!r} {_CODE_PROBLEMS[error.problem]}") from error
    return puzzle


def _seconds(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()) or not 1 <= int(text) <= LONGEST_IDLE_SECONDS:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not from 1 to {LONGEST_IDLE_SECONDS} seconds"
        )
    return int(text)


def _column(text: str) -> int:
    if not re.fullmatch(r"\d{1,3}", text.strip()) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a column's number, from 1")
    return int(text)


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
        raise argparse.ArgumentTypeError(f"'{text}' can't be used: {error}") from error
    try:
        blocked = any(each.exists() and not each.is_dir() for each in (path, *path.parents))
    except PermissionError:
        blocked = False  # The app plays on, and says that it isn't saving.
    except OSError:
        blocked = True
    if blocked or not text.strip():
        raise argparse.ArgumentTypeError(f"'{text}' is not a folder")
    return path


def _seed(text: str) -> int:
    if not re.fullmatch(r"\d{1,20}", text.strip()) or int(text) >= SEED_LIMIT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 2^64 - 1")
    return int(text)
