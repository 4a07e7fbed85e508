pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Ratna.Eva
import Ui

// The board in 3D.
View3D {
    id: view

    required property StepAnimator animator
    required property BoardProjection projection
    required property int selected
    required property point shake

    // These must be in the scene, or nothing that uses them is drawn.
    readonly property list<KindAssets> kinds: [
        KindAssets {
            kind: 0
            parent: view.scene
        },
        KindAssets {
            kind: 1
            parent: view.scene
        },
        KindAssets {
            kind: 2
            parent: view.scene
        },
        KindAssets {
            kind: 3
            parent: view.scene
        },
        KindAssets {
            kind: 4
            parent: view.scene
        },
        KindAssets {
            kind: 5
            parent: view.scene
        }
    ]
    readonly property list<SolidMesh> regalia: [
        SolidMesh {
            arrays: Solids.regalia(CrystalCatalog.Row)
            parent: view.scene
        },
        SolidMesh {
            arrays: Solids.regalia(CrystalCatalog.Column)
            parent: view.scene
        },
        SolidMesh {
            arrays: Solids.regalia(CrystalCatalog.Nova)
            parent: view.scene
        },
        SolidMesh {
            arrays: Solids.regalia(CrystalCatalog.Rainbow)
            parent: view.scene
        }
    ]

    // Without a GPU a large board is drawn with fewer pixels and stretched, to keep its frame rate.
    readonly property real sharpness: Graphics.accelerated ? 0 : Math.sqrt(280000 / Math.max(1, width * height))
    readonly property bool stretched: sharpness > 0 && sharpness < Screen.devicePixelRatio

    camera: eye
    explicitTextureHeight: stretched ? Math.round(height * sharpness) : 0
    explicitTextureWidth: stretched ? Math.round(width * sharpness) : 0

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
        antialiasingQuality: SceneEnvironment.High
        backgroundMode: SceneEnvironment.Transparent
    }

    PerspectiveCamera {
        id: eye

        clipFar: 30
        clipNear: 5
        eulerRotation.x: -view.projection.pitch * 180 / Math.PI
        fieldOfView: Math.atan(view.projection.halfView) * 360 / Math.PI
        fieldOfViewOrientation: PerspectiveCamera.Horizontal
        position: view.projection.eye.plus(Qt.vector3d(view.shake.x, 0, view.shake.y))
    }

    Platform {
        halfWidth: view.projection.halfPlatform
        // Set back, so that each floating crystal is seen in the middle of its cell.
        z: -view.projection.hoverHeight / Math.tan(view.projection.pitch)
    }

    Repeater3D {
        model: view.animator.playback.pieces

        SolidCrystal {
            id: crystal

            required property var piece

            assets: view.kinds[pose.kind]
            hoverHeight: view.projection.hoverHeight
            regalia: view.regalia[Math.max(0, pose.special - 1)]
            time: view.animator.time

            pose: Pose {
                animator: view.animator
                piece: crystal.piece
                selected: view.selected
            }
        }
    }
}
