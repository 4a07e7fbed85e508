pragma ComponentBehavior: Bound

import QtQuick
import Ui

// The night behind the card. Under the glass it shows a blurred copy of its stars, which costs
// nothing, where a real blur would cost a GPU.
CachedBackground {
    id: sky

    required property rect frosted
    readonly property real span: Math.max(width, height)
    readonly property int pitch: Metrics.px(44)

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#0b0e33"
        }
        GradientStop {
            position: 0.55
            color: "#1d1150"
        }
        GradientStop {
            position: 1
            color: "#33125f"
        }
    }

    Glow {
        color: "#999b3dff"
        width: sky.span * 0.95
        x: sky.width * 0.14 - width / 2
        y: sky.height * 0.12 - height / 2
    }

    Glow {
        color: "#7312c6cf"
        width: sky.span * 0.85
        x: sky.width * 0.9 - width / 2
        y: sky.height * 0.92 - height / 2
    }

    Dots {
        height: sky.frosted.top
        width: sky.width
    }
    Dots {
        height: sky.height - y
        width: sky.width
        y: sky.frosted.bottom
    }
    Dots {
        height: sky.frosted.height
        width: sky.frosted.left
        y: sky.frosted.top
    }
    Dots {
        height: sky.frosted.height
        width: sky.width - x
        x: sky.frosted.right
        y: sky.frosted.top
    }
    Dots {
        height: sky.frosted.height
        picture: "dot-blurred.svg"
        width: sky.frosted.width
        x: sky.frosted.left
        y: sky.frosted.top
    }

    // A window on to one field of dots that covers the whole sky.
    component Dots: Item {
        id: pane

        property url picture: "dot.svg"

        clip: true
        visible: width > 0 && height > 0

        Image {
            fillMode: Image.Tile
            height: sky.height
            source: pane.picture
            sourceSize: Qt.size(sky.pitch, sky.pitch)
            width: sky.width
            x: -pane.x
            y: -pane.y
        }
    }
}
