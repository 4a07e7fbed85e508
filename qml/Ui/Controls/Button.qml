pragma ComponentBehavior: Bound

import QtQuick
import Ui

Pressable {
    id: control

    property bool primary: false
    // Whether the narrator is telling of it, which lights it up.
    property bool spokenOf: false
    property real size: 17
    // The name of an `Icon`, which stands before the words for a child who can't read them.
    property string symbol
    property color fill: primary ? Theme.skin.accent : spokenOf ? Qt.tint(Theme.skin.control, Qt.alpha(Theme.gold, 0.3)) : Theme.skin.control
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
        id: label

        Accessible.ignored: true
        color: control.ink
        horizontalAlignment: Text.AlignHCenter
        leftPadding: control.symbol ? icon.width + Metrics.px(5) : 0
        size: control.size
        words: control.text
        weight: Font.Bold

        Loader {
            id: icon

            active: control.symbol !== ""
            anchors.verticalCenter: parent.verticalCenter
            height: width
            width: Metrics.px(control.size + 4)
            x: Math.round((label.width - label.leftPadding - label.contentWidth) / 2)

            sourceComponent: Icon {
                color: control.ink
                name: control.symbol
            }
        }
    }
}
