import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Game
import Ui

// The day's stamp on a win card. It lands with a thump each time that it comes into view.
RowLayout {
    id: root

    required property GameModel game
    // Above the card, from 1 down to 0.
    property real lift: 1
    // The ring that spreads from the thump, from 0 to 1.
    property real ripple: 0

    Layout.alignment: Qt.AlignHCenter
    spacing: Metrics.px(12)
    z: 1

    Illustration {
        implicitHeight: implicitWidth
        implicitWidth: Metrics.px(Metrics.low ? 84 : 112)
        z: 1

        Rectangle {
            anchors.fill: parent
            border.color: Theme.gold
            border.width: Metrics.px(4)
            color: "transparent"
            opacity: 1 - root.ripple
            radius: width / 2
            scale: 1 + 0.7 * root.ripple
            visible: root.ripple > 0
        }

        StampPicture {
            opacity: Math.min(1, 3 * (1 - root.lift))
            rotation: -5 - 20 * root.lift
            scale: 1 + 1.6 * root.lift
            stamp: root.game.stamp
            width: parent.width
        }
    }

    Paragraph {
        Layout.maximumWidth: Metrics.font(190)
        color: Theme.skin.text
        horizontalAlignment: Text.AlignLeft
        size: 18
        text: qsTr("A stamp for your calendar!")
        weight: Font.Bold
    }

    SequentialAnimation {
        running: root.visible

        PropertyAction {
            property: "lift"
            target: root
            value: 1
        }
        // The card opens first.
        PauseAnimation {
            duration: Motion.ms(550)
        }
        NumberAnimation {
            duration: Motion.ms(260)
            easing.type: Easing.InCubic
            property: "lift"
            target: root
            to: -0.08
        }
        ScriptAction {
            script: Audio.sound.play("stamp")
        }
        ParallelAnimation {
            NumberAnimation {
                duration: Motion.ms(300)
                easing.type: Easing.OutBack
                property: "lift"
                target: root
                to: 0
            }
            NumberAnimation {
                duration: Motion.ms(420)
                easing.type: Easing.OutCubic
                from: 0
                property: "ripple"
                target: root
                to: 1
            }
        }
    }
}
