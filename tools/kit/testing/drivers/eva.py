"""Plays EVA."""

import json
from typing import Any
from unittest.mock import patch

from PySide6.QtQuick import QQuickItem

from kit import ROOT
from kit.testing import eva_bots
from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.board_view import pieces
from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.eva_model import Verdict
from ratna_models.games.eva.rules.advice import greedy_swap
from ratna_models.games.eva.rules.board import Kind
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.expeditions import EXPEDITION, ZEN
from ratna_models.games.eva.rules.game import objective_of
from ratna_models.games.eva.rules.rule_sets import legal_swaps

_HARD_LEVEL = "valley-endurance"
_ZEN_MOVES_A_DAY = 25


def move(game: Any, rng: SeededRandom) -> None:
    if game.verdict is not Verdict.NONE:
        game.restart()
    elif not game.playback.busy:
        game.swap(*rng.choice(legal_swaps(game.state.attempt.board)))


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    # A cascade waits under a dialog.
    if game.playback.busy:
        return bool(game.paused)
    drawn = sorted(game.playback.pieces.rows, key=lambda piece: piece.cell)
    named = [cell.property("kind") for cell in having(items, "shimmer")]
    kinds = [kind for kind in game.kinds if kind is not Kind.HOLE]
    return drawn == pieces.at_rest(game.state.attempt.board) and named in ([], kinds)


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
    for kind in (EXPEDITION, ZEN):
        yield from child.leave_half_way(
            kind,
            lambda game: game.swap(*legal_swaps(game.state.attempt.board)[0]),
            lambda game: game.kinds,
        )
    yield from child.dailies(days, _win)


def _journey(child: Child) -> Moves:
    used = set()
    for level in CAMPAIGN.levels:
        yield child.game.openLevel(level.id)
        yield child.game.dismissDialogue()
        booster = Booster(level.number % len(Booster))
        yield child.game.boost(booster, child.rng.choice(child.state.attempt.board.shape.cells))
        if child.state.attempt.boosters_used:
            used.add(booster)
        yield from _win(child)
    expect(used == set(Booster), "every booster used")
    expect(child.has_everywhere(1), "the last level won")


def _three_stars(child: Child) -> Moves:
    for win in json.loads((ROOT / "tests/games/eva/three_stars.json").read_text("utf-8")):
        # The recorded swaps fit only the board that their seed deals.
        with patch.object(child.game.session.seeds, "draw", return_value=win["seed"]):
            child.game.openLevel(CAMPAIGN.levels[win["level"] - 1].id)
        yield None
        for swap in win["swaps"]:
            yield child.game.swap(*swap)
    expect(child.has_everywhere(3), "three stars on every level")


def _lose(child: Child) -> Moves:
    while child.game.verdict is not Verdict.LOST:
        if child.game.verdict is not Verdict.NONE:
            yield child.game.openLevel(_HARD_LEVEL)
        yield from _play_out(child, eva_bots.random_bot)


def _expeditions(child: Child, rounds: int) -> Moves:
    for difficulty in (*range(EXPEDITION.settings),) * rounds:
        child.game.openExpedition(difficulty)
        child.wait_for_puzzle()
        yield None
        yield from _play_out(child, eva_bots.random_bot)
        yield from _win(child)
    expect(child.game.expeditionsWon >= EXPEDITION.settings * rounds, "every Expedition won")


def _zen(child: Child, moves: int) -> Moves:
    yield child.game.openZen()
    for _ in range(moves):
        yield child.game.swap(*child.game.advice.anySwap())
    expect(child.state.attempt.moves_used == moves, "one Zen board all along")


def _win(child: Child) -> Moves:
    while child.game.verdict is not Verdict.WON:
        if child.game.verdict is not Verdict.NONE:
            yield child.game.restart()
        yield from _play_out(child, greedy_swap)


def _play_out(child: Child, bot: eva_bots.Bot) -> Moves:
    # With these ties greedy play goes as it did in the search for an Expedition, and so wins.
    rng = SeededRandom(0)
    while child.game.verdict is Verdict.NONE:
        yield child.game.swap(
            *bot(objective_of(child.state.current.puzzle), child.state.attempt, rng)
        )


DRIVER = Driver(
    move,
    agrees,
    year,
    prepare=lambda game: game.open_puzzle(EXPEDITION.puzzle(2, 1)),
    settle=lambda game: game.playback.skip(),
)
