"""A show as it is played: its scenes, and how the child has done in them."""

from functools import lru_cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content.workshop import SHOWS, Act, Show
from ratna_models.games.number_magic.rules.shows import cards, dice, nines, reversal
from ratna_models.games.number_magic.rules.shows.scene import Scene
from ratna_models.games.number_magic.state import Attempt
from ratna_models.play.state import Play

# After this many in one scene, its answer is shown.
SLIPS_BEFORE_HELP = 2
_TRICKS = {
    "cards": cards.scenes,
    "dice": dice.scenes,
    "nines": nines.scenes,
    "1089": reversal.scenes,
}


def act_of(play: Play[Attempt]) -> Act:
    return SHOWS.level_of(play.puzzle).act


def scenes_of(play: Play[Attempt]) -> tuple[Scene, ...]:
    """Answers change what later scenes hold, but never how many there are."""
    return _scenes(SHOWS.level_of(play.puzzle), play.attempt.seed, play.attempt.answers)


def scene_of(play: Play[Attempt]) -> Scene:
    """The last one stays when the show is over."""
    scenes = scenes_of(play)
    return scenes[min(len(play.attempt.answers), len(scenes) - 1)]


def fits(play: Play[Attempt]) -> bool:
    scenes, answers = scenes_of(play), play.attempt.answers
    return len(answers) <= len(scenes) and all(map(Scene.takes, scenes, answers))


def finished(play: Play[Attempt]) -> bool:
    return len(play.attempt.answers) == len(scenes_of(play))


def gives_answer(attempt: Attempt) -> bool:
    return attempt.slips.count(len(attempt.answers)) >= SLIPS_BEFORE_HELP


def stars(attempt: Attempt) -> int:
    return 3 if not attempt.slips else 2 if len(attempt.slips) <= SLIPS_BEFORE_HELP else 1


@lru_cache(maxsize=8)
def _scenes(show: Show, seed: int, answers: tuple[int, ...]) -> tuple[Scene, ...]:
    rng, scenes = SeededRandom(seed), list[Scene]()
    for _ in range(show.rounds):
        scenes += _TRICKS[show.trick](show.act, rng, answers[len(scenes) :])
    return tuple(scenes)
