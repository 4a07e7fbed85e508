"""Clearing, blasting and refilling, until the board is still."""

from collections.abc import Iterable

from ratna_models.core.checks import COUNT_LIMIT
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import Board, Special
from ratna_models.games.eva.rules.classic import dealing, matches
from ratna_models.games.eva.rules.steps import Blast, Clear, Settled, Step, Tally

POINTS_PER_CRYSTAL = 10
MULTIPLIER_CAP = 8
# In a surge, the refills after this many clears are lucky.
LUCKY_CLEARS = 7


def match_clear(board: Board, tally: Tally, number: int = 1) -> Clear | None:
    found = matches.groups(board.kinds)
    if not found:
        return None
    made = {group.centre: group.special for group in found if group.special}
    return strike(board, (cell for group in found for cell in group.cells), tally, number, made)


def strike(
    board: Board,
    hit: Iterable[int],
    tally: Tally,
    number: int = 1,
    made: dict[int, Special] | None = None,
) -> Clear:
    """Clears the cells and whatever their specials reach. Specials just `made` survive."""
    made = made or {}
    struck, blasts = set(hit), []
    fuses = sorted(cell for cell in struck if board.cells[cell].special)
    for origin in fuses:  # It grows as blasts reach more specials.
        blast = Blast(board.cells[origin].special, origin, tuple(_reach(board, origin)))
        blasts.append(blast)
        fuses.extend(
            cell for cell in blast.cells if cell not in struck and board.cells[cell].special
        )
        struck.update(blast.cells)

    cells = frozenset(struck - made.keys())
    multiplier = min(number, MULTIPLIER_CAP)
    points = POINTS_PER_CRYSTAL * len(cells) * multiplier
    collected, specials = list(tally.collected), list(made.values())
    for cell in cells:
        collected[board.kinds[cell]] += 1
    after = Tally(
        score=min(tally.score + points, COUNT_LIMIT),
        collected=tuple(collected),
        lines=tally.lines + specials.count(Special.ROW) + specials.count(Special.COLUMN),
        novas=tally.novas + specials.count(Special.NOVA),
        rainbows=tally.rainbows + specials.count(Special.RAINBOW),
    )
    return Clear(cells, made, blasts, number, multiplier, points, after)


def settle(board: Board, first: Clear, surge_luck: int, generator: SeededRandom) -> Settled:
    steps: list[Step] = []
    clear: Clear | None = first
    while clear:
        lucky = first.starts_surge and clear.number <= LUCKY_CLEARS
        fall = dealing.refill(board, clear, surge_luck if lucky else 0, generator)
        steps += (clear, fall)
        board, tally = fall.board, clear.tally
        clear = match_clear(board, tally, clear.number + 1)
    if not matches.legal_swaps(board.kinds):
        steps.append(shuffle := dealing.reshuffle(board, generator))
        board = shuffle.board
    return Settled(board, tally, steps)


def _reach(board: Board, cell: int) -> Iterable[int]:
    match board.cells[cell].special:
        case Special.ROW:
            return board.shape.row_of(cell)
        case Special.COLUMN:
            return board.shape.column_of(cell)
        case Special.NOVA:
            return board.shape.square_round(cell, 1)
        case _:
            return board.commonest()
