import itertools
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from ratna_models.games.gem_flip.rules import endless, solver
from ratna_models.games.gem_flip.rules import moves as rules
from ratna_models.games.gem_flip.rules.board import after
from ratna_models.games.gem_flip.rules.endless import MAKER, RUNGS
from ratna_models.games.gem_flip.state import State

seeds = st.integers(0, MAKER.seeds - 1)


def solve(state):
    for cell in solver.shortest_solution(state.attempt.board, state.attempt.size):
        state, ending = rules.press(state, cell)
    return rules.dismiss_victory(state).state, ending


def watch(state):
    ending = None
    while not state.victory:
        state, ending = rules.show_step(state)
    return state, ending


@given(seeds)
def test_every_board_is_solved_in_its_par(seed):
    for rung, (size, par) in enumerate(RUNGS):
        board = endless.opening_board(MAKER.puzzle(rung, seed))
        solution = solver.shortest_solution(board, size)
        assert (len(solution), after(board, solution, size)) == (par, 0)


@given(seeds, st.integers(0, 4))
def test_trying_every_shorter_way_finds_none(seed, rung):
    size, par = RUNGS[rung]
    board = endless.opening_board(MAKER.puzzle(rung, seed))
    shorter = (each for n in range(par) for each in itertools.combinations(range(size**2), n))
    assert all(after(board, presses, size) for presses in shorter)


@given(seeds, st.booleans())
def test_a_run_rises_and_never_repeats_a_board(seed, well):
    state, boards, pars = rules.open_endless(State(), seed), [], []
    for _ in range(70):
        boards.append((state.attempt.size, state.attempt.board))
        pars.append(state.attempt.par)
        state = solve(state if well else rules.ask_hint(state, shop=False).state)[0]
    assert len(set(boards)) == len(boards)
    assert pars == sorted(pars)
    assert (boards[0][0], boards[-1][0]) == (3, 7 if well else 5)
    assert ((5, 0b1010101010001000101010101) in boards) == well


def test_show_me_plays_a_shortest_solution_and_earns_nothing():
    puzzle = replace(MAKER.puzzle(7, 5), day=endless.date(2026, 1, 1))
    state, ending = watch(rules.open_puzzle(State(), puzzle))
    assert (state.victory.moves, state.diamonds, state.run.solved) == (RUNGS[7][1], 25, 0)
    assert (ending.outcome, ending.stamp) == ("abandoned", None)


def test_restarting_after_a_peek_still_earns_nothing():
    state = rules.open_endless(State(), 1)
    for move in (rules.show_step, rules.show_step, rules.restart):
        state = move(state).state
    assert solve(state)[0].diamonds == 25


def test_the_campaign_and_the_run_each_keep_their_place():
    campaign = rules.press(State(), 3).state
    run = rules.press(rules.open_endless(campaign, 9), 1).state
    back = rules.open_puzzle(run, None)
    assert back.attempt == campaign.attempt
    assert rules.open_endless(back, 77).attempt == run.attempt
