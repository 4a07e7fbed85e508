pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.JewelSorter
import Ui

// A round's pieces and boxes, which are brought together by a drag, by two taps or by keys.
FocusScope {
    id: field

    required property PathModel path
    required property Explanation explanation
    readonly property Table table: path.table
    readonly property list<Piece> pieces: table.pieces
    readonly property list<int> placed: path.placed
    // False while the keys are another child's.
    property bool takesKeyboard: true
    property bool showsKeys: false
    // The piece that is in hand, or -1.
    property int picked: -1
    property int cursor: 0
    property int hoveredBox: -1

    signal sorted(piece: int, rightly: bool)
    signal missedBoxes

    function pieceAt(index: int): PathPiece {
        return items.count > index ? items.itemAt(index) as PathPiece : null;
    }

    function gulperAt(index: int): Gulper {
        return index >= 0 && gulpers.count > index ? gulpers.itemAt(index) as Gulper : null;
    }

    function boxUnder(spot: point): int {
        const reach = Math.min(plan.boxPitch, plan.boxWidth * 1.3) / 2;
        return spot.y < plan.boxTop - plan.gap ? -1 : table.boxes.findIndex((_, box) => Math.abs(spot.x - plan.boxLeft(box) - plan.boxWidth / 2) <= reach);
    }

    function pickUp(piece: int): void {
        picked = cursor = piece;
        Audio.sound.play("pick");
        // The reason stays in view for the second try.
        if (piece === explanation.piece)
            return;
        explanation.stop();
        if (pieces[piece].said.length)
            Phrasing.say(narration, pieces[piece].said);
    }

    function put(piece: int, box: int): void {
        picked = -1;
        cursor = piece;
        if (box < 0) {
            missedBoxes();
            return;
        }
        pieceAt(piece).takeOff();
        const rightly = path.drop(piece, box);
        gulperAt(box).react(rightly);
        pieceAt(piece).react(rightly);
        if (rightly)
            step(1);
        sorted(piece, rightly);
        if (takesKeyboard)
            pieceAt(cursor).forceActiveFocus();
    }

    // To the next piece that way which is still on the table.
    function step(by: int): void {
        const order = pieces.map((_, turn) => (cursor + by + turn * Math.sign(by) + 9 * pieces.length) % pieces.length);
        cursor = order.find(each => !placed.includes(each)) ?? cursor;
    }

    function takeUpRound(): void {
        picked = hoveredBox = -1;
        cursor = Math.max(0, pieces.findIndex((_, piece) => !placed.includes(piece)));
    }

    Component.onCompleted: takeUpRound()
    Keys.onEscapePressed: event => {
        event.accepted = picked >= 0;
        picked = -1;
        pieceAt(cursor).forceActiveFocus();
    }
    Keys.onPressed: event => {
        if (event.key >= Qt.Key_1 && event.key < Qt.Key_1 + table.boxes.length && !path.roundIsOver)
            put(cursor, event.key - Qt.Key_1);
    }
    onTableChanged: newRound.request()

    Later {
        id: newRound

        onDue: field.takeUpRound()
    }

    Narration {
        id: narration
    }

    TableLayout {
        id: plan

        boxes: field.table.boxes.length
        faceWidth: Math.max(1, ...field.pieces.map(piece => piece.face.width))
        hoops: field.table.arrangement === Arrangement.HOOPS
        pieces: field.pieces.length
        room: Qt.size(field.width, field.height)
    }

    Repeater {
        model: plan.hoops ? ["#7b3fe4", "#0b9a78"] : []

        Rectangle {
            required property int index
            required property color modelData

            border.color: modelData
            border.width: Metrics.px(5)
            color: Qt.alpha(modelData, 0.22)
            height: plan.boxHeight + 2 * plan.hoopMargin - Metrics.px(4)
            radius: plan.boxWidth * 0.36
            width: plan.boxPitch + plan.boxWidth + 2 * plan.hoopMargin
            x: plan.boxLeft(index) - plan.hoopMargin
            y: plan.boxTop - plan.hoopMargin + (index ? Metrics.px(4) : -Metrics.px(2))
        }
    }

    Repeater {
        id: items

        model: field.pieces

        PathPiece {
            id: piece

            // Numbers that have been put in order stay in view.
            readonly property bool kept: field.table.arrangement === Arrangement.ORDER
            readonly property Gulper gulper: placed ? field.gulperAt(modelData.box) : null

            activeFocusOnTab: (focus && !placed) || activeFocus
            bounds: Qt.size(field.width, field.height)
            counted: field.explanation.counted
            explained: field.explanation.piece === index
            focus: index === field.cursor
            height: plan.pieceHeight
            home: !gulper ? plan.pieceMiddle(index) : kept ? gulper.belly : gulper.mouth
            nestedScale: kept ? 0.72 * plan.boxWidth / width : 0
            picked: field.picked === index
            placed: field.placed.includes(index)
            shade: field.table.firstPiece + index
            width: plan.pieceWidth

            Keys.onDownPressed: field.step(plan.rows > 1 ? plan.columns : 1)
            Keys.onLeftPressed: field.step(-1)
            Keys.onRightPressed: field.step(1)
            Keys.onUpPressed: field.step(plan.rows > 1 ? -plan.columns : -1)
            onChosenByKey: {
                field.pickUp(index);
                field.gulperAt(Math.floor((gulpers.count - 1) / 2)).forceActiveFocus();
            }
            onDraggingChanged: field.hoveredBox = -1
            onDropped: spot => field.put(index, field.boxUnder(spot))
            onLetGo: if (picked)
                field.picked = -1
            onLifted: field.pickUp(index)
            onMoved: spot => field.hoveredBox = field.boxUnder(spot)
        }
    }

    Repeater {
        id: gulpers

        model: field.table.boxes

        Gulper {
            id: gulper

            celebrating: field.path.roundIsOver
            eager: field.hoveredBox === index || (field.picked >= 0 && (hovered || activeFocus))
            height: plan.boxHeight
            width: plan.boxWidth
            x: plan.boxLeft(index)
            y: plan.boxTop

            Keys.onLeftPressed: field.gulperAt(index - 1)?.forceActiveFocus()
            Keys.onRightPressed: field.gulperAt(index + 1)?.forceActiveFocus()
            Keys.onUpPressed: field.pieceAt(field.cursor).forceActiveFocus()
            onClicked: {
                if (field.picked >= 0)
                    field.put(field.picked, index);
                else
                    Phrasing.say(narration, modelData.said);
            }

            KeyCap {
                text: gulper.index + 1
                visible: field.showsKeys
                width: Math.min(Metrics.px(30), gulper.width / 3.5)
                z: 1
            }
        }
    }
}
