from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit import ROOT
from kit.testing import seasons_bots, states
from ratna_models.core.grid import Grid
from ratna_models.games.story_merge import migrations, season_views
from ratna_models.games.story_merge.content.seasons import (
    SEASONS,
    THINGS,
    YEAR,
    SeasonGarden,
    plot_of,
    tiles_of,
)
from ratna_models.games.story_merge.rules import garden as story
from ratna_models.games.story_merge.rules import moves as story_moves
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.rules.seasons import lookahead, moves, progress
from ratna_models.games.story_merge.rules.seasons.plot import CAN, STONE, WEED, Plot
from ratna_models.games.story_merge.rules.seasons.tending import Tending
from ratna_models.games.story_merge.state import SECTION, State
from ratna_models.play.results import Outcome, Result
from ratna_models.play.state import Mode, Play

FIRST = YEAR.levels[0]
# In the first garden these two differ, so swapping them only spends a move.
IDLE = (0, 1)


def plot(board, wants="5", refills="012", limit=9):
    rows = board.split()
    grid = Grid(len(rows[0]), len(rows))
    return Plot(grid, tiles_of("".join(rows)), tiles_of(wants), tiles_of(refills), limit)


def after(plot, *line):
    position = plot.opening
    for move in line:
        assert plot.allows(position, *move)
        position = plot.step(position, *move).position
    return position


def playing(garden, *line, state=None):
    session = states.session(RULES, state)
    session.open(YEAR.puzzle_of(garden))
    for move in line:
        session.commit(moves.move, *move)
    return session


@pytest.mark.parametrize(
    ("board", "wants", "move", "tiles", "still_wanted"),
    [
        ("113", "5", (0, 1), "203", "5"),
        ("113", "5", (1, 0), "023", "5"),
        ("113", "5", (1, 2), "131", "5"),
        ("224", "33", (0, 1), "104", "3"),
        ("c34", "5", (0, 1), "044", "5"),
        ("c34", "5", (1, 0), "044", "5"),
        ("33w #w#", "5w", (0, 1), "401#2#", "5"),
        ("c3w", "5w", (0, 1), "04w", "5w"),
    ],
)
def test_what_a_move_does(board, wants, move, tiles, still_wanted):
    position = after(plot(board, wants), move)
    assert (position.tiles, position.wanted) == (tiles_of(tiles), tiles_of(still_wanted))
    assert position.moves_made == 1


@pytest.mark.parametrize("pair", ["#1", "w1", "##", "ww", "cc", "c#", "cw", "c5", "55"])
def test_these_neighbours_make_no_move(pair):
    garden = plot(f"{pair}00", "4")
    assert not garden.allows(garden.opening, 0, 1)
    assert not garden.allows(garden.opening, 1, 0)


def test_weeds_take_the_smallest_neighbour_at_every_third_move_unless_they_are_pulled():
    garden = plot("w1134 2###0")
    assert after(garden, (3, 4), (3, 4)).tiles.count(WEED) == 1
    spread = after(garden, (3, 4), (3, 4), (3, 4))
    assert (garden.opening.threatened, spread.tiles[1], spread.threatened) == (1, WEED, 2)
    saved = after(garden, (3, 4), (3, 4), (2, 1))
    assert (WEED in saved.tiles, saved.threatened) == (False, None)


def test_a_garden_with_no_move_to_make_is_over():
    garden = plot("c1#")
    assert not garden.is_over(garden.opening)
    assert plot("w1#").is_over(plot("w1#").opening)


@settings(max_examples=40, deadline=None)
@given(st.sampled_from(YEAR.levels), st.data())
def test_any_play_keeps_what_the_screen_promises(garden, data):
    plot = plot_of(garden)
    position = plot.opening
    while not plot.is_over(position):
        step = plot.step(position, *data.draw(st.sampled_from(list(plot.moves(position)))))
        now = step.position
        assert [x == STONE for x in now.tiles] == [x == STONE for x in plot.tiles]
        assert step.overgrown in (None, position.threatened)
        assert not set(now.wanted) & set(now.tiles) - {WEED}
        assert now.tiles.count(WEED) >= now.wanted.count(WEED)
        assert len(season_views.filled(plot.wanted, now.wanted)) == len(plot.wanted) - len(
            now.wanted
        )
        position = now
    assert position.moves_made <= garden.moves


def test_the_recorded_win_of_each_garden_leads_on_through_the_year():
    session = playing(FIRST)
    for garden in YEAR.levels:
        for move in garden.win:
            assert progress.of_play(session.state.play).advice == move, garden.id
            session.commit(moves.move, *move)
        session.advance()
    assert [(x.outcome, x.stars) for x in session.store.results] == [(Outcome.WON, 3)] * 40
    assert session.state.stars == {garden.id: 3 for garden in YEAR.levels}
    assert session.state.play.puzzle == YEAR.puzzle_of(FIRST)


def test_each_thing_first_comes_alone_in_a_teaching_garden():
    met = set()
    for garden in YEAR.levels:
        things = {*plot_of(garden).tiles, *plot_of(garden).refills} & {STONE, WEED, CAN}
        assert things <= met or (garden.teaching and len(things) == 1), garden.id
        met |= things
    assert len(met) == 3


def test_each_teaching_garden_opens_with_a_move_that_shows_its_idea():
    teaching = (each for each in YEAR.levels if each.teaching)
    for garden, idea in zip(teaching, progress.Idea, strict=True):
        assert idea in season_views.advice(progress.of_garden(garden, Tending())).ideas, garden.id


