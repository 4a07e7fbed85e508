"""Plays EVA."""

import json
from typing import Any
from unittest.mock import patch

from PySide6.QtQuick import QQuickItem

from kit import ROOT
from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.board_view import pieces
from ratna_models.games.eva.rules import bots
from ratna_models.games.eva.rules.board import CELLS
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.classic.matches import legal_swaps
from ratna_models.games.eva.rules.expeditions import EXPEDITION, ZEN
from ratna_models.games.eva.rules.levels import LEVELS

_HARD_LEVEL = 19
_ZEN_MOVES_A_DAY = 25


def move(game: Any, rng: SeededRandom) -> None:
    if game.outcome:
        game.restart()
    elif not game.playback.busy:
        game.swap(*rng.choice(legal_swaps(game.kinds)))


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    # A cascade waits under a dialog.
    if game.playback.busy:
        return bool(game.paused)
    drawn = sorted(game.playback.pieces.pieces, key=lambda piece: piece.cell)
    named = [cell.property("kind") for cell in having(items, "shimmer")]
    return drawn == pieces.at_rest(game._attempt.board) and named in ([], game.kinds)


def year(child: Child, days: int) -> Moves:
    yield from _journey(child)
    yield from _three_stars(child)
    yield from _lose(child)
    yield child.game.boost(Booster.FLOWER, 0)
    expect(child.game.movesLeft, "a Time Flower to undo the loss")
    yield from _lose(child)
    yield child.game.restart()
    yield from _expeditions(child, 1 + days // 10)
    yield from _zen(child, days * _ZEN_MOVES_A_DAY)
    for maker in (EXPEDITION, ZEN):
        yield from child.leave_half_way(
            maker,
            lambda game: game.swap(*legal_swaps(game.kinds)[0]),
            lambda game: game.kinds,
        )
    yield from child.dailies(days, _win)


def _journey(child: Child) -> Moves:
    used = set()
    for level in range(1, len(LEVELS) + 1):
        yield child.game.start(level)
        yield child.game.dismissDialogue()
        booster = Booster(level % len(Booster))
        yield child.game.boost(booster, child.rng.choice(CELLS))
        if child.state.boosters_used:
            used.add(booster)
        yield from _win(child)
    expect(used == set(Booster), "every booster used")
    expect(len(child.game.bestStars) == len(LEVELS), "the last level won")


def _three_stars(child: Child) -> Moves:
    for win in json.loads((ROOT / "tests/games/eva/three_stars.json").read_text("utf-8")):
        # The recorded swaps fit only the board that their seed deals.
        with patch.object(child.game._seeds, "draw", return_value=win["seed"]):
            child.game.start(win["level"])
        yield None
        for swap in win["swaps"]:
            yield child.game.swap(*swap)
    expect(child.game.bestStars == [3] * len(LEVELS), "three stars on every level")


def _lose(child: Child) -> Moves:
    while child.game.outcome != "lost":
        if child.game.outcome:
            yield child.game.start(_HARD_LEVEL)
        yield from _play_out(child, bots.random_bot)


def _expeditions(child: Child, rounds: int) -> Moves:
    for difficulty in (*range(EXPEDITION.settings),) * rounds:
        child.game.openExpedition(difficulty)
        child.wait_for_puzzle()
        yield None
        yield from _play_out(child, bots.random_bot)
        yield from _win(child)
    expect(child.game.puzzle["won"] >= EXPEDITION.settings * rounds, "every Expedition won")


def _zen(child: Child, moves: int) -> Moves:
    yield child.game.openZen()
    for _ in range(moves):
        yield child.game.swap(*child.game.suggestion())
    expect(child.state.attempt.moves_used == moves, "one Zen board all along")


def _win(child: Child) -> Moves:
    while child.game.outcome != "won":
        if child.game.outcome:
            yield child.game.restart()
        yield from _play_out(child, bots.greedy_bot)


def _play_out(child: Child, bot: bots.Bot) -> Moves:
    # With this mind the greedy bot plays an Expedition as the scout did, and so wins it.
    rng = SeededRandom(0)
    while not child.game.outcome:
        yield child.game.swap(*bot(child.state.rules, child.state.attempt, rng))


DRIVER = Driver(
    move,
    agrees,
    year,
    prepare=lambda game: game.open_puzzle(EXPEDITION.puzzle(2, 1)),
    settle=lambda game: game.playback.skip(),
)
