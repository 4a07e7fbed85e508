import QtQuick
import QtQuick.Shapes

// One line of lettering, filled with a gradient. It shrinks to fit, and can't hold emoji.
Item {
    id: heading

    required property string text
    property real size: 40
    property color from: "white"
    property color via: from
    property color to: via
    property bool downward: false

    Accessible.name: text
    Accessible.role: Accessible.Heading
    implicitHeight: Math.ceil(outline.font.pixelSize * 1.2)
    implicitWidth: Math.ceil(outline.width) + 2

    Shape {
        anchors.centerIn: parent
        height: Math.ceil(outline.height) + 2
        // The curve renderer would be smooth by itself, but cracks where letters overlap.
        layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
        layer.samples: 4
        layer.smooth: true
        scale: Math.min(1, heading.width / Math.max(1, width))
        width: Math.ceil(outline.width) + 2

        ShapePath {
            fillRule: ShapePath.WindingFill
            strokeWidth: -1

            fillGradient: LinearGradient {
                x2: heading.downward ? 0 : outline.width
                y2: heading.downward ? outline.height : 0

                GradientStop {
                    position: 0
                    color: heading.from
                }
                GradientStop {
                    position: 0.5
                    color: heading.via
                }
                GradientStop {
                    position: 1
                    color: heading.to
                }
            }

            PathText {
                id: outline

                font.family: "Mela Text"
                font.pixelSize: Metrics.font(heading.size)
                font.weight: Font.ExtraBold
                text: heading.text
                x: 1
                y: 1
            }
        }
    }
}
