import QtQuick
import Ui

// The hat, out of which the answer rises.
Illustration {
    id: prop

    // A number or an emoji. Empty during the pause.
    required property string prize
    readonly property real side: Math.min(width, height)
    readonly property bool pictured: isNaN(Number(prize))

    Accessible.name: prize && `✨ ${prize} ✨`

    onPrizeChanged: if (prize)
        confetti.burst()

    Picture {
        id: hat

        anchors.centerIn: parent
        height: width
        source: "../../Card/hat.svg"
        width: prop.side
    }

    Item {
        property real risen: prop.prize ? 1 : 0

        scale: risen
        x: prop.width / 2
        y: hat.y + prop.side * (0.58 - 0.3 * risen)

        Behavior on risen {
            NumberAnimation {
                duration: Motion.ms(600)
                easing.type: Easing.OutBack
            }
        }

        Glow {
            anchors.centerIn: parent
            color: "#d9ff62cf"
            width: prop.side * 0.6
        }

        Emoji {
            anchors.centerIn: parent
            size: prop.side * 0.34
            text: prop.pictured ? prop.prize : ""
        }

        Lettering {
            anchors.centerIn: parent
            color: "#fff6cf"
            font.weight: Font.ExtraBold
            size: prop.side * 0.34
            text: prop.pictured ? "" : prop.prize
        }

        Confetti {
            id: confetti
        }
    }
}
