"""The rules of playing together, and what becomes of a round when the saves change under it."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import Mock

import pytest
import shiboken6

from kit.testing.tour.together import fill_jar, sort_one
from ratna_mela import together
from ratna_mela.catalog import FEATURES, GAMES, ROUNDS
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva import duo_state as expedition
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.jewel_sorter import duo_state as jar
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.play.work_done import WORK_DONE
from ratna_models.profiles.profile import GUEST
from ratna_models.shell.games_model import GamesModel
from ratna_models.shell.play_watcher import PlayWatcher
from ratna_models.together.days import DAYS_TOGETHER
from support.duos import dealt, make_board, put_out, swap_well
from support.path import PUZZLES, finish_lesson


class Desk:
    """A computer at which it is Asha's turn."""

    def __init__(self, pc):
        self.pc, self.games = pc, None
        pc.store.switch(pc.child("Asha").id)
        self.restart()

    def restart(self):
        """As after a kill: no model is told, and so none can save."""
        if self.games:
            shiboken6.delete(self.games)
        self.pc.start()
        self.store = self.pc.store
        self.games = GamesModel(self.store, GAMES, FEATURES, lambda: 1)
        no_limit = Mock(has_time=lambda _: True)
        self.chooser = together.model(self.store, self.games, no_limit, SeededRandom(1))

    def play(self, game_id, friend="Ravi"):
        self.games.close()
        self.chooser.start(game_id, GUEST if friend == GUEST else self.pc.child(friend).id)
        return self.games.current

    def days(self):
        return [self.pc.saves(name).load(DAYS_TOGETHER).count for name in ("Asha", "Ravi")]

    def offered(self):
        self.chooser.refresh()
        return {game.id: game.waiting and game.waiting.name for game in self.chooser.games}


@pytest.fixture
def desk(computer):
    children = ("Zoya", "1", "1 A"), ("Asha", "1", "2 A"), ("Ravi", "2", "2 A"), ("Om", "", "")
    made = Desk(computer(*children))
    yield made
    shiboken6.delete(made.games)


def tries(desk, name):
    history = desk.pc.saves(name).history
    return sum(len(entry.record.first_tries) for entry in history.timeline())


def test_classmates_come_first_and_a_hidden_game_is_not_offered(desk):
    desk.store.save_policy(replace(desk.store.policy, hidden_games=("eva",)))
    assert list(desk.offered()) == ["jewel-sorter", "gem-flip"]
    assert [each.name or each.id for each in desk.chooser.friends.rows] == [
        *("Ravi", GUEST, "Zoya", "Om")
    ]
    assert desk.play("eva") is None


def test_each_child_sorts_at_their_own_step_and_keeps_their_own_tries(desk):
    desk.pc.turn("Ravi", "count-5")
    desk.store.switch(desk.pc.child("Asha").id)
    before, duo = tries(desk, "Ravi"), desk.play("jewel-sorter")
    assert duo.hostSide.path.step.id != duo.friendSide.path.step.id
    sort_one(duo, 0)
    path = duo.hostSide.path
    path.drop(1, (path.table.pieces[1].box + 1) % len(path.table.boxes))
    path.drop(0, path.table.pieces[0].box)
    assert (duo.jewels, tries(desk, "Asha"), tries(desk, "Ravi")) == (1, 2, before)


def test_a_lesson_counts_for_the_work_of_whoever_sorted_it(desk):
    duo = desk.play("jewel-sorter")
    desk.pc.register.set_work("2 A", [duo.friendSide.path.step.code], [desk.pc.child("Ravi")])
    finish_lesson(duo.friendSide)
    done = [bool(desk.pc.saves(name).load(WORK_DONE).wins) for name in ("Asha", "Ravi")]
    stars = [bool(desk.pc.saves(x).load(jewel_sorter.SECTION).lessons) for x in ("Asha", "Ravi")]
    assert done == stars == [False, True]


def test_a_full_jar_pays_both_once_a_day(desk):
    duo = desk.play("jewel-sorter")
    sort_one(duo, 1)
    assert (duo.finished, desk.days()) == (False, [0, 0])
    fill_jar(duo)
    assert (duo.finished, duo.paid, desk.days()) == (True, [0, 1], [1, 1])
    for later, paid in ((0, []), (1, [0, 1])):
        desk.pc.today += timedelta(later)
        duo.advance()
        assert (duo.finished, duo.jewels) == (False, 0)
        fill_jar(duo)
        assert duo.paid == paid
    assert desk.days() == [2, 2]


def test_a_guests_lessons_are_nobodys_and_go_with_the_round(desk):
    duo = desk.play("jewel-sorter", GUEST)
    sort_one(duo, 1)
    desk.restart()
    duo = desk.play("jewel-sorter", GUEST)
    assert (duo.jewels, duo.friendSide.path.placed) == (1, [0])
    fill_jar(duo, 1)
    assert (duo.paid, tries(desk, "Asha")) == ([0], 0)
    desk.games.leave()
    assert desk.pc.saves("Asha").load(jar.SECTION) == jar.JarRound()
    assert not list(desk.pc.path.glob("profiles/guest*"))


