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
    readonly property list<ObstacleMesh> obstacles: [
        ObstacleMesh {
            parent: view.scene
            which: Obstacle.FROST
        },
        ObstacleMesh {
            parent: view.scene
            which: Obstacle.THICK_FROST
        },
        ObstacleMesh {
            parent: view.scene
            which: Obstacle.VINE
        },
        ObstacleMesh {
            parent: view.scene
            which: Obstacle.STONE
        },
        ObstacleMesh {
            parent: view.scene
            which: Obstacle.SHARD
        },
        ObstacleMesh {
            parent: view.scene
            which: Obstacle.SHADOW
        }
    ]
    readonly property var obstacleOfKind: ({
            [Kind.STONE]: Obstacle.STONE,
            [Kind.SHARD]: Obstacle.SHARD,
            [Kind.SHADOW]: Obstacle.SHADOW
        })
    // The floor is a little larger than the crystals' grid, so that each is seen in the middle of its cell.
    readonly property real floorScale: projection.eye.y / (projection.eye.y - projection.hoverHeight)

    function meshOf(which: var): Geometry {
        return obstacles.find(each => each.which === which) ?? null;
    }

    camera: eye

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

    Node {
        scale: Qt.vector3d(view.floorScale, 1, view.floorScale)
        z: view.projection.eye.z * (1 - view.floorScale)

        Loader3D {
            active: Graphics.rich

            sourceComponent: Platform {
                halfWidth: view.projection.halfPlatform
                holes: view.animator.playback.holes
            }
        }

        Repeater3D {
            model: view.animator.playback.tiles

            OnTile {
                castsShadows: false
                geometry: view.meshOf(record.frost > 1 ? Obstacle.THICK_FROST : Obstacle.FROST)
                visible: record.frost > 0
            }
        }
    }

    Repeater3D {
        model: view.animator.playback.tiles

        OnTile {
            geometry: view.meshOf(Obstacle.VINE)
            visible: record.vine
            y: view.projection.hoverHeight
        }
    }

    Repeater3D {
        model: view.animator.playback.pieces

        SolidPiece {
            id: solid

            required property Piece record

            assets: view.kinds.find(each => each.kind === pose.kind) ?? view.kinds[0]
            hoverHeight: view.projection.hoverHeight
            obstacle: view.meshOf(view.obstacleOfKind[pose.kind])
            regalia: view.regalia.find(each => each.special === pose.special) ?? view.regalia[0]
            time: view.animator.time

            pose: Pose {
                animator: view.animator
                piece: solid.record
                selected: view.selected
            }
        }
    }

    component OnTile: Model {
        required property Tile record

        materials: view.kinds[0].stone
        x: record.cell % CrystalCatalog.size - 3.5
        z: Math.floor(record.cell / CrystalCatalog.size) - 3.5
    }
    component ObstacleMesh: SolidMesh {
        required property int which

        arrays: Solids.obstacle(which) as MeshArrays
    }
    component Regalia: SolidMesh {
        required property int special

        arrays: Solids.regalia(special) as MeshArrays
    }
}
