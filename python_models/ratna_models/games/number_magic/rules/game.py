"""Number Magic as a session plays it."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content import CAMPAIGN
from ratna_models.games.number_magic.content.workshop import CHALLENGES, SHOWS, Stop
from ratna_models.games.number_magic.rules import building, chains, path
from ratna_models.games.number_magic.rules.shows import script
from ratna_models.games.number_magic.rules.tricks import TRICK, Trick
from ratna_models.games.number_magic.state import SECTION, Attempt, State
from ratna_models.play.levels import Level, Thumbnail
from ratna_models.play.puzzle import SEEDS, Puzzle, generate
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Mode, Play


def trick_of(puzzle: Puzzle) -> Trick:
    """Of anything that is performed on the glass card."""
    if CAMPAIGN.kind.makes(puzzle):
        return CAMPAIGN.level_of(puzzle).trick
    return generate(puzzle, TRICK, chains.OWN)


def is_show(play: Play[Attempt]) -> bool:
    return SHOWS.kind.makes(play.puzzle)


def is_challenge(play: Play[Attempt]) -> bool:
    return CHALLENGES.kind.makes(play.puzzle)


def stars_of(play: Play[Attempt]) -> int:
    """For a finished level of the workshop."""
    return script.stars(play.attempt) if is_show(play) else building.stars(play)


class Rules(GameRules[State, Attempt]):
    section = SECTION
    campaign = CAMPAIGN
    other_tracks = (SHOWS, CHALLENGES)
    generated = (TRICK, chains.OWN)

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Attempt:
        return Attempt(seed=seeds.draw() % SEEDS) if SHOWS.kind.makes(puzzle) else Attempt()

    def mode_of(self, state: State, puzzle: Puzzle) -> Mode:
        return Mode.PATH if path.stop_of(puzzle) else super().mode_of(state, puzzle)

    def reopens_on(self, play: Play[Attempt]) -> bool:
        return path.stop_of(play.puzzle) is not None

    def fits(self, play: Play[Attempt]) -> bool:
        if is_show(play):
            return script.fits(play)
        if is_challenge(play):
            return building.fits(play)
        return 1 <= play.attempt.stage <= len(trick_of(play.puzzle))

    def finished(self, play: Play[Attempt]) -> bool:
        if is_show(play):
            return script.finished(play)
        if is_challenge(play):
            return building.finished(play)
        return play.attempt.stage == len(trick_of(play.puzzle))

    def result(self, play: Play[Attempt]) -> AttemptResult | None:
        """A trick that was left half way says nothing of the player."""
        if not self.finished(play):
            return None
        stars = stars_of(play) if path.stop_of(play.puzzle) else 0
        return play.result(Outcome.WON, stars=stars, hints=len(play.attempt.helped))

    def following(self, state: State) -> Puzzle | None:
        play = state.current
        if is_challenge(play) and play.attempt.ready and self.finished(play):
            return chains.puzzle_of(building.chain_of(play))
        stop = path.stop_of(play.puzzle)
        return path.puzzle_of(path.after(stop)) if stop else None

    def thumbnail(self, level: Level) -> Thumbnail | None:
        return Thumbnail(level.picture) if isinstance(level, Stop) else None


RULES = Rules()
