from fractions import Fraction
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import ROOT
from kit.testing import states
from ratna_models.games.number_magic.content.workshop import CHALLENGES, STOPS
from ratna_models.games.number_magic.rules import building, chains, moves, path, tricks
from ratna_models.games.number_magic.rules.chains import Refusal
from ratna_models.games.number_magic.rules.game import RULES, trick_of
from ratna_models.games.number_magic.state import BOOK_PAGES, SECTION, State, joined
from ratna_models.play.puzzle import read_code

*WITH_GOALS, BENCH = CHALLENGES.levels
BOOKS = st.dictionaries(st.sampled_from("abcdefghijkl"), st.integers(1, 20), max_size=BOOK_PAGES)


def at(challenge_id, *tiles):
    session = states.session(RULES)
    session.open(CHALLENGES.puzzle_of(CHALLENGES[challenge_id]))
    for tile in tiles:
        session.commit(moves.lay, tile)
    return session


@st.composite
def laid_chains(draw):
    chain = ()
    for _ in range(draw(st.integers(0, chains.LONGEST))):
        chain += (draw(st.sampled_from(building.choices(BENCH, chain))),)
    return chain


def by_hand(chain, secret):
    held = Fraction(secret)
    for tile in chain:
        held = eval(f"held {tile.replace('bag', 'secret')}", {"held": held, "secret": secret})
        assert (held >= 0, held.denominator) == (True, 1)
    return held


def chance_by_luck(challenge, laid=()):
    """Of a player who lays any tile that fits, and never steps back."""
    if building.meets(challenge, laid):
        return 1
    choices = building.choices(challenge, laid)
    return sum(chance_by_luck(challenge, (*laid, tile)) for tile in choices) / (len(choices) or 1)


def table_row(challenge):
    bags, coins = challenge.goal
    goal = f"{coins}" if not bags else f"{bags if bags > 1 else ''}x + {coins}"
    columns = (challenge.number, f"`{CHALLENGES.puzzle_of(challenge).code}`", goal)
    columns += (len(challenge.tiles), building.par(challenge), f"{chance_by_luck(challenge):.0%}")
    return f"| {' | '.join(map(str, columns))} |"


def test_the_page_has_the_measured_table():
    page = (ROOT / "docs/developers/games/number-magic.md").read_text("utf-8").splitlines()
    missing = [row for row in map(table_row, WITH_GOALS) if row not in page]
    assert not missing, "\n".join(missing)


def test_the_path_holds_each_level_once_and_twenty_challenges_lead_to_the_bench():
    assert sorted(stop.id for stop in path.ORDER) == sorted(STOPS)
    assert (len(WITH_GOALS), path.ORDER[-1], BENCH.goal) == (20, BENCH, None)


@given(laid_chains(), st.integers(0, 10**6))
def test_the_bags_and_coins_are_what_the_sums_give(chain, secret):
    bags, coins = chains.amounts(chain)[-1]
    assert by_hand(chain, secret) == bags * secret + coins


@given(laid_chains(), st.integers(0, 10**6))
def test_a_chain_has_a_code_just_when_it_is_a_trick(chain, secret):
    puzzle = read_code(chains.puzzle_of(chain).code)
    assert (chains.chain_of(puzzle), RULES.makes(puzzle)) == (chain, chains.is_trick(chain))
    if chains.is_trick(chain):
        assert tricks.answer(trick_of(puzzle)) == by_hand(chain, secret)


def test_the_last_chain_of_all_still_fits_a_code():
    longest = (list(chains.TILES)[-1],) * chains.LONGEST
    assert chains.puzzle_of(longest).setting < chains.OWN.settings


@pytest.mark.parametrize(
    ("chain", "tile", "refusal"),
    [
        (("+1",) * 6, "+1", Refusal.FULL),
        (("*2", "+3"), "/2", Refusal.UNEVEN),
        (("+1",), "-2", Refusal.TOO_FEW),
        (("-bag",), "-bag", Refusal.TOO_FEW),
        (("*4",), "*2", Refusal.TOO_MANY),
        (("+6", "*4"), "+1", Refusal.TOO_MANY),
    ],
)
def test_a_tile_that_does_not_fit_is_refused_with_its_reason(chain, tile, refusal):
    assert chains.refusal(chain, tile) is refusal
    assert at("open-bench", *chain, tile).state.attempt.tiles == chain


def test_a_challenge_has_each_tile_once_and_a_longer_way_costs_stars():
    assert at("five-coins", "+2", "+2", "*2").state.attempt.tiles == ("+2",)
    assert at("five-coins", "+2", "+3").state.stars == {"five-coins": 3}
    session = at("five-coins", "+4", "+2")
    assert building.way_on(CHALLENGES["five-coins"], session.state.attempt.tiles) is None
    assert at("bag-back", "+bag", "+6", "/4", "-bag").state.stars == {"bag-back": 3}


def test_an_own_trick_goes_into_the_book_and_is_performed_next():
    session = at("open-bench", "*2", "+6", "/2")
    assert session.commit(moves.declare_ready).state.book == {}
    session.commit(moves.lay, "-bag")
    assert not session.finished
    (code,) = session.commit(moves.declare_ready).state.book
    session.advance()
    assert session.state.play.puzzle == read_code(code)
    assert tricks.answer(trick_of(session.state.play.puzzle)) == 3


@given(BOOKS, BOOKS)
def test_two_computers_agree_on_the_book(one, other):
    ours, theirs = State(book=joined(one, {})), State(book=joined(other, {}))
    both = SECTION.merged(ours, theirs)
    assert both == SECTION.merged(theirs, ours) == SECTION.merged(both, theirs)
    assert len(both.book) == min(BOOK_PAGES, len(one | other))


def test_a_win_under_the_wrong_name_can_be_moved():
    state = at("three-coins", "+3").state
    assert RULES.forgetting(state, state.play.puzzle, 0).stars == {}
    win = SimpleNamespace(code=state.play.puzzle.code, stars=2)
    assert RULES.crediting(State(), win).stars == {"three-coins": 2}
