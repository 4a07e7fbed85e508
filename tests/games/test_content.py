"""Every id in the content has its words and its pictures, and a slip in a file is named."""

import re
import shutil
import sys

import pytest

from kit import ROOT
from kit.checks import content_texts
from ratna_mela.catalog import GAMES
from ratna_models.games.eva.rules.board import Kind, Special
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.jewel_sorter import content as sorter
from ratna_models.games.jewel_sorter.rules.explorer import THEMES
from ratna_models.play import content
from ratna_models.play.levels import Track
from support.eva import WINS

QML = ROOT / "qml" / "Games"
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def keys_in(path):
    return set(
        re.findall(r'^\s+"?([a-z-]+)"?: [{\[q]', (QML / path).read_text("utf-8"), re.MULTILINE)
    )


@every_game
def test_the_hub_is_told_how_many_levels_there_are(game):
    rules = game.load_rules()
    tracks = (rules.campaign, *rules.other_tracks)
    assert content.level_count(game.id) == sum(len(track.levels) for track in tracks)


@every_game
def test_every_title_is_offered_for_translation(game):
    titles = {level.title for level in game.load_rules().campaign.levels} - {""}
    assert titles <= set(content_texts.of_game(game))


def test_every_lesson_has_its_theme_and_every_clue_its_picture():
    levels = sorter.CAMPAIGN.levels
    assert {*THEMES, *(level.theme for level in levels)} <= keys_in("JewelSorter/Themes.qml")
    assert {level.variant for level in levels} <= keys_in("JewelSorter/Lessons.qml")
    assert {level.idea for level in levels} == sorter.IDEAS.keys()
    # A jewel shows these by its own colour, outline and bulk.
    plain = ("color", "shape", "size")
    clues = {clue for x in sorter.IDEAS.values() if x.id not in plain for clue in x.clue_ids}
    assert clues <= keys_in("JewelSorter/marks.js")


def test_every_crystal_special_and_booster_is_in_evas_catalog_and_every_level_has_been_won():
    catalog = (QML / "Eva" / "CrystalCatalog.qml").read_text("utf-8")
    for member in (*(kind for kind in Kind if kind is not Kind.HOLE), *Special, *Booster):
        assert f"[{type(member).__name__}.{member.name}]: " in catalog
    for mark in re.findall(r'mark: "(\w+)"', catalog):
        assert (QML / "Eva" / "art" / f"mark-{mark}.svg").exists()
    assert len(WINS) == content.level_count("eva")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("jewels = 9", "jewles = 9", r"levels.toml: .*unknown field `jewles`.*levels\[0\]"),
        ("jewels = 9", "jewels = 10", r"multiple of 3.*levels\[0\].jewels"),
        ('idea = "shape"', 'idea = "shapes"', r"an idea that is in ideas.toml.*levels\[1\]"),
        ('id = "shape"', 'id = "Shape 2"', r"regex.*levels\[1\].id"),
        ('id = "shape"', 'id = "color"', "'color' only once"),
        ("number = 2\n", "number = 3\n", "'shape' to have the number 2"),
        ("number = 2\n", "number = \n", r"levels.toml: .*line \d+"),
    ],
)
def test_a_slip_in_a_file_is_refused_with_its_place(tmp_path, monkeypatch, right, wrong, message):
    (tmp_path / "edited").mkdir()
    source = ROOT / "python_models/ratna_models/games/jewel_sorter/content/levels.toml"
    file = shutil.copy(source, tmp_path / "edited" / "levels.toml")
    file.write_text(file.read_text("utf-8").replace(right, wrong, 1), "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "edited", raising=False)
    with pytest.raises((content.ContentError, ValueError), match=message):
        Track("campaign", "J", content.load("edited", "levels.toml", sorter.Levels).levels)
