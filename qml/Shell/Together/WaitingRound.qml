import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Together
import Shell
import Ui

// Leads straight back to a round that was left half way: the friend, the game, and "go on".
Button {
    id: round

    required property DuoGame modelData

    primary: true
    text: qsTr("Go on with %1: %2").arg(Avatars.displayName(modelData.waiting)).arg(art.card?.localTitle ?? "")

    contentItem: RowLayout {
        spacing: Metrics.px(6)

        SeatBadge {
            emoji: round.modelData.waiting.emoji
            seat: 1
        }

        Rectangle {
            color: art.card?.backdrop ?? "transparent"
            implicitHeight: Metrics.target
            implicitWidth: Metrics.target
            radius: Metrics.px(10)

            CardLoader {
                id: art

                anchors.fill: parent
                anchors.margins: Metrics.px(3)
                folder: round.modelData.folder
            }
        }

        Paragraph {
            Accessible.ignored: true
            color: round.ink
            lineHeight: 0.8
            size: 15
            text: qsTr("Go on")
            weight: Font.Bold
        }

        Icon {
            color: round.ink
            name: "play"
        }
    }
}
