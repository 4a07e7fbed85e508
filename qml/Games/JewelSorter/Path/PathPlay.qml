pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

// A lesson of the path: its bar, its instruction or the reason for a miss, and its field.
FocusScope {
    id: view

    required property JewelSorterModel game
    readonly property PathModel path: game.path
    readonly property bool roomy: width >= Metrics.font(600)

    signal mapRequested

    focus: true

    ColumnLayout {
        id: above

        spacing: Metrics.px(2)
        width: parent.width

        RowLayout {
            spacing: Metrics.px(4)

            HomeButton {
                fill: Theme.skin.surface
            }

            IconButton {
                fill: Theme.skin.surface
                symbol: "map"
                text: qsTr("Learning path")
                visible: !Navigation.atWork

                onClicked: view.mapRequested()
            }

            Title {
                Layout.fillWidth: false
                Layout.leftMargin: Metrics.px(6)
                visible: view.roomy
            }

            ProgressMeter {
                Accessible.name: `${view.path.answered} / ${view.path.questions}`
                Accessible.role: Accessible.ProgressBar
                Layout.fillWidth: true
                Layout.margins: Metrics.px(4)
                color: Qt.alpha(Theme.skin.text, 0.15)
                fraction: view.path.answered / Math.max(1, view.path.questions)
                implicitHeight: Metrics.px(14)
            }

            SpeakButton {
                fill: Theme.skin.surface
                lines: [pathTable.instruction]
            }

            HelpButton {
                fill: Theme.skin.surface
            }

            PlayerButton {
                fill: Theme.skin.surface
            }
        }

        Title {
            Layout.maximumHeight: 0.07 * view.height
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            visible: !view.roomy
        }

        PathCaption {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Metrics.font(view.roomy ? (Metrics.low ? 30 : 42) : 52) * (Metrics.crowded ? 1.3 : 1), 0.21 * view.height)
            size: view.roomy ? 22 : 17
            table: pathTable
        }
    }

    PathTable {
        id: pathTable

        anchors.fill: parent
        anchors.topMargin: above.height + Metrics.px(4)
        focus: true
        game: view.game
    }

    component Title: Paragraph {
        Accessible.role: Accessible.Heading
        size: view.roomy ? 15 : 13
        text: Lessons.translated(view.path.step.title) + " · " + qsTr("Code: %1").arg(view.path.step.code)
        weight: Font.Bold
    }
}