def test_every_gift_differs_and_every_drawing_is_there():
    assert len({garden.gift for garden in YEAR.levels}) == len(YEAR.levels)
    names = [f"{x.season.id}-{part}" for x in SEASONS for part in ("land", "sky", "tree")]
    for name in (*names, *(thing.id for thing in THINGS)):
        assert (ROOT / "qml/Games/StoryMerge/Seasons/art" / f"{name}.svg").exists()


@pytest.mark.parametrize("number", [6, 27])
def test_looking_ahead_beats_random_merging_and_the_search_finds_the_recorded_win(number):
    garden = YEAR.levels[number - 1]
    plot = plot_of(garden)
    assert len(seasons_bots.winning_lengths(plot, seasons_bots.random_merging, 30)) < 6
    assert 12 <= len(seasons_bots.winning_lengths(plot, lookahead.best_moves, 30)) < 30
    assert lookahead.search(plot, plot.opening, 12) == garden.win


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ({"board": ["00", "0"]}, "rows of one length"),
        ({"refills": "3"}, "what must be grown"),
        ({"orders": [{"visitor": "goat", "wants": "w"}]}, "every weed"),
        ({"orders": [{"visitor": "yeti", "wants": "3"}]}, "cast.toml"),
    ],
)
def test_a_slip_in_a_garden_is_refused(slip, message):
    with pytest.raises(msgspec.ValidationError, match=message):
        msgspec.convert(msgspec.to_builtins(FIRST) | slip, SeasonGarden)


@pytest.mark.parametrize(("wasted", "stars"), [(2, 3), (4, 2), (8, 1), (10, 0)])
def test_stars_go_by_the_moves_used(wasted, stars):
    (result,) = playing(FIRST, *[IDLE] * wasted, *FIRST.win).store.results
    assert (result.stars, result.outcome) == (stars, Outcome.WON if stars else Outcome.LOST)


def test_a_hint_counts_once_for_a_move_and_leaves_two_stars():
    session = playing(FIRST)
    for _ in range(2):
        session.commit(moves.take_hint)
    for move in FIRST.win:
        session.commit(moves.move, *move)
    assert [(each.hints, each.stars) for each in session.store.results] == [(1, 2)]


def test_hints_lead_to_a_win_from_off_the_recorded_way_where_one_move_ahead_would_lose():
    for kind, won in (("advice", False), ("hint", True)):
        session = playing(YEAR["hibiscus"], (2, 3))
        while move := getattr(progress.of_play(session.state.play), kind):
            session.commit(moves.move, *move)
        assert progress.of_play(session.state.play).won == won


def test_a_saved_attempt_that_its_garden_would_not_allow_is_dropped():
    for attempt in (Tending(((0, 99),)), story.new_day(1)):
        state = State(play=Play(YEAR.puzzle_of(FIRST), Mode.PATH, attempt))
        assert states.session(RULES, state).state.play.in_campaign


def test_the_last_chapter_opens_the_seasons_in_a_new_save_and_in_an_old_one():
    for merges, told in ((30, False), (31, True)):
        day = story.Day((0,) * 35, 1, merges=merges)
        state = story_moves.move(State(play=states.at_level(RULES, 1, day)), 0, 1).state
        old = msgspec.to_builtins(replace(state, story_told=False))
        assert state.story_told == migrations.ALL[-1](old)["story_told"] == told


def test_only_a_gift_that_was_won_is_placed_and_none_is_ever_pushed_out():
    state = State(stars={"sunflower": 1, "flowerpot": 1, "rose": 1}, yard={"sunflower": 3})
    for gift, spot in (("kite", 4), ("rose", 3), ("rose", 49)):
        assert moves.place_gift(state, gift, spot).state == state
    state = moves.place_gift(moves.place_gift(state, "rose", 4).state, "rose", 3).state
    assert state.yard == {"sunflower": 4, "rose": 3}
    assert [each.id for each in moves.gifts_waiting(state)] == ["flowerpot"]


def test_two_computers_pool_their_gardens_and_a_gift_with_no_room_waits():
    ours = State(stars={"sunflower": 1}, yard={"sunflower": 3})
    yard = {"sunflower": 9, "rose": 3, "kite": 5}
    theirs = State(stars=dict.fromkeys(yard, 2), yard=yard, story_told=True)
    merged = SECTION.merged(ours, theirs)
    assert (merged.stars, merged.story_told) == (theirs.stars, True)
    assert merged.yard == {"sunflower": 3, "kite": 5}
    assert [each.id for each in moves.gifts_waiting(merged)] == ["rose"]


def test_a_win_under_the_wrong_name_moves_with_its_gift():
    session, puzzle = playing(FIRST, *FIRST.win), YEAR.puzzle_of(FIRST)
    state = moves.place_gift(session.state, FIRST.id, 0).state
    lowered, forgotten = (RULES.forgetting(state, puzzle, stars) for stars in (1, 0))
    assert (lowered.stars, lowered.yard) == ({FIRST.id: 1}, {FIRST.id: 0})
    assert (forgotten.stars, forgotten.yard, forgotten.play) == ({}, {}, None)
    win = Result(
        "x", 1, SECTION.key, 0, session.today, Outcome.WON, 5, 0, code=puzzle.code, stars=2
    )
    assert moves.gifts_waiting(RULES.crediting(State(), win)) == [FIRST]
