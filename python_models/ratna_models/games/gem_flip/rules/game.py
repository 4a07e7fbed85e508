"""Gem Flip as a session plays it."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.gem_flip.content import CAMPAIGN, PICTURES
from ratna_models.games.gem_flip.rules import crowns, endless, solver
from ratna_models.games.gem_flip.rules.board import Opening, TileKind, after
from ratna_models.games.gem_flip.rules.maker import MADE
from ratna_models.games.gem_flip.rules.warm_up import WARM_UP
from ratna_models.games.gem_flip.state import SECTION, Attempt, State
from ratna_models.play.levels import Level, Thumbnail, Track
from ratna_models.play.puzzle import Puzzle, generate
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Mode, Play, Stars

_LIT, _DARK = "#22c7e6", "#2a2560"


@lru_cache(maxsize=64)
def opening_of(puzzle: Puzzle) -> Opening:
    if CAMPAIGN.kind.makes(puzzle):
        return solver.opening(after(0, CAMPAIGN.level_of(puzzle).presses))
    if PICTURES.kind.makes(puzzle):
        picture = PICTURES.level_of(puzzle)
        return solver.opening(picture.board, picture.layout)
    return generate(puzzle, endless.BOARD, WARM_UP, MADE)


def board_of(play: Play[Attempt]) -> int:
    opening = opening_of(play.puzzle)
    return 0 if play.attempt.won_in else after(opening.board, play.attempt.presses, opening.layout)


class Rules(GameRules[State, Attempt]):
    section = SECTION
    campaign = CAMPAIGN
    other_tracks = (PICTURES,)
    generated = (endless.BOARD, WARM_UP, MADE)

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Attempt:
        return Attempt()

    def fits(self, play: Play[Attempt]) -> bool:
        if self.finished(play):
            return not (play.attempt.presses or play.attempt.ring_shown)
        allowed = opening_of(play.puzzle).layout.patches
        return all(cell in allowed for cell in play.attempt.presses) and board_of(play) != 0

    def finished(self, play: Play[Attempt]) -> bool:
        return play.attempt.won_in > 0

    def result(self, play: Play[Attempt]) -> AttemptResult | None:
        attempt = play.attempt
        if WARM_UP.makes(play.puzzle) or attempt.guest or not attempt.played:
            return None
        outcome = Outcome.WON if attempt.won_in and not attempt.shown else Outcome.ABANDONED
        stars = opening_of(play.puzzle).stars_for(attempt.won_in)
        return play.result(outcome, hints=attempt.hints, stars=stars)

    def daily(self, day: date) -> Puzzle:
        return endless.daily(day)

    def thumbnail(self, level: Level) -> Thumbnail:
        if level in PICTURES.levels:
            picture = PICTURES[level.id]
            layout, colours = picture.layout, picture.colours
        else:
            layout, board, _ = opening_of(CAMPAIGN.puzzle_of(level))
            colours = tuple(_LIT * (board >> cell & 1) for cell in range(len(layout.kinds)))
        tiles = zip(layout.kinds, colours, strict=True)
        cells = tuple("" if kind is TileKind.HOLE else colour or _DARK for kind, colour in tiles)
        return Thumbnail(cells=cells, columns=layout.size)

    def mode_of(self, state: State, puzzle: Puzzle) -> Mode:
        on_a_path = puzzle in (state.run.puzzle, state.replay) or PICTURES.kind.makes(puzzle)
        return Mode.PATH if on_a_path else super().mode_of(state, puzzle)

    def again(self, play: Play[Attempt], seeds: SeededRandom) -> Play[Attempt]:
        """Starting over doesn't hide that part of the solution was seen."""
        old, fresh = play.attempt, Attempt(guest=play.attempt.guest)
        if not self.finished(play):
            fresh = replace(fresh, shown=old.shown, helped_before=old.helped)
        return replace(play, attempt=fresh, active_ms=0)

    def reopens_on(self, play: Play[Attempt]) -> bool:
        return PICTURES.kind.makes(play.puzzle)

    def can_return_to(self, play: Play[Attempt]) -> bool:
        return True

    def following(self, state: State) -> Puzzle | None:
        puzzle = state.current.puzzle
        if WARM_UP.makes(puzzle) and puzzle.setting + 1 < WARM_UP.settings:
            return WARM_UP.puzzle(puzzle.setting + 1)
        if PICTURES.kind.makes(puzzle):
            picture = PICTURES.after(PICTURES.level_of(puzzle))
            return PICTURES.puzzle_of(picture) if picture else None
        if state.current.mode is Mode.PATH:
            replaying = state.replay and state.replay.setting == puzzle.setting
            return state.replay if replaying else state.run.puzzle
        return super().following(state)

    def stars_of(self, state: State, track: Track[Level]) -> Stars:
        return state.pictures if track is PICTURES else state.stars

    def with_stars(self, state: State, track: Track[Level], stars: Stars) -> State:
        return state.with_pictures(stars) if track is PICTURES else state.with_stars(stars)

    def forgetting(self, state: State, puzzle: Puzzle, stars: int) -> State:
        if not stars:
            lost = crowns.of_level(puzzle)
            state = replace(state, crowns=tuple(each for each in state.crowns if each != lost))
        if not PICTURES.kind.makes(puzzle):
            return super().forgetting(state, puzzle, stars)
        name = PICTURES.level_of(puzzle).id
        others = {each: won for each, won in state.pictures.items() if each != name}
        # A picture that waits untouched was only opened by the win that is now gone.
        left = state.keeping(lambda x: x.attempt.begun or not PICTURES.kind.makes(x.puzzle))
        return replace(left, pictures=others).with_pictures({name: stars})


RULES = Rules()
