pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import QtQuick3D.Helpers
import Ratna.Eva

// The yardstick for EVA's frame: 64 turning gems with Qt's standard material, three lights and fog.
Window {
    id: window

    property real turn

    height: 900
    visible: true
    width: 500

    NumberAnimation on turn {
        duration: 10000
        from: 0
        loops: Animation.Infinite
        to: 360
    }

    View3D {
        anchors.fill: parent

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "#140a38"

            fog: Fog {
                color: "#140a38"
                depthEnabled: true
                depthFar: 30
                depthNear: 10
                enabled: true
            }
        }

        PerspectiveCamera {
            clipNear: 1
            eulerRotation.x: -63.4
            // So that all the gems show in a window of either shape.
            fieldOfView: 39
            fieldOfViewOrientation: window.width < window.height ? PerspectiveCamera.Horizontal : PerspectiveCamera.Vertical
            position: Qt.vector3d(0, 12, 6)
        }

        DirectionalLight {
            eulerRotation.x: -60
        }
        PointLight {
            color: "#ff5fc8"
            position: Qt.vector3d(-4, 4, -4)
        }
        PointLight {
            color: "#35d0ff"
            position: Qt.vector3d(4, 4, 4)
        }

        ProceduralMesh {
            id: gem

            readonly property MeshArrays arrays: Solids.crystal(1) as MeshArrays

            normals: arrays.normals()
            positions: arrays.positions()
        }

        PrincipledMaterial {
            id: plastic
            baseColor: "#1a9bff"
            roughness: 0.2
        }

        Repeater3D {
            model: 64

            Model {
                required property int index

                eulerRotation.y: window.turn + index * 20
                geometry: gem
                materials: plastic
                position: Qt.vector3d(index % 8 - 3.5, 0.42, Math.floor(index / 8) - 3.5)
            }
        }
    }
}
