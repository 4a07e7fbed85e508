import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.StoryMerge
import Ui

// Mira beside the story's chain. Once the story is told, the way to her seasons is here too.
RowLayout {
    id: strip

    required property StoryMergeModel game
    readonly property real buttonRoom: onward.visible ? onward.width + spacing : 0

    signal seasonsRequested

    spacing: Metrics.px(6)

    Rectangle {
        Layout.fillWidth: true
        color: "#b3ffffff"
        implicitHeight: Metrics.target
        radius: height / 2

        Picture {
            id: face

            anchors.verticalCenter: parent.verticalCenter
            height: width * 0.8
            source: "art/mira-face.svg"
            width: Metrics.px(50)
        }

        Chain {
            anchors.fill: parent
            anchors.leftMargin: face.width
            anchors.rightMargin: Metrics.px(8)
            tokens: strip.game.tokens
        }
    }

    IconButton {
        id: onward

        primary: true
        symbol: "map"
        text: qsTr("Mira's seasons")
        visible: strip.game.seasons.open && strip.game.inCampaign && !Navigation.atWork

        onClicked: {
            invitation.performed();
            strip.seasonsRequested();
        }
    }

    Demonstration {
        id: invitation

        mechanic: "story-merge/seasons"
        ready: !strip.game.hasNews
        relevant: onward.visible && strip.game.chapter.scenery === 4
        target: onward
        words: qsTr("Mira's next story begins here!")
    }
}
