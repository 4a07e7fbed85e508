import QtQuick
import Ui

// Something to be sorted, which lies at `home` unless a finger holds it.
Draggable {
    id: portable

    default property alias looks: body.data
    required property int index
    required property point home
    required property size bounds
    required property bool picked
    required property bool placed
    // Its size once it is in its box.
    required property real nestedScale
    property bool pickedBefore: false
    // From 1, where it was dropped, to 0, at home.
    property real away: 0

    signal lifted
    signal letGo
    signal chosenByKey

    // Put into a box without a drag, it flies from where it lies.
    function takeOff(): void {
        if (!glide.running) {
            fingerAt = home;
            glide.restart();
        }
    }

    function react(rightly: bool): void {
        (rightly ? pop : shudder).restart();
    }

    Accessible.ignored: placed
    Accessible.selected: picked
    enabled: !placed
    x: Math.round(home.x - width / 2)
    y: Math.round(home.y - height / 2)
    z: dragging || away > 0 ? 3 : 1

    NumberAnimation on away {
        id: glide

        duration: Motion.ms(260)
        easing.type: Easing.OutCubic
        from: 1
        running: false
        to: 0
    }
    children: [
        Item {
            id: body

            readonly property real pull: portable.dragging ? 1 : portable.away
            property real swell: 1

            height: portable.height
            objectName: "jewelBody"
            scale: swell * (portable.placed ? portable.nestedScale + (1 - portable.nestedScale) * pull : portable.dragging || portable.picked ? 1.12 : 1)
            width: portable.width
            x: pull * (Math.max(0, Math.min(portable.fingerAt.x, portable.bounds.width)) - portable.home.x)
            y: pull * (Math.max(0, Math.min(portable.fingerAt.y, portable.bounds.height)) - portable.home.y)

            SequentialAnimation on swell {
                id: pop

                running: false

                NumberAnimation {
                    duration: Motion.ms(200)
                    to: portable.nestedScale ? 1.6 : 1
                }
                NumberAnimation {
                    duration: Motion.ms(220)
                    easing.type: Easing.OutBack
                    to: 1
                }
            }

            SequentialAnimation on rotation {
                id: shudder

                // A long piece would swing over its neighbours.
                readonly property real reach: 14 * portable.height / Math.max(1, portable.width)

                loops: 2
                running: false

                NumberAnimation {
                    duration: Motion.ms(60)
                    to: -shudder.reach
                }
                NumberAnimation {
                    duration: Motion.ms(120)
                    to: shudder.reach
                }
                NumberAnimation {
                    duration: Motion.ms(60)
                    to: 0
                }
            }
        },
        FocusRing {
            anchors.margins: 0
            around: portable
            innerRadius: portable.height * 0.25
        }
    ]

    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted)
            chosenByKey();
    }
    onCanceled: letGo()
    onDraggingChanged: if (!dragging)
        glide.restart()
    onGrabbed: {
        pickedBefore = picked;
        lifted();
    }
    onTapped: if (pickedBefore)
        letGo()
}
