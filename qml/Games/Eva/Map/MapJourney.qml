pragma ComponentBehavior: Bound

import QtQuick
import Ratna.Eva
import Ratna.Game
import Ui

// The whole road, from the first world down to the stop that leads on to Zen and Expeditions.
ScrollArea {
    id: journey

    required property EvaModel game
    required property string modesName
    readonly property list<ChapterRow> chapters: game.chapters
    readonly property string currentId: game.level.id
    readonly property list<LevelRow> levels: game.levels
    // The number of the next level to win, or 0 when all are won.
    readonly property int next: levels.find(level => level.open && !level.stars)?.number ?? 0
    property MapChapter nextWorld: null
    readonly property real nextY: nextWorld ? nextWorld.y + nextWorld.placeOf(nextWorld.nextStop).y : NaN
    // How far down the current level is.
    property real home: 0
    // Where the view last came to rest. The worlds next to that are painted ahead, in the pause.
    property real rest: NaN
    // Until it has scrolled home, nothing is in view.
    property bool ready: false

    signal chosen(levelId: string)
    signal modesRequested

    function within(top: real): int {
        return Math.max(0, Math.min(top, contentHeight - height));
    }

    function glideTo(top: real): void {
        glide.stop();
        cancelFlick();
        glide.to = within(top);
        // From no further than a screenful, so that the worlds between are never painted.
        contentY = Math.max(glide.to - height, Math.min(contentY, glide.to + height));
        glide.start();
    }

    function goHome(): void {
        glide.stop();
        contentY = within(home - height / 2);
    }

    function goToNext(): void {
        nextWorld.focusNext();
        glideTo(nextY - height / 2);
    }

    // In place of ScrollArea's, so as to show the stop's name and some of the road ahead.
    function reveal(stop: Item): void {
        if (!ready || stop?.objectName !== last.objectName)
            return;
        const middle = stop.mapToItem(contentItem, 0, stop.height / 2).y;
        glideTo(Math.min(Math.max(contentY, middle - height * 0.6), middle - height * 0.35));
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
    onMovementStarted: glide.stop()

    NumberAnimation {
        id: glide

        duration: Motion.ms(220)
        easing.type: Easing.OutCubic
        property: "contentY"
        target: journey
    }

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
                next: journey.next
                row: journey.chapters[index]
                viewHeight: journey.height
                width: worlds.width

                onChosen: levelId => journey.chosen(levelId)

                Binding {
                    journey.nextWorld: land
                    restoreMode: Binding.RestoreNone
                    when: land.nextStop >= 0
                }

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

            nameWidth: ending.width
            named: true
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
        }
    }
}
