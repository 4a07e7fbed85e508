pragma ComponentBehavior: Bound

import QtQuick
import Ratna.Eva
import Ui

// The whole road, from the first world down to the stop that leads on to Zen and Expeditions.
ScrollArea {
    id: journey

    required property EvaModel game
    required property string modesName
    readonly property list<ChapterRow> chapters: game.chapters
    readonly property string currentId: game.level.id
    // How far down the current level is.
    property real home: 0
    // Where the view last came to rest. The worlds next to that are painted ahead, in the pause.
    property real rest: NaN
    // Until it has scrolled home, nothing is in view.
    property bool ready: false

    signal chosen(levelId: string)
    signal modesRequested

    function scrollTo(top: real): void {
        contentY = Math.round(Math.max(0, Math.min(top, contentHeight - height)));
    }

    function goHome(): void {
        scrollTo(home - height / 2);
    }

    // Unlike `reveal`, with its name and some of the road ahead.
    function follow(stop: Item): void {
        const middle = stop.mapToItem(contentItem, 0, stop.height / 2).y;
        scrollTo(Math.min(Math.max(contentY, middle - height * 0.55), middle - height * 0.35));
    }

    function isNear(top: real, bottom: real): bool {
        return (bottom > contentY && top < contentY + height) || (bottom > rest - height / 2 && top < rest + height * 1.5);
    }

    contentHeight: worlds.height + ending.height
    // Between pixels, pictures and words would blur.
    pixelAligned: true

    Component.onCompleted: {
        worlds.forceLayout();
        goHome();
        ready = true;
    }
    onContentHeightChanged: goHome()
    onContentYChanged: pause.restart()
    onHeightChanged: goHome()
    onHomeChanged: goHome()

    Timer {
        id: pause

        interval: 300
        running: true

        onTriggered: journey.rest = journey.contentY
    }

    Column {
        id: worlds

        topPadding: Metrics.px(14) + Metrics.font(26)
        width: journey.width

        Repeater {
            // By number, so that a change of stars doesn't build them all again.
            model: journey.chapters.length

            MapChapter {
                id: land

                required property int index

                arrived: index === 0 || journey.chapters[index - 1].levels.slice(-1)[0].stars > 0
                currentId: journey.currentId
                near: journey.ready && journey.isNear(y, y + height)
                row: journey.chapters[index]
                viewHeight: journey.height
                width: worlds.width

                onChosen: levelId => journey.chosen(levelId)
                onReached: stop => journey.follow(stop)

                Binding {
                    journey.home: land.y + land.here.y
                    restoreMode: Binding.RestoreNone
                    when: land.current >= 0
                }
            }
        }
    }

    Item {
        id: ending

        height: Metrics.px(70) + Metrics.font(50)
        width: journey.width
        y: worlds.height

        MapStop {
            id: last

            labelWidth: ending.width
            near: true
            place: Qt.point(ending.width / 2, 0)
            text: journey.modesName
            title: text
            width: Metrics.px(76)

            background: MapTile {
                look: "open"
                scale: last.down ? 0.94 : 1

                Icon {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: -Metrics.px(2)
                    implicitHeight: Metrics.px(50)
                    name: "more"
                }
            }

            onClicked: journey.modesRequested()
            onReached: journey.follow(last)
        }
    }
}