def test_a_childs_own_jewel_sorter_opens_where_it_was(desk):
    desk.pc.play(name="Ravi", jewels=3)
    before = desk.pc.saves("Ravi").load(jewel_sorter.SECTION).play
    sort_one(desk.play("jewel-sorter"), 1)
    desk.games.leave()
    assert desk.pc.saves("Ravi").load(jewel_sorter.SECTION).play == before
    assert desk.play("jewel-sorter").friendSide.path.placed == [0]


def test_evas_turn_passes_with_each_move_and_her_win_touches_no_own_game(desk):
    duo = desk.play("eva")
    board = dealt(duo)
    assert board.state.attempt.board.rules == "classic"
    board.swap(*board.advice.goodSwap())
    assert duo.turn == 0
    board.playback.skip()
    assert duo.turn == 1
    played = board.state.attempt
    desk.restart()
    duo = desk.play("eva")
    assert (duo.turn, dealt(duo).state.attempt) == (1, played)
    while not duo.duo.round.won:
        duo.advance() if duo.finished else swap_well(duo)
    assert desk.days() == [1, 1]
    for saves in map(desk.pc.saves, ("Asha", "Ravi")):
        assert all(saves.load(game.section) == game.section.kind() for game in GAMES)
        assert not saves.history.count


def test_running_out_of_moves_ends_a_round_unpaid(desk):
    state = dealt(desk.play("eva")).state
    last = state.with_attempt(replace(state.attempt, moves_left=1, moves_used=2))
    desk.games.close()
    saves = desk.pc.saves("Asha")
    saves.put(expedition.SECTION, replace(saves.load(expedition.SECTION), state=last))
    duo = desk.play("eva")
    swap_well(duo)
    assert (duo.finished, desk.days()) == (True, [0, 0])
    duo.advance()
    assert (dealt(duo).state.attempt.moves_used, duo.finished, duo.turn) == (0, False, 1)


def test_whoever_puts_a_board_out_makes_the_next(desk, qtbot):
    watcher = PlayWatcher(desk.games)
    duo = desk.play("gem-flip")
    make_board(duo)
    assert (duo.making, duo.turn) == (True, 0)
    make_board(duo, 6, 18)
    assert (duo.making, duo.turn, duo.on_show) == (False, 1, 0)
    for _ in range(7):
        duo.board.askHint()
        duo.board.press(0)
    with qtbot.waitSignal(watcher.finished):
        put_out(duo)
    with qtbot.waitSignal(watcher.movedOn, check_params_cb=bool):
        duo.advance()
    assert (duo.making, duo.turn, duo.board.maker.lit, desk.days()) == (True, 1, [], [1, 1])
    assert desk.pc.saves("Asha").load(gem_flip.SECTION) == gem_flip.State()


def test_another_friend_begins_another_round(desk):
    make_board(desk.play("gem-flip"), 6)
    assert desk.offered() == {"jewel-sorter": None, "eva": None, "gem-flip": "Ravi"}
    assert desk.play("gem-flip", "Om").making


def test_a_renamed_friend_plays_on(desk):
    duo = desk.play("jewel-sorter")
    desk.store.update(replace(desk.pc.child("Ravi"), name="रवि"))
    assert (desk.games.current, duo.seats[1].name) == (duo, "रवि")


def test_a_friend_who_is_reset_gets_nothing_back(desk):
    finish_lesson(desk.play("jewel-sorter").friendSide)
    jewels = desk.games.current.jewels
    desk.store.reset(desk.pc.child("Ravi").id)
    assert desk.games.current.jewels == jewels
    desk.games.leave()
    assert (desk.pc.saves("Ravi").load(jewel_sorter.SECTION).lessons, tries(desk, "Ravi")) == (
        {},
        0,
    )


def test_a_guest_takes_a_deleted_friends_seat(desk):
    sort_one(desk.play("jewel-sorter"), 1)
    ravi = desk.pc.child("Ravi").id
    desk.store.delete(ravi)
    duo = desk.games.current
    sort_one(duo, 1)
    desk.games.leave()
    assert (duo.seats[1].is_guest, duo.jewels) == (True, 2)
    assert not list(desk.pc.path.glob(f"profiles/{ravi}*"))


@pytest.mark.parametrize(("change", "child"), [("reset", "Asha"), ("switch", "Ravi")])
def test_without_its_host_a_round_gives_way_to_the_hub(desk, change, child):
    desk.play("jewel-sorter")
    getattr(desk.store, change)(desk.pc.child(child).id)
    assert (desk.games.current, desk.games.together) == (None, False)


def test_a_sync_brings_the_friends_stars_and_carries_no_round(desk, computer, tmp_path):
    other = computer()
    desk.pc.sync(tmp_path)
    other.sync(tmp_path)
    other.turn("Ravi", "count-5")
    other.sync(tmp_path)
    sort_one(desk.play("jewel-sorter"), 1)
    desk.pc.sync(tmp_path)
    sort_one(desk.games.current, 1)
    assert desk.games.current.jewels == 2
    lesson = PUZZLES["count-5"].code
    assert lesson in [each.code for each in desk.games.current.friendSide.path.steps if each.stars]
    assert not {each.key for each in ROUNDS} & desk.pc.progress.portable(desk.pc.child()).keys()
