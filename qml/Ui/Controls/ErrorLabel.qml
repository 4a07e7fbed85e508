import QtQuick
import Ui

// What is wrong with what was typed. Empty for nothing.
Paragraph {
    Accessible.role: Accessible.AlertMessage
    color: Theme.skin.danger
    horizontalAlignment: Text.AlignLeft
    size: 15
    visible: text !== ""
    weight: Font.Bold

    onTextChanged: words => {
        if (words)
            Accessible.announce(words);
    }
}
