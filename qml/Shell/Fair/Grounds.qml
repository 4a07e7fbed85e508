pragma ComponentBehavior: Bound
import QtQuick
import GameKit
import Ratna.Fair
import Shell
import Ui

// The fair itself. As it fills, its things are seen from farther off.
FocusScope {
    id: grounds

    required property FairModel fair
    required property real horizon
    readonly property list<Thing> things: fair.things
    readonly property list<Standing> standings: fair.standings
    readonly property Exhibit held: exhibits.count ? exhibits.itemAt(things.findIndex(each => each.id === fair.inHand)) as Exhibit : null
    readonly property Exhibit first: exhibits.count ? exhibits.itemAt(0) as Exhibit : null
    readonly property real depth: height - horizon
    readonly property Perspective view: Perspective {
        ground: Qt.rect(Metrics.px(4), grounds.horizon + unit * 0.4, grounds.width - Metrics.px(8), grounds.depth - unit * 0.4 - Metrics.px(6))
        sky: Qt.rect(0, 0, grounds.width, grounds.horizon - unit * 0.15)
        unit: Math.min(grounds.depth * 0.46, Math.sqrt(grounds.width * grounds.depth / (5 + 1.3 * grounds.things.length)))
    }

    onHeldChanged: held?.forceActiveFocus()

    // It follows the latest finger, so a resting palm neither blocks a tap nor counts as one.
    MultiPointTouchArea {
        property int finger

        anchors.fill: parent
        enabled: grounds.held !== null
        z: 2.5

        onPressed: points => {
            finger = points[0].pointId;
            tapTime.restart();
        }
        onReleased: points => {
            const held = grounds.held, tap = points[0];
            if (held && tapTime.running && tap.pointId === finger)
                held.putDown(grounds.view.spotAt(held.thing, Qt.point(tap.x, tap.y + held.height / 2)));
        }

        Timer {
            id: tapTime

            interval: 1500
            objectName: "tapTime"
        }
    }

    Repeater {
        id: exhibits

        model: grounds.things

        Exhibit {
            required property int index
            required property Thing modelData

            corner: Qt.rect(resident.x, resident.y, resident.width, resident.height)
            focus: index === 0
            inHand: thing.id === grounds.fair.inHand
            spot: Qt.point(grounds.standings[index]?.x ?? 0, grounds.standings[index]?.y ?? 0)
            thing: modelData
            view: grounds.view

            onPlaced: spot => {
                (inHand ? placing : moving).performed();
                grounds.fair.place(thing.id, spot.x, spot.y);
            }
            onTouched: touching.performed()
        }
    }

    // Where he lives. He is away from it whenever he speaks or points.
    Pressable {
        id: resident

        anchors.bottom: parent.bottom
        height: width
        opacity: Host.about ? 0 : 1
        radius: width / 2
        text: qsTr("Mitthu")
        width: Math.max(Metrics.px(56), grounds.view.unit * 0.7)
        z: 2.2

        onClicked: {
            Audio.sound.play("fair-chirp");
            cheer.restart();
        }

        Mitthu {
            cheering: cheer.running
            width: resident.width
        }

        Timer {
            id: cheer

            interval: 1800
        }
    }

    // Where the hand shows a thing being carried to.
    Item {
        id: elsewhere

        readonly property Exhibit from: grounds.held ?? grounds.first

        x: from ? from.foot.x + (from.spot.x > 0.5 ? -1 : 1) * grounds.width / 5 : 0
        y: from ? from.y + from.height / 2 : 0
    }

    Demonstration {
        id: placing

        dropTarget: elsewhere
        main: relevant
        mechanic: "fair/place"
        relevant: grounds.held !== null
        target: grounds.held
        words: qsTr("Put it wherever you like.")
    }

    Demonstration {
        id: touching

        mechanic: "fair/touch"
        relevant: grounds.first !== null && !grounds.held
        target: grounds.first
        words: qsTr("Tap it, and see what it does!")
    }

    Demonstration {
        id: moving

        dropTarget: elsewhere
        mechanic: "fair/move"
        relevant: grounds.things.length > 2 && !grounds.held && !touching.isNew
        target: grounds.first
        words: qsTr("You can move things whenever you like.")
    }
}
