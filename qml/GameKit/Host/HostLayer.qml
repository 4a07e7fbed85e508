import QtQuick
import QtQuick.Templates as T
import GameKit
import Ui

// Mitthu and the hand, above the page and its dialogs. Only Mitthu himself takes a press.
// It has no size, since Qt keeps the wheel from a dialog that has any item over it.
Item {
    id: stage

    required property Item page
    readonly property Demonstration demonstration: Tutorial.current
    readonly property string offer: qsTr("Need some help? Tap me!")
    readonly property string lesson: demonstration?.words ?? (Tutorial.offering ? offer : "")
    readonly property string words: Speech.caption || Host.remark || lesson
    readonly property Item target: demonstration?.target ?? (Tutorial.offering && perch.visible && !Host.remark ? perch.button : null)
    // Whether the screen has been looked at since what is to be shown changed.
    property bool settled: false
    // What a player has heard on this page is not said again at every pause.
    property list<string> heard

    function middleOf(item: Item): point {
        return item.mapToItem(stage, item.width / 2, item.height / 2);
    }

    function topScreen(): Item {
        return Array.from(T.Overlay.overlay.children).filter(each => each.visible && each instanceof T.Page).pop() ?? page;
    }

    function follow(): void {
        freeSpace.survey(topScreen());
        if (words)
            perch.settle(!perch.visible);
        aimHand();
    }

    function aimHand(): void {
        if (target) {
            hand.start = middleOf(target);
            hand.end = middleOf(demonstration?.dropTarget ?? target);
        }
    }

    function present(): void {
        for (let ancestor = demonstration?.target; ancestor; ancestor = ancestor.parent)
            (ancestor as ScrollArea)?.reveal(demonstration.target);
        follow();
        settled = true;
        demonstration?.shown();
        const repeated = heard.includes(lesson) && !Tutorial.asked;
        if (lesson && !repeated && (demonstration?.voiced ?? true)) {
            heard = [...heard, lesson];
            narration.add([lesson], false);
        }
        // With no room for Mitthu, there is nobody to tap.
        if (Tutorial.offering && !perch.placed)
            Tutorial.ask();
    }

    function unsettle(): void {
        settled = false;
        pause.restart();
    }

    onLessonChanged: {
        Speech.drop(narration.source);
        unsettle();
    }
    onPageChanged: {
        heard = [];
        unsettle();
    }
    onTargetChanged: demonstration ? unsettle() : aimHand()
    // Later, when the bubble has its new size.
    onWordsChanged: if (words && settled)
        Qt.callLater(follow)

    Binding {
        property: "reserved"
        target: Speech
        value: !stage.settled && (stage.demonstration?.isNew ?? false)
    }

    Narration {
        id: narration
    }

    FreeSpace {
        id: freeSpace
    }

    // A new screen lays itself out first, and has its own lines said first.
    Timer {
        id: pause

        interval: 300
        running: true

        onTriggered: stage.present()
    }

    // Items move with no signal to tell of it: a page scrolls, or the window changes its size.
    Timer {
        interval: 500
        repeat: true
        running: stage.settled && (stage.words !== "" || stage.target !== null) && !Motion.resting

        onTriggered: stage.follow()
    }

    Connections {
        function onUnderDialogChanged(): void {
            stage.unsettle();
        }

        target: Motion
    }

    Perch {
        id: perch

        aim: hand.start
        bird.cheering: Host.cheering
        bird.pointing: stage.demonstration !== null && !Host.remark
        bird.talking: Speech.words !== ""
        button.focusPolicy: Tutorial.offering ? Qt.TabFocus : Qt.NoFocus
        space: freeSpace
        visible: placed && stage.settled && words !== ""
        words: stage.words

        button.onClicked: {
            if (Tutorial.offering)
                Tutorial.ask();
            else if (stage.lesson)
                narration.say([stage.lesson], true);
        }
        onVisibleChanged: if (visible)
            arrival.restart()

        NumberAnimation on scale {
            id: arrival

            duration: Motion.flourish(220)
            easing.type: Easing.OutCubic
            from: 0.7
            running: false
            to: 1
        }
    }

    Hand {
        id: hand

        enabled: false
        height: Metrics.windowHeight
        width: Metrics.windowWidth
        end: Qt.point(0, 0)
        fromAbove: stage.demonstration?.fromAbove ?? false
        start: Qt.point(0, 0)
        visible: stage.settled && stage.target !== null
    }
}
