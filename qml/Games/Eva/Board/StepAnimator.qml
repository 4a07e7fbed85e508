import QtQuick
import Ratna.Eva
import Ui

// Times the steps of a move. Every crystal's pose follows from its `progress`.
Item {
    id: animator

    required property EvaModel game
    readonly property PlaybackModel playback: game.playback
    property real progress: 0
    property int ticks: 1
    property real haste: 1
    // Seconds of idle motion.
    property real time: 0

    signal began(step: StepView)

    function begin(step: StepView): void {
        // A long cascade speeds up as it goes.
        if (step.kind !== StepKind.FALL)
            haste = Math.min(2.6, 1 + 0.16 * (step.number - 1));
        ticks = step.ticks;
        const durations = {
            [StepKind.SWAP]: 170,
            [StepKind.REBOUND]: 380,
            [StepKind.CLEAR]: step.pair !== Pair.NONE ? 800 : step.blasts.length ? 360 : 240,
            [StepKind.FALL]: 230 + 55 * ticks,
            [StepKind.FUSION]: 560,
            [StepKind.SPREAD]: 480,
            [StepKind.FINALE]: Math.min(2400, 900 + 110 * step.cells.length),
            [StepKind.DEAL]: 700,
            [StepKind.SHUFFLE]: 800
        };
        // With less motion nothing travels, but each step still shows for a moment. Blasts never
        // hurry, so that nothing flashes more than three times a second.
        clock.duration = Motion.reduced ? 170 : durations[step.kind] / (step.blasts.length ? 1 : haste);
        clock.restart();
        began(step);
    }

    Component.onCompleted: playback.skip()

    NumberAnimation on progress {
        id: clock

        from: 0
        paused: running && animator.game.paused
        running: false
        to: 1

        onFinished: animator.playback.next()
    }

    // Without a GPU the crystals turn only while a move plays out, and now and then for a moment.
    Timer {
        id: glint

        property bool lit: false

        interval: lit ? 900 : 11000
        repeat: true
        running: Motion.frugal && Motion.idle

        onTriggered: lit = !lit
    }

    // Every idle movement repeats within this many seconds.
    NumberAnimation on time {
        duration: 20 * Math.PI * 1000
        from: 0
        loops: Animation.Infinite
        paused: running && !(Motion.idle && (!Motion.frugal || clock.running || glint.lit))
        running: !Motion.reduced
        to: 20 * Math.PI
    }

    Connections {
        function onStepBegan(): void {
            animator.begin(animator.playback.step);
        }

        target: animator.playback
    }
}
