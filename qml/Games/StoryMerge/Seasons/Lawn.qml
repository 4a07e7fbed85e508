pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.StoryMerge
import Ui

// Mira's own garden. A tap puts down the gift that is in hand, or picks one up. A drag moves one.
GridCursor {
    id: lawn

    required property YardModel yard
    readonly property list<Gift> gifts: yard.placed
    // The spot of the gift that has been picked up.
    property int lifted: -1
    readonly property Gift inHand: giftAt(lifted) ?? yard.waiting
    readonly property real pitch: width / columns

    signal placed

    function giftAt(spot: int): Gift {
        return gifts.find(each => each.spot === spot) ?? null;
    }

    function spotAt(spot: int): Item {
        return spots.itemAt(spot);
    }

    // The nearest to the middle.
    function freeSpot(): int {
        const all = Array.from(Array(columns * rows).keys()), middle = (all.length - 1) / 2;
        return all.filter(spot => !giftAt(spot)).sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle) || a - b)[0];
    }

    function put(gift: Gift, spot: int): void {
        const giftId = gift.id;
        lifted = -1;
        yard.place(giftId, spot);
        Audio.sound.play("bloom");
        placed();
    }

    function choose(spot: int): void {
        if (spot === lifted) {
            lifted = -1;
        } else if (lifted < 0 && giftAt(spot)) {
            lifted = spot;
            Audio.sound.play("pick");
        } else if (inHand) {
            put(inHand, spot);
        }
    }

    function drop(from: int, at: point): void {
        const spot = Math.floor(at.y / pitch) * columns + Math.floor(at.x / pitch);
        if (!contains(at))
            return;
        if (giftAt(from) && spot !== from)
            put(giftAt(from), spot);
        else
            choose(spot);
    }

    columns: yard.columns
    rows: yard.rows

    Component.onCompleted: cell = freeSpot()
    Keys.onEscapePressed: event => {
        event.accepted = lifted >= 0;
        lifted = -1;
    }
    onActivated: cell => choose(cell)

    Picture {
        anchors.fill: parent
        source: "art/lawn.svg"
    }

    Repeater {
        id: spots

        model: lawn.columns * lawn.rows

        Draggable {
            id: spot

            required property int index
            readonly property Gift gift: lawn.giftAt(index)
            readonly property string icon: gift?.icon ?? ""

            Accessible.name: qsTr("Row %1, column %2: %3").arg(Math.floor(index / lawn.columns) + 1).arg(index % lawn.columns + 1).arg(gift ? qsTranslate("StoryMerge", gift.name) : qsTr("Free"))
            Accessible.selected: index === lawn.lifted
            activeFocusOnTab: focus || activeFocus
            focus: index === lawn.cell
            height: width
            width: lawn.pitch
            x: index % lawn.columns * width
            y: Math.floor(index / lawn.columns) * height
            z: dragging ? 1 : 0

            onDropped: at => lawn.drop(index, at)
            onGrabbed: {
                lawn.cell = index;
                lawn.forceActiveFocus();
            }
            onTapped: lawn.choose(index)

            Rectangle {
                anchors.centerIn: parent
                color: spot.gift ? "#fff6cf" : "#80ffffff"
                height: width
                radius: width / 2
                visible: spot.gift ? spot.index === lawn.lifted : lawn.inHand !== null
                width: spot.width * (spot.gift ? 1 : 0.3)
            }

            Picture {
                height: width
                scale: !spot.gift ? 0 : spot.dragging || spot.index === lawn.lifted ? 1.15 : 1
                source: spot.icon ? EmojiPictures.source(spot.icon) : ""
                width: Math.round(spot.width * 0.88)
                x: spot.width * 0.06 + (spot.dragging ? spot.travel.x : 0)
                y: spot.width * 0.06 + (spot.dragging ? spot.travel.y : 0)

                Behavior on scale {
                    NumberAnimation {
                        duration: Motion.ms(320)
                        easing.type: Easing.OutBack
                    }
                }
            }

            FocusRing {
                anchors.margins: 0
                around: spot
                innerRadius: spot.width / 4
            }
        }
    }
}
