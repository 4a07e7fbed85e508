import QtQuick
import QtQuick3D
import Games.Eva
import Ratna.Eva
import Ui

// What all crystals of one kind share.
Node {
    id: assets

    required property int kind
    readonly property alias mesh: mesh
    readonly property alias stone: stone
    readonly property alias halo: halo

    SolidMesh {
        id: mesh

        arrays: Solids.crystal(assets.kind) as MeshArrays
    }

    CustomMaterial {
        id: stone

        property color tint: CrystalCatalog.tint(assets.kind)
        property real richness: Graphics.rich ? 1 : 0

        fragmentShader: "../shaders/crystal.frag"
        shadingMode: CustomMaterial.Unshaded
        vertexShader: "../shaders/crystal.vert"
    }

    CustomMaterial {
        id: halo

        property vector3d tint: Qt.vector3d(CrystalCatalog.tint(assets.kind).r, CrystalCatalog.tint(assets.kind).g, CrystalCatalog.tint(assets.kind).b)
        // Real shadows take over where there is a GPU.
        property real shadow: Graphics.rich ? 0 : 0.6

        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        fragmentShader: "../shaders/halo.frag"
        shadingMode: CustomMaterial.Unshaded
        sourceBlend: CustomMaterial.One
        vertexShader: "../shaders/quad.vert"
    }
}
