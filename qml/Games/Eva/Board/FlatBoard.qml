pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// The board in 2D, with pictures of the same solids.
Item {
    id: board

    required property StepAnimator animator
    required property BoardProjection projection
    required property int selected
    required property point shake
    readonly property real span: projection.span(0)

    transform: Translate {
        x: -board.shake.x * board.span
        y: -board.shake.y * board.span
    }

    Repeater {
        model: board.animator.playback.tiles

        TilePicture {
            projection: board.projection
            source: record.frost ? CrystalCatalog.obstacle(record.frost > 1 ? "thick-frost" : "frost") : ""
        }
    }

    Repeater {
        model: board.animator.playback.pieces

        Follower {
            id: sprite

            animator: board.animator
            projection: board.projection
            selected: board.selected
            source: CrystalCatalog.picture(pose.kind, pose.special)
            width: 2 * Math.round(board.span * 0.6)

            Glow {
                anchors.centerIn: parent
                color: Qt.alpha(CrystalCatalog.tint(sprite.pose.kind), sprite.pose.special ? 0.95 : 0.5)
                width: board.span * (sprite.pose.special ? 1.7 : 1.25)
                visible: sprite.pose.kind < Kind.STONE
                z: -1
            }
        }
    }

    Repeater {
        model: board.animator.playback.tiles

        TilePicture {
            projection: board.projection
            source: record.vine ? CrystalCatalog.obstacle("vine") : ""
        }
    }
}
