"""The `levels` command: every level and its code, as CSV. Its columns are part of the interface."""

import csv
import io

from PySide6.QtCore import QCoreApplication

from ratna_mela.catalog import GAMES
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.levels import Level, Track

COLUMNS = ("game", "track", "id", "title", "code")


def as_csv() -> str:
    """In the language whose translator is installed."""
    out = io.StringIO()
    table = csv.writer(out, lineterminator="\n")
    table.writerow(COLUMNS)
    for game in GAMES:
        rules = game.load_rules()
        table.writerows(
            (game.id, track.id, level.id, _title(game, track, level), track.puzzle_of(level).code)
            for track in rules.tracks
            for level in track.levels
        )
    return out.getvalue()


def _title(game: GameEntry, track: Track[Level], level: Level) -> str:
    title = QCoreApplication.translate(game.name, level.title)
    if len(track.levels) == 1:
        return title
    number = QCoreApplication.translate("LevelList", "Level %1").replace("%1", str(level.number))
    return f"{number}: {title}" if title else number
