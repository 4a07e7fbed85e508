"""What a player can do, and the trophies and dialogs that it earns."""

from dataclasses import replace

from ratna_models.games.story_merge.rules import garden
from ratna_models.games.story_merge.rules.garden import CHAPTERS, COMBO_MS, GRID, TREE, Day
from ratna_models.games.story_merge.rules.goals import STORY
from ratna_models.games.story_merge.state import MILESTONES, State, Trophy
from ratna_models.play import shelf
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.shelf import Shelved
from ratna_models.play.turn import Turn


def move(
    state: State, source: int, target: int, now_ms: int, window_ms: int = COMBO_MS
) -> Turn[State]:
    """Merges equal neighbours, and swaps unequal ones."""
    day = state.day
    if day is None or state.goal_met or not GRID.adjacent(source, target):
        return Turn(state)
    if day.tiles[source] != day.tiles[target]:
        return _go_on(state, garden.swap(day, source, target))

    after = garden.merge(day, source, target, now_ms, window_ms)
    if state.puzzle:
        return _go_on(state, after)
    earned = {trophy: after.score >= points for trophy, points in MILESTONES.items()} | {
        Trophy.STREAK_KEEPER: after.combo >= 5,
        Trophy.GOLDEN_GARDEN: day.tiles[source] >= TREE,
        Trophy.QUIET_GARDENER: after.merges >= 12,
    }
    state = _award(replace(state, best_score=max(state.best_score, after.score)), earned)
    if after.chapter > day.chapter:
        state = replace(state, dialogs=(*state.dialogs, after.chapter))
    return _go_on(state, after)


def ask_hint(state: State) -> Turn[State]:
    if state.day is None:
        return Turn(state)
    day = replace(state.day, hints=state.day.hints + 1)
    if state.puzzle:
        return Turn(replace(state, day=day))
    state = replace(state, day=day, hints_ever=state.hints_ever + 1)
    return Turn(_award(state, {Trophy.HIDDEN_HELPER: state.hints_ever >= 3}))


def new_day(state: State, seed: int) -> Turn[State]:
    """Pressed twice, it still keeps the last day that was played. A puzzle begins again."""
    if state.puzzle and state.day:
        given_up = state.day.merges and not state.goal_met
        ending = _ending(state.puzzle, state.day, Outcome.ABANDONED)
        fresh = replace(state, day=garden.dawn(state.puzzle.seed))
        return Turn(fresh, ending if given_up else None)
    played = state.day if state.day and state.day.merges else state.yesterday
    milestones = tuple(dialog for dialog in state.dialogs if dialog in MILESTONES)
    return Turn(replace(state, day=garden.dawn(seed), yesterday=played, dialogs=milestones))


def open_puzzle(state: State, puzzle: Puzzle | None, seed: int) -> State:
    day = state.day
    unfinished = day and (not state.puzzle or (day.merges and not state.goal_met))
    kept = Shelved(state.puzzle, day) if day and unfinished else None
    rest, found = shelf.exchange(state.shelf, kept, puzzle)
    day = found or garden.dawn(puzzle.seed if puzzle else seed)
    return replace(state, day=day, puzzle=puzzle, shelf=rest)


def take_back(state: State) -> Turn[State]:
    return Turn(replace(state, day=state.yesterday or state.day, yesterday=None))


def dismiss_dialog(state: State) -> Turn[State]:
    return Turn(replace(state, dialogs=state.dialogs[1:]))


def _award(state: State, earned: dict[Trophy, bool]) -> State:
    new = [trophy for trophy, won in earned.items() if won and trophy not in state.trophies]
    dialogs = (*state.dialogs, *(trophy for trophy in new if trophy in MILESTONES))
    return replace(state, trophies=(*state.trophies, *new), dialogs=dialogs)


def _go_on(state: State, day: Day) -> Turn[State]:
    """Yesterday is now over for good, so this is when its result is recorded."""
    ending = None
    if puzzle := state.puzzle:
        state = replace(state, day=day)
        won = replace(_ending(puzzle, day, Outcome.WON), active_ms=None, stamp=puzzle.day)
        return Turn(state, won if state.goal_met else None)
    if old := state.yesterday:
        outcome = Outcome.WON if old.chapter == len(CHAPTERS) else Outcome.ABANDONED
        ending = _ending(None, old, outcome)
    return Turn(replace(state, day=day, yesterday=None), ending)


def _ending(puzzle: Puzzle | None, day: Day, outcome: Outcome) -> AttemptResult:
    code, level = (puzzle or STORY.puzzle(0, 0)).code, 0 if puzzle else day.chapter
    return AttemptResult(code, level, outcome, day.hints, score=day.score, active_ms=day.active_ms)
