import QtQuick

// A blurred copy of `behind`. It halves the picture again and again, which needs no shader.
Item {
    id: frost

    required property Item behind

    Shrunk {
        id: half
        divisor: 2
        sourceItem: frost.behind
    }
    Shrunk {
        id: quarter
        divisor: 4
        sourceItem: half
    }
    Shrunk {
        id: eighth
        divisor: 8
        sourceItem: quarter
    }
    Shrunk {
        id: sixteenth
        divisor: 16
        sourceItem: eighth
    }
    Shrunk {
        divisor: 6
        sourceItem: sixteenth
        visible: true
    }

    component Shrunk: ShaderEffectSource {
        required property int divisor

        anchors.fill: parent
        smooth: true
        textureSize: Qt.size(width / divisor, height / divisor)
        visible: false
    }
}
