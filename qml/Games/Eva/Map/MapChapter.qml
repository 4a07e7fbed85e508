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
    readonly property point here: way.stops[current] ?? Qt.point(0, 0)

    signal chosen(levelId: string)
    signal reached(stop: Item)

    height: way.height

    MapCourse {
        id: way

        count: land.levels.length
        // The whole scene, or on an upright window a screenful of it.
        leastHeight: Math.max(land.width * 10 / 16, Math.min(land.viewHeight, land.width * 16 / 9))
        width: land.width
    }

    Loader {
        active: land.near
        anchors.fill: parent

        sourceComponent: MapGround {
            levels: land.levels.length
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
        model: way.count

        MapNode {
            id: node

            required property int index
            readonly property LevelRow row: land.levels[index]

            current: index === land.current
            enabled: row.open
            focus: current
            labelWidth: way.stopWidth
            level: row.number
            near: land.near
            place: way.stops[index]
            stars: row.stars
            title: qsTranslate("Eva", row.title)

            onClicked: land.chosen(row.id)
            onReached: land.reached(node)
        }
    }

    Loader {
        active: land.current >= 0

        sourceComponent: MapTraveler {
            place: land.here
            side: land.here.x > land.width / 2 + Metrics.px(20) ? -1 : 1
        }
    }
}
