import QtQuick
import Ui

// Takes `phase` from 0 to 1 over and over, for decoration: smoothly on a GPU, and otherwise a step
// at each of `Motion`'s beats.
QtObject {
    id: loop

    required property int duration
    required property bool running
    property real phase: 0

    readonly property NumberAnimation glide: NumberAnimation {
        duration: loop.duration
        from: 0
        loops: Animation.Infinite
        property: "phase"
        running: loop.running && !Motion.frugal
        target: loop
        to: 1
    }
    readonly property Connections steps: Connections {
        function onBeat(): void {
            const count = Math.max(2, Math.round(loop.duration / Motion.beatMs));
            loop.phase = (Math.round(loop.phase * count) + 1) % count / count;
        }

        enabled: loop.running && Motion.frugal
        target: Motion
    }

    onRunningChanged: phase = 0
}
