import QtQuick
import QtQuick.Layouts
import Ui

// A wide button with a picture, a name and a line of explanation.
Button {
    id: post

    required property string emoji
    property string detail
    property bool ticked: false

    Accessible.description: detail
    Layout.fillWidth: true
    horizontalPadding: Metrics.px(12)
    radius: Metrics.px(16)
    spokenOf: detail !== "" && Speech.words === detail
    verticalPadding: Metrics.px(7)

    contentItem: RowLayout {
        spacing: Metrics.px(12)

        Emoji {
            size: Metrics.px(30)
            text: post.emoji
        }

        ColumnLayout {
            spacing: -Metrics.px(2)

            Heading {
                Accessible.ignored: true
                color: post.ink
                horizontalAlignment: Text.AlignLeft
                text: post.text
            }

            Note {
                Accessible.ignored: true
                color: post.ink
                text: post.detail
                visible: text !== ""
            }
        }

        Icon {
            color: post.ink
            name: "check"
            visible: post.ticked
        }
    }
}
