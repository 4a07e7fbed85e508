import QtQuick
import Ui

// What lies behind Gem Flip's pages.
CachedBackground {
    id: sky

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#1c1858"
        }
        GradientStop {
            position: 0.5
            color: "#0c1035"
        }
        GradientStop {
            position: 1
            color: "#06081d"
        }
    }

    Glow {
        color: "#556a3cff"
        width: Math.max(sky.width, sky.height) * 0.7
        x: sky.width * 0.1 - width / 2
        y: sky.height * 0.15 - height / 2
    }

    Glow {
        color: "#3318a8ff"
        width: Math.max(sky.width, sky.height) * 0.6
        x: sky.width * 0.95 - width / 2
        y: sky.height * 0.9 - height / 2
    }

    StarField {
        anchors.fill: parent
    }
}
