"""What a release stored must open, whole, for ever. Add samples; never change one."""

import json
import shutil
from datetime import date
from pathlib import Path

from kit.testing.tour.words import stall
from kit.voice import script
from ratna_mela.catalog import GAMES
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.steps import finish
from ratna_models.games.eva import state as eva
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.games.number_magic import state as number_magic
from ratna_models.games.story_merge import state as story_merge
from ratna_models.play.learnt import LEARNT
from ratna_models.play.stamps import STAMPS
from ratna_models.play.work_done import WORK_DONE
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.roster import first_class_id
from ratna_models.profiles.school_class import SchoolClass
from ratna_models.shell.saves_model import SaveObstacle
from ratna_models.storage import ini_format


def test_format_1(open_sample):
    store = open_sample("format-1")
    unnamed, asha = store.roster.profiles
    assert (store.settings.window_width, store.settings.window_height) == (900, 620)
    assert (store.roster.current, unnamed.name) == (asha, "")
    assert (asha.name, asha.roll, asha.avatar) == ("आशा", "17", "peacock")
    assert asha.preferences == Preferences("hi", reduced_motion=True)

    flip = store.progress().load(gem_flip.SECTION)
    assert (flip.diamonds, flip.stars, flip.play.puzzle.code) == (30, {"diagonal": 2}, "BMQ4-7X3Z")
    assert (flip.attempt.presses, flip.attempt.ring_shown) == ((2, 4), True)
    magic = store.progress().load(number_magic.SECTION)
    assert (magic.attempt.stage, magic.performances) == (3, 1)

    other = store.progress(unnamed.id)
    won = other.load(gem_flip.SECTION).play
    assert (won.puzzle.code, won.attempt.won_in) == ("BMK4-7X3B", 5)
    (ledger,) = other.history.ledgers
    assert (ledger.count, len(ledger.recent), ledger.weeks[0].attempts) == (204, 200, 4)
    assert not any(file.fault for file in store.folder.files)


def test_a_line_keeps_the_id_that_a_school_may_have_recorded_it_under():
    ids = {cue.words: name for name, cue in script.cues()["en"].items()}
    released = json.loads(Path(__file__).with_name("line-ids.json").read_text("utf-8"))
    assert {words: ids.get(words, name) for words, name in released.items()} == released


def test_classroom_1(open_sample):
    store = open_sample("classroom-1")
    policy, asha, progress = store.policy, store.roster.current, store.progress()
    assert policy.pin.accepts("2468")
    assert (policy.hidden_games, policy.shop, policy.idle_seconds) == (
        ("number-magic",),
        False,
        300,
    )
    assert (asha.name, asha.group, asha.preferences.text_percent) == ("आशा", "3 A", 150)
    assert progress.load(STAMPS).has("gem-flip", date(2026, 12, 25))
    assert progress.load(jewel_sorter.SECTION).stars == {"size": 2}
    assert progress.load(gem_flip.SECTION).attempt.presses == (4,)
    assert all(progress.load(game.section).suspended[0].in_campaign for game in GAMES[:5])
    assert progress.load(eva.SECTION).play.puzzle.kind == "Z"
    assert [result.game for result in progress.history.ledgers[0].recent] == [
        "jewel-sorter",
        "gem-flip",
    ]
    assert not any(file.fault for file in store.folder.files)


def test_backup_1(open_store):
    store = open_store()
    transfer = Transfer(store, GAMES)
    finish(transfer.merge(finish(transfer.preview(Path(__file__).with_name("backup-1.ratna"))), ()))
    (asha,) = store.roster.members("3 A")
    progress = store.progress(asha.id)
    assert (asha.name, asha.roll, progress.load(jewel_sorter.SECTION).stars) == (
        "आशा",
        "7",
        {"size": 2},
    )
    assert (progress.load(STAMPS).count, progress.history.ledgers[0].count) == (1, 2)


def test_what_was_wrongly_set_aside_comes_back_once_with_the_play_since(open_sample, open_store):
    store = open_sample("set-aside-1")
    assert [file.fault for file in store.progress().files] == ["recovered"]
    progress = open_store().progress()
    assert [file.fault for file in progress.files] == [None]
    flip = progress.load(gem_flip.SECTION)
    assert (flip.diamonds, flip.run.solved, flip.run.rung) == (205, 18, 9)
    assert (flip.stars, flip.attempt.presses) == ({"diagonal": 3}, (3,))
    assert jewel_sorter.summarize(progress.load(jewel_sorter.SECTION)).stars == 59
    assert progress.history.count == 39


def test_the_window_tells_of_it_and_shows_no_false_strip(start, tmp_path):
    shutil.copytree(Path(__file__).with_name("set-aside-1"), tmp_path, dirs_exist_ok=True)
    robot = start()
    robot.find("Your progress is back")
    assert robot.app.saves.obstacle is SaveObstacle.NONE
    robot.click("OK")
    robot.click(stall("Gem Flip"))
    assert robot.sees("205 diamonds")


