"""Lessons of Jewel Sorter's path, and children who play them."""

from ratna_models.games.jewel_sorter.content.path import STRANDS
from ratna_models.games.jewel_sorter.rules.path import dealer, marking
from ratna_models.games.jewel_sorter.rules.path.deal import NO_BOX
from ratna_models.games.jewel_sorter.state import Attempt, Drop
from ratna_models.play.state import Mode, Play

PUZZLES = {
    lesson.id: strand.puzzle_of(lesson) for strand in STRANDS.values() for lesson in strand.levels
}


def dealt(lesson, seed):
    return dealer.deal(PUZZLES[lesson.id], seed)


def played(lesson, rng, is_right):
    """Each piece is first put rightly if `is_right` says so of a guess among so many choices."""
    play = Play(PUZZLES[lesson.id], Mode.PATH, Attempt(seed=rng.draw()))
    drops, first = [], 0
    for boxes, pieces, arrangement in marking.rounds_of(play):
        for place, piece in enumerate(pieces):
            if piece.box == NO_BOX:
                continue
            choices = {"odd": len(pieces), "order": len(boxes) - place}.get(arrangement, len(boxes))
            if choices > 1 and not is_right(choices):
                other = (place + 1) % len(pieces) if arrangement == "odd" else place
                drops.append(Drop(first + other, (piece.box + 1) % len(boxes)))
            drops.append(Drop(first + place, piece.box))
        first += len(pieces)
    return Play(play.puzzle, Mode.PATH, Attempt(tuple(drops), play.attempt.seed))


def finish_lesson(game, *, missing=False):
    """Through the game's model. `missing` gets every question wrong at first."""
    path = game.path
    while not game.finished:
        path.nextRound()
        boxes, pieces = path.table.boxes, path.table.pieces
        for place, piece in enumerate(pieces):
            if piece.box != NO_BOX:
                if missing:
                    other = (place + 1) % len(pieces) if len(boxes) == 1 else place
                    path.drop(other, (piece.box + 1) % len(boxes))
                path.drop(place, piece.box)
