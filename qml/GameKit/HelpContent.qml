import QtQuick

// What a game's help sheet says.
QtObject {
    // Each is [emoji, sentence].
    required property var steps
    // Each is [keys, what they do].
    required property var keys
}
