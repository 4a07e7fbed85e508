pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Games.Eva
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
            kind: Kind.RUBY
            parent: view.scene
        },
        KindAssets {
            kind: Kind.AZURE
            parent: view.scene
        },
        KindAssets {
            kind: Kind.EMERALD
            parent: view.scene
        },
        KindAssets {
            kind: Kind.GOLD
            parent: view.scene
        },
        KindAssets {
            kind: Kind.VIOLET
            parent: view.scene
        },
        KindAssets {
            kind: Kind.PINK
            parent: view.scene
        }
    ]
    readonly property list<Regalia> regalia: [
        Regalia {
            special: Special.ROW
            parent: view.scene
        },
        Regalia {
            special: Special.COLUMN
            parent: view.scene
        },
        Regalia {
            special: Special.NOVA
            parent: view.scene
        },
        Regalia {
            special: Special.RAINBOW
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

            required property Piece record

            assets: view.kinds.find(each => each.kind === pose.kind)
            hoverHeight: view.projection.hoverHeight
            regalia: view.regalia.find(each => each.special === pose.special) ?? view.regalia[0]
            time: view.animator.time

            pose: Pose {
                animator: view.animator
                piece: crystal.record
                selected: view.selected
            }
        }
    }

    component Regalia: SolidMesh {
        required property int special

        arrays: Solids.regalia(special) as MeshArrays
    }
}
