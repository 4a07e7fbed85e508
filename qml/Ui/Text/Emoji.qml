import QtQuick
import Ui

// One emoji, as a picture in the middle of this item. It takes the room of a letter of that size.
Item {
    id: emoji

    property string text
    property real size: Metrics.px(24)

    implicitHeight: Math.ceil(size * 1.18)
    implicitWidth: picture.width

    Picture {
        id: picture

        anchors.centerIn: parent
        height: width
        source: emoji.text ? EmojiPictures.source(emoji.text) : ""
        width: EmojiPictures.side(emoji.size)
    }
}
