import QtQuick
import Ratna.StoryMerge
import Ui

// What a tile holds, wherever it is shown.
Item {
    id: picture

    required property list<Token> tokens
    required property int level
    readonly property Token token: tokens[level] ?? null
    readonly property string text: token?.icon ?? ""

    height: width

    // Tells the stages apart at a glance, and in grey.
    Drawing {
        readonly property string tint: ["none", "#ffd98a", "#46905f", "#c3aef0", "#d3eefc", "#6f5bc0"][picture.level] ?? "none"

        anchors.fill: parent
        canvas: Qt.size(2, 2)
        elements: `<circle cx="1" cy="1" r="1" fill="${tint}"/>`
        visible: picture.level > 0 && picture.text !== ""
    }

    Picture {
        anchors.centerIn: parent
        height: width
        source: picture.text ? EmojiPictures.source(picture.text) : picture.token ? `Seasons/art/${picture.token.id}.svg` : ""
        width: picture.text ? EmojiPictures.side(picture.width * 0.76) : Math.round(picture.width * 1.12)
    }
}
