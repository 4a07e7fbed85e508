from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.assets import characters
from kit.testing import states
from ratna_models.games.number_magic.content.workshop import ANIMALS, LINES, SHOWS, SIGNS, Act
from ratna_models.games.number_magic.rules import moves
from ratna_models.games.number_magic.rules.game import RULES
from ratna_models.games.number_magic.rules.shows import cards, dice, nines, reversal, script
from ratna_models.games.number_magic.rules.shows.scene import Ask, Prop
from ratna_models.games.number_magic.state import Attempt
from ratna_models.play.state import Mode, Play

SEEDS = st.integers(0, 2**20)


def at_show(show_id, seed=1):
    session = states.session(RULES, seed=seed)
    session.open(SHOWS.puzzle_of(SHOWS[show_id]))
    return session


def scenes_until_the_end(session, animal=0):
    """The audience has this animal in mind, and looks for it on each card."""
    while not session.finished:
        yield (scene := script.scene_of(session.state.play))
        on_card = animal in [each.number for each in scene.cards.animals]
        session.commit(moves.answer, int(on_card) if scene.ask is Ask.YES_OR_NO else scene.wanted)


def digit_sum(number):
    return sum(map(int, str(number)))


@pytest.mark.parametrize("show", ["cards-watch", "cards-perform"])
def test_the_cards_find_each_animal(show):
    for number, animal in enumerate(ANIMALS):
        seen = scenes_until_the_end(at_show(show, seed=number), number)
        assert [scene.text for scene in seen if scene.prop is Prop.HAT] == [animal.picture]
    assert len({animal.picture for animal in ANIMALS}) == 2 ** len(SIGNS) == 16


def test_each_answer_sends_half_the_animals_away_and_leaves_the_chosen_one():
    for number in range(len(ANIMALS)):
        seen = scenes_until_the_end(at_show("cards-why"), number)
        sifted = [scene for scene in seen if scene.line in ("cards-half", "cards-one-left")]
        left = [[x.number for x in scene.cards.animals if not x.gone] for scene in sifted]
        assert ([len(each) for each in left], left[-1]) == ([8, 4, 2, 1], [number])
        assert cards.animal_of(cards.replies_for(number)) == number


def test_every_tower_of_dice_hides_what_its_top_foretells():
    faces = range(1, 7)
    poses = [dice.die(a, b) for a, b in product(faces, faces) if a != b and a + b != 7]
    assert all(len({x.top, x.bottom, x.front, 7 - x.front, x.side}) == 5 for x in poses)
    for tower in product(poses, repeat=3):
        hidden = [7 - tower[0].top] + [n for x in tower[1:] for n in (x.top, 7 - x.top)]
        assert dice.hidden_faces(tower) == hidden
        assert dice.foretold(tower[0].top) == sum(hidden)


def test_every_number_of_two_digits_ends_on_nine():
    assert list(nines.SECRETS) == [n for n in range(1000) if len(str(n)) == 2]
    for secret in nines.SECRETS:
        left = secret - digit_sum(secret)
        assert nines.working(secret) == (digit_sum(secret), left, digit_sum(left))
        assert digit_sum(left) == 9


def test_every_number_that_the_trick_asks_for_ends_on_1089():
    asked = [(a, b, c) for a, b, c in product(range(10), repeat=3) if a >= c + 2]
    assert [100 * a + 10 * b + c for a, b, c in asked] == reversal.SECRETS
    for secret, (a, _, c) in zip(reversal.SECRETS, asked, strict=True):
        assert reversal.working(secret) == (99 * (a - c), 1089)


@given(SEEDS, st.sampled_from([x for x in SHOWS.levels if x.trick != "cards"]))
def test_each_sum_on_the_stage_is_right_and_the_beads_agree(seed, show):
    for scene in scenes_until_the_end(at_show(show.id, seed)):
        if scene.prop is Prop.BEADS and "=" in scene.text and scene.line != "nines-fill":
            assert sum(x.beads - x.gone for x in scene.heaps) == int(scene.text.split("=")[-1])
        rows = ["".join(row.digits) for row in scene.slate]
        if len(rows) == 3 and rows[0].isdigit():
            sum_shown = f"{rows[0]} {scene.slate[1].sign} {rows[1]} = {rows[2]}"
        else:
            sum_shown = scene.text.split("→")[-1]
        if "=" in sum_shown:
            left, right = sum_shown.replace("−", "-").replace("×", "*").split("=")
            assert eval(left) == int(right.strip() or scene.wanted), sum_shown


def test_each_trick_has_its_four_acts_and_every_line_is_used():
    assert [(x.trick, x.act) for x in SHOWS.levels] == [
        *product(("cards", "dice", "nines", "1089"), Act)
    ]
    said = {x.line for show in SHOWS.levels for x in scenes_until_the_end(at_show(show.id))}
    assert said == set(LINES)


def test_the_build_finds_every_picture_of_every_scene():
    scenes = [x for show in SHOWS.levels for x in scenes_until_the_end(at_show(show.id))]
    assert {x for x in str(scenes) if not x.isascii()} <= set(characters.source_text())


@pytest.mark.parametrize(("slips", "stars", "hints"), [(0, 3, 0), (1, 2, 0), (2, 2, 1), (5, 2, 1)])
def test_a_wrong_sum_is_asked_again_and_then_shown(slips, stars, hints):
    session = at_show("dice-rehearse")
    for _ in range(slips):
        session.commit(moves.answer, 99)
    assert session.state.attempt.answers == ()
    assert script.gives_answer(session.state.attempt) == bool(hints)
    list(scenes_until_the_end(session))
    (result,) = session.store.results
    assert (result.stars, result.hints) == (stars, hints)
    assert session.state.stars == {"dice-rehearse": stars}


def test_a_step_back_takes_back_an_answer_and_no_slip():
    session = at_show("nines-rehearse")
    for given_answer in (0, 99):
        session.commit(moves.answer, given_answer)
    session.commit(moves.step_back)
    assert (session.state.attempt.answers, session.state.attempt.slips) == ((), (1,))


def test_only_a_performance_counts_as_one():
    for show in SHOWS.levels:
        list(scenes_until_the_end(session := at_show(show.id)))
        assert session.state.performances == (show.act is Act.PERFORM)


@pytest.mark.parametrize("answers", [(7,), (0, 2), (0, 0, 0, 0, 0, 0, 0)])
def test_a_save_with_answers_that_the_show_never_took_is_not_played(answers):
    puzzle = SHOWS.puzzle_of(SHOWS["cards-watch"])
    assert not RULES.playable(Play(puzzle, Mode.PATH, Attempt(answers=answers)))


@given(SEEDS)
def test_an_explanation_shows_where_each_of_its_numbers_comes_from(seed):
    tens, ones = next(scenes_until_the_end(at_show("nines-why", seed))).text
    assert ones not in (tens, "9")
    swap, hundreds, ends, _ = scenes_until_the_end(at_show("1089-why", seed))
    first, _, last = swap.slate[0].digits
    assert hundreds.text.startswith(f"{first} − {last} = {len(hundreds.heaps)} ")
    assert {eval("".join(row.digits)) for row in ends.slate} == {1089}
