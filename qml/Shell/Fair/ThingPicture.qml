pragma ComponentBehavior: Bound
import QtQuick
import GameKit
import Ratna.Fair
import Shell
import Ui

// A thing of the fair, which can do its trick.
Item {
    id: picture

    required property Thing thing
    // For a crowd of them, which must not hold up the page.
    property bool asynchronous: false
    property real time: 0

    function perform(): void {
        Audio.sound.play(thing.sound);
        if (Motion.reduced)
            pose.restart();
        else
            trick.restart();
    }

    height: width

    Repeater {
        model: picture.thing?.layers ?? []

        ThingLayer {
            asynchronous: picture.asynchronous
            time: picture.time
            width: picture.width
        }
    }

    NumberAnimation on time {
        id: trick

        duration: 1800
        from: 0
        running: false
        to: 1

        onFinished: picture.time = 0
    }

    // With less motion, it holds one moment of the trick instead.
    Timer {
        id: pose

        interval: 1200

        onRunningChanged: picture.time = running ? 0.3 : 0
    }
}
