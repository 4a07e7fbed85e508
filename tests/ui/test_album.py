"""The album and a daily stamp, through the real window."""

from datetime import date

from kit.testing.drivers.story_merge import next_garden_move
from kit.testing.robot import area_of, wait_until
from kit.testing.tour.album import open_album
from kit.testing.tour.puzzles import grow
from kit.testing.tour.words import said
from ratna_mela.catalog import GAMES
from ratna_models.album.pages import page_of
from ratna_models.audio import lines
from ratna_models.profiles.policy import Policy


def pictures(robot):
    sources = (item.property("source") for item in robot.items() if item.inherits("QQuickImage"))
    return {source.path() for source in sources if source.host() == "album"}


def test_a_stamp_lands_and_a_sticker_is_found_by_touch(start, monkeypatch):
    robot, heard = start(), []
    robot.app.store.today = lambda: date(2026, 3, 10)
    robot.app.settings.reduceMotion(True)
    monkeypatch.setattr(robot.app.sound, "play", heard.append)
    robot.tap("Today's Mela")
    assert "/blank/story-merge/2026-03-10" in pictures(robot)
    robot.tap("Story Merge")
    game = robot.app.games.current
    for move in grow(game):
        game.move(*move)
    wait_until(lambda: "stamp" in heard)
    assert pictures(robot) == {"/stamp/story-merge/2026-03-10"}
    robot.tap("Other games")
    robot.tap("Today's Mela")
    assert "/stamp/story-merge/2026-03-10" in pictures(robot)
    assert heard.count("stamp") == 1

    for step in ("Sticker album", "Story Merge", "Still to find: Mira"):
        robot.tap(step)
    assert robot.sees("This one is hiding in Mira's garden!")
    assert "/outline/story-merge/mira" in pictures(robot)
    robot.tap("Play Story Merge")
    game = robot.app.games.current
    while not game.state.trophies:
        game.move(*next_garden_move(game.tiles))
    robot.app.games.leave()
    open_album(robot)
    robot.tap("Mira")
    assert robot.sees("Your sticker: Mira")
    assert "/sticker/story-merge/mira" in pictures(robot)
    robot.tap("Home")
    assert robot.sees("Today's Mela")


def test_the_album_by_keyboard_in_hindi_without_a_hidden_game(start):
    robot = start(lang="hi")
    robot.app.store.save_policy(Policy(hidden_games=("jewel-sorter",)))
    eva = GAMES[2].section
    robot.app.store.progress().save(eva, eva.kind(stars={"first-light": 1}))
    open_album(robot)
    assert not robot.sees("Jewel Sorter")
    robot.keys("Right", "Return")
    robot.tab_to("ईवा")
    robot.keys("Return")
    assert robot.sees("तुम्हारा स्टिकर: ईवा")
    robot.keys("Down")
    assert robot.focused() == "अभी ढूँढना है: बर्फ़ीले पहाड़"

    recorded = lines.ids_by_words("hi")
    for game in GAMES:
        for sticker in page_of(game).stickers:
            name = said(game.name, sticker.name)
            assert said("StickerButton", "Your sticker: %1", name) in recorded

    robot.keys("Esc")
    assert not robot.sees("ईवा")


def test_large_text_on_a_phone_on_its_side_leaves_a_whole_row_of_stickers(start):
    robot = start(size="640x360")
    robot.app.settings.setTextPercent(200)
    open_album(robot)
    sticker = robot.find("Still to find: The blue crystal")
    assert area_of(sticker.parentItem().parentItem().parentItem()).contains(area_of(sticker))
