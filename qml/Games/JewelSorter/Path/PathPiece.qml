import QtQuick
import Games.JewelSorter
import Ratna.JewelSorter

// A piece of a lesson: its face, set in a stone whose colour means nothing.
Portable {
    id: piece

    required property Piece modelData
    required property bool explained
    required property int counted
    required property int shade
    // A jewel's setting is white, since a colour would be taken for the jewel's own.
    readonly property bool jewel: modelData.face.marks[0].ink === Ink.JEWEL
    readonly property list<color> tints: ["#b07af0", "#3fc9b0", "#ff8fc0", "#ff9d5c", "#7fc8ff"]

    Accessible.name: qsTr("Piece %1: %2").arg(index + 1).arg(Phrasing.written(modelData.name))

    Gem {
        id: gem

        anchors.fill: parent
        lit: piece.picked || piece.explained
        tint: piece.jewel ? "#f2f0fa" : piece.tints[piece.shade % piece.tints.length]
    }

    FaceView {
        anchors.fill: parent
        anchors.margins: gem.inset
        anchors.topMargin: gem.inset * 0.9
        anchors.bottomMargin: gem.inset * 1.1
        counted: piece.explained ? piece.counted : 0
        face: piece.explained ? piece.modelData.reason.face : piece.modelData.face
    }
}
