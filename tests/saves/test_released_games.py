"""Each game's and feature's released state must open, whole. Never change a sample."""

from datetime import date

from ratna_mela.catalog import GAMES, ROUNDS
from ratna_models.fair.purse import purse_of
from ratna_models.fair.state import FAIR, BodyPart, Spot
from ratna_models.games.eva import state as eva
from ratna_models.games.eva.rules import moves as eva_moves
from ratna_models.games.eva.rules.game import RULES as EVA_RULES
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.games.jewel_sorter.rules.game import standing_of
from ratna_models.games.jewel_sorter.rules.path import marking
from ratna_models.games.number_magic import state as number_magic
from ratna_models.games.number_magic.rules.shows import script as magic_script
from ratna_models.games.story_merge import state as story_merge
from ratna_models.games.story_merge.content import chapters_reached
from ratna_models.games.story_merge.rules.seasons import progress as seasons_progress
from ratna_models.profiles.preferences import Preferences
from ratna_models.together.days import DAYS_TOGETHER


def test_eva_1_resumes_with_the_same_refills(open_sample):
    store = open_sample("eva-1")
    state = store.progress().load(eva.SECTION)
    assert (state.play.puzzle.setting, state.stars) == (1, {"first-light": 3})
    assert (state.stock, state.attempt.dialogue_dismissed) == ((3, 1, 1, 2, 1), True)
    assert (state.attempt.tally.score, state.attempt.moves_left) == (360, 17)
    assert store.roster.current.preferences.marks
    after = eva_moves.swap(state, 4, 5).state.attempt
    assert (after.tally.score, after.board.kinds[:8]) == (390, (1, 0, 0, 1, 3, 3, 2, 2))


def test_eva_3_resumes_an_expedition_with_its_frost_and_vines(open_sample):
    store = open_sample("eva-3")
    state = store.progress().load(eva.SECTION)
    board, tally = state.attempt.board, state.attempt.tally
    assert (state.play.puzzle.code, board.rules) == ("EWV4-7W1J", "book-two")
    assert EVA_RULES.playable(state.play)
    assert (board.colours, board.vines) == ((0, 3, 4, 5), {50, 51})
    assert (board.frost, board.thick_frost) == ({41, 42, 43, 50, 51, 53}, {41, 42, 43})
    assert (tally.frost, tally.vines, tally.shadows, tally.spread) == (7, 4, 6, 1)
    after = eva_moves.swap(state, 35, 43).state.attempt
    assert (after.tally.score, after.board.kinds[:8]) == (1300, (9, 9, 3, 4, 3, 4, 9, 9))
    assert not any(file.fault for file in store.folder.files)


def test_jewel_sorter_1(open_sample):
    store = open_sample("jewel-sorter-1")
    state = store.progress().load(jewel_sorter.SECTION)
    standing = standing_of(state.play)
    assert (state.stars, state.play.puzzle.code) == ({"color": 2}, "JMQ4-7X3X")
    assert (standing.placed, standing.missed) == ([0, 1, 2], [0])
    (result,) = store.progress().history.ledgers[0].recent
    assert [each.wanted == each.chosen for each in result.first_tries] == [False] + [True] * 8
    assert store.roster.current.preferences == Preferences(music_volume=20)


def test_jewel_sorter_3_resumes_a_lesson_of_the_path(open_sample):
    store = open_sample("jewel-sorter-3")
    state = store.progress().load(jewel_sorter.SECTION)
    marks = marking.marks_of(state.play)
    assert (marks.round, marks.placed, marks.misses[:4]) == (1, {0, 1, 2}, (0, 0, 0, 1))
    assert (marks.hinted[:2], state.play.puzzle.level_number) == ((True, False), 5)
    assert state.lessons == {
        "count-3": jewel_sorter.LessonRecord(1, 1, date(2027, 4, 5), 3, 1, True)
    }
    assert [each.record.code[0] for each in store.progress().history.timeline()] == ["C", "C"]
    assert not any(file.fault for file in store.folder.files)


