import QtQuick
import Common

// A picture that follows one crystal.
Picture {
    id: sprite

    required property var piece
    required property Director director
    required property Lens lens
    required property int selected
    readonly property point middle: lens.point(pose.column, pose.row)
    readonly property Pose pose: Pose {
        director: sprite.director
        piece: sprite.piece
        selected: sprite.selected
    }

    height: width
    scale: pose.size
    visible: scale > 0.01
    x: Math.round(middle.x - width / 2)
    y: Math.round(middle.y - height / 2)
}
