import QtQuick
import Ui

Paragraph {
    color: Theme.skin.text
    size: 18
    text: qsTr("🏵️ A stamp for your calendar!")
    weight: Font.Bold
}
