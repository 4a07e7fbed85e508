pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// What a clear throws over the board: shards, sweeps, points and a call-out.
Item {
    id: effects

    required property EvaModel game
    required property BoardProjection projection
    readonly property StepView clear: game.playback.lastClear
    readonly property list<int> cells: clear.cells
    readonly property list<int> crystals: clear.crystals
    property real progress: 1
    readonly property real eased: 1 - Math.pow(1 - progress, 3)
    readonly property real span: projection.span(3.5)
    readonly property point middle: {
        const points = cells.map(cell => projection.centre(cell));
        return Qt.point(points.reduce((sum, p) => sum + p.x, 0) / points.length || 0, points.reduce((sum, p) => sum + p.y, 0) / points.length || 0);
    }

    function play(): void {
        flight.restart();
        if (clear.surge && game.surges)
            callout.shout(qsTr("SURGE!"), "#7ff0ff");
        else if (clear.multiplier > 1)
            callout.shout(qsTr("Combo ×%1").arg(clear.multiplier), Theme.gold);
    }

    NumberAnimation on progress {
        id: flight

        duration: 620
        from: 0
        paused: running && effects.game.paused
        running: false
        to: 1
    }

    Item {
        visible: flight.running && !Motion.reduced

        Repeater {
            model: effects.clear.blasts

            Sweep {
                required property Blast modelData

                blast: modelData
                projection: effects.projection
                progress: effects.progress
            }
        }

        // A fixed pool, shared out among the cleared cells.
        Repeater {
            model: 60

            Image {
                required property int index
                readonly property int slot: index % Math.max(1, effects.cells.length)
                readonly property point origin: effects.projection.centre(effects.cells[slot] ?? 0)
                readonly property bool used: index < effects.cells.length * 9
                readonly property real reach: effects.span * (0.7 + index * 5 % 7 / 6)
                readonly property real travel: used ? effects.eased : 0

                height: width
                source: index % 5 === 4 ? "../../../Ui/Effects/sparkle.svg" : CrystalCatalog.picture(effects.crystals[slot] ?? Kind.RUBY, Special.NONE)
                sourceSize: Qt.size(32, 32)
                visible: used
                width: effects.span * (0.34 + index % 3 / 10) * (1 - travel * travel * travel)
                x: origin.x + Math.cos(index * 2.39996) * reach * travel - width / 2
                y: origin.y + (Math.sin(index * 2.39996) * reach + effects.span * 0.4 * travel) * travel - height / 2
            }
        }
    }

    Label {
        Accessible.ignored: true
        color: "white"
        opacity: Math.min(1, 4 * (1 - effects.progress))
        size: 26
        style: Text.Outline
        styleColor: "#2a0b52"
        text: `+${effects.clear.points}`
        visible: flight.running
        weight: Font.ExtraBold
        x: Math.max(0, Math.min(effects.middle.x - width / 2, effects.width - width))
        y: effects.middle.y - height / 2 - (Motion.reduced ? 0 : effects.span * effects.eased)
    }

    Callout {
        id: callout

        anchors.horizontalCenter: parent.horizontalCenter
        y: -height / 3
    }
}
