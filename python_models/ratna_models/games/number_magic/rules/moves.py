"""What a player can do. A move that doesn't belong to the play on the screen changes nothing."""

from dataclasses import replace

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content import CAMPAIGN
from ratna_models.games.number_magic.content.workshop import Act, Show
from ratna_models.games.number_magic.rules import building, chains, game, path, tricks
from ratna_models.games.number_magic.rules.game import RULES, trick_of
from ratna_models.games.number_magic.rules.shows import script
from ratna_models.games.number_magic.rules.tricks import TRICK
from ratna_models.games.number_magic.state import Attempt, State, joined
from ratna_models.play import suspended
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.rules import Turn


def next_stage(state: State) -> Turn[State]:
    if path.stop_of(state.current.puzzle) or RULES.finished(state.current):
        return Turn(state)
    state = state.with_attempt(Attempt(state.attempt.stage + 1))
    return Turn(replace(state, performances=state.performances + RULES.finished(state.current)))


def step_back(state: State) -> Turn[State]:
    """By a stage, a scene or a tile. Slips and help are not taken back."""
    now = state.attempt
    before = replace(
        now, stage=max(1, now.stage - 1), answers=now.answers[:-1], tiles=now.tiles[:-1]
    )
    return Turn(state.with_attempt(before))


def answer(state: State, given: int) -> Turn[State]:
    """In a show. A scene that asks nothing takes 0."""
    play, attempt = state.current, state.attempt
    if not game.is_show(play) or script.finished(play):
        return Turn(state)
    scene, place = script.scene_of(play), len(attempt.answers)
    if scene.takes(given):
        return _settled(state, replace(attempt, answers=(*attempt.answers, given)))
    if not scene.checked or script.gives_answer(attempt):
        return Turn(state)
    attempt = replace(attempt, slips=(*attempt.slips, place))
    return Turn(
        state.with_attempt(attempt.helped_at(place) if script.gives_answer(attempt) else attempt)
    )


def lay(state: State, tile: str) -> Turn[State]:
    play, laid = state.current, state.attempt.tiles
    if not game.is_challenge(play) or tile not in building.choices(
        building.challenge_of(play), laid
    ):
        return Turn(state)
    return _settled(state, replace(state.attempt, tiles=(*laid, tile)))


def declare_ready(state: State) -> Turn[State]:
    """Writes the trick on the open bench into the child's book."""
    play = state.current
    if not game.is_challenge(play) or building.challenge_of(play).goal or building.finished(play):
        return Turn(state)
    if not chains.is_trick(chain := building.chain_of(play)):
        return Turn(state)
    page = {chains.puzzle_of(chain).code: max(state.book.values(), default=0) + 1}
    return _settled(
        replace(state, book=joined(state.book, page)), replace(play.attempt, ready=True)
    )


def take_help(state: State) -> Turn[State]:
    attempt = state.attempt
    return Turn(state.with_attempt(attempt.helped_at(len(attempt.answers or attempt.tiles))))


def another(state: State, seeds: SeededRandom) -> Puzzle:
    """One that was left half way; else a new one, whose answer the friend hasn't just heard."""
    heard = [level.trick for level in CAMPAIGN.levels]
    if not path.stop_of(state.current.puzzle):
        heard.append(trick_of(state.current.puzzle))
    puzzle = suspended.latest(state.suspended, TRICK)
    while not puzzle or tricks.answer(trick_of(puzzle)) in map(tricks.answer, heard):
        puzzle = TRICK.puzzle(0, seeds.draw())
    return puzzle


def _settled(state: State, attempt: Attempt) -> Turn[State]:
    """The session keeps only the campaign's stars, so the workshop's are kept here."""
    state = state.with_attempt(attempt)
    stop = path.stop_of(state.current.puzzle)
    if not stop or not RULES.finished(state.current):
        return Turn(state)
    performed = isinstance(stop, Show) and stop.act is Act.PERFORM
    won = state.with_stars({stop.id: game.stars_of(state.current)})
    return Turn(replace(won, performances=won.performances + performed))
