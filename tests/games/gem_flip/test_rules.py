import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.games.gem_flip.content import CAMPAIGN, PICTURES
from ratna_models.games.gem_flip.rules import moves
from ratna_models.games.gem_flip.rules.board import CLASSIC, Opening, cells
from ratna_models.games.gem_flip.rules.game import RULES, board_of, opening_of
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.games.gem_flip.state import SECTION, Attempt, State
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.storage import ini_format
from support.gem_flip import at_level, solve

OPENINGS = [opening_of(CAMPAIGN.puzzle_of(level)) for level in CAMPAIGN.levels]


def test_levels():
    assert [opening.par for opening in OPENINGS[:8]] == [5, 6, 2, 5, 8, 4, 2, 9]
    assert cells(OPENINGS[0].board) == [2, 6, 8, 10, 12, 14, 16, 18, 22]
    assert OPENINGS[2] == OPENINGS[6]


@pytest.mark.parametrize(("count", "stars"), [(5, 3), (6, 2), (10, 2), (11, 1)])
def test_stars(count, stars):
    assert Opening(CLASSIC, 1, par=5).stars_for(count) == stars


def test_a_win_pays_and_blocks_the_board_until_the_player_goes_on():
    session = states.session(RULES)
    assert solve(session) == AttemptResult("BMK4-7X3B", 1, Outcome.WON, stars=3, stars_before=0)
    won = session.state
    assert (won.diamonds, won.stars) == (35, {"diagonal": 3})
    for move in ((moves.press, 0), (moves.ask_hint,), (moves.undo,)):
        assert session.commit(*move).state == session.state == won
    session.advance()
    assert (session.level.number, session.state.attempt) == (2, Attempt())


def test_a_hint_is_paid_once_until_the_next_press_and_never_refunded():
    state = moves.ask_hint(moves.ask_hint(at_level(1)).state).state
    assert (state.diamonds, board_of(state.play)) == (20, OPENINGS[0].board)
    state = moves.undo(moves.press(state, 3).state).state
    assert (state.diamonds, state.attempt) == (20, Attempt(hints=1))


def test_a_hint_needs_five_diamonds():
    assert not moves.ask_hint(at_level(1, diamonds=4)).state.attempt.ring_shown
    assert moves.ask_hint(at_level(1, diamonds=5)).state.diamonds == 0


def test_the_shop_sells_only_its_packs_and_only_what_fits():
    assert [moves.buy(State(), pack).state.diamonds for pack in (25, 100, 7)] == [50, 125, 25]
    assert moves.buy(State(diamonds=9950), 100).state.diamonds == 9950


actions = st.one_of(
    st.integers(-1, 25).map(lambda cell: lambda session: session.commit(moves.press, cell)),
    st.sampled_from(CAMPAIGN.levels).map(lambda level: lambda session: session.open_level(level)),
    st.sampled_from([moves.undo, moves.ask_hint]).map(lambda move: lambda s: s.commit(move)),
    st.sampled_from([lambda session: session.restart(), lambda session: session.advance(), solve]),
)


@given(st.lists(actions, max_size=40))
def test_any_play_stays_solvable_keeps_its_stars_and_survives_saving(script):
    session = states.session(RULES)
    for act in script:
        before = session.state.stars
        act(session)
        assert session.finished or shortest_solution(board_of(session.state.play))
        assert all(session.state.stars[level] >= stars for level, stars in before.items())
    assert RULES.playable(session.state.play)
    assert ini_format.decode(SECTION, ini_format.encode(SECTION, session.state)) == session.state


@pytest.mark.parametrize(("before", "after"), [(9989, 9999), (9995, 9999), (10_500, 10_500)])
def test_a_win_pays_only_up_to_the_limit(before, after):
    session = states.session(RULES, State(diamonds=before))
    solve(session)
    assert (session.state.diamonds, session.state.stars) == (after, {"diagonal": 3})


def test_a_board_won_in_one_press_pays_once():
    session = states.session(RULES)
    session.open(PICTURES.puzzle_of(PICTURES.levels[0]))
    solve(session)
    won = session.state
    assert won.attempt.won_in == 1
    assert session.commit(moves.press, 0).state == won
