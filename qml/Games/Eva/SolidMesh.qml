import QtQuick3D.Helpers

ProceduralMesh {
    required property var arrays

    colors: arrays.colors
    normals: arrays.normals
    positions: arrays.positions
}
