import QtQuick
import QtQuick.Shapes

// A round pool of light. Qt's blur effects vanish on the software renderer; this doesn't.
Shape {
    id: glow

    property color color: "white"

    height: width

    ShapePath {
        strokeWidth: -1

        fillGradient: RadialGradient {
            centerRadius: glow.width / 2
            centerX: glow.width / 2
            centerY: glow.height / 2
            focalX: centerX
            focalY: centerY

            GradientStop {
                position: 0
                color: glow.color
            }
            GradientStop {
                position: 0.35
                color: Qt.alpha(glow.color, glow.color.a * 0.62)
            }
            GradientStop {
                position: 0.7
                color: Qt.alpha(glow.color, glow.color.a * 0.15)
            }
            GradientStop {
                position: 1
                color: Qt.alpha(glow.color, 0)
            }
        }

        PathRectangle {
            height: glow.height
            width: glow.width
        }
    }
}
