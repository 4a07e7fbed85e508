import QtQuick
import QtQuick.Layouts
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ratna.Together
import Ui

// One child's half of the screen: their picture, their instruction and their table.
FocusScope {
    id: side

    required property JewelSorterModel game
    required property Seat child
    // The other child has the mouse.
    required property bool hasKeys
    // Whether Mitthu's help is for this child just now.
    required property bool helped
    readonly property string name: Seats.nameOf(child.name, child.isGuest)
    readonly property color tint: Seats.colors[child.place]
    readonly property bool roomy: height >= Metrics.px(420)
    readonly property int padding: Metrics.px(roomy ? 10 : 5)

    // `box` is in the scene's coordinates.
    signal sorted(box: point)
    signal helpNeeded
    signal lessonDone
    signal swapRequested

    Accessible.name: name
    Accessible.role: Accessible.Grouping
    focus: hasKeys

    StaticLayer {
        Rectangle {
            anchors.fill: parent
            border.color: side.tint
            border.width: Metrics.px(4)
            color: Qt.tint("#ffffff", Qt.alpha(side.tint, 0.16))
            radius: Metrics.px(26)
        }
    }

    GridLayout {
        id: above

        columnSpacing: Metrics.px(4)
        columns: side.roomy ? 4 : 5
        rowSpacing: Metrics.px(4)
        width: side.width - 2 * x
        x: side.padding
        y: side.padding

        SeatBadge {
            emoji: side.child.emoji
            implicitWidth: Metrics.px(side.roomy ? 52 : 44)
            seat: side.child.place
        }

        Label {
            Accessible.ignored: true
            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.target
            font.pixelSize: Math.min(Metrics.font(22), 0.6 * Metrics.target)
            fontSizeMode: Text.Fit
            leftPadding: Metrics.px(4)
            lineHeight: 0.75
            minimumPixelSize: 8
            text: side.name
            visible: side.roomy
            weight: Font.ExtraBold
        }

        PathCaption {
            Layout.column: side.roomy ? 0 : 2
            Layout.columnSpan: side.roomy ? 4 : 1
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Metrics.font(52), Math.max(Metrics.px(52), (side.roomy ? 0.16 : 0.24) * side.height))
            Layout.row: side.roomy ? 1 : 0
            font.pixelSize: Math.min(Metrics.font(18), 0.36 * Layout.preferredHeight)
            minimumPixelSize: 8
            table: pathTable
        }

        SpeakButton {
            Layout.column: side.roomy ? 2 : 3
            Layout.row: 0
            automatic: false
            fill: Theme.skin.surface
            lines: [pathTable.instruction]
        }

        IconButton {
            Accessible.description: qsTr("Swap the mouse and the keys")
            fill: side.tint
            ink: Seats.ink
            symbol: side.hasKeys ? "keyboard" : "mouse"
            text: (side.hasKeys ? qsTr("%1 has the keys") : qsTr("%1 has the mouse")).arg(side.name)

            onClicked: side.swapRequested()

            DoubleTapGuard {}
        }
    }

    PathTable {
        id: pathTable

        anchors.fill: parent
        anchors.margins: side.padding + Metrics.px(2)
        anchors.topMargin: above.y + above.height + Metrics.px(2)
        focus: true
        game: side.game
        helped: side.helped
        // This side introduces the boxes itself.
        introduced: introduction
        learner: side.child.place ? "friend/" : ""
        showsKeys: side.hasKeys
        takesKeyboard: side.hasKeys

        onHelpNeeded: side.helpNeeded()
        onSorted: box => side.sorted(box)
    }

    // No stars, since the other child is looking on. They are on the child's own path.
    DoneMark {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: side.game.finished
        width: Math.min(Metrics.px(110), 0.36 * pathTable.height)
        y: pathTable.y + (pathTable.height / 2 - height) / 2
    }

    Narration {
        id: narration
    }

    // One voice serves two tables, so it says whose lesson this is, and then all of it in one go.
    Timer {
        property string introduced
        property string lesson

        interval: 400 + 50 * side.child.place
        running: introduced !== pathTable.introduction && !Motion.underDialog && !Speech.reserved

        onTriggered: {
            const isNew = lesson !== pathTable.path.step.id;
            if (isNew)
                Speech.drop(narration.source);
            if (isNew || pathTable.introductions.length)
                narration.add([Seats.addresses[side.child.place], ...(isNew ? [pathTable.instruction] : [])], false);
            Phrasing.queue(narration, pathTable.introductions);
            introduced = pathTable.introduction;
            lesson = pathTable.path.step.id;
        }
    }

    Timer {
        interval: 1500
        running: side.game.finished && !side.game.paused

        onTriggered: side.lessonDone()
    }
}
