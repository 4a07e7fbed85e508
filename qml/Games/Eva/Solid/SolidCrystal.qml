import QtQuick
import QtQuick3D
import Games.Eva

Node {
    id: crystal

    required property int index
    required property Pose pose
    required property KindAssets assets
    required property Geometry regalia
    required property real hoverHeight
    required property real time
    readonly property real phase: index * 2.39996

    position: Qt.vector3d(pose.column - 3.5, hoverHeight, pose.row - 3.5)
    scale: Qt.vector3d(pose.size, pose.size, pose.size)
    visible: pose.size > 0.01

    Node {
        readonly property real fit: crystal.pose.special ? 0.88 : 1.04

        // Towards the camera, and each a little differently.
        eulerRotation: Qt.vector3d(16 + 12 * Math.sin(crystal.phase), 0, 14 * Math.cos(crystal.phase))
        scale: Qt.vector3d(fit, fit, fit)
        y: 0.05 * Math.sin(crystal.time * 1.6 + crystal.phase)

        Model {
            eulerRotation.y: (crystal.phase + crystal.time * (crystal.index % 2 ? 0.4 : -0.3)) * 180 / Math.PI
            geometry: crystal.assets.mesh
            materials: crystal.assets.stone
        }
    }

    Model {
        geometry: crystal.regalia
        materials: crystal.assets.stone
        visible: crystal.pose.special > 0
    }

    Model {
        readonly property real reach: crystal.pose.special ? 0.019 : 0.013

        castsShadows: false
        eulerRotation.x: -90
        materials: crystal.assets.halo
        position: Qt.vector3d(0, -0.3, -0.14)
        scale: Qt.vector3d(reach, reach, 1)
        source: "#Rectangle"
    }
}
