import QtQuick
import QtQuick.Layouts
import Ui

// A count with its picture and its name. Whatever is put in it stands on the right.
Glass {
    id: stat

    default property alias extra: row.data
    required property string emoji
    required property string label
    required property int value
    required property bool roomy
    property color ink: "white"

    Accessible.name: `${label} ${value}`
    Accessible.role: Accessible.StaticText
    Layout.minimumWidth: implicitWidth
    implicitHeight: Metrics.font(44)
    implicitWidth: row.implicitWidth + 2 * row.anchors.leftMargin

    children: RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Metrics.px(7)
        anchors.rightMargin: Metrics.px(7)
        spacing: Metrics.px(4)

        Emoji {
            size: Metrics.px(19)
            text: stat.emoji
            visible: text !== ""
        }

        AdaptiveRow {
            spacing: stacked ? -Metrics.font(8) : Metrics.px(6)
            stacked: !stat.roomy

            Note {
                Accessible.ignored: true
                size: 12
                text: stat.label
                weight: Font.Bold
                wrapMode: Text.NoWrap
            }

            Label {
                Accessible.ignored: true
                color: stat.ink
                size: 22
                text: String(stat.value)
                weight: Font.ExtraBold
                wrapMode: Text.NoWrap
            }
        }
    }
}
