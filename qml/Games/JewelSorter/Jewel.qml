import QtQuick
import GameKit
import Ratna.JewelSorter
import Ui

// One jewel.
Portable {
    id: jewel

    required property JewelView spec
    required property LessonView lesson
    required property real artSize
    readonly property int box: spec.box
    readonly property string clue: spec.clue
    // Explorer's own lessons show colour, shape and a third property all at once.
    readonly property bool mixed: spec.mixed
    // Whether its box has glowed for it.
    property bool glowed: false

    // On Sound Sort a jewel makes its own sound, and shows it.
    function sing(): void {
        if (clue !== "quiet")
            Audio.sound.play(lesson.idea === "sound" ? clue : "pick");
        if (clue === "tap" || clue === "ring")
            ripple.restart();
    }

    Accessible.name: qsTr("Jewel %1: %2, %3, %4").arg(index + 1).arg(Lessons.translated(spec.clueName)).arg(Lessons.translated(spec.shapeName).toLowerCase()).arg(Lessons.translated(spec.lookName).toLowerCase())
    height: width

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
}
