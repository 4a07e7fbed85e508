"""Rounds that two children play, through the models."""

from kit.testing.robot import wait_until


def dealt(duo):
    """EVA's board, once it has been found and is still."""
    wait_until(lambda: not duo.board.searching)
    duo.board.playback.skip()
    return duo.board


def swap_well(duo):
    board = dealt(duo)
    board.swap(*board.advice.goodSwap())
    board.playback.skip()


def make_board(duo, *presses):
    for cell in presses:
        duo.board.maker.press(cell)
    duo.handOver()


def put_out(duo):
    while not duo.finished:
        duo.board.press(duo.board.goodPress())
