import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.StoryMerge
import Ui

// The garden's name and code, the moves that are left, and the way to the map.
GridLayout {
    id: header

    required property StoryMergeModel game
    readonly property GardenView garden: game.seasons.garden
    readonly property int movesLeft: game.seasons.movesLeft
    readonly property bool stacked: width < Metrics.font(280)

    signal mapRequested

    columnSpacing: Metrics.px(6)
    columns: 3
    rowSpacing: 0

    ColumnLayout {
        Layout.columnSpan: header.stacked ? 3 : 1
        spacing: -Metrics.font(5)

        Heading {
            size: Metrics.narrow ? 18 : 24
            text: `${header.garden.number}. ${qsTranslate("StoryMerge", header.garden.title)}`
        }

        Paragraph {
            color: Theme.skin.text
            horizontalAlignment: Text.AlignLeft
            size: 13
            text: `${qsTranslate("StoryMerge", header.garden.seasonName)} · ${header.game.code}`
            weight: Font.Bold
        }
    }

    EmojiLabel {
        Accessible.name: qsTr("Moves left: %1").arg(header.movesLeft)
        Layout.minimumHeight: Metrics.target
        leftPadding: Metrics.px(12)
        rightPadding: leftPadding
        size: 22
        weight: Font.ExtraBold
        words: `👣 ${header.movesLeft}`
        wrapMode: Text.NoWrap

        background: Rectangle {
            color: "white"
            radius: height / 2
        }
    }

    IconButton {
        fill: "white"
        symbol: "map"
        text: qsTr("Mira's seasons")
        visible: !Navigation.atWork

        onClicked: header.mapRequested()
    }

    // It lets the title have the whole width.
    Item {
        Layout.fillWidth: true
        visible: header.stacked
    }
}
