import QtQuick

// The picture of one box's clue. It differs from the other two in the rule alone.
Item {
    id: sample

    required property var level
    required property int box
    readonly property string clue: level.clues[box]

    height: width

    JewelArt {
        anchors.centerIn: parent
        clue: sample.clue
        silhouette: sample.level.rule === "shape" ? clue : "circle"
        tint: ["color", "warmth"].includes(sample.level.rule) ? Lessons.boxColor(sample.level.rule, sample.box) : Themes.sample
        width: Math.round(sample.width * (sample.level.rule === "size" ? Lessons.bulk(clue, "size") ?? 1 : 1))
    }
}
