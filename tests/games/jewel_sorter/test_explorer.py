import itertools
from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import IDEAS
from ratna_models.games.jewel_sorter.rules import explorer, moves, practice
from ratna_models.games.jewel_sorter.state import Attempt
from ratna_models.play.history import History
from ratna_models.play.results import FirstTry, Outcome, Result
from ratna_models.play.state import Mode, Play

seeds = st.integers(0, explorer.PAIR.seeds - 1)
CLUES = {idea.id: idea.clue_ids for idea in IDEAS.values()}
RULE_OF = {clue: rule for rule, clues in CLUES.items() for clue in clues}


def traits(jewel):
    return {"color": jewel.color, "shape": jewel.shape, RULE_OF[jewel.clue]: jewel.clue}


@given(seeds)
def test_a_pair_needs_both_properties_and_each_jewel_fits_one_box(seed):
    lesson = explorer.PAIR.generate(explorer.PAIR.puzzle(0, seed))
    wanted = [box[0] for box in lesson.examples]
    for jewel in lesson.jewels:
        assert [box for box in range(3) if wanted[box].items() <= traits(jewel).items()] == [
            jewel.box
        ]
    assert [len({box[rule] for box in wanted}) for rule in lesson.ideas] == [2, 2]


@given(seeds)
def test_exactly_one_rule_fits_the_examples_and_it_sorts_every_jewel(seed):
    lesson = explorer.SECRET.generate(explorer.SECRET.puzzle(0, seed))
    examples = [(box, each) for box, shown in enumerate(lesson.examples) for each in shown]
    fitting = [
        (rule, places)
        for rule in examples[0][1]
        for places in itertools.product(range(3), repeat=3)
        if all(places[CLUES[rule].index(each[rule])] == box for box, each in examples)
    ]
    ((rule, places),) = fitting
    assert (rule,) == lesson.ideas
    assert all(places[CLUES[rule].index(traits(j)[rule])] == j.box for j in lesson.jewels)


def test_a_secret_box_glows_only_after_a_miss():
    assert not moves.glows(Play(explorer.SECRET.puzzle(0, 1), Mode.PUZZLE, Attempt()), 0, "always")


def test_practice_brings_back_what_was_missed_until_it_is_mended():
    def lesson(history, days, chosen):
        number = history.ledger("a").count + 1
        tries = (FirstTry("large", chosen, False),) * 9
        day = date(2026, 1, 1) + timedelta(days)
        return history.plus(Result("a", number, "jewel-sorter", 3, day, Outcome.WON, 9, 0, tries))

    def chosen(history):
        stars = {"color": 3, "size": 1}
        return {practice.choose(history, stars, SeededRandom(seed)).id for seed in range(20)}

    history = lesson(History(), 0, "medium")
    assert chosen(history) == {"size"}
    history = lesson(lesson(history, 1, "large"), 2, "large")
    assert practice.shaky(history) == []
    assert chosen(history) == {"color", "size"}
