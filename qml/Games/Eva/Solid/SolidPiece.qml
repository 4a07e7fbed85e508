import QtQuick
import QtQuick3D
import Games.Eva

// A crystal, which turns as it floats, or an obstacle, which keeps its face to the player.
Node {
    id: piece

    required property int index
    required property Pose pose
    required property KindAssets assets
    required property Geometry regalia
    // Null for a crystal.
    required property Geometry obstacle
    required property real hoverHeight
    required property real time
    readonly property real phase: index * 2.39996

    position: Qt.vector3d(pose.place.x - 3.5, hoverHeight, pose.place.y - 3.5)
    scale: Qt.vector3d(pose.size, pose.size, pose.size)
    visible: pose.size > 0.01

    Node {
        readonly property real fit: piece.pose.special ? 0.85 : 1.04

        // Towards the camera, and each a little differently.
        eulerRotation: Qt.vector3d(16 + 12 * Math.sin(piece.phase), 0, 14 * Math.cos(piece.phase))
        scale: Qt.vector3d(fit, fit, fit)
        visible: !piece.obstacle
        y: 0.05 * Math.sin(piece.time * 1.6 + piece.phase)

        Model {
            eulerRotation.y: (piece.phase + piece.time * (piece.index % 2 ? 0.4 : -0.3)) * 180 / Math.PI
            geometry: piece.assets.mesh
            materials: piece.assets.stone
        }
    }

    Model {
        geometry: piece.obstacle ?? piece.regalia
        materials: piece.assets.stone
        visible: piece.obstacle !== null || piece.pose.special > 0
    }

    Model {
        readonly property real reach: piece.pose.special ? 0.019 : 0.013

        castsShadows: false
        eulerRotation.x: -90
        materials: piece.assets.halo
        position: Qt.vector3d(0, -0.3, -0.14)
        scale: Qt.vector3d(reach, reach, 1)
        source: "#Rectangle"
        visible: !piece.obstacle
    }
}
