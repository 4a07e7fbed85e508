pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Fair
import Shell
import Ui

// Everything that is still to have, and Mitthu's wardrobe. Looking and trying on are free.
FocusScope {
    id: shop

    required property FairModel fair
    readonly property bool wide: width > height
    readonly property list<Thing> things: fair.thingsOnOffer
    readonly property list<Outfit> outfits: fair.outfits
    // By id, since the records don't outlive a change of the offer.
    property string picked
    readonly property Thing thing: things.find(each => each.id === picked) ?? null
    readonly property Outfit outfit: outfits.find(each => each.id === picked) ?? null
    readonly property string name: thing || outfit ? qsTranslate("Fair", thing?.name ?? outfit.name) : ""
    readonly property bool owned: fair.owned.includes(picked)

    signal chosen

    function pick(id: string): void {
        looking.performed();
        picked = id;
        if (thing)
            preview.perform();
        else if (owned)
            fair.dress(id);
        narration.say([qsTr("Look: %1!").arg(name)], false);
        if (InputState.usingKeyboard && take.enabled)
            take.forceActiveFocus();
    }

    // The arrows go on from the picked picture, though the keyboard has moved to the button.
    function browse(by: int): void {
        shelves.controls().find(each => each.picked)?.forceActiveFocus();
        shelves.shift(by);
    }

    function triedOn(garment: Outfit): list<string> {
        return Array.from(fair.outfit, (worn, part) => part === garment?.part ? garment.id : worn);
    }

    Component.onCompleted: shelves.controls()[0].forceActiveFocus()

    Narration {
        id: narration
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: Metrics.px(8)
        columnSpacing: Metrics.px(10)
        columns: shop.wide ? 2 : 1
        rowSpacing: Metrics.px(8)

        Panel {
            Layout.fillHeight: shop.wide
            Layout.fillWidth: !shop.wide
            Layout.preferredHeight: Math.max(shop.height * 0.27, details.implicitHeight + Metrics.px(20))
            Layout.preferredWidth: shop.width * (Metrics.crowded ? 0.48 : 0.34)

            GridLayout {
                anchors.fill: parent
                anchors.margins: Metrics.px(10)
                columns: shop.wide ? 1 : 2

                Illustration {
                    id: stand

                    readonly property real side: Math.min(width, height) * 0.92

                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    Layout.preferredWidth: 4

                    Glow {
                        anchors.centerIn: parent
                        color: "#66ff7ac2"
                        width: stand.side * 1.2
                    }

                    ThingPicture {
                        id: preview

                        anchors.centerIn: parent
                        thing: shop.thing
                        width: stand.side
                    }

                    Mitthu {
                        anchors.centerIn: parent
                        outfit: shop.triedOn(shop.owned ? null : shop.outfit)
                        visible: shop.outfit !== null
                        width: stand.side
                    }

                    Emoji {
                        anchors.centerIn: parent
                        size: stand.side * 0.55
                        text: "🎁"
                        visible: !shop.name
                    }
                }

                ColumnLayout {
                    id: details

                    Layout.fillHeight: false
                    Layout.preferredWidth: 5

                    Heading {
                        horizontalAlignment: Text.AlignHCenter
                        // Mitthu's bubble has the same words, and may lie here.
                        opacity: looking.active ? 0 : 1
                        text: shop.name || looking.words
                        size: Metrics.crowded ? 15 : shop.name ? 22 : 17
                    }

                    Button {
                        id: take

                        Layout.fillWidth: true
                        enabled: shop.name !== "" && !shop.owned && shop.fair.canChoose
                        primary: true
                        symbol: "check"
                        text: qsTr("I want this")
                        visible: shop.fair.canChoose

                        Keys.onDownPressed: shop.browse(shelves.columns)
                        Keys.onLeftPressed: shop.browse(-1)
                        Keys.onRightPressed: shop.browse(1)
                        Keys.onUpPressed: shop.browse(-shelves.columns)
                        onClicked: {
                            taking.performed();
                            Audio.sound.play("win");
                            shop.fair.choose(shop.picked);
                            shop.chosen();
                        }
                    }

                    TicketMeter {
                        Accessible.name: qsTr("Tickets: %1 of %2").arg(fair.tickets).arg(fair.price)
                        Accessible.role: Accessible.StaticText
                        Layout.fillHeight: false
                        fair: shop.fair
                        visible: !fair.canChoose && !fair.complete
                        words: `${fair.tickets} / ${fair.price}`
                    }
                }
            }
        }

        ScrollArea {
            id: scroller

            Layout.fillHeight: true
            Layout.fillWidth: true
            contentHeight: shelves.height + 2 * shelves.y

            ArrowGrid {
                id: shelves

                readonly property real cell: Math.floor((scroller.width - 2 * x + spacing) / columns - spacing)

                columns: Math.max(3, Math.floor(scroller.width / Metrics.px(104)))
                spacing: Metrics.px(6)
                x: Metrics.px(4)
                y: x

                Repeater {
                    id: offers

                    model: shop.things

                    Tile {
                        id: offer

                        required property Thing modelData

                        offered: modelData.id
                        text: qsTranslate("Fair", modelData.name)

                        ThingPicture {
                            anchors.centerIn: parent
                            asynchronous: true
                            thing: offer.modelData
                            width: Math.round(offer.width * 0.86)
                        }
                    }
                }

                Repeater {
                    id: hangers

                    model: shop.outfits

                    Tile {
                        id: hanger

                        required property Outfit modelData

                        Accessible.checkable: mark.visible
                        Accessible.checked: shop.fair.outfit.includes(offered)
                        offered: modelData.id
                        text: qsTranslate("Fair", modelData.name)

                        Mitthu {
                            anchors.centerIn: parent
                            moving: false
                            outfit: ["", "", ""].fill(hanger.offered, hanger.modelData.part, hanger.modelData.part + 1)
                            width: Math.round(hanger.width * 0.86)
                        }

                        DoneMark {
                            id: mark

                            anchors.right: parent.right
                            opacity: hanger.Accessible.checked ? 1 : 0.4
                            visible: shop.fair.owned.includes(hanger.offered)
                            width: hanger.width / 4
                        }

                        DoubleTapGuard {}
                    }
                }
            }
        }
    }

    Demonstration {
        id: looking

        main: !taking.relevant
        mechanic: "fair/look"
        relevant: !shop.name
        target: offers.count ? offers.itemAt(0) : hangers.count ? hangers.itemAt(0) : null
        words: qsTr("Tap a picture that you like.")
    }

    Demonstration {
        id: taking

        main: relevant
        mechanic: "fair/take"
        relevant: take.enabled
        target: take
        words: qsTr("Do you want it? Then tap here.")
    }

    component Tile: Pressable {
        id: tile

        required property string offered
        readonly property bool picked: shop.picked === offered

        Accessible.selected: picked
        height: width
        radius: Metrics.px(16)
        width: shelves.cell

        background: Rectangle {
            border.color: tile.picked ? Theme.gold : Theme.fair.edge
            border.width: Metrics.px(tile.picked ? 4 : 1)
            color: tile.picked ? "#6b2aa0" : Theme.fair.surface
            radius: tile.radius
        }

        onClicked: shop.pick(offered)
    }
}
