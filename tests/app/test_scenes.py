"""The `image://scene` provider, and the painting behind it."""

import pytest
from PySide6.QtCore import QSize

from kit.packaging import contents
from ratna_mela import resources, scenery
from ratna_mela.scenes import Scenes
from ratna_models.games.eva.content import CAMPAIGN, CHAPTERS

# Red ground, with a green creature for the first step and a blue one for the second.
SCENE = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 100">
<rect width="160" height="100" fill="#ff0000"/>
<g id="life-1-1"><rect x="10" y="40" width="20" height="20" fill="#00ff00"/></g>
<g id="life-2-1"><rect x="130" y="40" width="20" height="20" fill="#0000ff"/></g>
</svg>"""
SIZE = QSize(160, 100)
FIRST, BESIDE_FIRST, SECOND, FAR = (20, 50), (32, 50), (140, 50), (80, 5)

pytestmark = pytest.mark.usefixtures("qapp")


def requested(world, step, steps):
    resources.install()
    address = f"{step}/{steps}/qml/Games/Eva/art/scenes/{world}.svg"
    return Scenes().requestImage(address, QSize(), SIZE)


def test_a_scene_starts_grey_and_empty():
    picture = scenery.paint(SCENE, SIZE, 0, 2)
    assert picture.pixel(*FIRST) == picture.pixel(*SECOND) == picture.pixel(*FAR)
    assert picture.pixelColor(*FAR).red() <= picture.pixelColor(*FAR).green()


def test_a_step_brings_its_own_life_and_the_colour_round_it():
    bare, picture = (scenery.paint(SCENE, SIZE, step, 2) for step in (0, 1))
    assert picture.pixelColor(*FIRST).name() == "#00ff00"
    assert picture.pixel(*SECOND) == picture.pixel(*FAR)
    reds = [bare.pixelColor(*FAR), picture.pixelColor(*FAR), picture.pixelColor(*BESIDE_FIRST)]
    assert reds[0].red() < reds[1].red() < reds[2].red()


def test_the_last_step_gives_the_scene_as_it_was_drawn():
    picture = scenery.paint(SCENE, SIZE, 2, 2)
    colours = [picture.pixelColor(*place).name() for place in (FIRST, SECOND, FAR)]
    assert colours == ["#00ff00", "#0000ff", "#ff0000"]


def test_a_narrow_picture_is_cropped_and_not_squeezed():
    picture = scenery.paint(SCENE, QSize(50, 100), 2, 2)
    assert {picture.pixelColor(x, 50).name() for x in range(50)} == {"#ff0000"}


def test_any_size_gives_a_picture_of_at_most_4k():
    assert scenery.paint(SCENE, QSize(), 1, 2).size() == QSize(1, 1)
    assert scenery.paint(SCENE, QSize(7680, 4320), 2, 2).size() == QSize(3840, 2160)


@pytest.mark.parametrize("world", CHAPTERS)
def test_every_win_changes_its_world(world):
    steps = sum(level.chapter == world for level in CAMPAIGN.levels)
    pictures = [requested(world, step, steps) for step in range(steps + 1)]
    assert {picture.size().toTuple() for picture in pictures} == {SIZE.toTuple()}
    assert len({bytes(picture.constBits()) for picture in pictures}) == steps + 1


def test_an_unknown_scene_gives_no_picture():
    assert requested("nowhere", 0, 5).isNull()


def test_the_package_keeps_what_paints_the_scenes():
    # PyInstaller follows the imports of these modules, and the build's trial imports each.
    assert scenery.__name__ in contents.app_modules()
    assert scenery.QSvgRenderer.__module__ not in contents.UNUSED_MODULES
