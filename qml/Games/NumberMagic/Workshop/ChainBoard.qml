pragma ComponentBehavior: Bound
import QtQuick
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// The chain from the top down: each tile beside what it leaves, and under them the goal.
Item {
    id: board

    required property BuilderModel builder
    readonly property list<TrickStep> links: builder.links
    readonly property int rows: builder.room + (builder.open ? 1 : 2)
    readonly property real pitch: Math.floor(Math.min(height / rows, width / 5.5))
    readonly property real gap: Math.round(pitch / 10)
    readonly property real tileWidth: Math.round(pitch * 1.2)
    readonly property real first: (height - rows * pitch + gap) / 2
    readonly property alias nextPlace: nextPlace

    function amount(bags: int, coins: int): string {
        return qsTr("Bags: %1, coins: %2.").arg(bags).arg(coins);
    }

    Rectangle {
        color: "#b3ffd45e"
        height: board.builder.room * board.pitch
        width: Metrics.px(4)
        x: (board.tileWidth - width) / 2
        y: board.first + board.pitch / 2
    }

    Repeater {
        model: board.builder.room + 1

        Rectangle {
            required property int index

            border.color: index === board.links.length ? Theme.gold : "#6b5aa8"
            border.width: Metrics.px(2)
            color: "#241552"
            height: board.pitch - board.gap
            radius: height / 4
            width: board.tileWidth
            y: board.first + index * board.pitch
        }
    }

    Item {
        id: nextPlace

        height: board.pitch - board.gap
        width: board.tileWidth
        y: board.first + Math.min(board.links.length, board.builder.room) * board.pitch
    }

    // By count, so that a new tile leaves the others as they are.
    Repeater {
        model: board.builder.room + 1

        Illustration {
            id: row

            required property int index
            readonly property TrickStep link: board.links[index] ?? null
            readonly property bool newest: index === board.links.length - 1

            Accessible.name: `${face.name}. ${board.amount(purse.bags, purse.coins)}`
            height: board.pitch - board.gap
            visible: link !== null
            width: board.width
            y: board.first + index * board.pitch

            onVisibleChanged: if (visible)
                arrival.restart()

            Rectangle {
                anchors.fill: parent
                border.color: row.newest ? "#ffb3ec" : "transparent"
                border.width: Metrics.px(2)
                color: row.newest ? "#33ffffff" : "#14ffffff"
                radius: face.radius
            }

            TileFace {
                id: face

                height: row.height
                operand: row.link?.operand ?? 0
                operation: row.link?.operation ?? Operation.THINK
                width: board.tileWidth

                // The pin of a tile that can't be taken back.
                Emoji {
                    size: face.height / 3
                    text: row.index > 0 && row.index <= board.builder.given ? "📌" : ""
                    x: face.width - width * 0.7
                    y: -height / 5
                }
            }

            Purse {
                id: purse

                anchors.fill: parent
                anchors.leftMargin: board.tileWidth + 2 * board.gap
                anchors.margins: board.gap / 2 + Metrics.px(1)
                bags: row.link?.bags ?? 0
                coins: row.link?.coins ?? 0
                transformOrigin: Item.Left

                NumberAnimation on scale {
                    id: arrival

                    duration: Motion.ms(380)
                    easing.type: Easing.OutBack
                    from: 0.2
                    running: false
                    to: 1
                }
            }

            Emoji {
                anchors.right: parent.right
                anchors.rightMargin: board.gap
                anchors.verticalCenter: parent.verticalCenter
                size: row.height * 0.6
                text: row.link && purse.bags === 0 ? "✨" : ""
            }
        }
    }

    Illustration {
        Accessible.name: `${qsTr("Goal")}. ${board.amount(goal.bags, goal.coins)}`
        height: board.pitch - board.gap
        visible: !board.builder.open
        width: board.width
        y: board.first + (board.rows - 1) * board.pitch

        Rectangle {
            anchors.fill: parent
            border.color: Theme.gold
            border.width: Metrics.px(2)
            color: "#0f5a55"
            radius: height / 4
        }

        Emoji {
            height: parent.height
            size: height * 0.62
            text: "🏁"
            width: board.tileWidth
        }

        Purse {
            id: goal

            anchors.fill: parent
            anchors.leftMargin: board.tileWidth + 2 * board.gap
            anchors.margins: board.gap / 2 + Metrics.px(1)
            bags: board.builder.goal.bags
            coins: board.builder.goal.coins
        }
    }
}
