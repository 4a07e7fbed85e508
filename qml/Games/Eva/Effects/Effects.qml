pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// What a clear throws over the board: debris, sweeps, points and a call-out.
Item {
    id: effects

    required property EvaModel game
    required property BoardProjection projection
    readonly property StepView clear: game.playback.lastClear
    readonly property list<int> cells: clear.cells
    readonly property list<Blast> blasts: clear.blasts
    property real progress: 1
    readonly property real eased: 1 - Math.pow(1 - progress, 3)
    readonly property real span: projection.span(3.5)
    readonly property point middle: {
        const points = cells.map(cell => projection.centre(cell));
        return Qt.point(points.reduce((sum, p) => sum + p.x, 0) / points.length || 0, points.reduce((sum, p) => sum + p.y, 0) / points.length || 0);
    }

    function play(step: StepView): void {
        if (step.kind === StepKind.FUSION)
            callout.shout(PairCatalog.pairs[step.pair].name, PairCatalog.pairs[step.pair].tint);
        if (step.kind !== StepKind.CLEAR)
            return;
        flight.restart();
        if (step.surge && game.surges)
            callout.shout(qsTr("SURGE!"), "#7ff0ff");
        else if (step.multiplier > 1)
            callout.shout(qsTr("Combo ×%1").arg(step.multiplier), Theme.gold);
    }

    NumberAnimation on progress {
        id: flight

        duration: effects.clear.pair === Pair.NONE ? 620 : 1100
        from: 0
        paused: running && effects.game.paused
        running: false
        to: 1
    }

    Item {
        visible: flight.running && !Motion.reduced

        Repeater {
            model: effects.blasts

            Sweep {
                required property Blast modelData
                required property int index
                // Of many, each waits its turn.
                readonly property real wait: effects.blasts.length > 6 ? 0.45 * index / effects.blasts.length : 0

                blast: modelData
                progress: Math.min(1, (effects.progress - wait) / (effects.blasts.length > 6 ? 0.55 : 1))
                projection: effects.projection
                visible: progress > 0 && progress < 1
            }
        }

        Loader {
            active: effects.clear.pair !== Pair.NONE
            x: effects.projection.centre(effects.clear.origin).x
            y: effects.projection.centre(effects.clear.origin).y

            sourceComponent: PairShow {
                pair: effects.clear.pair
                progress: effects.progress
                span: effects.span
            }
        }

        Debris {
            clear: effects.clear
            progress: effects.eased
            projection: effects.projection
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
        visible: flight.running && effects.clear.points > 0
        weight: Font.ExtraBold
        x: Math.max(0, Math.min(effects.middle.x - width / 2, effects.width - width))
        y: effects.middle.y - height / 2 - (Motion.reduced ? 0 : effects.span * effects.eased)
    }

    Callout {
        id: callout

        anchors.horizontalCenter: parent.horizontalCenter
        y: Metrics.px(4)
    }
}
