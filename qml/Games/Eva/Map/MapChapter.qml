pragma ComponentBehavior: Bound

import QtQuick
import Ratna.Eva
import Ratna.Game
import Ui

// One world: its scene, its part of the road, and its levels along that.
Item {
    id: land

    required property ChapterRow row
    required property string currentId
    // Whether the road is lit as far as this world's name.
    required property bool arrived
    required property real viewHeight
    // Only a world in or near the view is painted.
    required property bool near
    readonly property Chapter chapter: row.chapter
    readonly property list<LevelRow> levels: row.levels
    readonly property int current: levels.findIndex(level => level.id === currentId)
    readonly property point here: placeOf(current)
    // The number of the next level to win.
    required property int next
    readonly property int nextStop: levels.findIndex(level => level.number === next)
    // The stop under the mouse or the keyboard, if any.
    property int pointedAt: -1

    signal chosen(levelId: string)

    function focusNext(): void {
        nodes.itemAt(nextStop).forceActiveFocus();
    }

    function placeOf(stop: int): point {
        return way.stops[stop] ?? Qt.point(0, 0);
    }

    height: way.height

    MapCourse {
        id: way

        count: land.levels.length
        viewHeight: land.viewHeight
        width: land.width
    }

    MapClearings {
        id: clearings

        course: way
    }

    Loader {
        active: land.near
        anchors.fill: parent

        sourceComponent: MapGround {
            levels: land.levels.length
            sceneHeight: way.sceneHeight
            sceneTop: way.sceneTop
            won: land.levels.filter(level => level.stars > 0).length
            world: land.chapter.id

            MapRoad {
                course: way
                lit: [land.arrived, ...land.levels.map(level => level.stars > 0)]
            }
        }
    }

    MapBanner {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.top
        room: land.width - Metrics.px(16)
        tint: land.chapter.tint
        words: `${land.chapter.emoji} ${qsTranslate("Eva", land.chapter.name)}`
    }

    Repeater {
        id: nodes

        model: way.count

        MapNode {
            required property int index
            readonly property LevelRow row: land.levels[index]
            readonly property bool pointedAt: enabled && (hovered || activeFocus && InputState.usingKeyboard)

            current: index === land.current
            enabled: row.open
            focus: current
            level: row.number
            nameWidth: way.nameWidth
            named: land.near && way.named
            near: land.near
            place: land.placeOf(index)
            stars: row.stars
            title: qsTranslate("Eva", row.title)
            width: way.stopSize

            onClicked: land.chosen(row.id)
            onPointedAtChanged: if (pointedAt || land.pointedAt === index)
                land.pointedAt = pointedAt ? index : -1
        }
    }

    Loader {
        id: traveler

        readonly property int size: Metrics.px(Metrics.narrow ? 56 : 72)
        readonly property rect area: active ? clearings.beside(land.here, Qt.size(size, size), -Math.PI / 2, Qt.rect(0, 0, 0, 0)) : Qt.rect(0, 0, 0, 0)

        active: land.current >= 0

        sourceComponent: MapTraveler {
            area: traveler.area
            stop: land.here

            onTapped: land.chosen(land.currentId)
        }
    }

    // Where all the names would bury the scene, one is shown at a time.
    Loader {
        id: name

        readonly property int stop: land.pointedAt >= 0 ? land.pointedAt : land.current

        active: !way.named && stop >= 0

        sourceComponent: MapPlaque {
            readonly property rect area: clearings.beside(land.placeOf(name.stop), extent, Math.PI / 2, traveler.area)

            room: Math.min(Metrics.font(150), land.width * 0.55)
            text: qsTranslate("Eva", land.levels[name.stop]?.title ?? "")
            x: Math.round(area.x + (area.width - width) / 2)
            y: area.y
        }
    }
}
