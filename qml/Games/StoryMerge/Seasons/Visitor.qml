pragma ComponentBehavior: Bound

import QtQuick
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// An animal, with its order in a bubble over its head.
Illustration {
    id: visitor

    required property OrderRow order
    required property list<Token> tokens
    required property list<int> filled
    // The sides of a picture in the bubble, and of the animal.
    required property real wantSize
    required property real animalSize
    readonly property list<int> wants: order.wants
    readonly property list<int> missing: wants.filter((tile, place) => !filled.includes(order.first + place))

    // Counted through all the orders. Null for another visitor's.
    function wantAt(want: int): Item {
        return pictures.itemAt(want - order.first);
    }

    function thank(): void {
        hop.restart();
    }

    Accessible.name: (missing.length ? qsTr("%1 wants: %2").arg(qsTranslate("StoryMerge", order.name)).arg(missing.map(tile => qsTranslate("StoryMerge", tokens[tile].name)).join(", ")) : qsTr("%1 has everything").arg(qsTranslate("StoryMerge", order.name)))
    height: bubble.height + animalSize + wantSize * 0.1
    width: Math.max(bubble.width, animalSize)

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        antialiasing: true
        color: bubble.color
        height: width
        rotation: 45
        width: visitor.wantSize * 0.3
        y: bubble.height - height * 0.6
    }

    Rectangle {
        id: bubble

        anchors.horizontalCenter: parent.horizontalCenter
        color: visitor.missing.length ? "white" : "#dcf7dc"
        height: Math.round(visitor.wantSize * 1.24)
        radius: height * 0.4
        width: row.width + height - visitor.wantSize

        Shadow {
            blur: Metrics.px(8)
        }

        Row {
            id: row

            anchors.centerIn: parent
            spacing: visitor.wantSize * 0.06

            Repeater {
                id: pictures

                model: visitor.wants.length

                TokenPicture {
                    id: want

                    required property int index

                    level: visitor.wants[index] ?? 0
                    tokens: visitor.tokens
                    width: visitor.wantSize

                    DoneMark {
                        anchors.bottom: parent.bottom
                        anchors.right: parent.right
                        visible: visitor.filled.includes(visitor.order.first + want.index)
                        width: parent.width * 0.6
                    }
                }
            }
        }
    }

    Picture {
        id: animal

        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        height: width
        source: EmojiPictures.source(visitor.order.icon)
        width: visitor.animalSize

        SequentialAnimation on anchors.bottomMargin {
            id: hop

            loops: 2
            running: false

            NumberAnimation {
                duration: Motion.ms(120)
                easing.type: Easing.OutQuad
                to: animal.height * 0.2
            }
            NumberAnimation {
                duration: Motion.ms(120)
                easing.type: Easing.InQuad
                to: 0
            }
        }

        Emoji {
            size: animal.width * 0.3
            text: "💗"
            visible: !visitor.missing.length
            x: -width * 0.6
        }
    }
}
