"""A level that can't be played is refused as it is read."""

import msgspec
import pytest

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.content import Level
from ratna_models.games.eva.rules.board import CRYSTALS, Kind
from ratna_models.games.eva.rules.book_two import dealing
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.objective import Aim, Goal

FOUR = ["ruby", "azure", "gold", "pink"]


def level(**fields):
    usual = {"id": "test", "number": 1, "chapter": "test", "moves": 20, "colors": FOUR}
    usual |= {"board": "H12vVsSxX".ljust(64, "."), "goals": [{"aim": "frost"}]}
    return msgspec.convert(usual | fields, Level)


def test_an_obstacles_goal_is_all_of_it():
    aims = ("frost", "vine", "stone", "shard", "shadow")
    objective = level(goals=[{"aim": aim} for aim in aims]).objective
    assert objective.goals == tuple(map(Goal, map(Aim, aims), (6, 2, 2, 1, 2)))
    assert objective.layout.colours == (Kind.RUBY, Kind.AZURE, Kind.GOLD, Kind.PINK)
    assert objective.rules == "book-two"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"board": "." * 63}, "8 rows of 8"),
        ({"board": "?" + "." * 63}, "8 rows of 8"),
        ({"board": "1" + "s" * 63}, "room for a move"),
        ({"board": "111" + "_" * 61}, "room for a move"),
        # The pair is a move, but none could follow it.
        ({"board": "1--" + "_" * 61}, "room for a move"),
        ({"board": "1" * 63 + "H"}, "shards above the bottom"),
        ({"board": "1" * 55 + "H" + "_" * 8}, "shards above the bottom"),
        ({"colors": FOUR[:3]}, "four to six"),
        ({"colors": [*FOUR, "ruby"]}, "four to six"),
        ({"colors": [*FOUR, "stone"]}, "colors from"),
        ({"board": "", "goals": [{"aim": "line", "target": 1}]}, "colors only with a board"),
        ({"luck": 40}, "no luck with a board"),
        ({"board": "." * 64}, "some of it on the board"),
        ({"goals": [{"aim": "line"}]}, "a target for line"),
        ({"goals": [{"aim": "stone", "target": 3}]}, "that much stone"),
        ({"goals": [{"aim": "collect", "target": 9, "crystal": "violet"}]}, "violet among"),
        ({"goals": [{"aim": "frost", "crystal": "ruby"}]}, "a crystal only to collect"),
        ({"par": [12, 12]}, "fewer moves for more stars"),
        ({"par": [12, 20]}, "fewer moves for more stars"),
    ],
)
def test_a_slip_is_named(fields, message):
    with pytest.raises(msgspec.ValidationError, match=message):
        level(**fields)


def test_a_ready_pair_may_be_the_only_first_move():
    layout = level(board="**" + "S" * 62).objective.layout
    assert dealing.allows(layout, dealing.deal(layout, SeededRandom(1)))


def test_dealing_refuses_a_board_with_no_room_and_does_not_hang():
    with pytest.raises(ValueError, match="room for a move"):
        dealing.deal(Layout.drawn("v" * 64, CRYSTALS), SeededRandom(1))
