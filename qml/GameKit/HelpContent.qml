import QtQuick
import GameKit

// What a game's help sheet says.
QtObject {
    default property list<HelpStep> steps
    // Each is [keys, what they do].
    required property var keys
}
