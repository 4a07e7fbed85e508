import QtQuick
import Ui

// From night at the top to sunset at the foot.
Rectangle {
    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#140838"
        }
        GradientStop {
            position: 0.45
            color: "#3a1270"
        }
        GradientStop {
            position: 0.75
            color: "#8a2483"
        }
        GradientStop {
            position: 0.93
            color: "#f0656b"
        }
        GradientStop {
            position: 1
            color: "#ffa45c"
        }
    }

    StarField {
        height: parent.height * 0.65
        width: parent.width
    }
}
