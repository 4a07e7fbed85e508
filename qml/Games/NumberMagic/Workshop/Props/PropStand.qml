pragma ComponentBehavior: Bound
import QtQuick
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// Whatever a scene puts on the stage, over the sum that goes with it.
Item {
    id: stand

    required property Scene scene
    required property bool outOfHat
    required property bool hinted
    required property string typed
    readonly property alias item: loader.item
    readonly property bool asks: scene.ask === Ask.NUMBER
    readonly property bool captioned: scene.prop === Prop.BEADS || scene.prop === Prop.DICE

    signal chosen(animal: int)

    function arrive(): void {
        arrival.restart();
    }

    NumberAnimation on opacity {
        id: arrival

        duration: Motion.ms(260)
        from: 0.15
        running: false
        to: 1
    }

    Loader {
        id: loader

        height: stand.height - sum.height
        sourceComponent: ({
                [Prop.EMBLEM]: emblem,
                [Prop.HAT]: hat,
                [Prop.CARDS]: cards,
                [Prop.DICE]: dice,
                [Prop.SLATE]: slate,
                [Prop.BEADS]: beads
            })[stand.scene.prop]
        width: stand.width
    }

    Illustration {
        id: sum

        readonly property real unit: Math.min(height, stand.width / 9)

        Accessible.name: stand.scene.text
        anchors.bottom: parent.bottom
        height: stand.captioned ? Math.max(Metrics.px(36), stand.height / 7) : 0
        visible: stand.captioned
        width: stand.width

        Row {
            anchors.centerIn: parent
            spacing: sum.unit / 4

            Lettering {
                color: "#fff6cf"
                font.weight: Font.ExtraBold
                height: blank.height
                size: sum.unit * 0.75
                text: stand.captioned ? stand.scene.text : ""
            }

            Blank {
                id: blank

                height: sum.height
                hint: stand.hinted ? stand.scene.wanted : ""
                typed: stand.typed
                visible: stand.asks
                width: height * 2.2
            }
        }
    }

    Component {
        id: emblem

        Emoji {
            size: Math.min(stand.width, stand.height) * 0.5
            text: stand.scene.prop === Prop.EMBLEM ? stand.scene.text : ""
        }
    }

    Component {
        id: hat

        HatProp {
            prize: stand.outOfHat && stand.scene.prop === Prop.HAT ? stand.scene.text : ""
        }
    }

    Component {
        id: cards

        CardsProp {
            cards: stand.scene.cards
            hinted: stand.hinted
            wanted: stand.scene.ask === Ask.ANIMAL ? stand.scene.wanted : -1

            onChosen: animal => stand.chosen(animal)
        }
    }

    Component {
        id: dice

        DiceProp {
            tower: stand.scene.tower
        }
    }

    Component {
        id: slate

        SlateProp {
            hint: stand.hinted ? stand.scene.wanted : ""
            rows: stand.scene.slate
            typed: stand.typed
        }
    }

    Component {
        id: beads

        BeadsProp {
            heaps: stand.scene.heaps
        }
    }
}
