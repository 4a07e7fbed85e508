import QtQuick
import QtQuick3D
import Games.Eva

// The floor for a GPU: coloured lamps light it, and the crystals cast shadows on it.
Node {
    id: platform

    required property real halfWidth
    required property list<int> holes

    Texture {
        id: grid

        sourceItem: Floor {
            holes: platform.holes

            projection: BoardProjection {
                flat: true
                height: 1024
                width: 1024
            }
        }
    }

    Model {
        castsShadows: false
        depthBias: 1000
        eulerRotation.x: -90
        scale: Qt.vector3d(platform.halfWidth / 50, platform.halfWidth / 50, 1)
        source: "#Rectangle"

        materials: PrincipledMaterial {
            alphaMode: PrincipledMaterial.Blend
            baseColor: "#2a2468"
            emissiveFactor: Qt.vector3d(0.8, 0.8, 0.8)
            emissiveMap: grid
            opacityChannel: Material.A
            opacityMap: grid
            roughness: 0.55
        }
    }

    DirectionalLight {
        brightness: 0.7
        castsShadow: true
        eulerRotation: Qt.vector3d(-112, 28, 0)
        pcfFactor: 0.06
        shadowBias: 0.05
        shadowFactor: 95
        shadowMapFar: 24
        shadowMapQuality: Light.ShadowMapQualityHigh
        softShadowQuality: Light.PCF8
    }

    PointLight {
        brightness: 1.1
        color: "#ff5fc8"
        position: Qt.vector3d(-3.5, 2, -3)
        quadraticFade: 900
    }
    PointLight {
        brightness: 1.1
        color: "#35d0ff"
        position: Qt.vector3d(3.5, 2, 3)
        quadraticFade: 900
    }
}
