pragma ComponentBehavior: Bound

import QtQuick
import Ratna.StoryMerge
import Ui

// What grows into what, from the smallest.
Illustration {
    id: chain

    required property list<Token> tokens
    readonly property list<Token> plants: tokens.filter(each => each.icon)
    readonly property real pitch: Math.min(width / (plants.length - 0.25), Metrics.px(54))

    Accessible.name: qsTr("What grows into what: %1").arg(plants.map(each => qsTranslate("StoryMerge", each.name)).join(", "))
    implicitHeight: Metrics.px(40)

    Repeater {
        model: chain.plants.length

        TokenPicture {
            id: link

            required property int index

            anchors.verticalCenter: parent.verticalCenter
            level: index
            tokens: chain.tokens
            width: Math.round(chain.pitch * 0.75)
            x: Math.round((chain.width - chain.pitch * (chain.plants.length - 0.25)) / 2 + index * chain.pitch)

            Icon {
                anchors.left: parent.right
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.skin.mutedText
                height: width
                name: "forward"
                visible: link.index < chain.plants.length - 1
                width: chain.pitch * 0.25
            }
        }
    }
}
