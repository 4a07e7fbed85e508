pragma Singleton
import QtQuick
import Ratna.Game

// Whose turn it is.
QtObject {
    property string name
    property string avatar
    property SettingsModel settings
}
