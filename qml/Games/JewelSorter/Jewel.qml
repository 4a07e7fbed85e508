import QtQuick
import GameKit
import Ratna.JewelSorter
import Ui

// One jewel, which lies at `home` unless a finger holds it.
Draggable {
    id: jewel

    required property int index
    required property JewelView spec
    required property LessonView lesson
    required property real artSize
    required property point home
    required property size bounds
    required property bool picked
    required property bool placed
    required property real nestedScale
    readonly property int box: spec.box
    readonly property string clue: spec.clue
    // Explorer's own lessons show colour, shape and a third property all at once.
    readonly property bool mixed: spec.mixed
    // Whether its box has glowed for it.
    property bool glowed: false
    property bool pickedBefore: false
    // From 1, where it was dropped, to 0, at home.
    property real away: 0

    signal lifted
    signal letGo
    signal chosenByKey

    // Put into a box without a drag, it flies from where it lies.
    function takeOff(): void {
        if (!glide.running) {
            fingerAt = home;
            glide.restart();
        }
    }

    function react(rightly: bool): void {
        (rightly ? pop : shudder).restart();
    }

    // On Sound Sort a jewel makes its own sound, and shows it.
    function sing(): void {
        if (clue !== "quiet")
            Audio.sound.play(lesson.idea === "sound" ? clue : "pick");
        if (clue === "tap" || clue === "ring")
            ripple.restart();
    }

    Accessible.ignored: placed
    Accessible.name: qsTr("Jewel %1: %2, %3, %4").arg(index + 1).arg(Lessons.translated(spec.clueName)).arg(Lessons.translated(spec.shapeName).toLowerCase()).arg(Lessons.translated(spec.lookName).toLowerCase())
    Accessible.selected: picked
    enabled: !placed
    height: width
    x: Math.round(home.x - width / 2)
    y: Math.round(home.y - height / 2)
    z: dragging || away > 0 ? 3 : 1

    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted)
            chosenByKey();
    }
    onCanceled: letGo()
    onDraggingChanged: if (!dragging)
        glide.restart()
    onGrabbed: {
        pickedBefore = picked;
        lifted();
    }
    onTapped: if (pickedBefore)
        letGo()

    NumberAnimation on away {
        id: glide

        duration: Motion.ms(260)
        easing.type: Easing.OutCubic
        from: 1
        running: false
        to: 0
    }

    Item {
        readonly property real pull: jewel.dragging ? 1 : jewel.away
        property real swell: 1

        height: jewel.height
        objectName: "jewelBody"
        scale: swell * (jewel.placed ? jewel.nestedScale + (1 - jewel.nestedScale) * pull : jewel.dragging || jewel.picked ? 1.12 : 1)
        width: jewel.width
        x: pull * (Math.max(0, Math.min(jewel.fingerAt.x, jewel.bounds.width)) - jewel.home.x)
        y: pull * (Math.max(0, Math.min(jewel.fingerAt.y, jewel.bounds.height)) - jewel.home.y)

        Rectangle {
            anchors.fill: parent
            border.color: Theme.skin.accentEnd
            border.width: Metrics.px(3)
            color: "#59ffffff"
            radius: width / 2
            visible: jewel.picked && !jewel.dragging
        }

        Rectangle {
            anchors.fill: parent
            border.color: "#7a5af0"
            border.width: Metrics.px(3)
            color: "transparent"
            opacity: 1.8 - scale
            radius: width / 2
            visible: ripple.running

            NumberAnimation on scale {
                id: ripple

                duration: jewel.clue === "ring" ? 420 : 140
                from: Motion.reduced ? to : 0.8
                loops: jewel.clue === "ring" ? 3 : 2
                running: false
                to: jewel.clue === "ring" && !Motion.reduced ? 1.8 : 1.15
            }
        }

        JewelArt {
            anchors.centerIn: parent
            badge: jewel.mixed ? jewel.spec.color : ""
            clue: jewel.clue
            marked: !jewel.mixed || Lessons.markedBesideShape(clue)
            silhouette: jewel.mixed ? jewel.spec.shape : Lessons.silhouette(jewel.spec.shape, jewel.lesson.idea)
            tint: Themes.jewels[jewel.spec.color]
            width: Math.round(jewel.artSize * Lessons.bulk(jewel.spec.size, jewel.lesson.idea))
        }

        SequentialAnimation on swell {
            id: pop

            running: false

            NumberAnimation {
                duration: Motion.ms(200)
                to: 1.6
            }
            NumberAnimation {
                duration: Motion.ms(220)
                easing.type: Easing.OutBack
                to: 1
            }
        }

        SequentialAnimation on rotation {
            id: shudder

            loops: 2
            running: false

            NumberAnimation {
                duration: Motion.ms(60)
                to: -14
            }
            NumberAnimation {
                duration: Motion.ms(120)
                to: 14
            }
            NumberAnimation {
                duration: Motion.ms(60)
                to: 0
            }
        }
    }

    FocusRing {
        anchors.margins: 0
        around: jewel
        innerRadius: jewel.width * 0.25
    }
}
