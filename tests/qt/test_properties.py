"""What QML sees of records, enums and their lists."""

from enum import StrEnum
from typing import NamedTuple
from unittest.mock import patch

import pytest
import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal
from PySide6.QtQml import QQmlApplicationEngine

from ratna_models.qt.properties import EXPOSED, expose, qml_property, to_qml
from ratna_models.qt.record_list import RecordList
from ratna_models.qt.release import release


class Season(StrEnum):
    SUMMER = "summer"
    RAINS = "rains"


class Fruit(NamedTuple):
    name: str
    ripe_in: Season


class Basket(NamedTuple):
    fruits: list[Fruit]
    weights: list[int]


expose("Orchard", Season, Fruit, Basket)
MANGO, JAMUN = Fruit("mango", Season.SUMMER), Fruit("jamun", Season.RAINS)
VIEW = b"""
import QtQml; import QtQml.Models; import Orchard
QtObject {
    required property QtObject model
    readonly property Basket basket: model.basket
    readonly property string wet: basket.fruits.filter(x => x.ripeIn === Season.RAINS).map(x => x.name).join()
    readonly property bool light: basket.weights.includes(1)
    readonly property Instantiator rows: Instantiator {
        model: list
        QtObject { required property Fruit record; objectName: record.name }
    }
    required property QtObject list
}
"""  # noqa: E501


class Model(QObject):
    changed = Signal()
    value = Basket([MANGO], [2])

    @qml_property(notify=changed)
    def basket(self) -> Basket:
        return self.value


@pytest.fixture
def shown(qapp):
    model, rows, engine = Model(), RecordList(), QQmlApplicationEngine()
    engine.setInitialProperties({"model": model, "list": rows})
    engine.loadData(VIEW)
    yield model, rows, engine.rootObjects()[0]
    shiboken6.delete(engine)


def living(owner, record):
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return owner.findChildren(EXPOSED[record][1])


def test_a_binding_follows_a_record_and_the_old_objects_go(shown, qtbot):
    model, _, view = shown
    assert (view.property("wet"), view.property("light")) == ("", False)
    model.value = Basket([MANGO, JAMUN], [2, 1])
    model.changed.emit()
    assert (view.property("wet"), view.property("light")) == ("jamun", True)
    assert model.basket == model.value
    qtbot.waitUntil(lambda: len(living(model, Fruit)) == 2)


def test_an_unchanged_record_keeps_its_object(shown):
    model, *_ = shown
    before = living(model, Basket)
    model.value = Basket([MANGO], [2])
    model.changed.emit()
    assert living(model, Basket) == before != []


def test_a_list_of_the_same_length_keeps_its_delegates(shown, qtbot):
    _, rows, view = shown
    rows.show([MANGO, MANGO])
    delegates = view.findChildren(QObject, "mango")
    rows.show([MANGO, JAMUN])
    assert [each.objectName() for each in delegates] == ["mango", "jamun"]
    rows.show([JAMUN])
    qtbot.waitUntil(lambda: len(living(rows, Fruit)) == rows.count == 1)


def test_many_old_records_share_one_timer_and_may_outlive_their_model(shown, qtbot):
    model, rows, _ = shown
    rows.show([MANGO] * 50)
    with patch("ratna_models.qt.release.QTimer", wraps=QTimer) as timers:
        rows.show([JAMUN] * 50)
    assert len(living(rows, Fruit)) == 100
    assert timers.singleShot.call_count <= 1
    orphan = to_qml(MANGO, model)
    release(orphan)
    shiboken6.delete(orphan)
    qtbot.waitUntil(lambda: len(living(rows, Fruit)) == 50)