def test_history_2_and_its_backup(open_sample, computer):
    saved = open_sample("history-2").progress()
    merged = computer().merge(Path(__file__).with_name("backup-2.ratna")).saves("आशा")
    for progress in (saved, merged):
        flip = progress.load(gem_flip.SECTION)
        assert (flip.diamonds, flip.spent) == (20, 5)
        results = [each.record for each in progress.history.timeline()]
        assert [(each.code, each.outcome, each.stars, each.score) for each in results] == [
            *[("JMK4-7X39", "won", 2, 9)] * 4,
            ("JMV4-7X34", "won", 3, 9),
            ("JMQ4-7X3X", "unfinished", 0, 4),
        ]


def test_plays_by_id_and_its_backup(open_sample, computer):
    saved = open_sample("plays-by-id").progress()
    merged = computer().merge(Path(__file__).with_name("backup-3.ratna")).saves("Asha")
    for progress in (saved, merged):
        stars = [progress.load(game.section).stars for game in GAMES[:3]]
        assert stars == [{"diagonal": 3}, {"color": 3}, {"first-light": 1}]
    plays = [(game, play) for game in GAMES[:5] for play in saved.load(game.section).plays]
    assert all(game.load_rules().playable(play) for game, play in plays)
    assert [(play.puzzle.code, play.mode, play.attempt.begun) for _, play in plays] == [
        *(("FMRD-R5E1", "daily", True), ("BMQ4-7X3Z", "campaign", True)),
        *(("TMKY-Z2XG", "daily", True), ("JMQ4-7X3X", "campaign", True)),
        *(("EMNV-NMS9", "daily", True), ("VMQ4-7X3R", "campaign", True)),
        *(("NMK4-7X44", "puzzle", True), ("MMK4-7X3Y", "campaign", True)),
        *(("GMN0-H6JN", "daily", True), ("DMK4-7X3W", "campaign", False)),
    ]
    assert saved.load(story_merge.SECTION).before_restart.attempt.merges == 2


def test_what_was_learnt_a_warm_up_and_a_day_that_can_be_taken_back(open_sample):
    store = open_sample("learnt-1")
    saved, preferences = store.progress(), store.roster.current.preferences
    assert saved.load(LEARNT).mechanics == (
        "gem-flip/press",
        "gem-flip/warm-up",
        "story-merge/merge",
    )
    assert (preferences.read_aloud, preferences.host, store.policy.kiosk_voice) == (
        True,
        False,
        True,
    )
    assert store.settings.flat_drivers == ("0.1.0 on a driver",)
    warm_up = saved.load(GAMES[0].section).play
    assert (warm_up.puzzle.kind, warm_up.puzzle.setting, warm_up.attempt.presses) == ("W", 1, (0,))
    assert saved.load(story_merge.SECTION).before_restart.attempt.merges == 1


def test_classes_of_version_1_get_ids_and_pictures_of_their_own(open_sample):
    roster = open_sample("classroom-1").roster
    assert roster.class_of(roster.current) == SchoolClass(first_class_id("3 A"), "3 A")
    assert first_class_id("3 A") == "class4d33d77f"


def test_school_2_and_its_stick(open_sample, computer, tmp_path_factory):
    saved, synced = open_sample("school-2"), computer()
    stick = tmp_path_factory.mktemp("stick")
    shutil.copytree(Path(__file__).with_name("stick-1"), stick, dirs_exist_ok=True)
    assert synced.sync(stick).passed_over == []
    for store in (saved, synced.store):
        asha, ravi = store.roster.members("2 A")
        theirs = store.roster.class_of(asha)
        assert (asha.name, len(asha.joins), len(store.roster.deleted)) == ("आशा", 1, 1)
        assert (theirs.language, theirs.turn_lessons, max(ravi.resets.values())) == ("hi", 2, 1)
        (work,) = store.roster.work_of(ravi)
        assert store.progress(ravi.id).load(WORK_DONE).codes(work) == ["CMK4-7X38", ""]
        assert [each.stars_before for each in store.progress(ravi.id).history.results] == [0]
        assert len(store.progress(asha.id).history.disowned) == 1
        assert "PC 1" in [each.name for each in store.sightings.latest]
        assert not any(file.fault for file in store.folder.files)


def test_journal_1_gives_the_moves_that_its_file_lacks(open_sample, tmp_path):
    store = open_sample("journal-1")
    (games_file,) = tmp_path.glob("profiles/*.games.ini")
    assert ini_format.read(games_file, [gem_flip.SECTION]).values["gem-flip"].attempt.presses == ()
    assert store.progress().load(gem_flip.SECTION).attempt.presses == (0, 7, 3)
    assert not any(file.fault for file in store.folder.files)
