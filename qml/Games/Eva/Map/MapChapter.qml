pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Ratna.Eva
import Ratna.Game
import Ui

// One chapter's levels, along a winding trail.
Rectangle {
    id: land

    required property ChapterRow modelData
    required property string currentId
    required property bool showing
    readonly property Chapter chapter: modelData.chapter
    readonly property list<LevelRow> levels: modelData.levels
    readonly property real pitch: (width - Metrics.px(8)) / levels.length
    readonly property int least: heading.height + nodeSize + Metrics.px(12) + (crowded ? roll.height : Metrics.font(35))
    readonly property int nodeSize: Math.min(pitch - Metrics.px(6), Metrics.px(26) + Metrics.font(26))
    // With large text the levels' names go in a list below the trail.
    readonly property bool crowded: pitch < Metrics.font(60)
    readonly property real spare: Math.min(height - least + Metrics.px(6), Metrics.px(26))
    readonly property real trailTop: heading.height + (height - least - spare) / 2 + nodeSize / 2 + Metrics.px(8)
    readonly property list<point> stops: levels.map((_, place) => Qt.point(Metrics.px(4) + pitch * (place + 0.5), trailTop + (place % 2 ? 0 : spare)))

    signal chosen(levelId: string)

    implicitHeight: least
    radius: Metrics.px(18)

    gradient: Gradient {
        GradientStop {
            position: 0
            color: Qt.alpha(land.chapter.tint, 0.22)
        }
        GradientStop {
            position: 1
            color: Qt.alpha(land.chapter.tint, 0.05)
        }
    }

    TranslucentBorder {
        border.color: Qt.alpha(land.chapter.tint, 0.4)
    }

    EmojiLabel {
        id: heading

        Accessible.role: Accessible.Heading
        size: 18
        words: `${land.chapter.emoji} ${qsTranslate("Eva", land.chapter.name)}`
        topPadding: Metrics.px(4)
        weight: Font.ExtraBold
        width: parent.width - 2 * x
        x: Metrics.px(12)
    }

    Label {
        id: roll

        Accessible.ignored: true
        anchors.bottom: parent.bottom
        color: Theme.skin.mutedText
        size: 12
        text: land.levels.map(level => `${level.number} ${qsTranslate("Eva", level.title)}`).join("\n")
        visible: land.crowded
        width: heading.width
        x: heading.x
    }

    Shape {
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            dashPattern: [1, 1.5]
            fillColor: "transparent"
            strokeColor: Qt.alpha(land.chapter.tint, 0.7)
            strokeStyle: ShapePath.DashLine
            strokeWidth: Metrics.px(3)

            PathSvg {
                path: "M" + land.stops.map(stop => `${stop.x} ${stop.y}`).join(" ")
            }
        }
    }

    Repeater {
        model: land.levels

        MapNode {
            required property int index
            required property LevelRow modelData
            readonly property bool wantsKeyboard: land.showing && current

            current: modelData.id === land.currentId
            enabled: modelData.open
            height: land.nodeSize
            labelWidth: land.crowded ? 0 : land.pitch - Metrics.px(2)
            level: modelData.number
            stars: modelData.stars
            title: qsTranslate("Eva", modelData.title)
            x: Math.round(land.stops[index].x - width / 2)
            y: Math.round(land.stops[index].y - height / 2)

            onClicked: land.chosen(modelData.id)
            onWantsKeyboardChanged: if (wantsKeyboard)
                forceActiveFocus()
        }
    }
}
