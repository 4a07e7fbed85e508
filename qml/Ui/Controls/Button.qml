import QtQuick
import Ui

Pressable {
    id: control

    property bool primary: false
    property real size: 17
    property color fill: primary ? Theme.skin.accent : Theme.skin.control
    property color fillEnd: primary ? Theme.skin.accentEnd : fill
    property color ink: primary ? Theme.skin.accentText : Theme.skin.text

    horizontalPadding: Metrics.px(14)
    opacity: enabled ? 1 : 0.45
    verticalPadding: Metrics.px(4)

    background: Rectangle {
        radius: Math.min(control.radius, height / 2)
        // Only the face shrinks: a finger at the edge must not slip off the button.
        scale: control.down ? 0.96 : 1

        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: control.fill
            }
            GradientStop {
                position: 1
                color: control.fillEnd
            }
        }
        Behavior on scale {
            NumberAnimation {
                duration: Motion.ms(70)
            }
        }

        Shadow {
            blur: Metrics.px(10)
            opacity: Theme.skin.shadow * 0.6
            visible: control.primary
        }

        TranslucentBorder {
            // Opaque where it can be: the software renderer smooths a border, but not a gradient's edge.
            border.color: control.fill.a < 1 ? Theme.skin.edge : Qt.tint(Qt.tint(control.fill, Qt.alpha(control.fillEnd, 0.5)), Theme.skin.edge)
            color: control.hovered && control.enabled ? "#1affffff" : "transparent"
        }
    }
    contentItem: EmojiLabel {
        Accessible.ignored: true
        color: control.ink
        horizontalAlignment: Text.AlignHCenter
        size: control.size
        words: control.text
        weight: Font.Bold
    }
}
