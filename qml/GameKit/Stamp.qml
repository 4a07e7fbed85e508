import QtQuick
import Ui

EmojiParagraph {
    color: Theme.skin.text
    size: 18
    words: qsTr("🏵️ A stamp for your calendar!")
    weight: Font.Bold
}
