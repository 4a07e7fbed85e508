pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

// The finale: each unused move leaves the counter as a rocket, and bursts over the board.
Item {
    id: fireworks

    required property EvaModel game
    required property Board field
    required property Item launcher
    readonly property list<int> targets: game.playback.step.kind === StepKind.FINALE && game.playback.celebrating ? game.playback.step.cells : []
    // The share of the finale that one rocket takes, from its launch until its sparks have gone.
    readonly property real lifetime: targets.length > 1 ? Math.max(0.35, 1 / Math.sqrt(targets.length)) : 1
    readonly property real interval: (1 - lifetime) / Math.max(1, targets.length - 1)
    readonly property int launched: targets.length ? Math.min(targets.length, 1 + Math.floor(field.progress / (interval || 1))) : 0
    // What the counter shows, as the rockets leave it.
    readonly property int movesShown: targets.length ? game.movesLeft - launched : game.playback.celebrating ? 0 : game.movesLeft

    onLaunchedChanged: if (launched % Math.ceil(targets.length / 8) === 0)
        Audio.sound.play("firework")

    Repeater {
        model: Motion.reduced ? [] : fireworks.targets

        Item {
            id: rocket

            required property int index
            required property int modelData
            readonly property point from: fireworks.launcher.mapToItem(fireworks, fireworks.launcher.width / 4, fireworks.launcher.height / 2)
            readonly property point to: fireworks.field.centreIn(fireworks, modelData)
            readonly property real age: (fireworks.field.progress - index * fireworks.interval) / fireworks.lifetime
            readonly property real flown: Math.max(0, Math.min(1, age / 0.42))
            readonly property real burst: Math.max(0, Math.min(1, (age - 0.42) / 0.58))
            readonly property string tint: PairCatalog.spectrum[index % PairCatalog.spectrum.length]

            objectName: "firework"
            visible: age > 0 && age < 1
            x: from.x + (to.x - from.x) * flown
            y: from.y + (to.y - from.y) * flown

            Image {
                anchors.centerIn: parent
                height: width
                rotation: 90 + Math.atan2(rocket.to.y - rocket.from.y, rocket.to.x - rocket.from.x) * 180 / Math.PI
                source: "../art/rocket.svg"
                sourceSize: Qt.size(96, 96)
                visible: rocket.flown < 1
                width: fireworks.field.cellSize
            }

            Drawing {
                readonly property string spark: `<path d="M50 34V14" stroke="${rocket.tint}" stroke-width="4" stroke-linecap="round"/><circle cx="50" cy="6" r="2.8" fill="#fff"/><circle cx="56" cy="26" r="1.8" fill="#fff3c4"/>`

                anchors.centerIn: parent
                canvas: Qt.size(100, 100)
                elements: Array.from(Array(12).keys(), turn => `<g transform="rotate(${30 * turn} 50 50)">${spark}</g>`).join("")
                height: 256
                opacity: Math.min(1, 3 * (1 - rocket.burst))
                scale: 4 * fireworks.field.cellSize * (1 - Math.pow(1 - rocket.burst, 3)) / width
                visible: rocket.flown === 1
                width: 256
            }
        }
    }
}
