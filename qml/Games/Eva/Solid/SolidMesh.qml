import QtQuick3D.Helpers
import Ratna.Eva

ProceduralMesh {
    required property MeshArrays arrays

    colors: arrays.colors()
    normals: arrays.normals()
    positions: arrays.positions()
}
