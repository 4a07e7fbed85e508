import QtQuick
import Ui

// The night behind everything, lit in the chapter's colour.
CachedBackground {
    id: cosmos

    required property color tint

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#080826"
        }
        GradientStop {
            position: 0.55
            color: "#190c45"
        }
        GradientStop {
            position: 1
            color: "#2f0f5a"
        }
    }

    Glow {
        color: Qt.alpha(cosmos.tint, 0.3)
        width: cosmos.height * 1.2
        x: cosmos.width * 0.22 - width / 2
        y: cosmos.height * 0.45 - height / 2
    }

    Glow {
        color: "#4d4d5bff"
        width: cosmos.height
        x: cosmos.width * 0.82 - width / 2
        y: cosmos.height * 0.85 - height / 2
    }

    StarField {
        anchors.fill: parent
        count: 110
    }
}
