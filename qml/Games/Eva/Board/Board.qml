pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// The board's layers, fitted into the room given: floor, pieces, marks, touch targets and effects.
FocusScope {
    id: board

    required property EvaModel game
    property alias aimed: cells.aimed
    readonly property bool solid: !Graphics.flat
    readonly property real aspect: boardProjection.aspect
    // Of the step that is playing, from 0 to 1.
    readonly property alias progress: stepAnimator.progress
    readonly property real cellSize: boardProjection.span(3.5)
    // With real shadows, the floor is part of the 3D scene.
    readonly property bool floorIsLit: solid && Graphics.rich
    property real shakeTime: 1
    property real shakeForce: 0
    readonly property point shake: Qt.point(shakeForce * (1 - shakeTime) * Math.sin(shakeTime * 25), shakeForce * (1 - shakeTime) * Math.sin(shakeTime * 17) / 2)

    signal cleared(step: StepView)
    signal rebounded
    signal reshuffled
    signal stepBegan(step: StepView)
    signal surged

    function cellAt(index: int): Item {
        return cells.itemAt(index);
    }

    function centreIn(item: Item, cell: int): point {
        return frame.mapToItem(item, boardProjection.centre(cell));
    }

    function useAimed(): void {
        cells.choose(cells.cell);
    }

    function react(step: StepView): void {
        sounds.play(step);
        effects.play(step);
        stepBegan(step);
        if (step.kind === StepKind.CLEAR)
            cleared(step);
        if (step.kind === StepKind.SPREAD)
            Accessible.announce(qsTr("The shadow has spread"));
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

    BoardSounds {
        id: sounds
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
        // In perspective the near half is the larger, so the floor's middle is below the picture's.
        y: Math.round((board.height - boardProjection.corner(0, 0).y - boardProjection.corner(0, CrystalCatalog.size).y) / 2)

        StaticLayer {
            Picture {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: board.solid ? parent.height * 0.05 : 0
                height: parent.height * (board.solid ? 1.42 : 1.5)
                opacity: 0.8 * board.opacity
                source: "../art/ring.svg"
                width: parent.width * (board.solid ? 1.32 : 1.5)
            }

            Floor {
                holes: stepAnimator.playback.holes
                opacity: board.opacity
                projection: boardProjection
                visible: !board.floorIsLit
            }
        }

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

            crystals: cells.kinds.map((kind, cell) => kind < Kind.STONE ? cell : -1).filter(cell => cell >= 0)
            due: board.opacity === 1 && solidBoard.status === Loader.Ready && solidBoard.visible && solidBoard.width > 0 && !stepAnimator.playback.busy && board.Window.visibility !== Window.Hidden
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
            model: stepAnimator.playback.tiles

            TilePicture {
                lower: 0.52
                projection: boardProjection
                size: 0.44
                source: record.exit ? "../art/exit.svg" : ""
            }
        }

        Repeater {
            model: Graphics.marks ? stepAnimator.playback.pieces : null

            Follower {
                animator: stepAnimator
                projection: boardProjection
                selected: cells.selected
                source: CrystalCatalog.mark(pose.kind)
                width: Math.round(board.cellSize * 0.48)
            }
        }

        Cells {
            id: cells

            anchors.fill: parent
            busy: stepAnimator.playback.busy
            focus: true
            game: board.game
            projection: boardProjection
        }

        Effects {
            id: effects

            anchors.fill: parent
            game: board.game
            projection: boardProjection
        }
    }
}
