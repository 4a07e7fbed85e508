"""What the session does for every game alike."""

from dataclasses import dataclass, replace
from datetime import date

import pytest

from kit.testing import states
from kit.testing.drivers import driver_of
from ratna_mela.catalog import GAMES, SECTIONS
from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.gem_flip.content import CAMPAIGN
from ratna_models.games.gem_flip.rules import moves
from ratna_models.games.gem_flip.rules.endless import BOARD
from ratna_models.games.gem_flip.rules.game import RULES
from ratna_models.play.feature import Feature
from ratna_models.play.puzzle import Puzzle, read_code
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules, Turn
from ratna_models.play.session import Session
from ratna_models.play.stamps import STAMPS
from ratna_models.play.state import Mode
from ratna_models.storage.app_store import AppStore
from support.gem_flip import at_level, solve

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
DAY = date(2027, 1, 1)


def make_moves(game, session):
    model, driver, rng = game.load_model_class()(session), driver_of(game.id), SeededRandom(1)
    while not session.state.begun:
        driver.move(model, rng)
        driver.settle(model)
    return session.state.play


@every_game
def test_a_code_opens_each_level_past_its_lock(game):
    rules = game.load_rules()
    for level in rules.campaign.levels:
        session = states.session(rules)
        assert session.is_open(level) == (level.number == 1)
        session.open(read_code(rules.campaign.puzzle_of(level).code))
        assert (session.level, session.mode) == (level, Mode.CAMPAIGN)
        assert session.state.play.puzzle == rules.campaign.puzzle_of(level)


@pytest.mark.parametrize(
    "game", [game for game in GAMES if game.load_rules().generated], ids=lambda game: game.id
)
def test_the_campaign_and_a_puzzle_each_keep_their_place_and_their_time(qapp, game):
    rules, now = game.load_rules(), [0]
    session = states.session(rules, now=lambda: now[0])
    session.clock.start()
    campaign = make_moves(game, session)
    now[0] += 7
    session.open(rules.generated[0].puzzle(0, 1))
    puzzle = make_moves(game, session)
    now[0] += 2
    session.pause()

    reopened = states.session(rules, session.store.load(rules.section))
    assert reopened.state.play == replace(campaign, active_ms=7000)
    reopened.open(puzzle.puzzle)
    assert reopened.state.play == replace(puzzle, active_ms=2000)
    assert session.store.results == reopened.store.results == []


@every_game
def test_the_catalog_knows_whether_it_has_a_daily_puzzle(game):
    assert game.daily == (type(game.load_rules()).daily is not GameRules.daily)


@every_game
@pytest.mark.parametrize("on_a_puzzle", [False, True])
def test_merged_stars_move_an_untouched_campaign_on(game, on_a_puzzle):
    rules = game.load_rules()
    session = states.session(rules)
    session.open_level(rules.campaign.levels[0])
    for kind in rules.generated[:on_a_puzzle]:
        session.open(kind.puzzle())
    theirs = rules.section.kind(states.stars(rules, (3, 2)))
    merged = states.session(rules, rules.section.merged(session.state, theirs))
    assert merged.state.stars == theirs.stars
    assert merged.level == rules.campaign.levels[:3][-1]


def test_a_finished_play_takes_no_move_even_from_rules_that_forget_to_refuse():
    session = states.session(RULES)
    solve(session)
    won = session.state
    session.commit(lambda state: Turn(state.with_attempt(at_level(1).attempt)))
    assert session.state == won


def test_a_locked_level_opens_only_when_all_are_open():
    session = states.session(RULES)
    session.open_level(CAMPAIGN.levels[2])
    assert session.level.number == 1
    session.options = session.options._replace(all_levels_open=True)
    session.open_level(CAMPAIGN.levels[2])
    assert session.level.number == 3


def test_only_a_begun_attempt_is_recorded_as_given_up():
    session = states.session(RULES, at_level(1, stars=(3,)))
    session.open_level(CAMPAIGN.levels[1])
    session.commit(moves.press, 4)
    session.open_level(CAMPAIGN.levels[1])
    assert (session.store.results, session.state.attempt.presses) == ([], (4,))
    session.open_level(CAMPAIGN.levels[0])
    assert session.store.results == [AttemptResult("BMQ4-7X3Z", 2, Outcome.ABANDONED)]


