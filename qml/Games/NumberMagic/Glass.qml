import QtQuick
import Ui

// The face of the card.
Item {
    id: glass

    readonly property int radius: Metrics.px(30)

    anchors.fill: parent

    StaticLayer {
        Rectangle {
            anchors.fill: parent
            radius: glass.radius

            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: "#42e3c8ff"
                }
                GradientStop {
                    position: 0.5
                    color: "#429a6bff"
                }
                GradientStop {
                    position: 1
                    color: "#3d7f6bff"
                }
            }

            Shadow {
                blur: Metrics.px(44)
                opacity: 0.42
            }

            TranslucentBorder {}
        }
    }

    // The light that catches the inside of the top edge.
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        height: Metrics.px(2)
        width: parent.width - 2 * glass.radius
        y: Metrics.px(1)

        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: "#00ffffff"
            }
            GradientStop {
                position: 0.5
                color: "#99ffffff"
            }
            GradientStop {
                position: 1
                color: "#00ffffff"
            }
        }
    }
}
