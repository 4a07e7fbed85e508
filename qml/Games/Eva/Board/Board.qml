pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

// The board's layers, fitted into the room given: crystals, marks, touch targets and effects.
FocusScope {
    id: board

    required property EvaModel game
    property alias aimed: cells.aimed
    readonly property bool solid: !Graphics.flat
    // Where the ring round the platform lies.
    readonly property rect ring: Qt.rect(frame.x - frame.width * 0.16, frame.y - frame.height * 0.16, frame.width * 1.32, frame.height * 1.42)
    property real shakeTime: 1
    property real shakeForce: 0
    readonly property point shake: Qt.point(shakeForce * (1 - shakeTime) * Math.sin(shakeTime * 25), shakeForce * (1 - shakeTime) * Math.sin(shakeTime * 17) / 2)

    signal cleared(step: StepView)
    signal rebounded
    signal reshuffled
    signal surged

    function cellAt(index: int): Item {
        return cells.itemAt(index);
    }

    function useAimed(): void {
        cells.choose(cells.cell);
    }

    function react(step: StepView): void {
        if (step.kind !== StepKind.FALL)
            Audio.sound.play(step.kind === StepKind.CLEAR ? `combo-${step.multiplier}` : step.kind === StepKind.REBOUND ? "miss" : "slide");
        if (step.blasts.length)
            Audio.sound.play("blast");
        if (step.kind === StepKind.CLEAR) {
            effects.play();
            cleared(step);
        }
        if (step.kind === StepKind.REBOUND) {
            Accessible.announce(qsTr("That doesn't make three in a line."));
            rebounded();
        }
        if (step.kind === StepKind.SHUFFLE)
            reshuffled();
        if (step.surge && game.surges)
            surged();
        if (!Motion.reduced && (step.kind === StepKind.REBOUND || step.blasts.length || step.number >= 3)) {
            shakeForce = step.kind === StepKind.REBOUND ? 0.13 : Math.min(0.16, 0.03 + step.cells.length / 150);
            shaking.restart();
        }
    }

    NumberAnimation on shakeTime {
        id: shaking

        duration: Motion.ms(340)
        from: 0
        running: false
        to: 1
    }

    Connections {
        function onSettled(): void {
            if (!stepAnimator.playback.busy)
                board.Accessible.announce(qsTr("Score: %1").arg(board.game.score) + (board.game.zen ? "" : ". " + qsTr("Moves left: %1").arg(board.game.movesLeft)));
        }

        target: board.game
    }

    StepAnimator {
        id: stepAnimator

        game: board.game

        onBegan: step => board.react(step)
    }

    BoardProjection {
        id: boardProjection

        flat: !board.solid
        height: frame.height
        width: frame.width
    }

    Item {
        id: frame

        height: Math.round(width * boardProjection.aspect)
        width: Math.floor(Math.min(board.width, board.height / boardProjection.aspect))
        x: Math.round((board.width - width) / 2)
        y: Math.round((board.height - height) / 2)

        Loader {
            id: solidBoard

            readonly property bool wanted: !Graphics.flat

            // By address, so that a computer with no 3D never imports Qt Quick 3D.
            function load(): void {
                setSource(wanted ? "../Solid/SolidBoard.qml" : "", {
                    animator: stepAnimator,
                    projection: boardProjection,
                    selected: Qt.binding(() => cells.selected),
                    shake: Qt.binding(() => board.shake)
                });
            }

            anchors.fill: parent
            asynchronous: true
            objectName: "solidBoard"
            opacity: status === Loader.Ready ? 1 : 0

            Behavior on opacity {
                NumberAnimation {
                    duration: Motion.ms(200)
                }
            }

            Component.onCompleted: load()
            // The page may go while this still loads.
            Component.onDestruction: source = ""
            onLoaded: check.again()
            onStatusChanged: if (status === Loader.Error)
                Qt.callLater(Graphics.judged3d, false)
            onWantedChanged: load()
        }

        BoardCheck {
            id: check

            readonly property bool rich: Graphics.rich

            due: solidBoard.status === Loader.Ready && solidBoard.visible && solidBoard.width > 0 && !stepAnimator.playback.busy && board.Window.visibility !== Window.Hidden
            projection: boardProjection
            view: solidBoard

            onJudged: drew => Graphics.judged3d(drew)
            onRichChanged: again()
        }

        Loader {
            active: !board.solid
            anchors.fill: parent

            sourceComponent: FlatBoard {
                animator: stepAnimator
                projection: boardProjection
                selected: cells.selected
                shake: board.shake
            }
        }

        Repeater {
            model: Graphics.marks ? stepAnimator.playback.pieces : null

            Follower {
                animator: stepAnimator
                projection: boardProjection
                selected: cells.selected
                source: CrystalCatalog.mark(pose.kind)
                width: Math.round(boardProjection.span(3.5) * 0.48)
            }
        }

        Cells {
            id: cells

            anchors.fill: parent
            busy: stepAnimator.playback.busy
            focus: true
            game: board.game
            projection: boardProjection
            time: stepAnimator.time
        }

        Effects {
            id: effects

            anchors.fill: parent
            game: board.game
            projection: boardProjection
        }
    }
}
