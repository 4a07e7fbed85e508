pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// Whatever counts towards a goal flies from the board to that goal's picture.
Item {
    id: flights

    required property EvaModel game
    required property Board field
    required property Goals goals
    // Each goal's count when last seen, so that only what counted flies.
    property list<int> had
    property int launched: 0

    function remember(): void {
        had = goals.all.map(goal => goal.have);
    }

    function launch(clear: StepView): void {
        for (let index = 0; index < goals.count && !Motion.reduced; index++) {
            const goal = goals.all[index], gained = Math.min(goal.have - had[index], pool.count / 2);
            GoalCatalog.sources(goal, clear).slice(0, gained).forEach((cell, turn) => (pool.itemAt(launched++ % pool.count) as Flyer).fly(cell, index, turn));
        }
        remember();
    }

    Component.onCompleted: remember()

    Connections {
        function onStepBegan(step: StepView): void {
            flights.launch(step);
        }

        target: flights.field
    }

    Repeater {
        id: pool

        model: 16

        Flyer {}
    }

    component Flyer: Image {
        id: flyer

        property point from
        property point to
        property int goal
        property int wait
        property real gone

        function fly(cell: int, index: int, turn: int): void {
            from = flights.field.centreIn(flights, cell);
            to = flights.goals.centreIn(flights, index);
            source = GoalCatalog.picture(flights.goals.all[index]);
            goal = index;
            wait = 100 + 45 * turn;
            gone = 0;
            flight.restart();
        }

        height: width
        objectName: "goalFlyer"
        scale: 1 + (Metrics.px(32) / width - 1) * gone
        sourceSize: Qt.size(96, 96)
        visible: flight.running
        width: flights.field.cellSize
        x: from.x + (to.x - from.x) * gone - width / 2
        // It dips first, and so swings up in a curve.
        y: from.y + (to.y - from.y) * gone * gone + width * Math.sin(gone * Math.PI) / 2 - height / 2

        SequentialAnimation {
            id: flight

            paused: running && flights.game.paused

            onFinished: flights.goals.bump(flyer.goal)

            PauseAnimation {
                duration: flyer.wait
            }
            NumberAnimation {
                duration: 560
                easing.type: Easing.InOutSine
                property: "gone"
                target: flyer
                to: 1
            }
        }
    }
}