@pytest.mark.parametrize("way_on", ["a move", "a winning move", "another level"])
def test_a_restarted_attempt_is_recorded_once_when_it_can_no_longer_be_taken_back(way_on):
    session = states.session(RULES, at_level(1, (4,), stars=(3,)))
    session.restart()
    session = states.session(RULES, session.state)
    assert (session.store.results, session.state.before_restart.attempt.presses) == ([], (4,))
    if way_on == "a move":
        session.commit(moves.press, 0)
    elif way_on == "a winning move":
        session.commit(lambda state: Turn(state.with_attempt(replace(state.attempt, won_in=1))))
    else:
        session.open_level(CAMPAIGN.levels[1])
    assert session.state.before_restart is None
    outcomes = [result.outcome for result in session.store.results]
    assert outcomes == [Outcome.ABANDONED, *[Outcome.WON] * session.finished]


def test_a_worse_win_keeps_the_best_stars():
    session = states.session(RULES, at_level(1, (3,) * 12, stars=(3, 1)))
    assert solve(session).stars == 1
    assert session.state.stars == states.stars(RULES, (3, 1))


def test_the_last_level_leads_to_itself_afresh():
    session = states.session(RULES, at_level(len(CAMPAIGN.levels)))
    solve(session)
    assert RULES.following(session.state) is None
    session.advance()
    assert (session.level, session.state.begun) == (CAMPAIGN.levels[-1], False)


def test_old_puzzles_are_dropped_but_never_the_campaign():
    session = states.session(RULES)
    for puzzle in (BOARD.puzzle(6, 99, DAY), *(BOARD.puzzle(6, seed) for seed in range(9))):
        session.open(puzzle)
        session.commit(moves.press, 0)
    assert [(play.mode, play.puzzle.seed) for play in session.state.suspended] == [
        *((Mode.PUZZLE, seed) for seed in (7, 6, 5)),
        (Mode.DAILY, 99),
        (Mode.CAMPAIGN, 0),
    ]


@pytest.mark.parametrize(
    "change",
    [
        {"puzzle": Puzzle("B", 63)},
        {"puzzle": Puzzle("B", version=2)},
        {"puzzle": Puzzle("F")},
        {"attempt": at_level(1, (25,)).attempt},
    ],
)
def test_a_play_that_this_release_cannot_make_is_dropped_and_the_stars_stay(change):
    state = at_level(1, stars=(3,)).with_stars({"from-a-later-release": 2})
    session = states.session(RULES, replace(state, play=replace(state.play, **change)))
    assert (session.level.number, session.state.stars) == (2, state.stars)


def test_only_a_days_puzzle_earns_its_stamp():
    session = states.session(RULES)
    for puzzle, count in ((read_code(RULES.daily(DAY).code), 0), (RULES.daily(DAY), 1)):
        session.open(puzzle)
        solve(session)
        assert session.store.load(STAMPS).count == count
    assert session.store.load(STAMPS).has("gem-flip", DAY)


@dataclass(frozen=True)
class Wins:
    games: tuple[str, ...] = ()


def test_a_feature_is_saved_in_the_same_write_as_the_win(open_store, monkeypatch):
    wins = Feature(Section("wins", Wins), lambda old, game, _: Wins((*old.games, game)))
    folder = open_store().folder
    folder.close()
    folder = type(folder)(folder.path)
    progress = AppStore(folder, [*SECTIONS, wins.section]).progress()
    session, written = Session(RULES, progress, SeededRandom(1), lambda: 0, [wins]), []

    def note_write():
        written.append((progress.load(RULES.section).stars, progress.load(wins.section).games))

    monkeypatch.setattr(folder, "flush", note_write)
    solve(session)
    folder.close()
    assert written[:5] == [({}, ())] * 4 + [({"diagonal": 3}, ("gem-flip",))]
