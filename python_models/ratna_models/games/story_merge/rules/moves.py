"""What a player can do in a day, and the trophies and news that it earns."""

from dataclasses import replace

from ratna_models.games.story_merge.content import CHAPTERS, TROPHIES, chapters_reached
from ratna_models.games.story_merge.rules import garden
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.rules.garden import COMBO_MS, GRID, TREE, Day
from ratna_models.games.story_merge.state import State, Trophy
from ratna_models.play.rules import Turn


def move(state: State, source: int, target: int, window_ms: int = COMBO_MS) -> Turn[State]:
    """Merges equal neighbours, and swaps unequal ones."""
    play, day = state.current, state.attempt
    if not isinstance(day, Day) or RULES.finished(play) or not GRID.adjacent(source, target):
        return Turn(state)
    if day.tiles[source] != day.tiles[target]:
        return Turn(state.with_attempt(garden.swap(day, source, target)))

    after = garden.merge(day, source, target, play.active_ms, window_ms)
    if not play.in_campaign:
        return Turn(state.with_attempt(after))
    earned = {Trophy(each.id): 0 < each.points <= after.score for each in TROPHIES.values()} | {
        Trophy.STREAK_KEEPER: after.combo >= 5,
        Trophy.GOLDEN_GARDEN: day.tiles[source] >= TREE,
        Trophy.QUIET_GARDENER: after.merges >= 12,
    }
    state = _award(replace(state, best_score=max(state.best_score, after.score)), earned)
    opened = [each.id for each in chapters_reached(after) if each.merges > day.merges]
    told = state.story_told or len(chapters_reached(after)) == len(CHAPTERS)
    return Turn(replace(state, news=(*state.news, *opened), story_told=told).with_attempt(after))


def ask_hint(state: State) -> Turn[State]:
    if not isinstance(day := state.attempt, Day):
        return Turn(state)
    state = state.with_attempt(replace(day, hints=day.hints + 1))
    if not state.current.in_campaign:
        return Turn(state)
    state = replace(state, hints_ever=state.hints_ever + 1)
    return Turn(_award(state, {Trophy.HIDDEN_HELPER: state.hints_ever >= 3}))


def drop_chapter_news(state: State) -> Turn[State]:
    """A new day starts from the first chapter."""
    return Turn(replace(state, news=tuple(each for each in state.news if each not in CHAPTERS)))


def dismiss_news(state: State) -> Turn[State]:
    return Turn(replace(state, news=state.news[1:]))


def _award(state: State, earned: dict[Trophy, bool]) -> State:
    new = [trophy for trophy, won in earned.items() if won and trophy not in state.trophies]
    news = (*state.news, *(trophy.value for trophy in new if TROPHIES[trophy].points))
    return replace(state, trophies=(*state.trophies, *new), news=news)
