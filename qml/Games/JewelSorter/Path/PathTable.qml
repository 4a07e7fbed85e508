import QtQuick
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

// A lesson's field, with what answers a child there: praise, reasons, the hand and the next round.
FocusScope {
    id: root

    required property JewelSorterModel game
    // These three are for a screen that two children share.
    property alias showsKeys: pathField.showsKeys
    property alias takesKeyboard: pathField.takesKeyboard
    property alias helped: hand.main
    property alias learner: hand.learner
    readonly property PathModel path: game.path
    readonly property string instruction: Lessons.translated(path.step.instruction)
    // Why the last piece was missed, while that is being told.
    readonly property string reason: why.caption
    // What the boxes say of themselves, which they do again only when it changes.
    readonly property list<Words> introductions: [].concat(...path.table.boxes.filter(box => box.labelled).map(box => Array.from(box.said)))
    readonly property string introduction: path.step.id + Phrasing.allWritten(introductions)
    property string introduced
    // It is helping the other child, so no move here may send it off.
    readonly property bool handIsAway: Tutorial.current !== null && !hand.active

    // `box` is its mouth, in the scene's coordinates.
    signal sorted(box: point)
    signal helpNeeded

    function respond(piece: int, rightly: bool): void {
        Audio.sound.play(rightly ? "right" : "wrong");
        if (rightly) {
            why.stop();
            if (handIsAway)
                hand.learn();
            else
                hand.performed();
            Accessible.announce(qsTr("Right"));
            if (!game.finished)
                Host.cheer();
            sorted(pathField.mapToItem(null, pathField.gulperAt(pathField.pieces[piece].box).mouth));
        } else if (path.misses(piece) < 2) {
            // Neither the hand nor the last praise is about this piece.
            if (!handIsAway)
                Tutorial.moveOn();
            Host.leave();
            why.tell(piece);
        } else {
            why.show(piece);
            helpNeeded();
            Tutorial.ask();
            hand.choosePiece();
        }
    }

    Connections {
        function onTableChanged(): void {
            why.stop();
        }

        target: root.path
    }

    Narration {
        id: narration
    }

    Timer {
        interval: 400
        running: root.introduced !== root.introduction && !Motion.underDialog && !Speech.reserved

        onTriggered: {
            Phrasing.queue(narration, root.introductions);
            root.introduced = root.introduction;
        }
    }

    // The boxes finish their cheer first.
    Timer {
        interval: Motion.reduced ? 500 : 1000
        running: root.path.roundIsOver && !root.game.finished

        onTriggered: root.path.nextRound()
    }

    Explanation {
        id: why

        path: root.path
    }

    PathHand {
        id: hand

        field: pathField
        game: root.game
    }

    PathField {
        id: pathField

        anchors.fill: parent
        explanation: why
        focus: true
        path: root.path

        onMissedBoxes: Audio.sound.play("miss")
        onSorted: (piece, rightly) => root.respond(piece, rightly)
    }
}
