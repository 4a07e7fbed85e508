import itertools
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.games.gem_flip.rules import ladder, moves, solver
from ratna_models.games.gem_flip.rules.board import after, plain
from ratna_models.games.gem_flip.rules.endless import BOARD, MILESTONE, RUNGS, Run
from ratna_models.games.gem_flip.rules.game import RULES
from ratna_models.games.gem_flip.state import State
from ratna_models.play.stamps import STAMPS
from support.gem_flip import solve

seeds = st.integers(0, BOARD.seeds - 1)


def endless(seed):
    session = states.session(RULES)
    session.commit(ladder.seed_run, seed)
    session.open(session.state.run.puzzle)
    return session


@given(seeds)
def test_every_board_is_solved_in_its_par(seed):
    for rung, (size, par) in enumerate(RUNGS):
        board = BOARD.generate(BOARD.puzzle(rung, seed)).board
        solution = solver.shortest_solution(board, plain(size))
        assert (len(solution), after(board, solution, plain(size))) == (par, 0)


@given(seeds, st.integers(0, 4))
def test_trying_every_shorter_way_finds_none(seed, rung):
    size, par = RUNGS[rung]
    board = BOARD.generate(BOARD.puzzle(rung, seed)).board
    shorter = (each for n in range(par) for each in itertools.combinations(range(size**2), n))
    assert all(after(board, presses, plain(size)) for presses in shorter)


@given(seeds, st.booleans())
def test_a_run_rises_and_never_repeats_a_board(seed, well):
    session, boards = endless(seed), []
    for _ in range(70):
        boards.append(BOARD.generate(session.state.play.puzzle))
        if not well:
            session.commit(moves.ask_hint, shop=False)
        solve(session)
        session.advance()
    assert len(set(boards)) == len(boards)
    assert boards == sorted(boards, key=lambda each: each.par)
    assert (boards[0].size, boards[-1].size) == (3, 7 if well else 5)
    assert ((plain(5), 0b1010101010001000101010101, 8) in boards) == well


def test_show_me_plays_a_shortest_solution_and_earns_nothing():
    session = states.session(RULES)
    session.open(BOARD.puzzle(7, 5, date(2026, 1, 1)))
    while not session.finished:
        state, result, _ = session.commit(moves.show_step)
    assert (state.attempt.won_in, state.diamonds, state.run.solved) == (RUNGS[7][1], 25, 0)
    assert (result.outcome, session.store.load(STAMPS).count) == ("abandoned", 0)


def test_restarting_after_a_peek_still_earns_nothing():
    session = endless(1)
    session.commit(moves.show_step)
    session.commit(moves.show_step)
    session.restart()
    solve(session)
    assert session.state.diamonds == 25


def test_a_passed_rung_gives_new_boards_and_leaves_the_run_alone():
    run = Run(MILESTONE + 1, 20, 3)
    session = states.session(RULES, State(run=run))
    assert session.commit(ladder.replay, run.rung + 1, 1).state.replay is None
    for rung, then in ((2, BOARD.puzzle(2, 8)), (MILESTONE, run.puzzle)):
        session.open(session.commit(ladder.replay, rung, 7).state.replay)
        assert session.commit(ladder.replay, rung, 99).state.replay.seed == 7
        solve(session)
        session.advance()
        assert (session.state.play.puzzle, session.state.run) == (then, run)
    assert session.state.crowns == ("endless/3", "endless/9")


def test_a_hint_is_not_hidden_by_restarting_and_leaving():
    session = endless(1)
    session.commit(moves.ask_hint)
    session.commit(moves.press, 0)
    session.restart()
    session.open_campaign()
    session.open(session.state.run.puzzle)
    solve(session)
    assert (session.state.crowns, session.state.run.good_wins) == ((), 0)


def test_a_passed_rung_resumes_after_a_look_at_another():
    session = states.session(RULES, State(run=Run(7, 14, 1)))
    for rung, seed in ((5, 1), (6, 2), (5, 3)):
        session.open(session.commit(ladder.replay, rung, seed).state.replay)
        session.commit(moves.press, seed)
    assert (session.state.play.puzzle.seed, session.state.attempt.presses) == (1, (1, 3))
