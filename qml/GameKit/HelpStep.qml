import QtQuick

// One rule on a game's help sheet, in pictures and in words.
QtObject {
    // In a row. Each is an emoji, a sign such as "→", "hand", or the whole address of an SVG file.
    required property list<string> pictures
    required property string words
    property bool relevant: true
}
