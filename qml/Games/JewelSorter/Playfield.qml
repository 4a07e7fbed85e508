pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import GameKit
import Ratna.JewelSorter
import Ui

// The jewels and the boxes, and the three ways to bring them together: drag, tap-tap and keys.
FocusScope {
    id: field

    required property JewelSorterModel game
    readonly property LessonView lesson: game.lesson
    readonly property list<JewelView> jewels: game.jewels
    readonly property list<int> placed: game.standing.placed
    readonly property bool dark: Themes.all[lesson.theme].dark ?? false
    // The jewel that was last picked up and is still in hand, or -1.
    property int picked: -1
    property int cursor: 0
    property int hoveredBox: -1
    property int missesInARow: 0

    readonly property real inset: Metrics.px(8)
    readonly property real boxTop: height * 0.71 - inset
    readonly property real pitchX: (width - 2 * inset) / (1 + Math.max(...jewels.map(jewel => jewel.x)))
    readonly property real pitchY: (boxTop - 1.5 * inset) / (1 + Math.max(...jewels.map(jewel => jewel.y)))
    readonly property bool smallBoxes: width < Metrics.font(560)
    // The height of a box above its words, and the picture that fits there.
    readonly property int boxRoom: height * 0.29 - Math.min(Metrics.font(smallBoxes ? 40 : 50), width * 0.14)
    readonly property int sampleSize: Math.max(1, Math.min(boxRoom, width * 0.19, jewelSize))
    readonly property int jewelSize: Math.max(1, Math.min(pitchX, pitchY, Metrics.px(112)))

    signal sorted(rightly: bool)
    signal missedBoxes
    // A box was pressed with no jewel in hand.
    signal boxAsked(box: int)

    function boxAt(spot: point): int {
        return [0, 1, 2].findIndex(index => isOver(boxes.itemAt(index), spot));
    }

    function isOver(box: Item, spot: point): bool {
        const slack = Metrics.px(6);
        return Math.abs(spot.x - box.x - box.width / 2) < box.width / 2 + slack && Math.abs(spot.y - box.y - box.height / 2) < box.height / 2 + slack;
    }

    // How far the arrow key that points this way would have to go.
    function costOf(from: JewelView, to: JewelView, across: int, down: int): real {
        const dx = to.x - from.x, dy = to.y - from.y;
        const ahead = across || down ? dx * across + dy * down > 0.5 : true;
        return ahead ? Math.hypot(dx, dy) + Math.abs(dx * down + dy * across) : Infinity;
    }

    function pickUp(jewel: Jewel): void {
        picked = cursor = jewel.index;
        jewel.sing();
        if (game.glows(jewel.index, Player.settings.sortingGlow)) {
            jewel.glowed = true;
            (boxes.itemAt(jewel.box) as Box).glow();
        }
    }

    function put(jewel: Jewel, box: int): void {
        picked = -1;
        if (box < 0) {
            missedBoxes();
            return;
        }
        jewel.takeOff();
        const rightly = game.drop(jewel.index, box, jewel.glowed);
        missesInARow = rightly ? 0 : missesInARow + 1;
        if (rightly)
            demonstration.performed();
        jewel.react(rightly);
        sorted(rightly);
        if (rightly)
            cursor = nearest(jewel, 0, 0);
        items.itemAt(cursor).forceActiveFocus();
    }

    function putPicked(box: int): void {
        if (picked >= 0)
            put(items.itemAt(picked) as Jewel, box);
        else if (lesson.kind !== LessonKind.SECRET)
            boxAsked(box);
    }

    // The closest jewel still on the field in that direction, or in any for (0, 0).
    function nearest(from: Jewel, across: int, down: int): int {
        const costs = jewels.map((other, index) => placed.includes(index) ? Infinity : costOf(from.spec, other, across, down));
        const least = Math.min(...costs);
        return least < Infinity ? costs.indexOf(least) : from.index;
    }

    Component.onCompleted: cursor = Math.max(0, jewels.findIndex((_, index) => !placed.includes(index)))
    Keys.onEscapePressed: event => {
        event.accepted = picked >= 0;
        picked = -1;
        items.itemAt(cursor).forceActiveFocus();
    }
    Keys.onPressed: event => {
        const current = items.itemAt(cursor) as Jewel;
        if (event.key >= Qt.Key_1 && event.key <= Qt.Key_3 && !current.placed)
            put(current, event.key - Qt.Key_1);
    }

    Connections {
        function onLessonChanged(): void {
            field.picked = -1;
            field.cursor = field.missesInARow = 0;
        }

        target: field.game
    }

    Demonstration {
        id: demonstration

        readonly property Jewel jewel: active && field.jewels.length ? items.itemAt(field.cursor) as Jewel : null
        readonly property bool briefed: field.lesson.kind === LessonKind.LEVEL || field.lesson.kind === LessonKind.PRACTICE

        dropTarget: jewel ? boxes.itemAt(jewel.box) : null
        givesAway: true
        main: true
        mastered: briefed && field.game.levels[0].stars > 0
        mechanic: "jewel-sorter/" + (briefed ? "sort" : field.lesson.kind === LessonKind.PAIR ? "pair" : "secret")
        ready: !field.game.finished
        stuck: field.missesInARow >= 2
        target: jewel
        words: qsTr("Move the jewel into its box, like this!")

        // The try at that jewel then counts as one with a hint.
        onShown: jewel.glowed = true
    }

    StaticLayer {
        Shape {
            anchors.fill: parent
            preferredRendererType: Shape.CurveRenderer

            ShapePath {
                dashPattern: [3, 3]
                fillColor: field.dark ? "#59050a28" : "#73ffffff"
                strokeColor: field.dark ? "#80bfe9ff" : "#807b84c4"
                strokeStyle: ShapePath.DashLine
                strokeWidth: Metrics.px(2)

                PathRectangle {
                    height: field.height
                    radius: Metrics.px(24)
                    width: field.width
                }
            }
        }
    }

    Repeater {
        id: items

        model: field.jewels

        Jewel {
            id: jewel

            required property JewelView modelData
            readonly property Box target: boxes.count ? boxes.itemAt(box) as Box : null
            // Its place among those in its box.
            readonly property int rank: field.placed.filter(other => field.jewels[other]?.box === box).indexOf(index)

            activeFocusOnTab: (focus && !placed) || activeFocus
            // Where size is the rule, a jewel is exactly as large as its box's picture.
            artSize: field.lesson.idea === "size" ? field.sampleSize : field.jewelSize * 0.96
            bounds: Qt.size(field.width, field.height)
            focus: index === field.cursor
            home: placed && target ? target.nest(rank) : Qt.point(field.inset + (spec.x + 0.5) * field.pitchX, field.inset + (spec.y + 0.5) * field.pitchY)
            lesson: field.lesson
            nestedScale: (target?.nestSize ?? 0) / artSize
            picked: field.picked === index
            placed: rank >= 0
            spec: modelData
            width: field.jewelSize

            Keys.onDownPressed: field.cursor = field.nearest(jewel, 0, 1)
            Keys.onLeftPressed: field.cursor = field.nearest(jewel, -1, 0)
            Keys.onRightPressed: field.cursor = field.nearest(jewel, 1, 0)
            Keys.onUpPressed: field.cursor = field.nearest(jewel, 0, -1)
            onChosenByKey: {
                field.pickUp(jewel);
                boxes.itemAt(1).forceActiveFocus();
            }
            onDropped: spot => field.put(jewel, field.boxAt(spot))
            onLifted: field.pickUp(jewel)
            onLetGo: if (picked)
                field.picked = -1
            onMoved: spot => field.hoveredBox = field.boxAt(spot)
            onDraggingChanged: field.hoveredBox = -1
        }
    }

    Repeater {
        id: boxes

        model: 3

        Box {
            height: Math.round(field.height * 0.29)
            lesson: field.lesson
            lifted: field.hoveredBox === index || (field.picked >= 0 && (hovered || activeFocus))
            room: field.boxRoom
            sampleSize: field.sampleSize
            small: field.smallBoxes
            width: Math.round(field.width * 0.27)
            x: Math.round(field.width * (0.0475 + 0.3175 * index))
            y: Math.round(field.boxTop)

            Keys.onLeftPressed: boxes.itemAt(index - 1)?.forceActiveFocus()
            Keys.onRightPressed: boxes.itemAt(index + 1)?.forceActiveFocus()
            Keys.onUpPressed: items.itemAt(field.cursor).forceActiveFocus()
            onClicked: field.putPicked(index)
        }
    }
}