def test_story_merge_1(open_sample):
    state = open_sample("story-merge-1").progress().load(story_merge.SECTION)
    assert (state.attempt.merges, len(chapters_reached(state.attempt)), state.hints_ever) == (
        8,
        2,
        1,
    )
    assert (state.news[0], state.news[-1]) == (story_merge.Trophy.FIRST_BLOOM, "bright-path")
    assert story_merge.Trophy.STREAK_KEEPER in state.trophies
    assert state.best_score == state.attempt.score >= 36


def test_story_merge_4_resumes_a_garden_of_the_seasons(open_sample):
    store = open_sample("story-merge-4")
    state = store.progress().load(story_merge.SECTION)
    now = seasons_progress.of_play(state.play)
    assert (now.garden.id, now.position.moves_made, now.attempt.hinted) == ("butterfly", 2, (1,))
    assert (state.stars, state.yard) == ({"flowerpot": 3, "sunflower": 3}, {"sunflower": 10})
    assert (state.story_told, state.suspended[0].attempt.merges) == (True, 32)
    assert not any(file.fault for file in store.folder.files)


def test_number_magic_3_resumes_a_rehearsal_and_keeps_the_childs_trick(open_sample):
    store = open_sample("number-magic-3")
    state = store.progress().load(number_magic.SECTION)
    assert (state.stars, list(state.book)) == ({"open-bench": 3, "three-coins": 3}, ["XMK6-EDT1"])
    assert (state.attempt.answers, state.attempt.slips) == ((0,), (1,))
    assert magic_script.scene_of(state.play).wanted == 12
    assert [play.attempt.tiles for play in state.suspended[:1]] == [("+2",)]
    assert not any(file.fault for file in store.folder.files)


def test_fair_1_keeps_its_things_its_outfit_and_its_tickets(open_sample):
    store = open_sample("fair-1")
    fair = store.progress().load(FAIR)
    assert (fair.owned, fair.spots) == (("camel", "moon", "turban"), {"camel": Spot(2, 250, 900)})
    assert (fair.wearing(BodyPart.HEAD).outfit, fair.kept) == ("turban", {"eva": 50})
    assert purse_of(store.progress(), GAMES).balance == 9
    assert not any(file.fault for file in store.folder.files)


def test_endless_1_opens_past_its_first_big_board(open_sample):
    store = open_sample("endless-1")
    flip = store.progress().load(gem_flip.SECTION)
    assert (flip.diamonds, flip.run.solved, flip.run.seen) == (205, 18, (38133565400,))
    assert jewel_sorter.summarize(store.progress().load(jewel_sorter.SECTION)).stars == 59
    assert not any(file.fault for file in store.folder.files)


def test_gem_flip_4_resumes_a_picture_and_keeps_its_crowns_and_its_draft(open_sample):
    store = open_sample("gem-flip-4")
    flip = store.progress().load(gem_flip.SECTION)
    assert (flip.pictures, flip.crowns) == ({"gift": 3}, ("endless/1", "pictures/gift"))
    assert (flip.play.puzzle.code[0], flip.play.puzzle.level_number) == ("2", 2)
    assert (flip.attempt.presses, flip.attempt.helped_before) == ((4,), True)
    assert (flip.draft.frame, flip.draft.presses, flip.replay.setting) == (3, (0, 12), 0)
    assert [play.attempt.guest for play in flip.suspended] == [True, False]
    assert not any(file.fault for file in store.folder.files)


def test_together_1(open_sample):
    store = open_sample("together-1")
    asha, ravi = (store.roster.named(name)[0] for name in ("Asha", "Ravi"))
    jar, expedition, board = map(store.progress(asha.id).load, ROUNDS)
    (lesson,) = jar.state.suspended
    assert (jar.friend, jar.jewels, len(lesson.attempt.drops)) == ("guest", 3, 2)
    assert (expedition.friend, expedition.turn, expedition.under_way) == (ravi.id, 1, True)
    assert (board.number, board.turn, board.state.attempt.presses) == (1, 0, (6,))
    assert board.board == board.state.play.puzzle
    assert [store.progress(x.id).load(DAYS_TOGETHER).count for x in (asha, ravi)] == [1, 1]
    assert not any(file.fault for file in store.folder.files)
