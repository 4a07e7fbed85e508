import QtQuick
import Ui

// A label for words that may have emoji among them. Set `words`, and not `text`.
Label {
    property string words
    readonly property bool illustrated: EmojiPictures.occurIn(words)

    Accessible.name: words
    text: illustrated ? EmojiPictures.styled(words, font.pixelSize) : words
    textFormat: illustrated ? Text.StyledText : Text.PlainText
}
