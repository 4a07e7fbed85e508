from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import ROOT, fair_pace
from kit.testing import states
from ratna_mela.catalog import GAMES, SECTIONS
from ratna_models.fair import content, moves
from ratna_models.fair.purse import Purse, purse_of
from ratna_models.fair.state import EXTENT, FAIR, BodyPart, Fair, Spot
from ratna_models.games.gem_flip.rules import moves as flip_moves
from ratna_models.games.gem_flip.rules.game import RULES as FLIP
from ratna_models.play.stamps import Stamps
from ratna_models.together.days import DAYS_TOGETHER
from sounds.effects import EFFECTS
from support.gem_flip import solve

RICH = Purse(10_000, 0)
IDS = st.sampled_from(["carousel", "moon", "camel", "turban", "crown", "scarf"])
PLACES = st.integers(-50, EXTENT + 50)


@st.composite
def fairs(draw):
    fair = Fair()
    for name, x, y in draw(st.lists(st.tuples(IDS, PLACES, PLACES), max_size=8)):
        fair = moves.dress(moves.place(moves.choose(fair, RICH, name), name, x, y), name)
    return fair


def earned(session):
    return purse_of(session.store, GAMES).earned


def test_a_first_win_and_new_stars_pay_and_a_replay_or_the_shop_does_not():
    session = states.session(FLIP)
    first = session.state.play.puzzle
    session.commit(flip_moves.ask_hint)
    for _ in range(20):
        session.commit(flip_moves.press, 0)
    assert (solve(session).stars, earned(session)) == (1, 4)
    for _ in range(2):
        session.open(first)
        # Two more stars, and a crown.
        assert (solve(session).stars, earned(session)) == (3, 7)
    session.store.put(FLIP.section, replace(session.state, diamonds=9999))
    assert earned(session) == 7


def test_a_daily_puzzle_and_a_day_with_a_friend_each_pay_once():
    session = states.session(FLIP)
    for _ in range(2):
        session.open(FLIP.daily(date(2027, 1, 1)))
        solve(session)
    assert earned(session) == 3
    session.store.put(DAYS_TOGETHER, Stamps().plus("eva", date(2027, 1, 1)))
    assert earned(session) == 6


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_level_of_every_game_pays_and_one_win_buys_the_first_thing(game):
    saves, before = states.MemoryStore(), 0
    for code in fair_pace.levels_of(game):
        fair_pace.win(game, code, 1, saves)
        purse = purse_of(saves, GAMES)
        assert (purse.earned - before, purse.affords) == (4, True), code
        before = purse.earned


def test_a_thing_needs_its_tickets_and_is_had_once():
    assert moves.choose(Fair(), Purse(3, 0), "carousel") == Fair()
    assert moves.choose(Fair(), RICH, "helicopter") == Fair()
    fair = moves.choose(Fair(), Purse(4, 0), "carousel")
    assert moves.choose(fair, RICH, "carousel") == fair == Fair(("carousel",))
    assert (moves.in_hand(fair).id, Purse(5, 1).balance) == ("carousel", 1)
    assert moves.place(fair, "moon", 1, 1) == fair
    assert moves.place(fair, "carousel", -5, 2000).spots == {"carousel": Spot(1, 0, EXTENT)}


def test_mitthu_wears_one_thing_on_each_part_and_can_take_it_off():
    fair = Fair()
    for name in ("turban", "scarf", "crown"):
        fair = moves.choose(fair, RICH, name)
    assert [fair.wearing(part).outfit for part in BodyPart] == ["crown", "", "scarf"]
    assert moves.dress(fair, "crown").wearing(BodyPart.HEAD).outfit == ""
    assert moves.dress(fair, "sunglasses") == fair


@given(fairs(), fairs(), fairs())
def test_computers_agree_in_any_order_and_lose_nothing(one, two, three):
    both = one.merged(two)
    assert both == two.merged(one) == both.merged(one)
    assert both.merged(three) == one.merged(two.merged(three))
    assert set(both.owned) == {*one.owned, *two.owned}


@given(fairs(), IDS)
def test_a_change_wins_over_the_copy_that_it_was_made_from(before, name):
    after = moves.dress(moves.place(before, name, 1, 2), name)
    assert before.merged(after) == after


def test_tickets_spent_on_two_computers_are_neither_lost_nor_given_back():
    here, there = states.MemoryStore(), states.MemoryStore()
    for saves, game, thing in ((here, GAMES[0], "moon"), (there, GAMES[2], "camel")):
        for code in list(fair_pace.levels_of(game))[:2]:
            fair_pace.win(game, code, 3, saves)
        saves.put(FAIR, moves.choose(Fair(), purse_of(saves, GAMES), thing))
    for section in SECTIONS:
        here.put(section, section.merged(here.load(section), there.load(section)))
    assert purse_of(here, GAMES) == Purse(earned=24, things=2)
    assert purse_of(here, GAMES).balance == 24 - 4 - 16


def test_each_thing_has_its_pictures_its_sound_and_a_trick():
    things = content.things().values()
    drawn = {path.stem for path in (ROOT / "qml/Shell/Fair/art/things").iterdir()}
    assert {layer.art for thing in things for layer in thing.layers} == drawn
    assert {x.stem for x in (ROOT / "qml/GameKit/Host/outfits").iterdir()} == set(content.outfits())
    assert len(things) >= 30
    for thing in things:
        assert thing.sound in EFFECTS
        assert any(layer.movement is not content.Movement.STILL for layer in thing.layers)


@pytest.mark.parametrize("ability", fair_pace.ABILITIES, ids=lambda each: each.name)
def test_the_page_has_the_measured_pace(ability):
    row = fair_pace.table_row(ability)
    assert row in (ROOT / "docs/developers/fair.md").read_text("utf-8").splitlines(), row
    first_minute, sittings_between = map(float, row.split("|")[2:4])
    assert first_minute <= 5
    assert 1.25 <= sittings_between <= 3.5
