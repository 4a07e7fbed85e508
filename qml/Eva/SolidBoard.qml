pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Common
import Ratna.Eva

// The board in 3D.
View3D {
    id: view

    required property Director director
    required property Lens lens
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
            arrays: Solids.regalia(Lore.Row)
            parent: view.scene
        },
        SolidMesh {
            arrays: Solids.regalia(Lore.Column)
            parent: view.scene
        },
        SolidMesh {
            arrays: Solids.regalia(Lore.Nova)
            parent: view.scene
        },
        SolidMesh {
            arrays: Solids.regalia(Lore.Rainbow)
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
        eulerRotation.x: -view.lens.pitch * 180 / Math.PI
        fieldOfView: Math.atan(view.lens.halfView) * 360 / Math.PI
        fieldOfViewOrientation: PerspectiveCamera.Horizontal
        position: view.lens.eye.plus(Qt.vector3d(view.shake.x, 0, view.shake.y))
    }

    Platform {
        halfWidth: view.lens.halfPlatform
        // Set back, so that each floating crystal is seen in the middle of its cell.
        z: -view.lens.hoverHeight / Math.tan(view.lens.pitch)
    }

    Repeater3D {
        model: view.director.playback.pieces

        SolidCrystal {
            id: crystal

            required property var piece

            assets: view.kinds[pose.kind]
            hoverHeight: view.lens.hoverHeight
            regalia: view.regalia[Math.max(0, pose.special - 1)]
            time: view.director.time

            pose: Pose {
                director: view.director
                piece: crystal.piece
                selected: view.selected
            }
        }
    }
}
