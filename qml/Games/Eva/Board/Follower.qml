import QtQuick
import Ratna.Eva
import Ui

// A picture that follows one piece.
Picture {
    id: sprite

    required property Piece record
    required property StepAnimator animator
    required property BoardProjection projection
    required property int selected
    readonly property point middle: projection.point(pose.place.x, pose.place.y)
    readonly property Pose pose: Pose {
        animator: sprite.animator
        piece: sprite.record
        selected: sprite.selected
    }

    height: width
    scale: pose.size
    visible: scale > 0.01
    x: Math.round(middle.x - width / 2)
    y: Math.round(middle.y - height / 2)
}
