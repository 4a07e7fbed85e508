"""The mark of a win with no help. Each level, picture and rung of Endless has one to earn."""

from ratna_models.games.gem_flip.content import CAMPAIGN, PICTURES
from ratna_models.games.gem_flip.rules.endless import BOARD
from ratna_models.games.gem_flip.state import Attempt
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.state import Mode, Play


def of_rung(rung: int) -> str:
    return f"endless/{rung + 1}"


def of_level(puzzle: Puzzle) -> str | None:
    track = next((each for each in (CAMPAIGN, PICTURES) if each.kind.makes(puzzle)), None)
    return f"{track.id}/{track.level_of(puzzle).id}" if track else None


def at_stake(play: Play[Attempt]) -> str | None:
    """A daily or shared board has none, or a code could crown a rung that was never reached."""
    if BOARD.makes(play.puzzle) and play.mode is Mode.PATH:
        return of_rung(play.puzzle.setting)
    return of_level(play.puzzle)
