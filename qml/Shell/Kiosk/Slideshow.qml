pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Shell
import Shell
import Ui

// Invites a passer-by. Between slides it draws nothing.
FullScreenCover {
    id: show

    required property GamesModel games
    property int slide: 0
    readonly property GameRow entry: games.entries[slide % games.entries.length]
    readonly property GameCard card: art.card

    readonly property real headroom: bunting.visible ? bunting.height : Metrics.font(10)

    signal touched

    title: qsTr("Ratna Mela")

    Timer {
        interval: 5000
        repeat: true
        running: true

        onTriggered: show.slide++
    }

    Bunting {
        id: bunting

        visible: show.height >= Metrics.font(480)
        width: parent.width
    }

    ColumnLayout {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: show.headroom / 2
        spacing: Metrics.px(8)
        width: Math.min(parent.width - Metrics.px(24), Metrics.font(520))

        TitleSign {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: true
            greets: false
        }

        Rectangle {
            Layout.alignment: Qt.AlignHCenter
            color: show.card?.backdropEnd ?? "black"
            implicitHeight: Math.max(Metrics.px(60), Math.min(show.height - show.headroom - Metrics.font(220), show.width * 0.7, Metrics.px(380)))
            implicitWidth: implicitHeight
            radius: Metrics.px(28)

            Shadow {}

            TranslucentBorder {
                border.color: Theme.gold
                border.width: Metrics.px(3)
            }

            CardLoader {
                id: art

                anchors.fill: parent
                anchors.margins: parent.width * 0.1
                folder: show.entry.folder
                summary: show.games.summaries.find(each => each.id === show.entry.id).summary

                NumberAnimation on opacity {
                    id: arrival

                    duration: Motion.flourish(400)
                    from: 0
                    to: 1
                }

                onLoaded: arrival.restart()
            }
        }

        Paragraph {
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: Math.ceil(implicitWidth)
            color: "white"
            leftPadding: Metrics.px(20)
            rightPadding: leftPadding
            size: 26
            text: show.card?.title ?? ""
            visible: show.height >= Metrics.font(250)
            weight: Font.ExtraBold

            background: Rectangle {
                color: Theme.fair.surface
                radius: Metrics.px(20)
            }
        }

        // In both languages, since nobody knows yet who will come.
        Button {
            Layout.fillWidth: true
            focus: true
            primary: true
            radius: height / 2
            size: Metrics.narrow ? 19 : 26
            symbol: "hand"
            text: "छूकर खेलो · Touch to play"
            verticalPadding: Metrics.px(10)

            onClicked: show.touched()
        }
    }
}
