"""Taking away a turn that was played under the wrong name, and giving it to the right child.

The results, the levels' stars and the set work follow. Diamonds, trophies and stamps don't.
"""

from collections.abc import Collection, Sequence
from typing import Any

from ratna_models.play.game_entry import GameEntry
from ratna_models.play.history import HISTORY, History
from ratna_models.play.puzzle import read_code
from ratna_models.play.results import Outcome, Result
from ratna_models.play.work_done import WORK_DONE
from ratna_models.profiles.assignment import Assignment

# A child's history and the value of each of their sections, by its key.
Progress = dict[str, Any]


def without(progress: Progress, origins: Collection[str], catalog: Sequence[GameEntry]) -> Progress:
    before: History = progress[HISTORY.key]
    if set(origins) <= set(before.disowned):
        return progress
    after = before.disowning(origins)
    gone = [each for each in before.results if each.origin in origins]
    wins_left = [each for each in after.results if each.outcome is Outcome.WON]
    changed: Progress = progress | {HISTORY.key: after}
    for game in catalog:
        half_done = {x.code for x in gone if x.game == game.id and x.outcome is Outcome.UNFINISHED}
        state = changed[game.id].without_plays(half_done)
        for code, stars in _stars_before(_level_wins(gone, game)).items():
            # After an earlier correction, those stars may have been another wrong turn's.
            doubtful = before.disowned and _is_whole(before)
            best = max(
                [0 if doubtful else stars, *(each.stars for each in wins_left if each.code == code)]
            )
            state = game.load_rules().forgetting(state, read_code(code), best)
        changed[game.id] = state
    done = progress[WORK_DONE.key].recounted({each.code for each in gone}, wins_left)
    return changed | {WORK_DONE.key: done}


def with_turn(
    progress: Progress, turn: History, work: Sequence[Assignment], catalog: Sequence[GameEntry]
) -> Progress:
    changed = progress | {HISTORY.key: progress[HISTORY.key].merged(turn)}
    for game in catalog:
        for win in _level_wins(turn.results, game):
            changed[game.id] = game.load_rules().crediting(changed[game.id], win)
            changed[WORK_DONE.key] = changed[WORK_DONE.key].plus(work, win.code)
    return changed


def _level_wins(results: Sequence[Result], game: GameEntry) -> list[Result]:
    wins = (x for x in results if x.game == game.id and x.stars and x.stars_before is not None)
    return [each for each in wins if game.load_rules().track_of(read_code(each.code))]


def _is_whole(history: History) -> bool:
    """Whether every result that it ever had is still there, with its stars."""
    return all(isinstance(each.record, Result) and each.record.code for each in history.timeline())


def _stars_before(wins: Sequence[Result]) -> dict[str, int]:
    """What each level had before the first of them."""
    return {each.code: each.stars_before or 0 for each in reversed(wins)}
