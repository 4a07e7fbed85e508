import QtQuick
import QtQuick.Layouts
import Ui

// A labelled switch. It shows `on`, and leaves changing that to whoever handles the click.
Pressable {
    id: control

    required property bool on
    property string detail

    Accessible.checkable: true
    Accessible.checked: on
    Accessible.description: detail
    Accessible.role: Accessible.CheckBox
    Layout.fillWidth: true
    verticalPadding: detail ? Metrics.px(3) : 0

    contentItem: RowLayout {
        ColumnLayout {
            spacing: 0

            Label {
                Accessible.ignored: true
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignLeft
                size: 17
                text: control.text
                weight: Font.Bold
            }

            Note {
                Accessible.ignored: true
                text: control.detail
                visible: text !== ""
            }
        }

        Rectangle {
            color: control.on ? Theme.skin.accent : Theme.skin.well
            implicitHeight: Metrics.px(32)
            implicitWidth: Metrics.px(56)
            radius: height / 2

            TranslucentBorder {
                border.color: control.on ? "transparent" : Theme.skin.mutedText
            }

            Rectangle {
                color: control.on ? Theme.skin.accentText : Theme.skin.mutedText
                height: parent.height - 2 * y
                radius: height / 2
                width: height
                x: control.on ? parent.width - width - y : y
                y: Metrics.px(4)

                Behavior on x {
                    NumberAnimation {
                        duration: Motion.ms(120)
                    }
                }
            }
        }
    }

    Accessible.onToggleAction: click()

    DoubleTapGuard {}
}
