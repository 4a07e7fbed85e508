pragma ComponentBehavior: Bound
import QtQuick
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// All the animals or one card of them, under the answers that the cards have had so far.
Item {
    id: prop

    required property Cards cards
    // The animal that is asked for, or -1.
    required property int wanted
    required property bool hinted
    readonly property list<Creature> animals: cards.animals
    readonly property Item wantedItem: tiles.count ? tiles.itemAt(animals.findIndex(each => each.number === wanted)) : null
    readonly property real strip: Math.round(Math.min(width / 9, Math.max(Metrics.px(30), height / 10)))
    readonly property real gap: Math.round(strip / 8)

    signal chosen(animal: int)

    function takeKeyboard(): void {
        grid.focusFirst();
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 2 * prop.gap

        Repeater {
            model: prop.cards.replies

            Rectangle {
                id: chip

                required property Reply modelData

                Accessible.name: `${modelData.sign} ${modelData.yes ? qsTr("Yes") : qsTr("No")}`
                Accessible.role: Accessible.Graphic
                color: modelData.yes ? "#fffaf0" : "#3a2a6e"
                height: prop.strip
                radius: height / 2
                width: height * 2

                Emoji {
                    height: chip.height
                    opacity: chip.modelData.yes ? 1 : 0.4
                    size: height * 0.62
                    text: chip.modelData.sign
                    width: height * 1.2
                }

                Icon {
                    color: chip.modelData.yes ? "#17854a" : "#ff8fb8"
                    height: width
                    name: chip.modelData.yes ? "check" : "close"
                    width: chip.height * 0.76
                    x: chip.height * 1.05
                    y: (chip.height - height) / 2
                }
            }
        }
    }

    Rectangle {
        id: card

        readonly property bool held: prop.cards.sign !== ""
        readonly property real rim: held ? 3 * prop.gap : 0

        anchors.horizontalCenter: parent.horizontalCenter
        border.color: Theme.gold
        border.width: held ? Metrics.px(3) : 0
        color: held ? "#8e2a86" : "transparent"
        height: prop.height - y
        radius: 4 * prop.gap
        width: Math.min(prop.width, height * (held ? 0.95 : 1.4))
        y: held || prop.cards.replies.length ? prop.strip + 2 * prop.gap : 0

        // A card's sign takes the ninth place.
        Emoji {
            height: grid.cell.height
            size: grid.cell.width * 0.55
            text: prop.cards.sign
            width: grid.cell.width
            x: card.width - card.rim - width
            y: card.height - card.rim - height
        }

        ArrowGrid {
            id: grid

            readonly property size cell: Qt.size(Math.floor((card.width - 2 * card.rim + spacing) / columns - spacing), Math.floor((card.height - 2 * card.rim + spacing) / columns - spacing))

            anchors.centerIn: parent
            columns: card.held ? 3 : 4
            spacing: prop.gap

            Repeater {
                id: tiles

                model: prop.animals

                AnimalTile {
                    required property Creature modelData

                    animal: modelData
                    enabled: prop.wanted >= 0
                    height: grid.cell.height
                    hinted: prop.hinted && animal.number === prop.wanted
                    width: grid.cell.width

                    onClicked: prop.chosen(animal.number)
                }
            }
        }
    }
}
