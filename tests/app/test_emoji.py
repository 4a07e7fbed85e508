"""Emoji are pictures that the build draws, and --doctor looks at them."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader, QTextDocumentFragment
from PySide6.QtQml import QQmlComponent, qmlEngine

import emoji
from kit.assets import characters
from ratna_mela import resources, specimen


def test_each_emoji_in_use_has_a_picture_of_its_own_that_fills_its_square(qapp):
    resources.install()
    assert set(resources.emoji()) == emoji.among(characters.in_use()) >= {"🌱", "✨", "🦚"}
    pictures = set()
    for each in resources.emoji():
        reader = QImageReader(f":/emoji/{ord(each):x}.svg")
        reader.setScaledSize(QSize(16, 16))
        picture = reader.read()
        pixels = tuple(picture.pixel(x, y) for x in range(16) for y in range(16))
        assert sum(pixel >> 24 > 127 for pixel in pixels) > 25, each
        pictures.add(pixels)
    assert len(pictures) == len(resources.emoji())


def test_a_users_markup_beside_an_emoji_stays_text(start):
    component = QQmlComponent(qmlEngine(start().window), "qrc:/qml/Ui/Text/EmojiLabel.qml")
    # The cable car is an emoji that the app has no picture of.
    label = component.createWithInitialProperties({"words": "🏫 <b>4A</b> &amp; <img src=x>🚠"})
    shown = QTextDocumentFragment.fromHtml(label.property("text")).toPlainText()
    assert shown == "\ufffc <b>4A</b> &amp; <img src=x>🚠"


@pytest.mark.parametrize(
    ("samples", "verdict"),
    [
        ({}, (True, True)),
        # Characters that no font has, and a picture that isn't there.
        ({"LETTERS": ["\u0378", "\u0379", "क्ष", "म"]}, (True, False)),
        ({"LETTERS": [" ", "म", "क्ष", "क"]}, (True, False)),
        ({"EMOJI": ""}, (False, True)),
    ],
)
@pytest.mark.qt_log_ignore("OpenType support missing")
def test_doctor_sees_blank_emoji_and_missing_letters(start, monkeypatch, samples, verdict):
    for name, value in samples.items():
        monkeypatch.setattr(specimen, name, value)
    robot = start()
    squares = specimen.photograph(robot.window, robot.settle)
    assert (specimen.shows_emoji(squares), specimen.shows_devanagari(squares)) == verdict
