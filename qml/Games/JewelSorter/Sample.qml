import QtQuick

// The picture of one box's clue. It differs from the other two in the idea alone.
Item {
    id: sample

    required property string idea
    required property int box
    required property string clue

    height: width

    JewelArt {
        anchors.centerIn: parent
        clue: sample.clue
        silhouette: sample.idea === "shape" ? clue : "circle"
        tint: ["color", "warmth"].includes(sample.idea) ? Lessons.boxColor(sample.idea, sample.box) : Themes.sample
        width: Math.round(sample.width * (sample.idea === "size" ? Lessons.bulk(clue, "size") ?? 1 : 1))
    }
}
