"""Every sticker can be found, is said, and has its picture; and so has every stamp."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QRect, QSize

from kit.testing.tour.album import play_through
from ratna_mela import resources
from ratna_mela.album import art
from ratna_mela.album.provider import AlbumPictures
from ratna_mela.catalog import GAMES
from ratna_models.album.pages import page_of
from ratna_models.album.stamp_design import design

SIDE = 64
DAILIES = [game for game in GAMES if game.daily]
MARCH = [date(2027, 3, 1) + timedelta(n) for n in range(31)]


@pytest.fixture
def picture(qapp):
    resources.install()
    return lambda *parts: AlbumPictures().requestImage("/".join(parts), QSize(), QSize(SIDE, SIDE))


def test_each_page_starts_empty_and_fills_as_its_game_is_played(open_store):
    store, counts = open_store(), []
    for share in (0, 0.15, 0.6, 1):
        play_through(store, share)
        feats = [game.feats_in(store.progress().load(game.section)) for game in GAMES]
        pages = zip(map(page_of, GAMES), feats, strict=True)
        counts.append([sum(x.is_found(done) for x in page.stickers) for page, done in pages])
    for game, (none, early, later, last) in zip(GAMES, zip(*counts, strict=True), strict=True):
        assert 0 == none < early < later < last == len(page_of(game).stickers), game.id


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_sticker_is_one_piece_with_a_white_rim(picture, game):
    # A file that is missing is a warning from Qt, which also fails the test.
    for sticker in page_of(game).stickers:
        image = picture("sticker", game.id, sticker.id)
        solid = art.solid_part(image)
        painted = solid.boundingRect()
        assert max(painted.width(), painted.height()) > 0.8 * SIDE, sticker.id
        assert QRect(1, 1, SIDE - 2, SIDE - 2).contains(painted), sticker.id
        for y in range(painted.top() + 2, painted.bottom() - 2, 4):
            row = solid.intersected(QRect(0, y, SIDE, 1)).boundingRect()
            ends = (image.pixelColor(x, y) for x in (row.left(), row.right()))
            assert all(end.hsvSaturationF() < 0.15 for end in ends), sticker.id


@pytest.mark.parametrize("game", DAILIES, ids=lambda game: game.id)
def test_a_month_has_a_different_stamp_for_each_day_and_always_the_same_one(picture, game):
    assert len({design(game, day).picture for day in MARCH}) == len(MARCH)
    stamps = [picture("stamp", game.id, day.isoformat()) for day in MARCH]
    assert stamps[0] == picture("stamp", game.id, MARCH[0].isoformat()) != stamps[1]
