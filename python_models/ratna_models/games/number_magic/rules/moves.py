"""What a player can do. A move that doesn't belong to the play on the screen changes nothing."""

from dataclasses import replace

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content import CAMPAIGN
from ratna_models.games.number_magic.content.workshop import Act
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
        state = state.with_attempt(replace(attempt, answers=(*attempt.answers, given)))
        performed = script.finished(state.current) and script.act_of(play) is Act.PERFORM
        return Turn(replace(state, performances=state.performances + performed))
    if not scene.checked or script.gives_answer(attempt):
        return Turn(state)
    attempt = replace(attempt, slips=(*attempt.slips, place))
    return Turn(
        state.with_attempt(attempt.helped_at(place) if script.gives_answer(attempt) else attempt)
    )


def lay(state: State, tile: str) -> Turn[State]:
    play, laid = state.current, state.attempt.tiles
    if not game.is_challenge(play):
        return Turn(state)
    if tile not in building.choices(building.challenge_of(play), laid):
        return Turn(state)
    return Turn(state.with_attempt(replace(state.attempt, tiles=(*laid, tile))))


def declare_ready(state: State) -> Turn[State]:
    """Writes the trick on the open bench into the child's book."""
    play = state.current
    if not game.is_challenge(play) or building.challenge_of(play).goal or building.finished(play):
        return Turn(state)
    if not chains.is_trick(chain := building.chain_of(play)):
        return Turn(state)
    page = {chains.puzzle_of(chain).code: max(state.book.values(), default=0) + 1}
    ready = state.with_attempt(replace(play.attempt, ready=True))
    return Turn(replace(ready, book=joined(state.book, page)))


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
