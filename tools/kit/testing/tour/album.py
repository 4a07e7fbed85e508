"""The sticker album, and a calendar with a month of stamps."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kit.testing.robot import Robot
from kit.testing.tour.words import said
from ratna_mela.catalog import GAMES
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.games.jewel_sorter.content.path import LESSONS
from ratna_models.games.number_magic import state as number_magic
from ratna_models.games.story_merge import state as story_merge
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.stamps import STAMPS, Stamps
from ratna_models.play.state import GameState
from ratna_models.storage.app_store import AppStore


def play_through(store: AppStore, share: float) -> None:
    """Saves what a player would have after winning that share of every track."""
    for game in GAMES:
        store.progress().save(game.section, _played(game, share, store))


def stamp_a_month(store: AppStore) -> None:
    """Up to today, with from none to all of each day's stamps."""
    stamps, today = Stamps(), store.today()
    dailies = [game.id for game in GAMES if game.daily]
    for number in range(1, today.day + 1):
        for game in dailies[: 3 * (today.day - number + 1) % 5]:
            stamps = stamps.plus(game, today.replace(day=number))
    store.progress().put(STAMPS, stamps)


def open_album(robot: Robot) -> None:
    robot.click(said("HubButtons", "Today's Mela"))
    robot.click(said("TodayDialog", "Sticker album"))


def scenes(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    # The scenes that follow show reports, which must agree with what was really played.
    before = [(game.section, store.progress().load(game.section)) for game in GAMES]
    play_through(store, 0.5)
    stamp_a_month(store)
    robot.click(said("HubButtons", "Today's Mela"))
    yield "month-of-stamps"
    robot.click(said("TodayDialog", "Sticker album"))
    yield "album"
    robot.click("EVA: Crystal Journey")
    robot.click(said("StickerButton", "Still to find: %1", said("Eva", "The Heart Palace")))
    yield "album-hint"
    robot.keys("Esc")
    for section, state in before:
        store.progress().save(section, state)


def _played(game: GameEntry, share: float, store: AppStore) -> GameState[Any]:
    rules, won = game.load_rules(), []
    state: GameState[Any] = game.section.kind()
    for track in (rules.campaign, *rules.other_tracks):
        levels = [level.id for level in track.levels[: round(share * len(track.levels))]]
        state = rules.with_stars(state, track, dict.fromkeys(levels, 3))
        won += levels
    match state:
        case jewel_sorter.State():
            record = jewel_sorter.LessonRecord(1, 1, store.today(), 3, 1, known=True)
            return replace(state, lessons={name: record for name in won if name in LESSONS})
        case number_magic.State():
            return replace(state, performances=len(won))
        case story_merge.State():
            trophies = tuple(story_merge.Trophy)[: round(share * len(story_merge.Trophy))]
            return replace(state, trophies=trophies, story_told=share == 1)
    return state
