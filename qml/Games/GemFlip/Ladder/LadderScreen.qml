pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// The map of all that follows the eight levels.
FocusScope {
    id: screen

    required property GemFlipModel game
    // Whether it shows Endless's rungs, and not the pictures.
    required property bool endless
    readonly property LadderModel ladder: game.ladder
    readonly property LadderPath path: loader.item as LadderPath
    readonly property bool roomy: width >= Metrics.px(600)
    readonly property bool worded: width >= Metrics.font(300)

    signal boardChosen
    signal makerChosen
    signal pathChosen(endless: bool)

    function showNext(): void {
        if (path?.nextButton)
            scroller.contentY = Math.max(0, Math.min(loader.y + path.nextButton.y - scroller.height / 2, scroller.contentHeight - scroller.height));
    }

    Later {
        id: scrolling

        onDue: screen.showNext()
    }

    GridLayout {
        id: tabs

        columns: screen.width < Metrics.font(600) && screen.worded ? 2 : 4
        uniformCellWidths: true
        width: parent.width

        Tab {
            name: qsTr("Levels")
            symbol: "levels"

            onClicked: {
                screen.game.openCampaign();
                screen.boardChosen();
            }
        }

        Tab {
            name: qsTr("Pictures")
            selected: !screen.endless
            symbol: "map"

            onClicked: screen.pathChosen(false)
        }

        Tab {
            name: qsTr("Endless")
            selected: screen.endless
            symbol: "more"

            onClicked: screen.pathChosen(true)
        }

        Tab {
            name: qsTr("Make a board")
            symbol: "edit"

            onClicked: screen.makerChosen()
        }
    }

    ScrollArea {
        id: scroller

        anchors.bottom: foot.top
        anchors.top: tabs.bottom
        anchors.topMargin: Metrics.px(4)
        contentHeight: loader.height + 2 * loader.y
        width: parent.width

        onContentHeightChanged: scrolling.request()
        onHeightChanged: scrolling.request()

        Loader {
            id: loader

            focus: true
            sourceComponent: screen.endless ? rungs : pictures
            width: parent.width
            y: Metrics.px(4)

            onLoaded: {
                // Or the keyboard would stay on the tab that chose this path.
                forceActiveFocus();
                scrolling.request();
            }
        }
    }

    RowLayout {
        id: foot

        anchors.bottom: parent.bottom
        width: parent.width

        SpeakButton {
            lines: [screen.endless ? qsTr("Climb the ladder! You can play any rung that you have reached.") : qsTr("Win a picture, and the next one opens.")]
        }

        Crown {
            Layout.leftMargin: Metrics.px(6)
            Layout.preferredHeight: Metrics.px(30)
            Layout.preferredWidth: Metrics.px(30)
        }

        Label {
            Accessible.name: qsTr("Crowns: %1").arg(screen.ladder.crownCount)
            color: Theme.gold
            size: 20
            text: screen.ladder.crownCount
            weight: Font.ExtraBold
        }

        Paragraph {
            text: screen.endless ? qsTr("Boards solved: %1").arg(screen.game.boardsSolved) : screen.worded ? qsTr("Win a picture, and the next one opens.") : ""
            size: 15
        }

        HelpButton {}
    }

    Demonstration {
        id: demonstration

        main: true
        mechanic: "gem-flip/ladder"
        target: screen.path?.nextButton ?? null
        words: qsTr("Tap here to climb the ladder!")
    }

    Connections {
        function onChosen(number: int): void {
            demonstration.performed();
            if (screen.endless)
                screen.ladder.openRung(number);
            else
                screen.ladder.openPicture(number);
            screen.boardChosen();
        }

        target: screen.path
    }

    Component {
        id: pictures

        FittedPath {
            columns: screen.roomy ? 8 : 4
            next: screen.ladder.nextPicture
            stops: screen.ladder.pictures
        }
    }

    Component {
        id: rungs

        FittedPath {
            columns: screen.roomy ? 6 : 4
            next: screen.ladder.nextRung
            stops: screen.ladder.rungs
        }
    }

    component FittedPath: LadderPath {
        focus: true
        rowHeight: Math.max(Metrics.px(screen.roomy ? 76 : 88), Math.floor((scroller.height - 2 * loader.y) / rows))
    }

    // With very large text it keeps only its picture, to leave the map its room.
    component Tab: Button {
        required property string name
        property bool selected: false

        Accessible.name: name
        Accessible.selected: selected
        Layout.fillWidth: true
        fill: selected ? "#4fe3ff" : Theme.skin.control
        fillEnd: selected ? "#3d9bff" : fill
        horizontalPadding: Metrics.px(6)
        ink: selected ? "#06163f" : Theme.skin.text
        size: 16
        text: screen.worded ? name : ""
    }
}
